package dev.gramian.benchmarks;

import java.util.Arrays;
import java.util.stream.IntStream;
import libsvm.svm;
import libsvm.svm_model;
import libsvm.svm_node;
import libsvm.svm_parameter;
import libsvm.svm_problem;

/** LIBSVM for Java, which predicts one row at a time. */
final class LibsvmContender implements Contender {
    @Override
    public void gram(Job job) {
        throw new UnsupportedOperationException("LIBSVM doesn't compute Gram matrices.");
    }

    @Override
    public void svm(Job job) {
        svm.svm_set_print_string_function(message -> {});
        svm_problem problem = new svm_problem();
        problem.x = nodes(job.rows("train"));
        problem.y = Arrays.stream(job.labels()).asDoubleStream().toArray();
        problem.l = problem.y.length;
        svm_parameter settings = new svm_parameter();
        settings.svm_type = svm_parameter.C_SVC;
        settings.kernel_type = svm_parameter.RBF;
        settings.gamma = job.number("gamma");
        settings.C = job.number("cost");
        settings.eps = 1e-3;
        settings.shrinking = 1;
        settings.cache_size = 2000;
        svm_model model = job.time("fit", () -> svm.svm_train(problem, settings));
        job.record("supportVectors", model.l);
        svm_node[][] test = nodes(job.rows("test"));
        job.answer(job.time("predict", () -> predict(model, test)));
        svm_node[][] some = Arrays.copyOf(test, (int) job.number("singles"));
        job.time("one", () -> predict(model, some));
    }

    private static double[] predict(svm_model model, svm_node[][] rows) {
        return Arrays.stream(rows)
                .mapToDouble(row -> svm.svm_predict(model, row))
                .toArray();
    }

    private static svm_node[][] nodes(double[][] rows) {
        return Arrays.stream(rows)
                .map(row -> IntStream.range(0, row.length)
                        .filter(k -> row[k] != 0)
                        .mapToObj(k -> {
                            svm_node node = new svm_node();
                            node.index = k + 1;
                            node.value = row[k];
                            return node;
                        })
                        .toArray(svm_node[]::new))
                .toArray(svm_node[][]::new);
    }
}
