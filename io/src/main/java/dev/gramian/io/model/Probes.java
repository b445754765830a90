package dev.gramian.io.model;

import dev.gramian.core.internal.engine.Inputs;
import dev.gramian.core.internal.node.Node;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A kernel's values on all the pairs of a few rows, which show whether another is the same. */
final class Probes {
    private static final int ROWS = 4;

    private Probes() {}

    /** Returns a few rows, at even steps. */
    static <T> List<T> rows(List<T> rows) {
        int count = Math.min(ROWS, rows.size());
        return IntStream.range(0, count)
                .mapToObj(k -> rows.get((int) ((long) k * rows.size() / count)))
                .toList();
    }

    static <T> double[] values(Node<T> kernel, List<T> rows) {
        List<T> few = rows(rows);
        return few.stream()
                .flatMapToDouble(x -> few.stream().mapToDouble(z -> Inputs.apply(kernel, x, z)))
                .toArray();
    }

    /** Another JVM may round a logarithm or a sine differently. */
    static boolean agree(double[] found, double[] saved) {
        double size = DoubleStream.of(saved).map(Math::abs).max().orElse(0);
        return found.length == saved.length
                && IntStream.range(0, saved.length).allMatch(e -> Math.abs(found[e] - saved[e]) <= 1e-9 * size);
    }
}
