package dev.gramian.examples.manual;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** What the manual's blocks of Java take for granted. */
public class Givens {
    protected final List<double[]> rows = IntStream.range(0, 40)
            .mapToObj(i -> new double[] {i / 10.0, i * 7 % 11 / 5.0})
            .toList();
    protected final List<double[]> testRows =
            rows.stream().map(row -> new double[] {row[0] + 0.05, row[1]}).toList();
    protected final double[] targets =
            rows.stream().mapToDouble(row -> Math.sin(row[0]) + row[1] / 2).toArray();
    protected final List<String> labels =
            DoubleStream.of(targets).mapToObj(y -> y > 0.9 ? "spam" : "ham").toList();
    protected final double[] row = {1, 1};
    protected final double[] x = {0, 1};
    protected final double[] z = {2, 0.5};
    protected final List<Meeting> meetings =
            rows.stream().map(row -> new Meeting(row[0], row[0] + 1 + row[1])).toList();
    protected final Path file = Path.of("examples/target/manual.gramian");

    /** The manual's example of a type of one's own. */
    public record Meeting(double start, double end) {
        public static Meeting parse(String text) {
            String[] hours = text.split(" ", -1);
            return new Meeting(Double.parseDouble(hours[0]), Double.parseDouble(hours[1]));
        }

        public String text() {
            return start + " " + end;
        }

        public double overlap(Meeting other) {
            return Math.max(0, Math.min(end, other.end) - Math.max(start, other.start));
        }
    }
}
