package dev.gramian.cli;

import dev.gramian.core.Similarity;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.check.Numbers;
import dev.gramian.io.Column;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.pipeline.Pipeline;
import dev.gramian.machines.validation.ClassificationScore;
import dev.gramian.machines.validation.CrossValidation;
import dev.gramian.machines.validation.HeldOut;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Predicting a column of classes. */
final class ClassificationTask implements Task {
    private final MachineOptions.Machine machine;
    private final List<Label> labels;
    private final Map<Label, Long> counts;
    private final Function<Similarity<double[]>, ClassificationLearner<double[]>> learner;

    ClassificationTask(
            MachineOptions.Machine machine,
            Column label,
            Function<Similarity<double[]>, ClassificationLearner<double[]>> learner) {
        this.machine = machine;
        this.labels = Label.all(label);
        this.counts = labels.stream().collect(Collectors.groupingBy(each -> each, Collectors.counting()));
        this.learner = learner;
    }

    @Override
    public MachineOptions.Machine machine() {
        return machine;
    }

    @Override
    public List<?> classes() {
        return labels;
    }

    @Override
    public String describe() {
        return Numbers.count(counts.size(), "class");
    }

    @Override
    public boolean allowsFolds() {
        return labels.size() >= Defaults.FOLDS
                && counts.values().stream().filter(count -> count >= 2).count() >= 2;
    }

    @Override
    public Fitted fit(PreparedKernel prepared, Execution execution) {
        Classifier<double[], Label> model =
                learner.apply(prepared.similarity()).fit(prepared.rows(), labels, execution);
        return new Fitted(model, (rows, column) -> {
            List<Label> truth = Label.all(column);
            Score score = Task.score(ClassificationScore.of(truth, model.predictAll(rows, execution)));
            long unseen =
                    truth.stream().filter(label -> !counts.containsKey(label)).count();
            score.json().put("rowsOfUnseenClasses", unseen);
            return unseen == 0
                    ? score
                    : new Score(
                            score.text() + "; " + Numbers.count(unseen, "row") + " of classes that training never saw",
                            score.json());
        });
    }

    @Override
    public HeldOut<?, ?> crossValidate(
            CrossValidation folds, Preparer preparer, List<double[]> raw, Execution execution) {
        ClassificationLearner<double[]> eachFold = new ClassificationLearner<>() {
            @Override
            public <L extends Comparable<? super L>> Classifier<double[], L> fit(
                    List<? extends double[]> rows, List<L> classes, Execution settings) {
                PreparedKernel prepared = preparer.prepare(rows, classes);
                return Pipeline.<double[], double[]>classification(
                                same -> prepared.scaling(), learner.apply(prepared.similarity()))
                        .fit(rows, classes, settings);
            }
        };
        return folds.evaluate(eachFold, raw, labels, execution);
    }
}
