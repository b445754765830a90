package dev.gramian.cli.output;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.io.internal.AtomicFiles;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;
import org.knowm.xchart.internal.chartpart.Chart;
import picocli.CommandLine.Option;

/** Where a command's picture goes. */
public final class PlotOption {
    private static final int MOST_ACROSS = 3;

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

    /** Draws some charts side by side, in rows of at most three, if a picture was asked for. */
    public void write(Supplier<List<Chart<?, ?>>> charts) {
        if (file == null) {
            return;
        }
        System.setProperty("java.awt.headless", "true");
        try {
            List<Chart<?, ?>> all = charts.get();
            int across = all.size() <= MOST_ACROSS ? all.size() : Math.min(MOST_ACROSS, (all.size() + 1) / 2);
            int[] lefts = new int[all.size()];
            Arrays.setAll(
                    lefts,
                    k -> k % across == 0 ? 0 : lefts[k - 1] + all.get(k - 1).getWidth());
            BufferedImage image = new BufferedImage(
                    IntStream.range(0, lefts.length)
                            .map(k -> lefts[k] + all.get(k).getWidth())
                            .max()
                            .orElseThrow(),
                    Charts.HEIGHT * ((all.size() - 1) / across + 1),
                    BufferedImage.TYPE_INT_RGB);
            image.getGraphics().fillRect(0, 0, image.getWidth(), image.getHeight());
            for (int k = 0; k < lefts.length; k++) {
                int width = all.get(k).getWidth();
                all.get(k)
                        .paint(
                                (Graphics2D) image.getGraphics()
                                        .create(lefts[k], k / across * Charts.HEIGHT, width, Charts.HEIGHT),
                                width,
                                Charts.HEIGHT);
            }
            AtomicFiles.write(file, out -> ImageIO.write(image, "png", out));
        } catch (LinkageError | InternalError e) {
            throw new UncheckedIOException(
                    file + " can't be drawn: Java found no fonts. Install fontconfig and a font, such as DejaVu.",
                    new IOException(e));
        }
    }
}
