package dev.gramian.machines.svm;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.runtime.Subset;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.InputSpace;
import dev.gramian.machines.ProbabilisticClassifier;
import dev.gramian.machines.internal.Labels;
import dev.gramian.machines.internal.Predictor;
import dev.gramian.machines.internal.Probabilities;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A fitted {@link CalibratedSvm}. Its evidence is its SVM's, and counts as converged only if the folds' fits did too.
 *
 * @param <T> the type of the inputs
 * @param <L> the type of the labels
 */
public final class CalibratedSvmModel<T, L> implements ProbabilisticClassifier<T, L> {
    private final SvmModel<T, L> svm;
    private final Calibration.Fit calibration;
    private final int[] uncalibrated;
    private final Evidence evidence;

    CalibratedSvmModel(SvmModel<T, L> svm, Calibration.Fit calibration, int[] uncalibrated, boolean foldsConverged) {
        this.svm = svm;
        this.calibration = calibration;
        this.uncalibrated = uncalibrated;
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
        return calibration.slope();
    }

    /** {@return what is then added for each class} They are all 0 unless the classes or the rows had unequal weights. */
    public double[] intercepts() {
        return calibration
                .intercepts()
                .map(given -> given.values().clone())
                .orElseGet(() -> new double[classes().size()]);
    }

    /** {@return the classes of which no row could be held out, such as one with a single row} Their probabilities are untested. */
    public List<L> uncalibratedClasses() {
        return Subset.copy(classes(), uncalibrated);
    }

    /** {@return the class with the highest margin} That is the most probable once the {@link #intercepts} are taken away. */
    @Override
    public L decide(double[] probabilities) {
        double[] shifted = intercepts();
        Arrays.setAll(shifted, c -> probabilities[c] * StrictMath.exp(-shifted[c]));
        return Labels.best(classes(), shifted);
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
        Loops.affine(margins, slope(), 0, margins.length);
        calibration.intercepts().ifPresent(given -> Loops.addScaled(margins, 1, given.values(), margins.length));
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
        return "Calibrated " + svm
                + (uncalibrated.length == 0
                        ? ""
                        : "; NOT calibrated for the classes "
                                + Values.brief(uncalibratedClasses().toString()));
    }

    static {
        Kinds.register("calibratedSvm", CalibratedSvmModel.class, part -> part.store(), CalibratedSvmModel::restore);
        // A kind of their own, so that a release that would ignore them refuses the file.
        Kinds.register(
                "calibrationIntercepts",
                Calibration.Intercepts.class,
                part -> new Archive().put("values", part.values()),
                archive -> new Calibration.Intercepts(archive.doubles("values")));
    }

    private Archive store() {
        Archive archive = new Archive().put("slope", slope()).put("converged", evidence.converged());
        calibration.intercepts().ifPresent(given -> archive.put("intercepts", given));
        if (uncalibrated.length > 0) {
            archive.put("uncalibrated", uncalibrated);
        }
        return archive.put("svm", svm);
    }

    private static <T, L> CalibratedSvmModel<T, L> restore(Archive archive) {
        SvmModel<T, L> svm = archive.part("svm");
        Optional<Calibration.Intercepts> intercepts = archive.has("intercepts")
                ? Optional.of(archive.get("intercepts", Calibration.Intercepts.class))
                : Optional.empty();
        int[] uncalibrated = archive.has("uncalibrated") ? archive.ints("uncalibrated") : new int[0];
        int classes = svm.classes().size();
        Archive.require(intercepts.stream().allMatch(given -> given.values().length == classes), "intercepts");
        Archive.require(IntStream.of(uncalibrated).allMatch(c -> c >= 0 && c < classes), "uncalibrated classes");
        return new CalibratedSvmModel<>(
                svm, new Calibration.Fit(archive.number("slope"), intercepts), uncalibrated, archive.flag("converged"));
    }
}
