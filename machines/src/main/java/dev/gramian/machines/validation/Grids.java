package dev.gramian.machines.validation;

import dev.gramian.core.Similarity;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.parameter.Hyperparameter;
import dev.gramian.machines.internal.Targets;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Candidates that are worth trying in a {@link GridSearch}. In each list the one to prefer in a tie comes first. */
public final class Grids {
    private Grids() {}

    /**
     * {@return a kernel at 1, 2, ½, ¼ and ⅛ times its lengths} The median distance is more often too long than too short.
     *
     * @param <T> the type of the inputs
     * @param <K> the type of the kernel
     * @param kernel the kernel
     */
    public static <T, K extends Similarity<T>> List<K> lengths(K kernel) {
        return lengths(kernel, 1, 2, 0.5, 0.25, 0.125);
    }

    /**
     * {@return a kernel with all its lengths multiplied by each factor or, if it has none to tune, the kernel alone}
     * A length stops at the end of its range.
     *
     * @param <T> the type of the inputs
     * @param <K> the type of the kernel
     * @param kernel the kernel, whose hyperparameters say which of them are {@linkplain Hyperparameter#lengthPower lengths}
     * @param factors positive numbers
     */
    @SuppressWarnings("unchecked") // Other hyperparameters never weaken a kernel's class.
    public static <T, K extends Similarity<T>> List<K> lengths(K kernel, double... factors) {
        List<Hyperparameter> lengths = kernel.describeHyperparameters().stream()
                .filter(parameter -> parameter.lengthPower() != 0 && !parameter.isFixed())
                .toList();
        return lengths.isEmpty()
                ? List.of(kernel)
                : DoubleStream.of(factors)
                        .mapToObj(factor -> (K) kernel.withHyperparameters(stretched(lengths, factor)))
                        .toList();
    }

    private static Map<String, Double> stretched(List<Hyperparameter> lengths, double factor) {
        Require.positive("A factor on the lengths", factor);
        return lengths.stream()
                .collect(Collectors.toMap(
                        Hyperparameter::name,
                        length -> length.clamp(length.value() * Math.pow(factor, length.lengthPower()))));
    }

    /** {@return costs for an SVM} */
    public static List<Double> svmCosts() {
        return List.of(10.0, 1.0, 100.0);
    }

    /**
     * {@return costs for support vector regression} They are in the targets' units, so they follow their deviation.
     *
     * @param targets the training targets
     */
    public static List<Double> svrCosts(double[] targets) {
        return multiples(Math.sqrt(variance(targets)), 1, 0.1, 10, 100);
    }

    /**
     * {@return penalties for ridge} They follow the mean of {@code k(x, x)}.
     *
     * @param <T> the type of the inputs
     * @param kernel the kernel
     * @param rows the training rows
     */
    public static <T> List<Double> ridgeLambdas(Similarity<T> kernel, List<? extends T> rows) {
        return multiples(meanDiagonal(kernel, rows), 10, 1, 0.1, 1e-2, 1e-3, 1e-5);
    }

    /**
     * {@return numbers of neighbours, up to half of the rows}
     *
     * @param rows the number of training rows
     */
    public static List<Integer> neighbors(int rows) {
        return Stream.of(25, 15, 9, 5, 3, 1).filter(count -> 2 * count <= rows).toList();
    }

    /**
     * {@return the factor that gives a kernel the targets' variance} It is where to start a Gaussian process's amplitude.
     *
     * @param <T> the type of the inputs
     * @param kernel the kernel
     * @param rows the training rows
     * @param targets their targets
     */
    public static <T> double amplitude(Similarity<T> kernel, List<? extends T> rows, double[] targets) {
        return variance(targets) / meanDiagonal(kernel, rows);
    }

    private static List<Double> multiples(double unit, double... factors) {
        return DoubleStream.of(factors)
                .mapToObj(factor -> Numbers.round(factor * unit, 2))
                .toList();
    }

    private static double variance(double[] targets) {
        double mean = Targets.mean(Require.finiteEach(targets.length, targets, "target"));
        return meanOrOne(DoubleStream.of(targets).map(value -> (value - mean) * (value - mean)));
    }

    private static <T> double meanDiagonal(Similarity<T> kernel, List<? extends T> rows) {
        return meanOrOne(DoubleStream.of(kernel.diagonal(rows)));
    }

    private static double meanOrOne(DoubleStream values) {
        double mean = values.average().orElse(0);
        return mean > 0 ? mean : 1;
    }
}
