package dev.gramian.machines.gp;

import dev.gramian.core.Kernel;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.GramMatrices;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.runtime.ProgressMeter;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.internal.DualExpansion;
import dev.gramian.machines.internal.Labels;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Gaussian process classification by Laplace's approximation, with a logistic likelihood. The kernel is the prior covariance of the log
 * odds, so give it a {@link Kernel#scale} for tuning to find their size. With more than two classes, each is fitted against the rest,
 * under the same kernel.
 *
 * <p>{@code n} rows need {@code 16n²} bytes, and {@code 4n²} more for each class beyond two. Instances are immutable.
 *
 * @param <T> the type of the inputs
 */
public final class GaussianProcessClassificationLearner<T> implements ClassificationLearner<T> {
    /** Tuning starts from log odds of about this variance. */
    private static final double LATENT_VARIANCE = 10;

    private final Kernel<T> kernel;
    private final @Nullable Tuning tuning;

    private GaussianProcessClassificationLearner(Kernel<T> kernel, @Nullable Tuning tuning) {
        this.kernel = kernel;
        this.tuning = tuning;
    }

    /**
     * {@return the learner with a kernel as it is}
     *
     * @param <T> the type of the inputs
     * @param kernel the prior covariance
     */
    public static <T> GaussianProcessClassificationLearner<T> of(Kernel<T> kernel) {
        return new GaussianProcessClassificationLearner<>(Objects.requireNonNull(kernel, "kernel"), null);
    }

    /**
     * {@return this learner with the kernel's hyperparameters tuned to the approximate marginal likelihood}
     *
     * @param tuning which to tune, and how; there is no noise
     */
    public GaussianProcessClassificationLearner<T> withTuning(Tuning tuning) {
        return new GaussianProcessClassificationLearner<>(kernel, Objects.requireNonNull(tuning, "tuning"));
    }

    @Override
    public <L extends Comparable<? super L>> GaussianProcessClassifier<T, L> fit(
            List<? extends T> rows, List<L> labels) {
        return fit(rows, labels, Execution.defaults());
    }

    @Override
    public <L extends Comparable<? super L>> GaussianProcessClassifier<T, L> fit(
            List<? extends T> rows, List<L> labels, Execution execution) {
        return fit(Dataset.of(rows, labels), execution);
    }

    @Override
    public <L extends Comparable<? super L>> GaussianProcessClassifier<T, L> fit(Dataset.Labeled<? extends T, L> data) {
        return fit(data, Execution.defaults());
    }

    @Override
    public <L extends Comparable<? super L>> GaussianProcessClassifier<T, L> fit(
            Dataset.Labeled<? extends T, L> data, Execution execution) {
        Dataset.Labeled<? extends T, L> counted = data.withoutZeroWeights();
        int n = counted.rowCount();
        Labels<L> coded = new Labels<>(n, counted.labels());
        int classes = coded.classes().size();
        GramMatrices.requireRoom(
                n, n, classes == 2 ? 2 : 1.5 + classes / 2.0, execution, "Or use fewer rows, or an SVM.");
        Inputs.check(Nodes.of(kernel), data.rows());
        List<T> rows = Values.snapshots(counted.rows());
        double[][] signs = IntStream.range(classes == 2 ? 1 : 0, classes)
                .mapToObj(c -> IntStream.of(coded.codes())
                        .mapToDouble(code -> code == c ? 1 : -1)
                        .toArray())
                .toArray(double[][]::new);
        Latents<T> latents = new Latents<>(rows, signs, counted.weights(), ProgressMeter.silence(execution));
        Optional<Tuner.Result<T>> tuned = Optional.ofNullable(tuning)
                .map(plan -> LogHyperparameters.withoutNoise(kernel, plan))
                .filter(parameters -> !parameters.free().isEmpty())
                .map(parameters -> new Tuner<>(
                                latents, parameters, Objects.requireNonNull(tuning), rows, LATENT_VARIANCE)
                        .run(execution));
        Node<T> node = Nodes.of(tuned.map(Tuner.Result::kernel).orElse(kernel));
        List<LaplaceApproximation> fits = new ArrayList<>();
        if (!latents.fit(GramMatrices.triangle(node, rows, execution), fits::add)) {
            throw new NumericalException(
                    "The Gram matrix isn't positive semi-definite on these rows. If the kernel is assumed, verify it; if its values are huge, scale it down.");
        }
        double residual =
                fits.stream().mapToDouble(LaplaceApproximation::residual).max().orElseThrow();
        Evidence newton = Evidence.of(
                        residual <= LaplaceApproximation.TOLERANCE,
                        fits.stream().mapToLong(LaplaceApproximation::steps).sum(),
                        residual)
                .withSolver(Evidence.Solver.CHOLESKY);
        return new GaussianProcessClassifier<>(
                coded.classes(),
                DualExpansion.dense(
                        node,
                        rows,
                        fits.stream().map(LaplaceApproximation::slopes).toArray(double[][]::new),
                        new double[fits.size()]),
                fits.stream().map(LaplaceApproximation::factor).toList(),
                tuned.map(best -> best.joined(newton))
                        .orElse(newton)
                        .withObjective(fits.stream()
                                .mapToDouble(LaplaceApproximation::logLikelihood)
                                .average()
                                .orElseThrow()));
    }

    /** The latent functions of the classes. Each fit starts from the last. */
    static final class Latents<T> implements Likelihood<T> {
        private final List<T> rows;
        private final double[][] signs;
        private final double[] weights;
        private final double[][] starts;
        private final Execution execution;

        Latents(List<T> rows, double[][] signs, double[] weights, Execution execution) {
            this.rows = rows;
            this.signs = signs;
            this.weights = weights;
            this.execution = execution;
            starts = new double[signs.length][rows.size()];
        }

        /** Passes on each class's fit, and says whether there was one for each. */
        boolean fit(double[][] gram, Consumer<LaplaceApproximation> sink) {
            for (int c = 0; c < signs.length; c++) {
                LaplaceApproximation fit = LaplaceApproximation.of(gram, signs[c], weights, starts[c], execution)
                        .orElse(null);
                if (fit == null) {
                    return false;
                }
                starts[c] = fit.slopes();
                sink.accept(fit);
            }
            return true;
        }

        @Override
        public double evaluate(Node<T> node, double noise, double[] gradient) {
            double[][] gram = GramMatrices.triangle(node, rows, execution);
            DoubleStream.Builder values = DoubleStream.builder();
            boolean fitted = fit(gram, fit -> {
                values.add(fit.logLikelihood());
                if (gradient.length > 0) {
                    fit.addGradient(node, rows, gram, gradient, execution);
                }
            });
            return fitted ? values.build().sum() : Double.NEGATIVE_INFINITY;
        }

        @Override
        public double withoutSignal() {
            return -signs.length * DoubleStream.of(weights).sum() * StrictMath.log(2);
        }
    }
}
