package dev.gramian.machines.ridge;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.numerics.Triangle;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.RowErrors;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.internal.ContentHash;
import dev.gramian.machines.internal.Labels;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Fits ridge regression on a feature map to more rows than fit in memory. It takes the rows in blocks and keeps only their
 * sums, so several accumulators can share the rows and be merged. The model is that of {@link Ridge#of(FeatureMap)} on all the
 * rows with the same λ, up to rounding.
 *
 * <p>A hash of each row's values puts it in one of two halves, and λ is chosen by scoring each half's fit on the other. So the
 * choice doesn't depend on the order of the rows, or on how they were shared out. The objective in a model's evidence is its squared
 * error on the rows, as a share of a constant's. An accumulator isn't thread-safe.
 *
 * @param <T> the type of the inputs
 */
public final class RidgeAccumulator<T> {
    /** The two halves, a block's own two, and a total with its factor. Each is a triangle. */
    private static final int TRIANGLES = 6;

    private final FeatureMap<T> map;
    private final Execution execution;
    private final RidgeSums sums = RidgeSums.empty();

    private RidgeAccumulator(FeatureMap<T> map, Execution execution) {
        this.map = map;
        this.execution = execution;
        Memory.require(
                TRIANGLES * Triangle.entries(map.dimension()),
                execution,
                "Summing " + Numbers.count(map.dimension(), "feature"),
                "Or use fewer features.");
    }

    /**
     * {@return an accumulator with no rows, which runs with the default execution}
     *
     * @param <T> the type of the inputs
     * @param map the features
     */
    public static <T> RidgeAccumulator<T> of(FeatureMap<T> map) {
        return of(map, Execution.defaults());
    }

    /**
     * {@return an accumulator with no rows}
     *
     * @param <T> the type of the inputs
     * @param map the features
     * @param execution how to add and to solve
     * @throws TooLargeException if the sums of so many features can't fit in memory
     */
    public static <T> RidgeAccumulator<T> of(FeatureMap<T> map, Execution execution) {
        return new RidgeAccumulator<>(map, execution);
    }

    /**
     * Adds a block of rows. Blocks of some tens of thousands are the quickest. If it fails, nothing has been added.
     *
     * @param block rows with targets or with labels, as the earlier ones had, and any weights. Groups and times aren't used
     * @return this accumulator
     * @throws InvalidInputException if it has neither targets nor labels, or a row is unfit for the map
     */
    public RidgeAccumulator<T> add(Dataset<? extends T> block) {
        double[] targets = block instanceof Dataset.Numeric<?> numbers ? numbers.targets() : new double[0];
        List<?> labels = block instanceof Dataset.Labeled<?, ?> classes ? classes.labels() : List.of();
        if (targets.length + labels.size() == 0) {
            throw new InvalidInputException("A block of rows needs targets or labels.");
        }
        double[] weights = block.weights();
        List<? extends T> rows = block.rows();
        int[] halves = new int[rows.size()];
        Arrays.setAll(
                halves,
                i -> weights[i] == 0
                        ? -1
                        : (int) (ContentHash.of(
                                        rows.get(i),
                                        labels.isEmpty()
                                                ? Double.doubleToLongBits(targets[i] + 0.0)
                                                : labels.get(i).toString().hashCode())
                                >>> 63));
        RidgeSums more = RidgeSums.empty();
        try {
            for (int half = 0; half < 2; half++) {
                int wanted = half;
                int[] some = IntStream.range(0, halves.length)
                        .filter(i -> halves[i] == wanted)
                        .toArray();
                more.halves[half] =
                        some.length == 0 ? more.halves[half] : FeatureSums.of(map, block.select(some), execution);
            }
        } catch (TooLargeException e) {
            throw e;
        } catch (InvalidInputException e) {
            // That error counts the rows of a half.
            IntStream.range(0, rows.size())
                    .filter(i -> weights[i] > 0)
                    .forEach(i -> RowErrors.<T, double[]>located("Row", i, rows.get(i), map::apply));
            throw e;
        }
        more.probe = sums.probe.isEmpty()
                ? MapProbe.of(
                        map,
                        IntStream.range(0, halves.length)
                                .filter(i -> halves[i] >= 0)
                                .map(i -> rows.get(i) instanceof double[] vector ? vector.length : 0)
                                .findFirst()
                                .orElse(0))
                : sums.probe;
        sums.merge(more);
        return this;
    }

    /**
     * Adds the rows of another accumulator, which stays as it is.
     *
     * @param other an accumulator of the very same feature map
     * @return this accumulator
     * @throws InvalidInputException if it has another map, or another type of target
     */
    public RidgeAccumulator<T> merge(RidgeAccumulator<T> other) {
        if (Nodes.features(other.map) != Nodes.features(map)) {
            throw new InvalidInputException(
                    "The accumulators have different feature maps. If one is a copy of the other, merge its sums().");
        }
        return merge(other.sums);
    }

    /**
     * Adds sums that were made elsewhere, and which stay as they are.
     *
     * @param other sums over a copy of this feature map. Of a map that is your own code, only the dimension is checked
     * @return this accumulator
     * @throws InvalidInputException if they are over other features, or have another type of target
     */
    public RidgeAccumulator<T> merge(RidgeSums other) {
        other.requireAlike(map.dimension(), Optional.empty());
        MapProbe.of(map, other.probe.length).requireSame(other.probe);
        sums.merge(other);
        return this;
    }

    /** {@return the sums themselves, which later blocks add to} */
    public RidgeSums sums() {
        return sums;
    }

    /**
     * {@return the regression on the rows so far, with λ chosen by held-out error}
     *
     * @throws InvalidInputException if there are no rows, or they have labels
     */
    public RidgeModel<T> regressor() {
        return regressor(OptionalDouble.empty());
    }

    /**
     * {@return the regression on the rows so far}
     *
     * @param lambda the penalty, which is at least 0
     * @throws InvalidInputException if there are no rows, or they have labels
     */
    public RidgeModel<T> regressor(double lambda) {
        return regressor(given(lambda));
    }

    private RidgeModel<T> regressor(OptionalDouble lambda) {
        return new RidgeModel<>(solver(FeatureSums.Quantity.class).fit(map, lambda));
    }

    /**
     * {@return the classifier of the rows so far, with λ chosen by held-out error}
     *
     * @param <L> the type of the labels
     * @param labelType their class
     * @throws InvalidInputException if the rows don't have at least two labels of that class
     */
    public <L> RidgeClassifier<T, L> classifier(Class<L> labelType) {
        return classifier(labelType, OptionalDouble.empty());
    }

    /**
     * {@return the classifier of the rows so far}
     *
     * @param <L> the type of the labels
     * @param labelType their class
     * @param lambda the penalty, which is at least 0
     * @throws InvalidInputException if the rows don't have at least two labels of that class
     */
    public <L> RidgeClassifier<T, L> classifier(Class<L> labelType, double lambda) {
        return classifier(labelType, given(lambda));
    }

    private <L> RidgeClassifier<T, L> classifier(Class<L> labelType, OptionalDouble lambda) {
        SumsSolver solver = solver(labelType);
        List<L> classes = solver.names().stream().map(labelType::cast).toList();
        Labels.requireTwo(Set.copyOf(classes));
        return new RidgeClassifier<>(classes, new MultiRidgeModel<>(solver.fit(map, lambda)));
    }

    private static OptionalDouble given(double lambda) {
        return OptionalDouble.of(Require.nonNegative("Ridge's lambda", lambda));
    }

    private SumsSolver solver(Class<?> targetType) {
        if (sums.rowCount() == 0) {
            throw new InvalidInputException("There are no rows to fit.");
        }
        sums.requireAlike(0, Optional.of(targetType));
        return new SumsSolver(sums, execution);
    }
}
