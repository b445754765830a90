package dev.gramian.io.model;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.NormalizedNode;
import dev.gramian.core.internal.algebra.ProfileNode;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.features.Features;
import dev.gramian.io.internal.KernelSum;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A few values that are saved with a kernel or a feature map, and show whether another is the same. */
final class Fingerprints {
    private static final int CROSSED = 4;
    private static final int CHAINED = 240;
    private static final int NAMES = 32;

    /** Another JVM may round a logarithm or a sine differently. */
    private static final double TOLERANCE = 1e-9;

    private Fingerprints() {}

    /** Returns the values on all the pairs of a few rows, and on many rows each with the next. */
    static <T> Archive of(Node<T> kernel, List<T> rows) {
        int[] few = spread(CROSSED, rows.size()).toArray();
        int[][] pairs = Stream.concat(
                        IntStream.range(0, few.length * few.length)
                                .mapToObj(e -> new int[] {few[e / few.length], few[e % few.length]}),
                        spread(CHAINED, rows.size() - 1).mapToObj(i -> new int[] {i, i + 1}))
                .toArray(int[][]::new);
        return new Archive().put("pairs", pairs).put("values", values(kernel, rows, pairs));
    }

    /** Says whether a kernel has the saved values. One that can't take these rows hasn't. */
    static <T> boolean fit(Archive probes, Node<T> kernel, List<T> rows) {
        try {
            return agree(values(kernel, rows, probes.intMatrix("pairs")), probes.doubles("values"));
        } catch (ClassCastException | InvalidInputException | NumericalException e) {
            return false;
        }
    }

    /**
     * Says whether a kernel is Gramian's own, and 0.1 may have saved wrong values of it. That is one that works in another's
     * feature space, or has a Bessel function. Its text is then trusted, and the values aren't checked.
     */
    static boolean mayBeCorrected(Node<?> kernel) {
        List<Node<?>> parts = new ArrayList<>();
        kernel.visit(parts::add);
        return !kernel.expression().hasCode()
                && parts.stream()
                        .anyMatch(part -> part instanceof NormalizedNode
                                || KernelSum.family(part).equals("bessel")
                                || (part instanceof ProfileNode
                                        && !part.operands().isEmpty()));
    }

    /** Says whether two inputs are one point of a kernel's feature space. */
    static <T> boolean coincide(Node<T> kernel, T x, T z) {
        double own = Inputs.apply(kernel, x, x);
        return agree(new double[] {Inputs.apply(kernel, x, z), Inputs.apply(kernel, z, z)}, new double[] {own, own});
    }

    /** A model on a feature map keeps no inputs, so some of the names are all that can be probed. */
    static List<String> names(Features<?> map) {
        return spread(NAMES, map.dimension()).mapToObj(map::name).toList();
    }

    private static IntStream spread(int most, int size) {
        int count = Math.min(most, size);
        return IntStream.range(0, count).map(k -> (int) ((long) k * size / count));
    }

    private static <T> double[] values(Node<T> kernel, List<T> rows, int[][] pairs) {
        return Stream.of(pairs)
                .mapToDouble(pair -> Inputs.apply(kernel, rows.get(pair[0]), rows.get(pair[1])))
                .toArray();
    }

    private static boolean agree(double[] found, double[] saved) {
        double size = DoubleStream.of(saved).map(Math::abs).max().orElse(0);
        return found.length == saved.length
                && IntStream.range(0, saved.length).allMatch(e -> Math.abs(found[e] - saved[e]) <= TOLERANCE * size);
    }
}
