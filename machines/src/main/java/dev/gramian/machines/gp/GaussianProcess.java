package dev.gramian.machines.gp;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.Kernel;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.GramMatrices;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.runtime.ProgressMeter;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.machines.RegressionLearner;
import dev.gramian.machines.internal.Targets;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * Gaussian process regression. The kernel is the prior covariance, in the targets' units squared, and the noise is
 * independent with one variance. The posterior mean is ridge regression with that variance as {@code λ}.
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
    private final OptionalDouble noise;
    private final @Nullable Tuning tuning;
    private final boolean centering;

    private GaussianProcess(
            Kernel<T> kernel,
            @Nullable FeatureMap<T> map,
            OptionalDouble noise,
            @Nullable Tuning tuning,
            boolean centering) {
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
                Objects.requireNonNull(kernel, "kernel"), null, OptionalDouble.empty(), null, true);
    }

    /**
     * {@return the Gaussian process whose kernel is the inner product of a feature map} It centres the targets,
     * and tunes the noise. For {@code d} features it needs {@code 8d²} bytes, whatever the number of rows.
     *
     * @param <T> the type of the inputs
     * @param map exact or approximate
     */
    public static <T> GaussianProcess<T> of(FeatureMap<T> map) {
        return new GaussianProcess<>(map.kernel(), map, OptionalDouble.empty(), null, true);
    }

    /**
     * {@return this learner with a given noise} With {@link #withTuning}, that is where tuning starts.
     *
     * @param variance finite and at least 0
     * @throws InvalidInputException if it isn't
     */
    public GaussianProcess<T> withNoise(double variance) {
        return new GaussianProcess<>(
                kernel, map, OptionalDouble.of(Require.nonNegative("The noise", variance)), tuning, centering);
    }

    /**
     * {@return this learner with the kernel's hyperparameters and the noise tuned to the marginal likelihood}
     *
     * @param tuning which to tune, and how
     * @throws InvalidInputException if the Gaussian process is on a feature map, which has no hyperparameters
     */
    public GaussianProcess<T> withTuning(Tuning tuning) {
        if (map != null) {
            throw new InvalidInputException(
                    "A feature map has no hyperparameters to tune. Tune its kernel on some of the rows first.");
        }
        return new GaussianProcess<>(kernel, null, noise, Objects.requireNonNull(tuning, "tuning"), centering);
    }

    /**
     * {@return this learner with or without centring}
     *
     * @param centering whether the prior mean is the targets' mean, and not 0
     */
    public GaussianProcess<T> withCentering(boolean centering) {
        return new GaussianProcess<>(kernel, map, noise, tuning, centering);
    }

    @Override
    public GaussianProcessModel<T> fit(List<? extends T> rows, double[] targets) {
        return fit(rows, targets, Execution.defaults());
    }

    @Override
    public GaussianProcessModel<T> fit(List<? extends T> rows, double[] targets, Execution execution) {
        int n = rows.size();
        double[] centred = Require.finiteEach(n, targets, "target");
        double offset = centering ? Targets.mean(centred) : 0;
        Loops.affine(centred, 1, -offset, n);
        double squares = Require.finite("The sum of the targets' squares", Loops.dot(centred, centred, n));
        double variance = squares > 0 ? squares / n : 1;
        if (map != null) {
            return new WeightSpaceProcess<>(map, rows, centred, execution).fit(noise, variance, offset);
        }
        Inputs.check(Nodes.of(kernel), rows);
        List<T> inputs = Values.snapshots(rows);
        Tuning plan = tuning != null ? tuning : held();
        LogHyperparameters<T> parameters =
                new LogHyperparameters<>(kernel, noise.orElse(FIRST_NOISE * variance), variance, plan);
        if (parameters.free().isEmpty()) {
            return new FunctionSpaceProcess<>(kernel, inputs, centred, offset, execution)
                    .fit(noise.orElse(FIRST_NOISE * variance), evidence -> evidence);
        }
        GramMatrices.requireRoom(
                n, n, 2, execution, "Or tune on fewer rows, and then fit them all with that kernel and noise.");
        Tuner.Result<T> best = new Tuner<>(
                        new MarginalLikelihood<>(inputs, centred, ProgressMeter.silence(execution)),
                        parameters,
                        plan,
                        inputs,
                        variance)
                .run(execution);
        return new FunctionSpaceProcess<>(best.kernel(), inputs, centred, offset, execution)
                .fit(best.noise(), best::joined);
    }

    /** Holds the kernel, and the noise too if it was given. */
    private Tuning held() {
        Tuning held =
                Tuning.defaults().withFixed(kernel.hyperparameters().keySet().toArray(new String[0]));
        return noise.isPresent() ? held.withFixed(Tuning.NOISE) : held;
    }
}
