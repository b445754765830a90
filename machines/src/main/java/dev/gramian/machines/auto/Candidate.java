package dev.gramian.machines.auto;

/**
 * A family with the settings that did best on held-out rows.
 *
 * @param stretch the kernel's length over the median distance
 * @param setting ridge's λ, or the SVM's cost
 * @param outputs on the held-out rows
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
record Candidate(
        Family family, ColumnScaling scaling, LinearMetric metric, double stretch, double setting, double[][] outputs) {
    Candidate withOutputs(double[][] others) {
        return new Candidate(family, scaling, metric, stretch, setting, others);
    }
}
