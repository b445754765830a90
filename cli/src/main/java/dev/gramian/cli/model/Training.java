package dev.gramian.cli.model;

import dev.gramian.cli.input.Input;
import dev.gramian.cli.input.VectorInput;
import dev.gramian.cli.machine.Comparison;
import dev.gramian.cli.machine.FittedModel;
import dev.gramian.cli.machine.Machine;
import dev.gramian.cli.machine.Task;
import dev.gramian.cli.output.DataPlots;
import dev.gramian.core.execution.Execution;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.gp.GaussianProcessModel;
import dev.gramian.machines.svm.OneClassSvmModel;
import dev.gramian.machines.validation.CrossValidation;
import dev.gramian.machines.validation.HeldOut;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import org.knowm.xchart.internal.chartpart.Chart;

/** A machine with its raw rows: all that {@code train} keeps of the files once they are read. */
record Training<T>(
        Machine machine, Input<T> input, String source, String label, Dataset<T> rows, Optional<Dataset<T>> test) {
    Dataset<T> prepared(Dataset<T> some, FittedModel<T> fitted) {
        return some.withRows(input.prepareAll(some.rows(), fitted.preparation()));
    }

    Comparison<?> compare(Dataset<T> some, FittedModel<T> fitted, Execution execution) {
        return Comparison.of(fitted.model(), prepared(some, fitted), rows, execution);
    }

    /** Fits each fold's raw rows from the start, preparation and all. */
    HeldOut<?, ?> crossValidate(CrossValidation folds, Execution execution) {
        FittedModel.Fitter<T> afresh = (raw, how) -> machine.fit(input, raw, how);
        return rows instanceof Dataset.Numeric<T> numbers
                ? afresh.evaluate(folds, numbers, execution)
                : afresh.evaluate(folds, Task.classes(rows).orElseThrow(), execution);
    }

    /** Fits another machine, and returns its score on the test rows or, if there are none, in the folds. */
    Object heldOutScore(Machine other, Optional<CrossValidation> folds, Execution execution) {
        return test.<Object>map(held -> compare(held, other.fit(input, rows, execution), execution)
                        .score())
                .orElseGet(() -> new Training<>(other, input, source, label, rows, test)
                        .crossValidate(folds.orElseThrow(), execution)
                        .score());
    }

    /** Returns the picture of a model that has one of its own. */
    @SuppressWarnings("unchecked") // The model was fitted to such rows.
    Optional<Chart<?, ?>> picture(FittedModel<T> fitted, Execution execution) {
        if (fitted.model() instanceof GaussianProcessModel<?> process
                && input instanceof VectorInput vectors
                && input.columnCount() == 1
                && !vectors.schema().variables().get(0).isCategory()) {
            Map<String, double[][]> sets = new LinkedHashMap<>(Map.of("training", curve(rows)));
            test.ifPresent(held -> sets.put("test", curve(held)));
            return Optional.of(ModelPlots.band(
                    (GaussianProcessModel<double[]>) process,
                    (UnaryOperator<double[]>) fitted.preparation(),
                    vectors.schema().variables().get(0),
                    label,
                    sets));
        }
        if (fitted.model() instanceof OneClassSvmModel<?> region) {
            double[] scores = ((OneClassSvmModel<T>) region)
                    .scoreAll(prepared(test.orElse(rows), fitted).rows(), execution);
            return Optional.of(DataPlots.scatter(
                    "Scores of the " + (test.isPresent() ? "test" : "training") + " rows",
                    List.of("score"),
                    DoubleStream.of(scores)
                            .mapToObj(score -> new double[] {score})
                            .toArray(double[][]::new),
                    DoubleStream.of(scores)
                            .mapToObj(score -> score < region.threshold() ? "outlier" : "inlier")
                            .toList()));
        }
        return Optional.empty();
    }

    private double[][] curve(Dataset<T> some) {
        return new double[][] {
            some.rows().stream().mapToDouble(row -> ((double[]) row)[0]).toArray(),
            ((Dataset.Numeric<T>) some).targets()
        };
    }
}
