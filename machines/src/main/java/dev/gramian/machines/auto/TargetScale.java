package dev.gramian.machines.auto;

import dev.gramian.machines.internal.Targets;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/**
 * The forms in which a number is fitted: as it is and, if it is skewed and not negative, as its square root or its logarithm. Each is in
 * units of the targets' deviation.
 *
 * @param power that of the second form, where 0 stands for the logarithm and 1 for no second form
 * @param least the least value that the second form may predict
 * @param most the greatest
 */
record TargetScale(double unit, double power, double least, double most) {
    private static final double SKEWED = 0.5;
    /** An exponential magnifies errors, so it may pass the training targets by only this share of their range. */
    private static final double REACH = 0.2;

    /** Takes the form that is least skewed. */
    static TargetScale of(double[] targets) {
        double deviation = Targets.deviation(targets);
        DoubleSummaryStatistics range = DoubleStream.of(targets).summaryStatistics();
        double reach = REACH * (range.getMax() - range.getMin());
        DoubleFunction<TargetScale> form = power -> new TargetScale(
                deviation > 0 ? deviation : 1, power, Math.max(0, range.getMin() - reach), range.getMax() + reach);
        ToDoubleFunction<TargetScale> skew =
                scale -> skew(DoubleStream.of(targets).map(scale::transformed).toArray());
        return range.getMin() < 0 || !(skew.applyAsDouble(form.apply(1)) > SKEWED)
                ? form.apply(1)
                : DoubleStream.of(1, 0.5, 0)
                        .filter(power -> power > 0 || range.getMin() > 0)
                        .mapToObj(form)
                        .min(Comparator.comparingDouble(scale -> Math.abs(skew.applyAsDouble(scale))))
                        .orElseThrow();
    }

    private static double skew(double[] values) {
        double mean = Targets.mean(values);
        double deviation = Targets.deviation(values);
        return DoubleStream.of(values)
                .map(value -> (value - mean) / deviation)
                .map(score -> score * score * score)
                .average()
                .orElseThrow();
    }

    int forms() {
        return power == 1 ? 1 : 2;
    }

    /** Returns a value in the last form. */
    double transformed(double value) {
        return power == 1
                ? value / unit
                : power == 0 ? StrictMath.log(value) - StrictMath.log(unit) : Math.sqrt(value / unit);
    }

    /** Returns the target that an output stands for. */
    double restored(int form, double output) {
        return form == 0
                ? unit * output
                : Math.max(
                        least,
                        Math.min(most, unit * (power == 0 ? StrictMath.exp(output) : Math.max(0, output) * output)));
    }

    /** Returns the weighted mean of the targets that some machines' outputs stand for. */
    double combine(double[][] weights, List<double[]> outputs) {
        double sum = 0;
        for (int j = 0; j < weights.length; j++) {
            for (int form = 0; form < weights[j].length; form++) {
                sum += weights[j][form] * restored(form, outputs.get(j)[form]);
            }
        }
        return sum;
    }

    /** Returns the name of the second form. */
    String name() {
        return power == 0 ? "logarithm" : "square root";
    }
}
