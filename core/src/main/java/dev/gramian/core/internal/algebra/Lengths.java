package dev.gramian.core.internal.algebra;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.numerics.Rounding;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.syntax.Expr;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Divides each coordinate by a length. Neighbouring coordinates may share one, as the levels of a category do.
 *
 * @param values the lengths
 * @param widths how many coordinates each one divides
 * @param names what each one is called, or none if they go by their numbers
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
public record Lengths(double[] values, int[] widths, List<String> names) implements InputMap<double[], double[]> {
    public static final String RULE = "ard";

    public Lengths {
        Require.atLeast("The number of lengths", values.length, 1);
        for (double value : values) {
            Parameters.LENGTH.require("A length", value);
        }
        if (widths.length != values.length || (!names.isEmpty() && names.size() != values.length)) {
            throw new InvalidInputException("There must be one name and one width for each of the "
                    + Numbers.count(values.length, "length") + ".");
        }
        if (IntStream.of(widths).anyMatch(width -> width < 1)
                || IntStream.of(widths).asLongStream().sum() > Memory.MOST_ENTRIES / 1000) {
            throw new InvalidInputException("Each width must be at least 1, and they can add up to 2 million at most.");
        }
        if (Set.copyOf(names).size() < names.size()) {
            throw new InvalidInputException(
                    "Coordinates of one name must be neighbours, so that they can share a length.");
        }
    }

    /** Gives each coordinate its own length. */
    public static Lengths of(double[] values) {
        return new Lengths(
                values.clone(), IntStream.range(0, values.length).map(k -> 1).toArray(), List.of());
    }

    /** Gives each run of coordinates with one name a length of 1. */
    public static Lengths ofColumns(List<String> coordinates) {
        int[] starts = IntStream.rangeClosed(0, coordinates.size())
                .filter(k ->
                        k == 0 || k == coordinates.size() || !coordinates.get(k).equals(coordinates.get(k - 1)))
                .toArray();
        int count = starts.length - 1;
        return new Lengths(
                Vectors.ones(count),
                IntStream.range(0, count)
                        .map(run -> starts[run + 1] - starts[run])
                        .toArray(),
                IntStream.range(0, count)
                        .mapToObj(run -> coordinates.get(starts[run]))
                        .toList());
    }

    public Lengths withValues(double[] others) {
        return new Lengths(others.clone(), widths, names);
    }

    public String name(int length) {
        return names.isEmpty() ? Integer.toString(length) : names.get(length);
    }

    /** Returns the number of each coordinate's length. */
    public int[] owners() {
        return IntStream.range(0, widths.length)
                .flatMap(length -> IntStream.range(0, widths[length]).map(k -> length))
                .toArray();
    }

    /** Returns the total variance of each length's coordinates over some rows, before they are divided. */
    public double[] variances(List<? extends double[]> rows) {
        int[] owners = owners();
        double[] means = new double[owners.length];
        for (double[] row : rows) {
            requireLength(Require.finite(row).length);
            Loops.addScaled(means, 1.0 / rows.size(), row, means.length);
        }
        double[] variances = new double[values.length];
        for (double[] row : rows) {
            for (int k = 0; k < row.length; k++) {
                variances[owners[k]] +=
                        Rounding.isSame(row[k], means[k]) ? 0 : (row[k] - means[k]) * (row[k] - means[k]) / rows.size();
            }
        }
        return variances;
    }

    private void requireLength(int dimension) {
        if (dimension != imageLength()) {
            throw new InvalidInputException("The kernel has lengths for " + Numbers.count(imageLength(), "coordinate")
                    + ", but the input has " + dimension + ".");
        }
    }

    @Override
    public double[] apply(double[] input) {
        requireLength(input.length);
        double[] image = new double[input.length];
        for (int length = 0, k = 0; length < values.length; length++) {
            for (int end = k + widths[length]; k < end; k++) {
                image[k] = input[k] / values[length];
                if (!Double.isFinite(image[k])) {
                    Require.finite(input);
                    throw new NumericalException("Coordinate " + k + " over its length overflows. Scale the inputs.");
                }
            }
        }
        return image;
    }

    /** Prints the lengths as the kernel's own {@code sigma} if it has one, and otherwise as an argument of {@code ard}. */
    @Override
    public Expr expression(Expr operand) {
        boolean inPlace =
                operand instanceof Expr.Call call && call.arguments().stream().anyMatch(Lengths::isLength);
        Expr.Call whole = inPlace
                ? Expr.call(
                        RULE,
                        new Expr.Call(
                                ((Expr.Call) operand).name(),
                                ((Expr.Call) operand)
                                        .arguments().stream()
                                                .map(argument -> isLength(argument)
                                                        ? new Expr.Argument("sigma", Expr.numbers(values), 0)
                                                        : argument)
                                                .toList(),
                                0))
                : Expr.call(RULE, operand).with("lengths", Expr.numbers(values));
        if (!names.isEmpty()) {
            whole = whole.with(
                    "names",
                    new Expr.Items(
                            names.stream()
                                    .<Expr>map(name -> new Expr.Quoted(name, 0))
                                    .toList(),
                            0));
        }
        if (imageLength() > values.length) {
            whole = whole.with(
                    "widths", Expr.numbers(IntStream.of(widths).asDoubleStream().toArray()));
        }
        return whole.arguments().size() == 1 ? whole.children().get(0) : whole;
    }

    private static boolean isLength(Expr.Argument argument) {
        return argument.name().equals("sigma") || argument.name().equals("gamma");
    }

    @Override
    public String where() {
        return "";
    }

    @Override
    public Restriction.Kind kindOf(Restriction.Kind inner) {
        return inner;
    }

    @Override
    public int imageLength() {
        int count = 0;
        for (int width : widths) {
            count += width;
        }
        return count;
    }

    /** {@code ω·(δ/l) = (ω/l)·δ}. */
    @Override
    public Optional<Spectrum> spectrum(Spectrum inner) {
        return Optional.of(new Spectrum(
                inner.mass(),
                false,
                (dimension, random) -> apply(inner.sampler().draw(dimension, random))));
    }
}
