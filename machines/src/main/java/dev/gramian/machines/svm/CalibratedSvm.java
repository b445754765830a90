package dev.gramian.machines.svm;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.ProgressMeter;
import dev.gramian.machines.ClassWeights;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.internal.smo.WarmStart;
import dev.gramian.machines.validation.Split;
import dev.gramian.machines.validation.Splitter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * An {@link Svm} with class probabilities. It comes from {@link Svm#calibrated}, and is immutable.
 *
 * <p>A class's margin is its decision value against its strongest rival. The probabilities are the softmax of the
 * margins times one positive slope, which is fitted to held-out margins. So a class that beats every other is the most probable, and the prediction differs
 * from the plain SVM's only where the pairs' votes form a cycle.
 *
 * <p>Weights on classes or rows shift the margins, so each class then gets an intercept too, which keeps the probabilities true. The prediction
 * still goes by the margins, and so may not be the most probable class.
 *
 * @param <T> the type of the inputs
 */
public final class CalibratedSvm<T> implements ClassificationLearner<T> {
    private static final int FOLDS = 5;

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

    @Override
    public <L extends Comparable<? super L>> CalibratedSvmModel<T, L> fit(
            List<? extends T> rows, List<L> labels, Execution execution) {
        return fit(Dataset.of(rows, labels), execution);
    }

    @Override
    public <L extends Comparable<? super L>> CalibratedSvmModel<T, L> fit(Dataset.Labeled<? extends T, L> data) {
        return fit(data, Execution.defaults());
    }

    @Override
    public <L extends Comparable<? super L>> CalibratedSvmModel<T, L> fit(
            Dataset.Labeled<? extends T, L> data, Execution execution) {
        WarmStart whole = new WarmStart();
        SvmModel<T, L> model = svm.fit(
                data.withLabels(whole.pick(
                        data.labels(), IntStream.range(0, data.rowCount()).toArray())),
                execution);
        List<L> classes = model.classes();
        Dataset.Labeled<? extends T, L> counted = data.withoutZeroWeights();
        double[] weights = data.weights();
        int[] numbers = IntStream.range(0, data.rowCount())
                .filter(row -> weights[row] > 0)
                .toArray();
        List<Split> splits = Splitter.atMost(FOLDS).split(counted, seed);
        ProgressMeter meter = new ProgressMeter(execution, "Calibrating", splits.size());
        Execution quiet = ProgressMeter.silence(execution);
        List<Calibration.Row> rows = new ArrayList<>();
        boolean converged = true;
        for (Split split : splits) {
            Dataset.Labeled<? extends T, L> training = counted.select(split.training());
            if (training.classTotals().size() > 1) {
                int[] original =
                        IntStream.of(split.training()).map(row -> numbers[row]).toArray();
                SvmModel<T, L> part = svm.fit(training.withLabels(whole.branch().pick(data.labels(), original)), quiet);
                rows.addAll(margins(part, classes, counted.select(split.heldOut()), quiet));
                converged &= part.evidence().converged();
            }
            meter.advance(1);
        }
        BitSet uncalibrated = new BitSet();
        uncalibrated.set(0, classes.size());
        rows.forEach(row -> uncalibrated.clear(row.classes()[row.own()]));
        double[] classWeights = svm.classWeights().forData(data).values().stream()
                .mapToDouble(Double::doubleValue)
                .toArray();
        return new CalibratedSvmModel<>(
                model,
                new Calibration(rows).fit(classWeights),
                uncalibrated.stream().toArray(),
                converged);
    }

    /** A held-out row of a class that the fold didn't learn says nothing of its margins, and is left out. */
    private <L extends Comparable<? super L>> List<Calibration.Row> margins(
            SvmModel<T, L> part, List<L> classes, Dataset.Labeled<? extends T, L> held, Execution execution) {
        int[] learned = part.classes().stream()
                .mapToInt(label -> Collections.binarySearch(classes, label))
                .toArray();
        double[][] margins = part.marginsAll(held.rows(), execution);
        double[] weights = held.weights();
        return IntStream.range(0, held.rowCount())
                .mapToObj(row -> new Calibration.Row(
                        margins[row],
                        learned,
                        Collections.binarySearch(part.classes(), held.labels().get(row)),
                        weights[row]))
                .filter(row -> row.own() >= 0)
                .toList();
    }

    @Override
    public ClassWeights classWeights() {
        return svm.classWeights();
    }
}
