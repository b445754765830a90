package dev.gramian.hypernet.memory;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.hypernet.internal.learn.NetworkSettings;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.ProbabilisticClassifier;
import dev.gramian.machines.RegressionLearner;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.internal.Predictor;
import dev.gramian.machines.internal.vote.Ballots;
import dev.gramian.machines.internal.vote.VotingClassifier;
import dev.gramian.machines.internal.vote.VotingRegressor;
import dev.gramian.machines.variable.Variable;
import java.util.List;
import java.util.function.BiFunction;

/**
 * An untrained hypernetwork. Each edge keeps one training row's values on some variables, and every edge that matches
 * a query has a vote of that row's weight. A classifier's probabilities are the classes' shares of the vote, and a regressor gives
 * the mean target of the voters. Where nothing matches, all the training rows vote.
 *
 * <p>By default an edge matches exactly: a bit or a category must be equal, and a number must be on the source row's
 * side of a random threshold. A missing value matches only another. Instances are immutable.
 */
public final class HypernetMemory implements ClassificationLearner<double[]>, RegressionLearner<double[]> {
    private static final NetworkSettings DEFAULTS = NetworkSettings.DEFAULTS.withEdges(40);

    private final NetworkSettings settings;

    /** Whether the number of edges in the settings is for each training row, or for them all. */
    private final boolean perRow;

    private final BiFunction<StoredRows, Ballots, Predictor<double[]>> vote;

    private HypernetMemory(
            NetworkSettings settings, boolean perRow, BiFunction<StoredRows, Ballots, Predictor<double[]>> vote) {
        this.settings = settings;
        this.perRow = perRow;
        this.vote = vote;
    }

    /** {@return the untrained hypernetwork for rows of numbers and bits} */
    public static HypernetMemory of() {
        return new HypernetMemory(DEFAULTS, true, StoredRows::exactVote);
    }

    /**
     * {@return the untrained hypernetwork for rows of numbers and categories}
     *
     * @param variables one for each value of a row
     * @throws InvalidInputException if there are none
     */
    public static HypernetMemory of(List<Variable> variables) {
        return new HypernetMemory(DEFAULTS.withVariables(variables), true, StoredRows::exactVote);
    }

    /**
     * {@return this learner with edges of some orders, which are equally likely} Low orders are global, and high ones
     * local. By default there is one order, at which an edge is expected to match about one other training row.
     *
     * @param orders each from 1 to the number of variables
     * @throws InvalidInputException if there are none, or one is below 1
     */
    public HypernetMemory withOrders(int... orders) {
        return new HypernetMemory(settings.withOrders(orders), perRow, vote);
    }

    /**
     * {@return this learner with some edges from each training row}
     *
     * @param edges at least 1; 40 by default
     * @throws InvalidInputException if it is less
     */
    public HypernetMemory withEdgesPerRow(int edges) {
        return new HypernetMemory(settings.withEdges(edges), true, vote);
    }

    /**
     * {@return this learner with some edges in all, which are dealt evenly among the training rows}
     *
     * @param edges at least 1
     * @throws InvalidInputException if it is less
     */
    public HypernetMemory withEdges(int edges) {
        return new HypernetMemory(settings.withEdges(edges), false, vote);
    }

    /**
     * {@return this learner with another seed}
     *
     * @param seed 0 by default
     */
    public HypernetMemory withSeed(long seed) {
        return new HypernetMemory(settings.withSeed(seed), perRow, vote);
    }

    /**
     * {@return this learner with a graded match, in place of any other kind of vote} An edge votes with
     * {@code exp(−r²/2σ²)}, where {@code r} is the distance on its variables. Unlike categories, or a missing value and
     * a known one, add 2 to {@code r²}. With full-size edges that is a normalised RBF network.
     *
     * @param sigma in the numbers' own units, positive and finite
     * @throws InvalidInputException if it isn't
     */
    public HypernetMemory withGradedMatch(double sigma) {
        Require.between("The match's sigma", sigma, 1e-150, 1e150);
        return new HypernetMemory(settings, perRow, (rows, ballots) -> rows.gradedVote(sigma, 0, ballots));
    }

    /**
     * {@return this learner with equal votes from the best graded matches, in place of any other kind of vote} Of equal
     * matches, the earlier row's comes first. With one full-size edge a row, that is k-nearest neighbours.
     *
     * @param count {@code k}, at least 1; all the edges vote if there are fewer
     * @throws InvalidInputException if it is less
     */
    public HypernetMemory withBestMatches(int count) {
        Require.atLeast("The number of best matches", count, 1);
        return new HypernetMemory(settings, perRow, (rows, ballots) -> rows.gradedVote(1, count, ballots));
    }

    /**
     * {@return this learner at the limit of infinitely many exact edges, in place of any other kind of vote} That is a
     * Parzen window. On bits, a row that agrees with the query in {@code m} of {@code d} places votes with
     * {@code C(m, p) / C(d, p)} at order {@code p}.
     */
    public HypernetMemory withParzenLimit() {
        return new HypernetMemory(settings, perRow, StoredRows::parzenVote);
    }

    @Override
    public <L extends Comparable<? super L>> ProbabilisticClassifier<double[], L> fit(
            List<? extends double[]> rows, List<L> labels) {
        return fit(rows, labels, Execution.defaults());
    }

    @Override
    public <L extends Comparable<? super L>> ProbabilisticClassifier<double[], L> fit(
            List<? extends double[]> rows, List<L> labels, Execution execution) {
        return fit(Dataset.of(rows, labels), execution);
    }

    @Override
    public <L extends Comparable<? super L>> ProbabilisticClassifier<double[], L> fit(
            Dataset.Labeled<? extends double[], L> data) {
        return fit(data, Execution.defaults());
    }

    @Override
    public <L extends Comparable<? super L>> ProbabilisticClassifier<double[], L> fit(
            Dataset.Labeled<? extends double[], L> data, Execution execution) {
        return VotingClassifier.of(
                data, (rows, ballots) -> vote.apply(new StoredRows(settings, perRow, rows, execution), ballots));
    }

    @Override
    public Regressor<double[]> fit(List<? extends double[]> rows, double[] targets, Execution execution) {
        return fit(Dataset.of(rows, targets), execution);
    }

    @Override
    public Regressor<double[]> fit(Dataset.Numeric<? extends double[]> data, Execution execution) {
        return VotingRegressor.of(
                data, (rows, ballots) -> vote.apply(new StoredRows(settings, perRow, rows, execution), ballots));
    }

    /**
     * {@return the exact edges of some unlabelled rows, drawn with the default execution}
     *
     * @param rows at least one
     */
    public Recall store(List<? extends double[]> rows) {
        return store(rows, Execution.defaults());
    }

    /**
     * {@return the exact edges of some unlabelled rows, from which partial rows can be completed} The kind of vote plays
     * no part.
     *
     * @param rows at least one
     * @param execution how to run
     * @throws InvalidInputException if a row is unfit
     */
    public Recall store(List<? extends double[]> rows, Execution execution) {
        Require.atLeast("The number of rows", rows.size(), 1);
        return new Recall(new StoredRows(settings, perRow, rows, execution));
    }

    static {
        Kinds.register("gradedVote", GradedVote.class, GradedVote::store, GradedVote::restore);
        Kinds.register("parzenWindow", ParzenWindow.class, ParzenWindow::store, ParzenWindow::restore);
    }
}
