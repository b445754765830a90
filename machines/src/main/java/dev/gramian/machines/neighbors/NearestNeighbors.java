package dev.gramian.machines.neighbors;

import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.ProbabilisticClassifier;
import dev.gramian.machines.RegressionLearner;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.internal.vote.VotingClassifier;
import dev.gramian.machines.internal.vote.VotingRegressor;
import java.util.List;
import java.util.Objects;

/**
 * Kernel k-nearest neighbours, by the squared distance {@code k(x, x) + k(z, z) − 2k(x, z)}. A classifier's
 * probabilities are the classes' shares of the neighbours, and a regressor gives their mean target.
 *
 * <p>A row of weight 2 counts as two neighbours, so the nearest rows vote until their weights add up to {@code k}. Of rows at equal distances, the earlier is nearer. The linear kernel gives ordinary k-NN, and so does any radial
 * kernel until its values underflow to 0. Instances are immutable.
 *
 * @param <T> the type of the inputs
 */
public final class NearestNeighbors<T> implements ClassificationLearner<T>, RegressionLearner<T> {
    private final ConditionalKernel<T> kernel;
    private final int neighbors;

    private NearestNeighbors(ConditionalKernel<T> kernel, int neighbors) {
        this.kernel = kernel;
        this.neighbors = neighbors;
    }

    /**
     * {@return the learner with 5 neighbours}
     *
     * @param <T> the type of the inputs
     * @param kernel the kernel
     */
    public static <T> NearestNeighbors<T> of(ConditionalKernel<T> kernel) {
        return new NearestNeighbors<>(Objects.requireNonNull(kernel, "kernel"), 5);
    }

    /**
     * {@return this learner with another number of neighbours}
     *
     * @param neighbors {@code k}, from 1 to the number of training rows
     * @throws InvalidInputException if it is less than 1
     */
    public NearestNeighbors<T> withNeighbors(int neighbors) {
        return new NearestNeighbors<>(kernel, Require.atLeast("The number of neighbours", neighbors, 1));
    }

    @Override
    public <L extends Comparable<? super L>> ProbabilisticClassifier<T, L> fit(List<? extends T> rows, List<L> labels) {
        return fit(rows, labels, Execution.defaults());
    }

    @Override
    public <L extends Comparable<? super L>> ProbabilisticClassifier<T, L> fit(
            List<? extends T> rows, List<L> labels, Execution execution) {
        return fit(Dataset.of(rows, labels), execution);
    }

    @Override
    public <L extends Comparable<? super L>> ProbabilisticClassifier<T, L> fit(Dataset.Labeled<? extends T, L> data) {
        return fit(data, Execution.defaults());
    }

    @Override
    public <L extends Comparable<? super L>> ProbabilisticClassifier<T, L> fit(
            Dataset.Labeled<? extends T, L> data, Execution execution) {
        return VotingClassifier.of(
                data, (rows, ballots) -> new Neighborhood<>(Nodes.of(kernel), rows, neighbors, ballots));
    }

    @Override
    public Regressor<T> fit(List<? extends T> rows, double[] targets, Execution execution) {
        return fit(Dataset.of(rows, targets), execution);
    }

    @Override
    public Regressor<T> fit(Dataset.Numeric<? extends T> data, Execution execution) {
        return VotingRegressor.of(
                data, (rows, ballots) -> new Neighborhood<>(Nodes.of(kernel), rows, neighbors, ballots));
    }

    static {
        Kinds.register("neighborhood", Neighborhood.class, part -> part.store(), Neighborhood::restore);
    }
}
