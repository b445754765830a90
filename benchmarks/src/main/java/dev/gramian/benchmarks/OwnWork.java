package dev.gramian.benchmarks;

import dev.gramian.machines.components.KernelPca;
import dev.gramian.machines.gp.GaussianProcess;
import dev.gramian.machines.gp.Tuning;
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
            default -> throw new IllegalArgumentException("No work is named " + job.text("work"));
        }
    }
}
