package dev.gramian.cli;

import dev.gramian.core.Similarity;
import dev.gramian.core.execution.Execution;
import dev.gramian.io.Column;
import dev.gramian.machines.RegressionLearner;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.pipeline.Pipeline;
import dev.gramian.machines.validation.CrossValidation;
import dev.gramian.machines.validation.HeldOut;
import dev.gramian.machines.validation.RegressionScore;
import java.util.List;
import java.util.function.Function;

/** Predicting a column of numbers. */
final class RegressionTask implements Task {
    private final MachineOptions.Machine machine;
    private final double[] targets;
    private final Function<Similarity<double[]>, RegressionLearner<double[]>> learner;

    RegressionTask(
            MachineOptions.Machine machine,
            Column label,
            Function<Similarity<double[]>, RegressionLearner<double[]>> learner) {
        this.machine = machine;
        this.targets = label.numbers();
        this.learner = learner;
    }

    @Override
    public MachineOptions.Machine machine() {
        return machine;
    }

    @Override
    public List<?> classes() {
        return List.of();
    }

    @Override
    public String describe() {
        return "a number";
    }

    @Override
    public boolean allowsFolds() {
        return targets.length >= Defaults.FOLDS;
    }

    @Override
    public Fitted fit(PreparedKernel prepared, Execution execution) {
        Regressor<double[]> model = learner.apply(prepared.similarity()).fit(prepared.rows(), targets, execution);
        return new Fitted(
                model,
                (rows, column) -> Task.score(RegressionScore.of(column.numbers(), model.predictAll(rows, execution))));
    }

    @Override
    public HeldOut<?, ?> crossValidate(
            CrossValidation folds, Preparer preparer, List<double[]> raw, Execution execution) {
        RegressionLearner<double[]> eachFold = (rows, values, settings) -> {
            PreparedKernel prepared = preparer.prepare(rows, List.of());
            return Pipeline.<double[], double[]>regression(
                            same -> prepared.scaling(), learner.apply(prepared.similarity()))
                    .fit(rows, values, settings);
        };
        return folds.evaluate(eachFold, raw, targets, execution);
    }
}
