package dev.gramian.machines;

import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.Gram;
import dev.gramian.core.Kernel;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.Require;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a model knows of its inputs: their class and, if it compares them with rows that it keeps, the kernel and those
 * rows. Instances are immutable.
 */
public final class InputSpace {
    /** A kernel that has fallen below this share of its value at distance 0 has all but vanished. */
    private static final double NEAR = 0.01;

    private static final int BLOCK = 256;

    private final @Nullable Class<?> type;
    private final @Nullable ConditionalKernel<?> kernel;
    private final List<?> kept;

    private final Predicate<Object> isFar;

    private InputSpace(@Nullable Class<?> type, @Nullable ConditionalKernel<?> kernel, List<?> kept) {
        this(type, kernel, kept, row -> false);
    }

    private InputSpace(
            @Nullable Class<?> type, @Nullable ConditionalKernel<?> kernel, List<?> kept, Predicate<Object> isFar) {
        this.isFar = isFar;
        this.type = type;
        this.kernel = kernel;
        this.kept = kept;
    }

    /** {@return the space of which nothing is known} */
    public static InputSpace unknown() {
        return new InputSpace(null, null, List.of());
    }

    /**
     * {@return the space of a model that keeps no kernel}
     *
     * @param type their class
     */
    public static InputSpace of(Class<?> type) {
        return new InputSpace(type, null, List.of());
    }

    /**
     * {@return the space of a model that compares its inputs with some rows}
     *
     * @param <T> the type of the inputs
     * @param kernel what compares them
     * @param kept at least one row; the rows must not be changed afterwards
     */
    public static <T> InputSpace of(ConditionalKernel<T> kernel, List<? extends T> kept) {
        Require.atLeast("The number of kept rows", kept.size(), 1);
        return new InputSpace(kept.get(0).getClass(), kernel, List.copyOf(kept));
    }

    /**
     * {@return the space of a model that has its own test of which rows are far from its training rows}
     *
     * @param <T> the type of the inputs
     * @param type their class
     * @param isFar the test
     */
    public static <T> InputSpace withFarRows(Class<T> type, Predicate<? super T> isFar) {
        return new InputSpace(type, null, List.of(), row -> isFar.test(type.cast(requireInstance(type, row))));
    }

    private static Object requireInstance(Class<?> type, Object row) {
        if (!type.isInstance(row)) {
            throw new InvalidInputException(
                    "The model's inputs are of type " + type.getSimpleName() + ", but not all these rows are.");
        }
        return row;
    }

    /** {@return the class of the training rows, unless only your own code knows it} */
    public Optional<Class<?>> type() {
        return Optional.ofNullable(type);
    }

    /** {@return the kernel, if the model keeps one} A model on random features doesn't. */
    public Optional<ConditionalKernel<?>> kernel() {
        return Optional.ofNullable(kernel);
    }

    /**
     * {@return the numbers of the rows that are far from all those that the model keeps} A row is far if the kernel
     * between it and each kept row is below 1% of the kernel's peak, and the prediction is then nearly a constant. Only a
     * kernel with a {@linkplain Kernel#spectralLaw spectral law} fades like that, so under any other no row is far.
     * A model that keeps no kernel may have a test of its own.
     *
     * @param rows inputs of the model
     * @param execution how to run
     * @throws InvalidInputException if a row is unfit for the kernel
     */
    @SuppressWarnings("unchecked") // The rows are checked to be of the kept rows' class.
    public BitSet farRows(List<?> rows, Execution execution) {
        BitSet far = new BitSet();
        int place = 0;
        for (Object row : rows) {
            far.set(place++, isFar.test(row));
        }
        if (kernel instanceof Kernel<?> local && local.spectralLaw().isPresent()) {
            rows.forEach(row -> requireInstance(kept.get(0).getClass(), row));
            double least = NEAR * local.spectralLaw().orElseThrow().mass();
            far.set(0, rows.size());
            // Most rows meet a near one in the first block, and drop out.
            for (int from = 0; from < kept.size() && !far.isEmpty(); from += BLOCK) {
                int[] left = far.stream().toArray();
                Gram values = ((Kernel<Object>) local)
                        .gram(
                                IntStream.of(left).mapToObj(rows::get).toList(),
                                kept.subList(from, Math.min(kept.size(), from + BLOCK)),
                                execution);
                for (int i = 0; i < left.length; i++) {
                    int j = 0;
                    while (j < values.columnCount() && Math.abs(values.get(i, j)) < least) {
                        j++;
                    }
                    far.set(left[i], j == values.columnCount());
                }
            }
        }
        return far;
    }
}
