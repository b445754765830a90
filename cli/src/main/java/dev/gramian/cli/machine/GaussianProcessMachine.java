package dev.gramian.cli.machine;

import dev.gramian.cli.console.Wording;
import dev.gramian.cli.input.ProofGate;
import dev.gramian.cli.kernel.FeatureOptions;
import dev.gramian.cli.output.Json;
import dev.gramian.core.Kernel;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.parameter.Hyperparameter;
import dev.gramian.io.Column;
import dev.gramian.machines.gp.GaussianProcess;
import dev.gramian.machines.gp.GaussianProcessModel;
import dev.gramian.machines.gp.Tuning;
import dev.gramian.machines.validation.Grids;
import java.util.Objects;
import java.util.Optional;

/** {@code --machine gp}. */
final class GaussianProcessMachine extends KernelMachine {
    /** A prior variance this many times from the targets' is likely to be an oversight. */
    private static final double MISMATCH = 100;

    /** Under an approximation, the kernel is tuned exactly on at most this many rows. */
    private static final int MOST_EXACT = 1000;

    GaussianProcessMachine(MachineOptions options) {
        super(options, Kernel.class);
        if (!tunes() && (options.restarts != null || !options.fixed.isEmpty() || !options.freed.isEmpty())) {
            throw new InvalidInputException("With a kernel, --fix, --free and --restarts need --tune.");
        }
    }

    private boolean tunes() {
        return options.tune || options.kernel.expression == null;
    }

    @Override
    public Task task(Column label, Task wanted) {
        return Task.REGRESSION;
    }

    @Override
    <T> Learned<T> learn(Work<T> work) {

        Kernel<T> given = ProofGate.asKernel(work.prepared().similarity());
        double ratio =
                Grids.amplitude(given, work.prepared().rows(), work.numbers().targets());
        boolean hasAmplitude =
                given.describeHyperparameters().stream().anyMatch(each -> each.role() == Hyperparameter.Role.AMPLITUDE);
        Kernel<T> start = tunes() && !hasAmplitude ? given.scale(ratio) : given;
        Kernel<T> kernel = tunes() && options.approximation != null
                ? fit(GaussianProcess.of(start), true, work.thinned(MOST_EXACT)).kernel()
                : start;
        Optional<FeatureOptions.Approximated<T>> features = approximate(kernel, work);
        GaussianProcessModel<T> model = features.isPresent()
                ? fit(GaussianProcess.of(features.get().map()), false, work)
                : fit(GaussianProcess.of(kernel), tunes(), work);
        return new Learned<>(
                model,
                features.isPresent() ? kernel : model.kernel(),
                report -> {
                    features.ifPresent(
                            approximated -> approximated.description().accept(report));
                    describe(model, report);
                    if (!tunes() && !hasAmplitude && ratio > MISMATCH) {
                        report.warn("The targets' variance is " + Wording.rounded(ratio, 2)
                                + " times the kernel's. Scale the kernel, or add --tune.");
                    }
                    if (options.tune && options.scoring.metric().isPresent()) {
                        report.warn("A process is tuned by its likelihood, so --metric only judges the result.");
                    }
                },
                this::learn);
    }

    private <T> GaussianProcessModel<T> fit(GaussianProcess<T> plain, boolean tuned, Work<T> work) {
        // On features a given noise is final, so one that is only a start isn't passed on.
        boolean onlyAStart = options.tune && !tuned && !options.fixed.contains(Tuning.NOISE);
        GaussianProcess<T> process = options.noise == null || onlyAStart ? plain : plain.withNoise(options.noise);
        return (tuned ? process.withTuning(tuning()) : process)
                .fit(work.prepared().rows(), work.numbers().targets(), work.execution());
    }

    private Tuning tuning() {
        Tuning tuning = Tuning.defaults()
                .withFixed(options.fixed.toArray(new String[0]))
                .withFree(options.freed.toArray(new String[0]))
                .withRestarts(Objects.requireNonNullElse(options.restarts, 0))
                .withSeed(options.seed);
        return options.noise != null && !options.tune ? tuning.withFixed(Tuning.NOISE) : tuning;
    }

    private void describe(GaussianProcessModel<?> model, TrainingReport report) {
        report.machine(
                "Gaussian process, noise " + Wording.rounded(model.noise(), 6)
                        + (tunes() ? "; tuned" : options.noise == null ? ", tuned" : ""),
                Json.object("noise", model.noise()).with("tuned", tunes()));
        report.fit(
                model.evidence(),
                "log marginal likelihood " + Wording.rounded(model.logMarginalLikelihood(), 8) + "; ",
                Json.object("logMarginalLikelihood", model.logMarginalLikelihood())
                        .with("noise", model.noise()));
        model.landmarkCount()
                .ifPresent(
                        count -> report.warn(
                                "Exact variances need more memory, so they come from "
                                        + Wording.count(count, "landmark")
                                        + ". They can be many times too large, and the likelihood is a lower bound. The mean is exact."));
        report.tookDefaultIf(options.noise == null, "noise");
    }
}
