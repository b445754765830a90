package dev.gramian.machines.gp;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.Kernel;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.numerics.Cholesky;
import dev.gramian.core.internal.numerics.PivotedCholesky;
import dev.gramian.core.internal.numerics.RandomDraws;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.InputSpace;
import dev.gramian.machines.ProbabilisticRegressor;
import dev.gramian.machines.internal.DualExpansion;
import dev.gramian.machines.internal.KernelPredictor;
import dev.gramian.machines.internal.LinearFunctions;
import dev.gramian.machines.internal.Predictor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.ObjIntConsumer;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A fitted {@link GaussianProcess}. It predicts the posterior mean. Variances and samples are of the latent function;
 * add {@link #noise} to a variance for that of a new observation.
 *
 * <p>In the evidence the objective is the log marginal likelihood. After tuning, the residual is that likelihood's
 * steepest slope in the logarithm of a parameter, and otherwise it is the linear system's.
 *
 * @param <T> the type of the inputs
 */
public final class GaussianProcessModel<T> implements ProbabilisticRegressor<T> {
    private static final int BLOCK = 128;

    private final double noise;
    private final KernelPredictor<T> mean;
    private final PosteriorCovariance<T> posterior;
    private final Evidence evidence;

    /** The rows' total weight, if the prior mean is their mean and more rows can be added. */
    private final OptionalDouble centredWeight;

    GaussianProcessModel(
            double noise,
            KernelPredictor<T> mean,
            PosteriorCovariance<T> posterior,
            Evidence evidence,
            OptionalDouble centredWeight) {
        this.centredWeight = centredWeight;

        this.noise = noise;
        this.mean = mean;
        this.posterior = posterior;
        this.evidence = evidence;
    }

    /** {@return the kernel, with any tuned values} */
    public Kernel<T> kernel() {
        return posterior instanceof LandmarkCovariance<T> sparse ? sparse.kernel() : (Kernel<T>) mean.kernel();
    }

    /** {@return the variance of the noise, as given or tuned, without any jitter} */
    @Override
    public double noise() {
        return noise;
    }

    /** {@return the logarithm of the density of the training targets, less their mean if they were centred} If there is a
     * {@link #landmarkCount}, it is a lower bound. */
    public double logMarginalLikelihood() {
        return evidence.objective().orElseThrow();
    }

    /**
     * {@return the number of landmarks that variances come from, if the process is sparse or the exact ones needed more than the memory budget} In the second case the mean is still exact. Such variances count all that the landmarks can't explain as unknown, so under a
     * kernel of short range they can be many times too large.
     */
    public OptionalInt landmarkCount() {
        return posterior instanceof LandmarkCovariance<T> sparse
                ? OptionalInt.of(sparse.map().dimension())
                : OptionalInt.empty();
    }

    /**
     * {@return this model with more rows, as if it had been fitted to them all with its kernel and noise} For {@code n} rows so far, each new
     * one takes {@code n²} steps, where a new fit would take {@code n³}. Nothing is tuned again.
     *
     * @param rows the new inputs, at least one
     * @param targets a finite number for each
     * @throws InvalidInputException if a row or a target is unfit, or the model isn't exact
     */
    public GaussianProcessModel<T> withAddedRows(List<? extends T> rows, double[] targets) {
        return withAddedRows(rows, targets, new double[rows.size()]);
    }

    /**
     * {@return this model with more rows that have noise of their own}
     *
     * @param rows the new inputs, at least one
     * @param targets a finite number for each
     * @param rowNoise for each, a variance that is added to the shared {@link #noise}
     * @throws InvalidInputException if a row, a target or a variance is unfit, or the model isn't exact
     */
    public GaussianProcessModel<T> withAddedRows(List<? extends T> rows, double[] targets, double[] rowNoise) {
        if (!(mean instanceof DualExpansion<T> dual && posterior instanceof DualCovariance<T> exact)) {
            throw new InvalidInputException(
                    "Rows can be added only to an exact process, and this one is on features or landmarks. Fit all the rows afresh.");
        }
        return RowAddition.of(
                this,
                dual,
                exact,
                centredWeight,
                new ArrayList<>(rows),
                Require.finiteEach(rows.size(), targets, "target"),
                Observations.checkedNoise(rows.size(), rowNoise));
    }

    @Override
    public double predict(T row) {
        return mean.apply(row)[0];
    }

    @Override
    public double[] predictAll(List<? extends T> rows, Execution execution) {
        return mean.firstOutputs(rows, execution);
    }

    @Override
    public double variance(T row) {
        return varianceAll(List.of(row), Workspace.PLAIN)[0];
    }

    @Override
    public double[] varianceAll(List<? extends T> rows, Execution execution) {
        List<T> inputs = new ArrayList<>(rows);
        double[] variances = new double[inputs.size()];
        whiten(
                inputs,
                execution,
                (white, i) -> variances[i] =
                        Math.max(0, posterior.covariance(inputs.get(i), inputs.get(i), posterior.square(white))));
        return Predictor.requireFinite(variances);
    }

    private void whiten(List<T> inputs, Execution execution, ObjIntConsumer<double[]> sink) {
        posterior.check(inputs);
        Parallel.run(execution, "Variances", Parallel.blocks(inputs.size(), BLOCK), (block, workspace) -> {
            int from = block * BLOCK;
            int count = Math.min(BLOCK, inputs.size() - from);
            double[][] white =
                    Arrays.copyOf(workspace.borrow(count, posterior.width()).rows(), count);
            posterior.whiten(inputs, from, from + count, white, workspace);
            for (int i = 0; i < count; i++) {
                sink.accept(white[i], from + i);
            }
            workspace.release(1);
        });
    }

    /**
     * {@return the posterior covariance of some rows, computed with the default execution}
     *
     * @param rows the inputs
     */
    public double[][] covariance(List<? extends T> rows) {
        return covariance(rows, Execution.defaults());
    }

    /**
     * {@return the posterior covariance of some rows}
     *
     * @param rows the inputs
     * @param execution how to run
     * @throws TooLargeException if it can't fit the memory budget
     */
    public double[][] covariance(List<? extends T> rows, Execution execution) {
        int n = rows.size();
        Memory.require(
                n * (2.0 * n + posterior.width()),
                execution,
                "The covariance of " + Numbers.count(n, "row"),
                "Or ask for their variances alone.");
        List<T> inputs = new ArrayList<>(rows);
        double[][] white = new double[n][];
        whiten(inputs, execution, (row, i) -> white[i] = row.clone());
        double[][] matrix = new double[n][n];
        Parallel.run(execution, Parallel.blocks(n, BLOCK), (block, workspace) -> {
            int top = block * BLOCK;
            int bottom = Math.min(n, top + BLOCK);
            Tile products = workspace.borrow(bottom - top, bottom);
            posterior.multiply(
                    Arrays.copyOfRange(white, top, bottom), Arrays.copyOf(white, bottom), products, workspace);
            for (int i = top; i < bottom; i++) {
                for (int j = 0; j <= i; j++) {
                    matrix[i][j] = posterior.covariance(inputs.get(i), inputs.get(j), products.row(i - top)[j]);
                    matrix[j][i] = matrix[i][j];
                }
                matrix[i][i] = Math.max(0, matrix[i][i]);
            }
            workspace.release(1);
        });
        Stream.of(matrix).forEach(Predictor::requireFinite);
        return matrix;
    }

    /**
     * {@return functions drawn from the posterior, computed with the default execution}
     *
     * @param rows where to evaluate them
     * @param count how many to draw
     * @param seed the same seed gives the same functions
     */
    public double[][] sample(List<? extends T> rows, int count, long seed) {
        return sample(rows, count, seed, Execution.defaults());
    }

    /**
     * {@return functions drawn from the posterior, each as its values at some rows}
     *
     * @param rows where to evaluate them
     * @param count how many to draw, at least 0
     * @param seed the same seed gives the same functions
     * @param execution how to run
     */
    public double[][] sample(List<? extends T> rows, int count, long seed, Execution execution) {
        int n = rows.size();
        Memory.require(
                (double) n * Require.atLeast("The number of samples", count, 0),
                execution,
                Numbers.count(count, "sample"),
                "Or draw fewer at a time.");
        double[][] matrix = covariance(rows, execution);
        double[] variances =
                IntStream.range(0, n).mapToDouble(i -> matrix[i][i]).toArray();
        // The covariance is often singular, and a pivoted factor needs no jitter. It stops at the prior's rounding.
        double rounding = 1e-12 * DoubleStream.of(kernel().diagonal(rows)).sum();
        double[][] columns = PivotedCholesky.greedy(variances, i -> matrix[i].clone(), rounding, n)
                .columns();
        double[] means = predictAll(rows, execution);
        RandomGenerator random = RandomDraws.stream(seed, 0);
        double[][] samples = new double[count][];
        for (int s = 0; s < count; s++) {
            samples[s] = means.clone();
            Loops.addCombination(
                    samples[s],
                    DoubleStream.generate(random::nextGaussian)
                            .limit(columns.length)
                            .toArray(),
                    columns,
                    columns.length,
                    n);
        }
        return samples;
    }

    @Override
    public InputSpace inputSpace() {
        return mean.inputSpace();
    }

    @Override
    public Evidence evidence() {
        return evidence;
    }

    @Override
    public String toString() {
        return "Gaussian process with " + kernel() + " and noise " + Numbers.rounded(noise, 6)
                + (landmarkCount().isPresent()
                        ? ", with variances from "
                                + Numbers.count(landmarkCount().getAsInt(), "landmark")
                        : "")
                + ": " + evidence;
    }

    /** What a factor on features was shifted by, where the rows' noises differ. It is a kind, so that a release that would ignore it refuses the file. */
    private record LeastNoise(double value) {}

    static {
        Kinds.register(
                "leastNoise",
                LeastNoise.class,
                part -> new Archive().put("value", part.value),
                archive -> new LeastNoise(archive.number("value")));
        Kinds.register(
                "gaussianProcess", GaussianProcessModel.class, part -> part.store(), GaussianProcessModel::restore);
        Kinds.register(
                "landmarkCovariance", LandmarkCovariance.class, part -> part.store(), LandmarkCovariance::restore);
    }

    private Archive store() {
        Archive archive =
                new Archive().put("noise", noise).put("evidence", evidence).put("mean", mean);
        if (posterior instanceof DualCovariance
                && mean instanceof DualExpansion<T> dual
                && !centredWeight.equals(usualWeight(dual))) {
            archive.put("centeredWeight", centredWeight.orElse(0));
        }
        if (posterior instanceof PrimalCovariance<T> primal && primal.noise() != noise + evidence.jitter()) {
            archive.put("leastNoise", new LeastNoise(primal.noise()));
        }
        return posterior instanceof LandmarkCovariance
                ? archive.put("covariance", posterior)
                : archive.put("factor", posterior.factor().rows());
    }

    /** Returns the total weight of a file that doesn't say: a prior mean other than 0 is the mean of unweighted rows. */
    private static OptionalDouble usualWeight(DualExpansion<?> mean) {
        return mean.offsets()[0] == 0
                ? OptionalDouble.empty()
                : OptionalDouble.of(mean.centres().size());
    }

    private static <T> GaussianProcessModel<T> restore(Archive archive) {
        KernelPredictor<T> mean = archive.part("mean");
        Evidence evidence = archive.part("evidence");
        double noise = archive.number("noise");
        if (archive.has("covariance")) {
            return new GaussianProcessModel<>(
                    noise, mean, archive.<LandmarkCovariance<T>>part("covariance"), evidence, OptionalDouble.empty());
        }
        if (mean instanceof DualExpansion<T> dual) {
            Cholesky factor =
                    Cholesky.of(archive.triangle("factor", dual.centres().size()));
            return new GaussianProcessModel<>(
                    noise,
                    mean,
                    new DualCovariance<>(Nodes.of(dual.kernel()), dual.centres(), factor),
                    evidence,
                    archive.has("centeredWeight")
                            ? DoubleStream.of(archive.number("centeredWeight"))
                                    .filter(weight -> weight > 0)
                                    .findAny()
                            : usualWeight(dual));
        }
        FeatureMap<T> map = ((LinearFunctions<T>) mean).map();
        return new GaussianProcessModel<>(
                noise,
                mean,
                new PrimalCovariance<>(
                        map,
                        Cholesky.of(archive.triangle("factor", map.dimension())),
                        archive.has("leastNoise")
                                ? archive.get("leastNoise", LeastNoise.class).value
                                : noise + evidence.jitter()),
                evidence,
                OptionalDouble.empty());
    }
}
