package dev.gramian.machines.auto;

import dev.gramian.core.error.NumericalException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.evaluation.GramMatrices;
import dev.gramian.core.internal.evaluation.Panel;
import dev.gramian.core.internal.runtime.Subset;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import dev.gramian.machines.internal.BlendConstants;
import dev.gramian.machines.internal.smo.WarmStart;
import dev.gramian.machines.svm.Svm;
import dev.gramian.machines.svm.SvmModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Learns one geometry in each fold, and finds the best settings of each family that uses it. */
final class FamilySearch {

    /** The rows of a fold: those to learn the metric from, those to fit, and those to predict. */
    record Fold(Response.Rows metric, Response.Rows training, Response.Rows held) {}

    /** A fold's rows under its metric. */
    private record Mapped(Fold fold, List<double[]> training, List<double[]> held) {}

    private final Response response;
    private final ColumnScaling scaling;
    private final LinearMetric metric;
    private final List<Mapped> folds = new ArrayList<>();
    private final Response.Rows held;
    private final Execution execution;

    FamilySearch(
            Family.Geometry geometry,
            ColumnScaling scaling,
            List<double[]> rows,
            Response response,
            List<Fold> plan,
            Execution execution) {
        this.response = response;
        this.scaling = scaling;
        this.execution = execution;
        held = Response.Rows.join(plan.stream().map(Fold::held).toList());
        Function<Response.Rows, List<double[]>> scaled =
                some -> Subset.of(rows, some.numbers()).stream().map(scaling).toList();
        List<LinearMetric> metrics = new ArrayList<>();
        for (Fold fold : plan) {
            LinearMetric own = geometry.learn(
                    Sample.of(
                            scaled.apply(fold.metric),
                            response.metricTargets(fold.metric.numbers()),
                            fold.metric.weights()),
                    scaling,
                    execution);
            metrics.add(own);
            folds.add(new Mapped(
                    fold,
                    own.applyAll(scaled.apply(fold.training), execution),
                    own.applyAll(scaled.apply(fold.held), execution)));
        }
        metric = LinearMetric.mean(metrics);
    }

    /** At each length, it fits ever more closely for as long as that helps. */
    Candidate best(Family family) {
        List<DoubleFunction<DoubleFunction<double[][]>>> fits = folds.stream()
                .map(fold -> family.isSvm ? svm(family, fold) : ridge(family, fold))
                .toList();
        Candidate best = null;
        double least = Double.POSITIVE_INFINITY;
        for (double stretch : family.stretches()) {
            List<DoubleFunction<double[][]>> atLength =
                    fits.stream().map(fit -> fit.apply(stretch)).toList();
            double previous = Double.POSITIVE_INFINITY;
            for (double setting : family.settings()) {
                double[][] outputs = atLength.stream()
                        .flatMap(fit -> Stream.of(fit.apply(setting)))
                        .toArray(double[][]::new);
                double loss = response.loss(outputs, held);
                if (best == null || loss < least) {
                    least = loss;
                    best = new Candidate(family, scaling, metric, stretch, setting, outputs);
                }
                if (!(loss < previous)) {
                    break;
                }
                previous = loss;
            }
        }
        return Objects.requireNonNull(best);
    }

    /** The distances serve every length, and a length's Gram matrix every λ. */
    private DoubleFunction<DoubleFunction<double[][]>> ridge(Family family, Mapped fold) {
        Falloff falloff = family.falloff();
        Response.Rows training = fold.fold.training;
        Sample sample = Sample.of(fold.training, response.targets(training.numbers()), training.weights());
        double median = falloff.medianDistance(fold.training);
        double[][] within = GramMatrices.triangle(falloff.distance(), fold.training, execution);
        double[][] across = new double[fold.held.size()][sample.size()];
        GramMatrices.fill(
                Panel.block(falloff.distance(), fold.held, 0, across.length),
                Panel.blocks(falloff.distance(), fold.training, GramMatrices.TILE, execution),
                across,
                new Workspace(execution));
        return stretch -> {
            double[][] gram = falloff.values(within, stretch * median);
            double[][] values = falloff.values(across, stretch * median);
            return lambda -> {
                double[][] coefficients = sample.solve(
                        sample.factor(gram, lambda, execution)
                                .orElseThrow(
                                        () -> new NumericalException(
                                                "The rows' weights differ too much for a fit. Keep them within a factor of a billion.")),
                        execution);
                Tile outputs = Tile.allocate(values.length, coefficients.length);
                new Workspace(execution).multiply(values, coefficients, 0, sample.size(), outputs);
                double[] means = sample.means();
                Stream.of(outputs.rows()).forEach(row -> Loops.addScaled(row, 1, means, means.length));
                return outputs.rows();
            };
        };
    }

    private DoubleFunction<DoubleFunction<double[][]>> svm(Family family, Mapped fold) {
        Response.Rows training = fold.fold.training;
        int classes = response.targets(new int[0]).length;
        double median = family.falloff().medianDistance(fold.training);
        List<Integer> labels = IntStream.of(training.numbers())
                .mapToObj(row -> response.codes()[row])
                .toList();
        double[] weights =
                Sample.of(fold.training, new double[0][], training.weights()).weights();
        return stretch -> {
            WarmStart start = new WarmStart();
            return cost -> {
                SvmModel<double[], Integer> model = Svm.of(family.falloff().kernel(stretch * median))
                        .withCost(cost)
                        .fit(
                                fold.training,
                                start.pick(
                                        labels,
                                        IntStream.range(0, labels.size()).toArray()),
                                weights,
                                execution);
                return Stream.of(model.marginsAll(fold.held, execution))
                        .map(margins -> spread(margins, model.classes(), classes))
                        .toArray(double[][]::new);
            };
        };
    }

    /** Returns the margins of all the classes, from those of some. */
    static double[] spread(double[] margins, List<Integer> known, int classes) {
        double[] all = new double[classes];
        Arrays.fill(all, BlendConstants.ABSENT_MARGIN);
        IntStream.range(0, margins.length).forEach(k -> all[known.get(k)] = margins[k]);
        return all;
    }
}
