package dev.gramian.cli.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.XYChart;

class ChartsTest {
    private static XYChart years() {
        XYChart chart = Charts.plane("", "", "", false);
        Charts.points(chart, "rows", new double[] {1950, 1970}, new double[] {-2000, -1000});
        return chart;
    }

    private static int[] pixels(XYChart chart) {
        BufferedImage image = BitmapEncoder.getBufferedImage(chart);
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    /** Without a comma, the picture is the same in a locale that would have a point there. */
    @Test
    void aYearHasNoComma() {
        XYChart german = years();
        german.getStyler().setLocale(Locale.GERMANY);
        assertThat(Arrays.mismatch(pixels(years()), pixels(german))).isEqualTo(-1);
    }

    @Test
    void eachTextIsBesideItsBar() {
        XYChart chart = Charts.rows("", "", List.of("first", "", "third"));
        for (int k : new int[] {0, 2}) {
            double[] y = {-k - 0.3, -k - 0.3, -k + 0.3, -k + 0.3};
            Charts.shape(chart, "bar " + k, new double[] {0, 1, 1, 0}, y, Charts.BLUE);
        }
        BufferedImage image = BitmapEncoder.getBufferedImage(chart);
        List<Integer> inked = IntStream.range(0, image.getHeight())
                .filter(y -> IntStream.range(0, 56).anyMatch(x -> image.getRGB(x, y) != Color.WHITE.getRGB()))
                .boxed()
                .toList();
        assertThat(inked)
                .anyMatch(y -> y < 200)
                .anyMatch(y -> y > 400)
                .allMatch(y -> image.getRGB(500, y) == Charts.BLUE.getRGB());
    }
}
