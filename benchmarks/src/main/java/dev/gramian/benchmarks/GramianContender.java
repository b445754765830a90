package dev.gramian.benchmarks;

import dev.gramian.core.Kernel;
import dev.gramian.core.execution.Engine;
import dev.gramian.core.execution.Execution;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.ridge.Ridge;
import dev.gramian.machines.svm.Svm;
import dev.gramian.machines.svm.SvmModel;
import java.util.Arrays;
import java.util.List;

/** Gramian, on one of its engines. */
final class GramianContender implements Contender {
    private final Execution execution;

    GramianContender(Engine engine) {
        execution = Execution.defaults().withEngine(engine);
    }

    @Override
    public void gram(Job job) {
        List<double[]> rows = List.of(job.rows("train"));
        Kernel<double[]> kernel = job.kernel();
        job.answerGram(rows.size(), job.time("gram", () -> kernel.gram(rows, execution))::get);
    }

    @Override
    public void svm(Job job) {
        SvmModel<double[], Integer> model = (SvmModel<double[], Integer>)
                selectClassifier(job, Svm.of(job.kernel()).withCost(job.number("cost")));
        job.record("supportVectors", model.supportRows().length);
        List<double[]> some = List.of(job.rows("test")).subList(0, (int) job.number("singles"));
        job.time("one", () -> some.stream().map(model::predict).toList());
    }

    @Override
    public void ridge(Job job) {
        selectClassifier(
                job,
                Ridge.of(job.kernel())
                        .withLambda(job.number("lambda"))
                        .withCentering(false)
                        .forClassification());
    }

    private Classifier<double[], Integer> selectClassifier(Job job, ClassificationLearner<double[]> learner) {
        List<double[]> rows = List.of(job.rows("train"));
        List<double[]> test = List.of(job.rows("test"));
        List<Integer> labels = Arrays.stream(job.labels()).boxed().toList();
        Classifier<double[], Integer> model = job.time("fit", () -> learner.fit(rows, labels, execution));
        job.answer(job.time("predict", () -> model.predictAll(test, execution)).stream()
                .mapToDouble(Integer::doubleValue)
                .toArray());
        return model;
    }
}
