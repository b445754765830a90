package dev.gramian.cli.machine;

import dev.gramian.cli.console.Wording;
import dev.gramian.cli.input.Label;
import dev.gramian.cli.input.ProofGate;
import dev.gramian.cli.kernel.FeatureOptions;
import dev.gramian.cli.output.Json;
import dev.gramian.core.Kernel;
import dev.gramian.core.Nystroem;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.parameter.Hyperparameter;
import dev.gramian.hypernet.Hypernetwork;
import dev.gramian.io.Column;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.Model;
import dev.gramian.machines.gp.GaussianProcess;
import dev.gramian.machines.gp.GaussianProcessClassificationLearner;
import dev.gramian.machines.gp.GaussianProcessClassifier;
import dev.gramian.machines.gp.GaussianProcessModel;
import dev.gramian.machines.gp.Tuning;
import dev.gramian.machines.internal.Targets;
import dev.gramian.machines.validation.Grids;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.DoubleStream;

/** {@code --machine gp}. */
final class GaussianProcessMachine extends KernelMachine {
    /** A prior variance this many times from the targets' is likely to be an oversight. */
    private static final double MISMATCH = 100;
    /** Under an approximation, the kernel is tuned exactly on at most this many rows. */
    private static final int MOST_EXACT = 1000;
    /** A sparse process goes on to tune its own bound, if the rows times the squared landmarks are at most this. */
    private static final double MOST_SPARSE_WORK = 2e9;

    private final boolean tunes;

    GaussianProcessMachine(MachineOptions options) {
        super(options, Kernel.class);
        // An ard with no lengths is there to have them found.
        tunes = options.tune || options.kernel.expression == null || hasOpenLengths();
        if (!tunes && (options.restarts != null || !options.fixed.isEmpty() || !options.freed.isEmpty())) {
            throw new InvalidInputException("With a kernel, --fix, --free and --restarts need --tune.");
        }
    }

    /** Whole numbers are quantities here, unless the task says otherwise. */
    @Override
    public Task task(Column label, Task wanted) {
        return options.task != null || label.isCategorical() || label.numberCount() < label.size()
                ? wanted
                : Task.REGRESSION;
    }

    @Override
    <T> Learned<T> learn(Work<T> work) {
        Kernel<T> given = ProofGate.asKernel(work.prepared().similarity());
        boolean hasAmplitude =
                given.describeHyperparameters().stream().anyMatch(each -> each.role() == Hyperparameter.Role.AMPLITUDE);
        return work.raw() instanceof Dataset.Numeric
                ? regress(given, hasAmplitude, work)
                : classify(tunes && !hasAmplitude ? given.scale(1) : given, work);
    }

    private <T> Learned<T> classify(Kernel<T> kernel, Work<T> work) {
        if (options.noise != null || options.approximation != null) {
            throw new InvalidInputException(
                    "A Gaussian process classifier has no noise and uses all the rows, so it takes neither --noise nor --approximate.");
        }
        GaussianProcessClassificationLearner<T> plain = GaussianProcessClassificationLearner.of(kernel);
        Classifier<T, Label> model = options.weighted(tunes ? plain.withTuning(tuning()) : plain)
                .fit(Task.classes(work.data()).orElseThrow(), work.execution());
        GaussianProcessClassifier<?, ?> process =
                (GaussianProcessClassifier<?, ?>) FittedModel.withoutDecisionRule(model);
        return new Learned<>(
                model,
                kernel.withHyperparameters(process.kernel().hyperparameters()),
                report -> {
                    report.machine(
                            "Gaussian process, by Laplace's approximation" + (tunes ? "; tuned" : ""),
                            Json.object("tuned", tunes));
                    report.classWeights(options.scoring.shownWeights(work.raw()));
                    describeFit(process, "", process.logMarginalLikelihood(), Json.object(), report);
                },
                this::learn);
    }

    private <T> Learned<T> regress(Kernel<T> given, boolean hasAmplitude, Work<T> work) {
        double[] targets = work.numbers().targets();
        boolean underflows = DoubleStream.of(targets).allMatch(target -> Math.abs(target) < 1e-140)
                && DoubleStream.of(targets).distinct().count() > 1;
        double ratio = underflows ? 1 : Grids.amplitude(given, work.prepared().rows(), targets);
        Kernel<T> start = tunes && !hasAmplitude ? given.scale(ratio) : given;
        Kernel<T> kernel = tunes && options.approximation != null
                ? fit(GaussianProcess.of(start), true, work.thinned(MOST_EXACT)).kernel()
                : start;
        Optional<FeatureOptions.Approximated<T>> features = approximate(kernel, work);
        Optional<Nystroem<T>> landmarks = features.flatMap(FeatureOptions.Approximated::landmarks);
        GaussianProcessModel<T> model = landmarks.isPresent()
                ? fit(
                        GaussianProcess.sparse(landmarks.get()),
                        tunes
                                && targets.length
                                                * Math.pow(
                                                        features.orElseThrow()
                                                                .map()
                                                                .dimension(),
                                                        2)
                                        <= MOST_SPARSE_WORK,
                        work)
                : features.isPresent()
                        ? fit(GaussianProcess.of(features.get().map()), false, work)
                        : fit(GaussianProcess.of(kernel), tunes, work);
        return new Learned<>(
                model,
                features.isPresent() && landmarks.isEmpty() ? kernel : model.kernel(),
                report -> {
                    features.ifPresent(
                            approximated -> approximated.description().accept(report));
                    describe(model, landmarks.isPresent(), report);
                    Optional.of(Hypernetwork.orderShares(model, work.prepared().rows()))
                            .filter(shares -> !shares.isEmpty())
                            .ifPresent(report::orders);
                    double meanWeight = Targets.mean(work.numbers().weights());
                    if (meanWeight > 2 || meanWeight < 0.5) {
                        report.warn("The noise and the bands are those of a row of weight 1, but the mean weight is "
                                + Wording.rounded(meanWeight, 3)
                                + ". For a typical row's, scale the weights to a mean of 1.");
                    }
                    if (underflows) {
                        report.warn(
                                "The targets' variance is too small for a double, so the noise and the bands are for targets of variance 1. Scale the targets.");
                    } else if (!tunes && (ratio > MISMATCH || ratio < 1 / (MISMATCH * MISMATCH))) {
                        report.warn("The targets' variance is " + Wording.rounded(ratio, 2)
                                + " times the kernel's. Scale the kernel, or add --tune.");
                    }
                },
                this::learn);
    }

    private <T> GaussianProcessModel<T> fit(GaussianProcess<T> plain, boolean tuned, Work<T> work) {
        // On features a given noise is final, so one that is only a start isn't passed on.
        boolean onlyAStart = options.tune && !tuned && !options.fixed.contains(Tuning.NOISE);
        GaussianProcess<T> process = options.noise == null || onlyAStart ? plain : plain.withNoise(options.noise);
        return (tuned ? process.withTuning(tuning()) : process).fit(work.numbers(), work.execution());
    }

    private Tuning tuning() {
        Tuning tuning = Tuning.defaults()
                .withFixed(options.fixed.toArray(new String[0]))
                .withFree(options.freed.toArray(new String[0]))
                .withRestarts(Objects.requireNonNullElse(options.restarts, 0))
                .withSeed(options.seed);
        return options.noise != null && !options.tune ? tuning.withFixed(Tuning.NOISE) : tuning;
    }

    private void describe(GaussianProcessModel<?> model, boolean sparse, TrainingReport report) {
        report.machine(
                (sparse ? "sparse " : "") + "Gaussian process, noise " + Wording.rounded(model.noise(), 6)
                        + (tunes ? "; tuned" : options.noise == null ? ", tuned" : ""),
                Json.object("noise", model.noise()).with("tuned", tunes));
        describeFit(
                model,
                sparse ? "at least " : "",
                model.logMarginalLikelihood(),
                Json.object("noise", model.noise()),
                report);
        if (!sparse && model.landmarkCount().isPresent()) {
            report.warn("Exact variances need more memory, so they come from "
                    + Wording.count(model.landmarkCount().getAsInt(), "landmark")
                    + ". They can be many times too large, and the likelihood is a lower bound. The mean is exact.");
        }
        report.tookDefaultIf(options.noise == null, "noise");
    }

    private void describeFit(Model model, String bound, double likelihood, Json.Fields details, TrainingReport report) {
        report.fit(
                model.evidence(),
                "log marginal likelihood " + bound + Wording.rounded(likelihood, 8) + "; ",
                details.with("logMarginalLikelihood", likelihood));
        if (options.tune && options.scoring.metric().isPresent()) {
            report.warn("A Gaussian process is tuned by its likelihood, so --metric only judges the result.");
        }
    }
}
