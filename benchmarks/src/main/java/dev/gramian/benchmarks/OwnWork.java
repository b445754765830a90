package dev.gramian.benchmarks;

import dev.gramian.core.internal.numerics.Decompositions;
import dev.gramian.io.Table;
import dev.gramian.machines.components.KernelPca;
import dev.gramian.machines.gp.GaussianProcess;
import dev.gramian.machines.gp.Tuning;
import dev.gramian.machines.ridge.Ridge;
import java.nio.file.Path;
import java.util.List;

/** The work that has no peer on the JVM here. */
final class OwnWork {
    private OwnWork() {}

    private static void process(Job job) {
        List<double[]> rows = List.of(job.rows("train"));
        double[] targets = job.targets();
        GaussianProcess<double[]> process =
                GaussianProcess.of(job.kernel()).withNoise(job.number("noise")).withTuning(Tuning.defaults());
        job.answer(new double[] {
            job.time("fit", () -> process.fit(rows, targets, job.execution())).logMarginalLikelihood()
        });
    }

    private static void eigen(Job job) {
        double[][] gram = job.kernel().gram(List.of(job.rows("train"))).toArray();
        job.answer(job.time("fit", () -> Decompositions.eigen(gram, job.execution()))
                .values());
    }

    private static void coefficients(Job job) {
        List<double[]> rows = List.of(job.rows("train"));
        double[] targets = job.targets();
        Ridge<double[]> ridge =
                Ridge.of(job.kernel()).withLambda(job.number("lambda")).withCentering(false);
        job.answer(
                job.time("fit", () -> ridge.fit(rows, targets, job.execution())).coefficients());
    }

    static void run(Job job) {
        switch (job.text("work")) {
            case "hypernet" -> HypernetWork.learn(job);
            case "matching" -> HypernetWork.match(job);
            case "fastfood" -> ScaleWork.fastfood(job);
            case "nystroem" -> ScaleWork.nystroem(job);
            case "stream" -> ScaleWork.stream(job);
            case "pca" -> {
                List<double[]> rows = List.of(job.rows("train"));
                job.answer(job.time("fit", () -> KernelPca.of(job.kernel(), 10).fit(rows, job.execution()))
                        .eigenvalues());
            }
            case "gp" -> process(job);
            case "eigen" -> eigen(job);
            case "coefficients" -> coefficients(job);
            case "read" ->
                job.answer(job.time("read", () -> Table.read(Path.of(job.text("folder"), "train.csv")))
                        .column("x400")
                        .numbers());
            default -> throw new IllegalArgumentException("No work is named " + job.text("work"));
        }
    }
}
