package dev.gramian.machines.svm;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.InputSpace;
import dev.gramian.machines.ProbabilisticClassifier;
import dev.gramian.machines.internal.Predictor;
import dev.gramian.machines.internal.Probabilities;
import java.util.List;
import java.util.stream.Stream;

/**
 * A fitted {@link CalibratedSvm}. Its evidence is its SVM's, and counts as converged only if the folds' fits did too.
 *
 * @param <T> the type of the inputs
 * @param <L> the type of the labels
 */
public final class CalibratedSvmModel<T, L> implements ProbabilisticClassifier<T, L> {
    private final SvmModel<T, L> svm;
    private final double slope;
    private final Evidence evidence;

    CalibratedSvmModel(SvmModel<T, L> svm, double slope, boolean foldsConverged) {
        this.svm = svm;
        this.slope = slope;
        Evidence own = svm.evidence();
        evidence = Evidence.of(own.converged() && foldsConverged, own.iterations(), own.residual())
                .withObjective(own.objective().orElseThrow())
                .withDualityGap(own.dualityGap().orElseThrow());
    }

    /** {@return the SVM of all the training rows} */
    public SvmModel<T, L> svm() {
        return svm;
    }

    /** {@return what the margins are multiplied by, before their softmax} */
    public double slope() {
        return slope;
    }

    @Override
    public List<L> classes() {
        return svm.classes();
    }

    @Override
    public double[] scores(T row) {
        return calibrate(svm.margins(svm.decisionValues(row)));
    }

    @Override
    public double[][] scoresAll(List<? extends T> rows, Execution execution) {
        return Stream.of(svm.marginsAll(rows, execution)).map(this::calibrate).toArray(double[][]::new);
    }

    private double[] calibrate(double[] margins) {
        Loops.affine(margins, slope, 0, margins.length);
        return Probabilities.softmax(Predictor.requireFinite(margins));
    }

    @Override
    public InputSpace inputSpace() {
        return svm.inputSpace();
    }

    @Override
    public Evidence evidence() {
        return evidence;
    }

    @Override
    public String toString() {
        return "Calibrated " + svm;
    }

    static {
        Kinds.register("calibratedSvm", CalibratedSvmModel.class, part -> part.store(), CalibratedSvmModel::restore);
    }

    private Archive store() {
        return new Archive()
                .put("slope", slope)
                .put("converged", evidence.converged())
                .put("svm", svm);
    }

    private static <T, L> CalibratedSvmModel<T, L> restore(Archive archive) {
        return new CalibratedSvmModel<>(
                archive.<SvmModel<T, L>>part("svm"), archive.number("slope"), archive.flag("converged"));
    }
}
