package dev.gramian.machines;

import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.Gram;
import dev.gramian.core.Kernel;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.evaluation.Panel;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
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

    private final @Nullable ToDoubleFunction<Object> distance;

    /** The kept rows, prepared when a distance is first wanted. */
    private volatile @Nullable List<Panel<Object>> panels;

    private InputSpace(@Nullable Class<?> type, @Nullable ConditionalKernel<?> kernel, List<?> kept) {
        this(type, kernel, kept, null);
    }

    private InputSpace(
            @Nullable Class<?> type,
            @Nullable ConditionalKernel<?> kernel,
            List<?> kept,
            @Nullable ToDoubleFunction<Object> distance) {
        this.distance = distance;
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
     * @param type the class of its inputs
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
     * {@return the space of a model that has its own measure of the {@linkplain #distance distance} from its training rows}
     *
     * @param <T> the type of the inputs
     * @param type their class
     * @param distance the measure, by which a row is far above 1
     */
    public static <T> InputSpace of(Class<T> type, ToDoubleFunction<? super T> distance) {
        return new InputSpace(
                type, null, List.of(), row -> distance.applyAsDouble(type.cast(requireInstance(type, row))));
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
     * A model that keeps no kernel may have a measure of its own.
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
            far.set(place++, distance != null && distance.applyAsDouble(row) > 1);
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

    /**
     * {@return how far a row is from those that the model keeps, if it can tell} A row is {@linkplain #farRows far} above 1.
     * Under a Gaussian kernel it is the distance to the nearest kept row, in units of about three lengths. It is never above
     * about 12, where the kernel underflows. It runs on the calling thread.
     *
     * @param row an input of the model
     * @throws InvalidInputException if it is unfit for the kernel
     */
    @SuppressWarnings("unchecked") // The row is checked to be of the kept rows' class.
    public OptionalDouble distance(Object row) {
        if (!(kernel instanceof Kernel<?> local && local.spectralLaw().isPresent())) {
            return distance == null ? OptionalDouble.empty() : OptionalDouble.of(distance.applyAsDouble(row));
        }
        Node<Object> node = Nodes.of((Kernel<Object>) local);
        Inputs.apply(node, requireInstance(kept.get(0).getClass(), row), kept.get(0));
        List<Panel<Object>> blocks = panels;
        if (blocks == null) {
            blocks = Panel.blocks(node, kept, BLOCK, Workspace.PLAIN);
            panels = blocks;
        }
        Panel<Object> query = Panel.block(node, List.of(row), 0, 1);
        Workspace workspace = new Workspace(Workspace.PLAIN);
        double[][] values = new double[1][BLOCK];
        double nearest = 0;
        for (Panel<Object> block : blocks) {
            query.fill(block, values, workspace);
            for (int j = 0; j < block.size(); j++) {
                nearest = Math.max(nearest, Math.abs(values[0][j]));
            }
        }
        double share = Math.max(
                Double.MIN_NORMAL, nearest / local.spectralLaw().orElseThrow().mass());
        return OptionalDouble.of(share < 1 ? Math.sqrt(StrictMath.log(share) / StrictMath.log(NEAR)) : 0);
    }
}
