package dev.gramian.machines.svm;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.ProgressMeter;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.internal.Folds;
import dev.gramian.machines.internal.Labels;
import dev.gramian.machines.internal.Targets;
import dev.gramian.machines.internal.optimise.BrentSearch;
import dev.gramian.machines.internal.smo.WarmStart;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An {@link Svm} with class probabilities. It comes from {@link Svm#calibrated}, and is immutable.
 *
 * <p>A class's margin is its decision value against its strongest rival. The probabilities are the softmax of the
 * margins times one positive slope, which is fitted to held-out margins. So a class that beats every other is the most
 * probable, and the prediction differs from the plain SVM's only where the pairs' votes form a cycle.
 *
 * @param <T> the type of the inputs
 */
public final class CalibratedSvm<T> implements ClassificationLearner<T> {
    private static final int FOLDS = 5;

    // The slope's range, as logarithms, in units of the mean held-out margin.
    private static final double LEAST_SLOPE = -7;
    private static final double MOST_SLOPE = 7;

    private final Svm<T> svm;
    private final long seed;

    CalibratedSvm(Svm<T> svm, long seed) {
        this.svm = svm;
        this.seed = seed;
    }

    /**
     * {@return this learner with another seed for its folds}
     *
     * @param seed 0 by default
     */
    public CalibratedSvm<T> withSeed(long seed) {
        return new CalibratedSvm<>(svm, seed);
    }

    @Override
    public <L extends Comparable<? super L>> CalibratedSvmModel<T, L> fit(List<? extends T> rows, List<L> labels) {
        return fit(rows, labels, Execution.defaults());
    }

    /**
     * {@inheritDoc}
     *
     * @throws InvalidInputException if a class has only one row, which can't be both held out and learned
     */
    @Override
    public <L extends Comparable<? super L>> CalibratedSvmModel<T, L> fit(
            List<? extends T> rows, List<L> labels, Execution execution) {
        Labels<L> coded = new Labels<>(rows.size(), labels);
        int[][] members = coded.rowsByClass();
        for (int c = 0; c < members.length; c++) {
            if (members[c].length < 2) {
                throw new InvalidInputException(
                        "Calibrating probabilities needs at least 2 rows of each class, but class "
                                + coded.classes().get(c) + " has 1.");
            }
        }
        List<T> inputs = new ArrayList<>(rows);
        List<L> truth = new ArrayList<>(labels);
        WarmStart whole = new WarmStart();
        SvmModel<T, L> model = svm.fit(
                inputs, whole.pick(truth, IntStream.range(0, truth.size()).toArray()), execution);
        Folds folds = Folds.deal(members, Math.min(FOLDS, inputs.size()), seed);
        ProgressMeter meter = new ProgressMeter(execution, "Calibrating", folds.count());
        Execution quiet = ProgressMeter.silence(execution);
        double[][] margins = new double[inputs.size()][];
        boolean converged = true;
        for (int fold = 0; fold < folds.count(); fold++) {
            int[] held = folds.held(fold);
            SvmModel<T, L> part = svm.fit(
                    Folds.pick(inputs, folds.training(fold)), whole.branch().pick(truth, folds.training(fold)), quiet);
            double[][] some = part.marginsAll(Folds.pick(inputs, held), quiet);
            for (int k = 0; k < held.length; k++) {
                margins[held[k]] = some[k];
            }
            converged &= part.evidence().converged();
            meter.advance(1);
        }
        return new CalibratedSvmModel<>(model, slope(margins, coded), converged);
    }

    /** As in Platt's method, a little of each label is spread over the classes, so a few rows can't prove certainty. */
    private static double slope(double[][] margins, Labels<?> labels) {
        double size = Stream.of(margins)
                .flatMapToDouble(DoubleStream::of)
                .map(Math::abs)
                .average()
                .orElseThrow();
        double unit = size > 0 ? size : 1;
        double doubt = 2.0 / (margins.length + 4);
        DoubleUnaryOperator loss = logSlope -> {
            double slope = StrictMath.exp(logSlope) / unit;
            double sum = 0;
            for (int i = 0; i < margins.length; i++) {
                double highest = DoubleStream.of(margins[i]).max().orElseThrow();
                double expected = (1 - doubt) * margins[i][labels.code(i)] + doubt * Targets.mean(margins[i]);
                sum += slope * (highest - expected)
                        + StrictMath.log(DoubleStream.of(margins[i])
                                .map(margin -> StrictMath.exp(slope * (margin - highest)))
                                .sum());
            }
            return sum;
        };
        return StrictMath.exp(BrentSearch.near(loss, 0, LEAST_SLOPE, MOST_SLOPE, 1e-4)) / unit;
    }
}
