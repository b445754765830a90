package dev.gramian.cli.machine;

import dev.gramian.cli.input.Label;
import dev.gramian.machines.validation.ClassificationScore;
import dev.gramian.machines.validation.Metric;
import dev.gramian.machines.validation.RegressionScore;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The metrics that {@code --metric} names, in the order in which a report lists them. */
enum MetricName {
    ACCURACY,
    BALANCED_ACCURACY,
    RECALL,
    PRECISION,
    F1,
    AUC,
    AVERAGE_PRECISION,
    LOG_LOSS,
    RMSE,
    MAE,
    R2;

    Task task() {
        return compareTo(RMSE) < 0 ? Task.CLASSIFICATION : Task.REGRESSION;
    }

    /** Says whether it looks only at the predicted classes, and so depends on a threshold. */
    boolean isOfDecisions() {
        return compareTo(AUC) < 0;
    }

    /** With no positive class, it is a mean over the classes. */
    Metric<ClassificationScore> ofClasses(Optional<Label> positive) {
        return switch (this) {
            case ACCURACY -> Metric.accuracy();
            case BALANCED_ACCURACY -> Metric.balancedAccuracy();
            case RECALL -> positive.map(Metric::recall).orElseGet(Metric::recall);
            case PRECISION -> positive.map(Metric::precision).orElseGet(Metric::precision);
            case F1 -> positive.map(Metric::f1).orElseGet(Metric::f1);
            case AUC -> positive.map(Metric::auc).orElseGet(Metric::auc);
            case AVERAGE_PRECISION -> positive.map(Metric::averagePrecision).orElseGet(Metric::averagePrecision);
            case LOG_LOSS -> Metric.logLoss();
            case RMSE, MAE, R2 -> throw new IllegalStateException(this + " is of numbers.");
        };
    }

    Metric<RegressionScore> ofNumbers() {
        return this == MAE ? Metric.mae() : this == R2 ? Metric.r2() : Metric.rmse();
    }

    /** Returns its key in JSON. */
    String key() {
        return Pattern.compile("-(.)")
                .matcher(toString())
                .replaceAll(letter -> letter.group(1).toUpperCase(Locale.ROOT));
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
