package dev.gramian.machines.gp;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.Kernel;
import dev.gramian.core.Nystroem;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.GramMatrices;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.runtime.ComputedRows;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.ProgressMeter;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.RegressionLearner;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Gaussian process regression. The kernel is the prior covariance, in the targets' units squared, and the noise is independent, with one variance unless the rows have weights or
 * noise of their own. A row of weight 2 has half the noise. The posterior mean is ridge regression with that variance as {@code λ}.
 *
 * <p>The kernel's amplitude is only what it says: give it a {@link Kernel#scale} for tuning to find one. On a
 * kernel, {@code n} rows need {@code 4n²} bytes, or {@code 16n²} to tune, however many hyperparameters there are. With
 * less room, a fit that tunes nothing still has the exact mean, and takes its variances {@linkplain
 * GaussianProcessModel#landmarkCount from landmarks}. On a feature map the rows stream. Instances are immutable.
 *
 * @param <T> the type of the inputs
 */
public final class GaussianProcess<T> implements RegressionLearner<T> {
    private static final double FIRST_NOISE = 0.1;

    private final Kernel<T> kernel;
    private final @Nullable FeatureMap<T> map;
    /** Whether the map is Nyström's, and what it leaves out counts as unknown. */
    private final boolean sparse;

    private final OptionalDouble noise;
    private final @Nullable Tuning tuning;
    private final boolean centering;

    private GaussianProcess(
            Kernel<T> kernel,
            @Nullable FeatureMap<T> map,
            boolean sparse,
            OptionalDouble noise,
            @Nullable Tuning tuning,
            boolean centering) {
        this.sparse = sparse;
        this.kernel = kernel;
        this.map = map;
        this.noise = noise;
        this.tuning = tuning;
        this.centering = centering;
    }

    /**
     * {@return the Gaussian process with a kernel as it is} It centres the targets, and tunes the noise.
     *
     * @param <T> the type of the inputs
     * @param kernel the prior covariance
     */
    public static <T> GaussianProcess<T> of(Kernel<T> kernel) {
        return new GaussianProcess<>(
                Objects.requireNonNull(kernel, "kernel"), null, false, OptionalDouble.empty(), null, true);
    }

    /**
     * {@return the Gaussian process whose kernel is the inner product of a feature map} It centres the targets,
     * and tunes the noise. For {@code d} features it needs {@code 8d²} bytes, whatever the number of rows.
     *
     * @param <T> the type of the inputs
     * @param map exact or approximate
     */
    public static <T> GaussianProcess<T> of(FeatureMap<T> map) {
        return new GaussianProcess<>(map.kernel(), map, false, OptionalDouble.empty(), null, true);
    }

    /**
     * {@return the sparse variational process on some landmarks (Titsias, 2009)} Its variance returns to the prior's away from them, where
     * that of a process on their {@linkplain Nystroem#featureMap feature map} would vanish. Its likelihood is a lower bound on the exact
     * one, and tuning maximises that, with the landmarks fixed. For {@code m} landmarks a fit takes {@code nm²} steps.
     *
     * @param <T> the type of the inputs
     * @param landmarks the kernel, and its landmarks
     */
    public static <T> GaussianProcess<T> sparse(Nystroem<T> landmarks) {
        return new GaussianProcess<>(
                landmarks.kernel(), landmarks.featureMap(), true, OptionalDouble.empty(), null, true);
    }

    /**
     * {@return this learner with a given noise} With {@link #withTuning}, that is where tuning starts.
     *
     * @param variance finite and at least 0
     * @throws InvalidInputException if it isn't
     */
    public GaussianProcess<T> withNoise(double variance) {
        return new GaussianProcess<>(
                kernel, map, sparse, OptionalDouble.of(Require.nonNegative("The noise", variance)), tuning, centering);
    }

    /**
     * {@return this learner with the kernel's hyperparameters and the noise tuned to the marginal likelihood}
     *
     * @param tuning which to tune, and how
     * @throws InvalidInputException if the Gaussian process is on a feature map, which has no hyperparameters
     */
    public GaussianProcess<T> withTuning(Tuning tuning) {
        if (map != null && !sparse) {
            throw new InvalidInputException(
                    "A feature map has no hyperparameters to tune. Tune its kernel on some of the rows first.");
        }
        return new GaussianProcess<>(kernel, map, sparse, noise, Objects.requireNonNull(tuning, "tuning"), centering);
    }

    /**
     * {@return this learner with or without centring}
     *
     * @param centering whether the prior mean is the targets' mean, and not 0
     */
    public GaussianProcess<T> withCentering(boolean centering) {
        return new GaussianProcess<>(kernel, map, sparse, noise, tuning, centering);
    }

    @Override
    public GaussianProcessModel<T> fit(List<? extends T> rows, double[] targets) {
        return fit(rows, targets, Execution.defaults());
    }

    @Override
    public GaussianProcessModel<T> fit(List<? extends T> rows, double[] targets, Execution execution) {
        return fit(Dataset.of(rows, targets), execution);
    }

    @Override
    public GaussianProcessModel<T> fit(Dataset.Numeric<? extends T> data) {
        return fit(data, Execution.defaults());
    }

    @Override
    public GaussianProcessModel<T> fit(Dataset.Numeric<? extends T> data, Execution execution) {
        return fit(data, new double[data.rowCount()], execution);
    }

    /**
     * {@return the process fitted to rows with noise of their own, with the default execution}
     *
     * @param data the rows
     * @param rowNoise for each row, a known variance, at least 0
     */
    public GaussianProcessModel<T> fit(Dataset.Numeric<? extends T> data, double[] rowNoise) {
        return fit(data, rowNoise, Execution.defaults());
    }

    /**
     * {@return the process fitted to rows with noise of their own, such as the squares of their error bars} That is added to the shared
     * noise, so call {@code withNoise(0)} if it is all that there is.
     *
     * @param data the rows
     * @param rowNoise for each row, a known variance, at least 0
     * @param execution how to run
     * @throws InvalidInputException if a row or a variance is unfit; the message says which
     */
    public GaussianProcessModel<T> fit(Dataset.Numeric<? extends T> data, double[] rowNoise, Execution execution) {
        double[] known = Observations.checkedNoise(data.rowCount(), rowNoise);
        double[] weights = data.weights();
        Dataset.Numeric<? extends T> counted = data.withoutZeroWeights();
        Observations observed = Observations.of(
                counted.targets(),
                counted.weights(),
                IntStream.range(0, known.length)
                        .filter(row -> weights[row] > 0)
                        .mapToDouble(row -> known[row])
                        .toArray(),
                centering);
        return map == null
                ? onKernel(counted.rows(), observed, execution)
                : onFeatures(map, ComputedRows.copyOf(counted.rows()), observed, execution);
    }

    private GaussianProcessModel<T> onKernel(List<? extends T> rows, Observations observed, Execution execution) {
        Inputs.check(Nodes.of(kernel), rows);
        List<T> inputs = Values.snapshots(rows);
        Observations scaled = observed.forTuning();
        Tuning plan = tuning != null ? tuning : fixedKernel();
        LogHyperparameters<T> parameters = parameters(scaled, plan);
        if (parameters.free().isEmpty()) {
            return new FunctionSpaceProcess<>(kernel, inputs, observed, execution)
                    .fit(firstNoise(scaled), evidence -> evidence);
        }
        GramMatrices.requireRoom(
                rows.size(),
                rows.size(),
                2,
                execution,
                "Or tune on fewer rows, and then fit them all with that kernel and noise.");
        Tuner.Result<T> best = new Tuner<>(
                        new MarginalLikelihood<>(inputs, scaled, ProgressMeter.silence(execution)),
                        parameters,
                        plan,
                        inputs,
                        scaled.variance())
                .run(execution);
        return new FunctionSpaceProcess<>(best.kernel(), inputs, observed, execution).fit(best.noise(), best::joined);
    }

    private GaussianProcessModel<T> onFeatures(
            FeatureMap<T> features, List<T> rows, Observations observed, Execution execution) {
        Observations scaled = observed.forTuning();
        Tuning plan = tuning != null ? tuning : fixedKernel();
        if (tuning != null && !parameters(scaled, plan).free().isEmpty()) {
            List<T> landmarks = Nodes.features(features).source().orElseThrow().rows();
            Memory.require(
                    10.0 * landmarks.size() * landmarks.size(),
                    execution,
                    "Tuning on " + Numbers.count(landmarks.size(), "landmark"),
                    "Or use fewer landmarks.");
            noise.ifPresent(given -> Require.that(
                    observed.leastNoise(given) > 0 || plan.freedom.getOrDefault(Tuning.NOISE, true),
                    "The noise of a sparse process",
                    "positive",
                    given));
            Tuner.Result<T> best = new Tuner<>(
                            new VariationalBound<>(landmarks, rows, scaled, ProgressMeter.silence(execution)),
                            parameters(scaled, plan),
                            plan,
                            rows,
                            scaled.variance())
                    .run(execution);
            FeatureMap<T> tuned = Nystroem.uniform(best.kernel(), landmarks, landmarks.size(), 0, execution)
                    .featureMap();
            return new WeightSpaceProcess<>(tuned, true, rows, observed, execution).fit(best.noise(), best::joined);
        }
        WeightSpaceProcess<T> process = new WeightSpaceProcess<>(features, sparse, rows, observed, execution);
        if (tuning != null || noise.isPresent()) {
            return process.fit(firstNoise(scaled), evidence -> evidence);
        }
        WeightSpaceProcess<T> search =
                observed.underflows() ? new WeightSpaceProcess<>(features, sparse, rows, scaled, execution) : process;
        return process.fit(search.bestNoise(), evidence -> evidence);
    }

    private double firstNoise(Observations observed) {
        return noise.orElse(FIRST_NOISE * observed.noiseUnit());
    }

    private LogHyperparameters<T> parameters(Observations observed, Tuning plan) {
        return new LogHyperparameters<>(kernel, firstNoise(observed), observed.noiseUnit(), plan);
    }

    /** Fixes the kernel, and the noise too if it was given. */
    private Tuning fixedKernel() {
        Tuning fixed =
                Tuning.defaults().withFixed(kernel.hyperparameters().keySet().toArray(new String[0]));
        return noise.isPresent() ? fixed.withFixed(Tuning.NOISE) : fixed;
    }
}
