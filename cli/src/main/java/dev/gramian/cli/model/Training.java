package dev.gramian.cli.model;

import dev.gramian.cli.input.Input;
import dev.gramian.cli.input.VectorInput;
import dev.gramian.cli.machine.FittedModel;
import dev.gramian.cli.machine.Machine;
import dev.gramian.cli.machine.RuleReport;
import dev.gramian.cli.machine.Target;
import dev.gramian.cli.output.DataPlots;
import dev.gramian.core.execution.Execution;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.gp.GaussianProcessModel;
import dev.gramian.machines.svm.OneClassSvmModel;
import dev.gramian.machines.validation.HeldOut;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.knowm.xchart.internal.chartpart.Chart;

/** A machine with its rows: all that {@code train} keeps of the files once they are read. */
record Training<T>(Machine machine, Input<T> input, String label, Rows<T> rows, Optional<Rows<T>> test) {
    /** Raw rows, and their targets. */
    record Rows<T>(List<T> raw, Target target) {
        Rows<T> slice(int from, int to) {
            return from == 0 && to == raw.size()
                    ? this
                    : new Rows<>(
                            raw.subList(from, to),
                            target.select(IntStream.range(from, to).toArray()));
        }
    }

    List<T> prepared(Rows<T> some, FittedModel<T> fitted) {
        return input.prepareAll(some.raw, fitted.preparation());
    }

    /** Draws the model if it has a picture of its own, and otherwise its predictions, on held-out rows if there are any. */
    @SuppressWarnings("unchecked") // The model was fitted to such rows.
    List<Chart<?, ?>> charts(
            FittedModel<T> fitted, Optional<HeldOut<?, ?>> folds, Optional<RuleReport> rules, Execution execution) {
        Rows<T> shown = test.orElse(rows);
        String which = test.isPresent() ? "test" : "training";
        if (fitted.model() instanceof GaussianProcessModel<?> process
                && input instanceof VectorInput vectors
                && input.columnCount() == 1
                && !vectors.schema().variables().get(0).isCategory()) {
            Map<String, double[][]> sets = new LinkedHashMap<>(Map.of("training", curve(rows)));
            test.ifPresent(held -> sets.put("test", curve(held)));
            return List.of(ModelPlots.band(
                    (GaussianProcessModel<double[]>) process,
                    (UnaryOperator<double[]>) fitted.preparation(),
                    vectors.sourceNames().get(0),
                    label,
                    sets));
        }
        if (fitted.model() instanceof OneClassSvmModel<?> region) {
            double[] scores = ((OneClassSvmModel<T>) region).scoreAll(prepared(shown, fitted), execution);
            return List.of(DataPlots.scatter(
                    "Scores of the " + which + " rows",
                    List.of("score"),
                    DoubleStream.of(scores)
                            .mapToObj(score -> new double[] {score})
                            .toArray(double[][]::new),
                    DoubleStream.of(scores)
                            .mapToObj(score -> score < region.threshold() ? "outlier" : "inlier")
                            .toList()));
        }
        Chart<?, ?> outcomes = test.isEmpty() && folds.isPresent()
                ? ModelPlots.outcomes("held-out", rows.target, folds.get().predictions())
                : ModelPlots.outcomes(
                        which,
                        shown.target,
                        fitted.model() instanceof Classifier<?, ?> classifier
                                ? ((Classifier<T, ?>) classifier).predictAll(prepared(shown, fitted), execution)
                                : DoubleStream.of(((Regressor<T>) fitted.model())
                                                .predictAll(prepared(shown, fitted), execution))
                                        .boxed()
                                        .toList());
        return Stream.concat(rules.stream().flatMap(found -> ModelPlots.rules(found).stream()), Stream.of(outcomes))
                .toList();
    }

    private double[][] curve(Rows<T> some) {
        return new double[][] {
            some.raw.stream().mapToDouble(row -> ((double[]) row)[0]).toArray(),
            ((Target.Quantities) some.target).values()
        };
    }
}
