package dev.gramian.benchmarks;

import java.util.Arrays;
import smile.classification.OneVersusOne;
import smile.classification.SVM;
import smile.math.kernel.GaussianKernel;
import smile.math.matrix.Matrix;

/** Smile, whose SVM is an on-line solver and so only nearly agrees with the others. */
final class SmileContender implements Contender {
    private static GaussianKernel kernel(Job job) {
        return new GaussianKernel(Math.sqrt(0.5 / job.number("gamma")));
    }

    @Override
    public void gram(Job job) {
        double[][] rows = job.rows("train");
        Matrix gram = job.time("gram", () -> kernel(job).K(rows));
        job.answerGram(rows.length, gram::get);
    }

    @Override
    public void svm(Job job) {
        double[][] rows = job.rows("train");
        int[] labels = job.labels();
        double[][] test = job.rows("test");
        OneVersusOne<double[]> model = job.time(
                "fit",
                () -> OneVersusOne.fit(rows, labels, (x, y) -> SVM.fit(x, y, kernel(job), job.number("cost"), 1e-3)));
        job.answer(Arrays.stream(job.time("predict", () -> model.predict(test)))
                .asDoubleStream()
                .toArray());
    }
}
