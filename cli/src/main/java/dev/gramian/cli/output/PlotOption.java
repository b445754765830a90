package dev.gramian.cli.output;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.io.internal.AtomicFiles;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;
import org.knowm.xchart.internal.chartpart.Chart;
import picocli.CommandLine.Option;

/** Where a command's picture goes. */
public final class PlotOption {
    @Option(names = "--plot", paramLabel = "FILE.png", description = "Draw the result.")
    private @Nullable Path file;

    public boolean isGiven() {
        return file != null;
    }

    public Stream<Path> path() {
        return Stream.ofNullable(file);
    }

    /** Refuses a file that is one of some others, or has nowhere to go, before any work is done. */
    public void check(List<Path> others) {
        if (file != null) {
            if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
                throw new InvalidInputException(
                        "--plot writes PNG, so its name must end in .png, but is " + file + ".");
            }
            OutputOption.check(file, others);
        }
    }

    /** Draws some charts side by side, if a picture was asked for. */
    public void write(Supplier<List<Chart<?, ?>>> charts) {
        if (file == null) {
            return;
        }
        System.setProperty("java.awt.headless", "true");
        try {
            List<Chart<?, ?>> all = charts.get();
            BufferedImage image = new BufferedImage(
                    all.stream().mapToInt(Chart::getWidth).sum(), Charts.HEIGHT, BufferedImage.TYPE_INT_RGB);
            int left = 0;
            for (Chart<?, ?> chart : all) {
                chart.paint(
                        (Graphics2D) image.getGraphics().create(left, 0, chart.getWidth(), Charts.HEIGHT),
                        chart.getWidth(),
                        Charts.HEIGHT);
                left += chart.getWidth();
            }
            AtomicFiles.write(file, out -> ImageIO.write(image, "png", out));
        } catch (LinkageError | InternalError e) {
            throw new UncheckedIOException(
                    file + " can't be drawn: Java found no fonts. Install fontconfig and a font, such as DejaVu.",
                    new IOException(e));
        }
    }
}
