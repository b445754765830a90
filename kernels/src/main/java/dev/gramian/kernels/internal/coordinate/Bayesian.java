package dev.gramian.kernels.internal.coordinate;

import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.expression.Arguments;
import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.Validity;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Pullback;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.features.Features;
import dev.gramian.core.internal.features.TensorProduct;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.syntax.Expr;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The Bayesian kernel, {@code Πₗ Σ_c P(c|xₗ)·P(c|zₗ)}, for columns whose values are categories.
 *
 * <p>The tables are fitted to training rows: {@code P(c|v) = (n(c, v) + s·P(c)) / (n(v) + s)} for a smoothing
 * {@code s}, so that a value that was never seen gets the prior. Each factor is an inner product.
 */
public final class Bayesian extends Node<double[]> {
    public static final CatalogueEntry ENTRY = CatalogueEntry.of("bayesian", double[].class, Bayesian::create)
            .withDescription(
                    "prod_l sum_c P(c | x_l) P(c | z_l), with tables fitted to the training rows and their classes",
                    "a kernel on dense vectors of the fitted length")
            .withParameter("smoothing", "how many rows' worth of the prior each value gets, > 0; 1 by default")
            .withParameter("prior", "once fitted: P(c)")
            .withParameter("values", "once fitted: each column's values, in increasing order")
            .withParameter("tables", "once fitted: for each column, P(c | value) for each value and then each class")
            .withExamples(
                    "bayesian(prior=[0.5, 0.5], values=[[0, 1], [1]], tables=[[0.9, 0.1, 0.3, 0.7], [0.2, 0.8]])");

    private final Tables tables;

    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
    private record Tables(double[] prior, double[][] values, double[][] posteriors) {
        double[] posterior(double[] x, int column) {
            Require.sameLength(x.length, values.length);
            int at = Arrays.binarySearch(values[column], Require.finite("A coordinate", x[column]) + 0.0);
            return at < 0
                    ? prior.clone()
                    : Arrays.copyOfRange(posteriors[column], at * prior.length, (at + 1) * prior.length);
        }

        double[] posteriors(double[] x) {
            Require.sameLength(Require.finite(x).length, values.length);
            double[] all = new double[x.length * prior.length];
            for (int column = 0; column < x.length; column++) {
                System.arraycopy(posterior(x, column), 0, all, column * prior.length, prior.length);
            }
            return all;
        }
    }

    private Bayesian(Tables tables) {
        super(
                new Pullback<double[], double[]>(tables::posteriors, new GroupProducts(tables.prior.length)),
                Validity.POSITIVE,
                List.of());
        this.tables = tables;
    }

    public static Bayesian fit(List<? extends double[]> rows, List<?> labels, double smoothing) {
        Require.positive("bayesian's smoothing", smoothing);
        double[][] x = Require.rectangular("The list of rows", rows.toArray(new double[0][]));
        Require.that(labels.size() == x.length, "The number of labels", "that of the rows, " + x.length, labels.size());
        Map<Object, Integer> classes = new LinkedHashMap<>();
        int[] codes = labels.stream()
                .mapToInt(label -> classes.computeIfAbsent(label, unused -> classes.size()))
                .toArray();
        double[] prior = new double[classes.size()];
        Arrays.stream(codes).forEach(code -> prior[code]++);
        Arrays.setAll(prior, c -> prior[c] / x.length);
        double[][] values = new double[x[0].length][];
        Arrays.setAll(values, column -> categories(Arrays.stream(x).mapToDouble(row -> row[column] + 0.0)));
        double[][] posteriors = new double[values.length][];
        Arrays.setAll(posteriors, column -> {
            double[] counts = new double[Math.multiplyExact(values[column].length, prior.length)];
            double[] totals = new double[values[column].length];
            for (int row = 0; row < x.length; row++) {
                int at = Arrays.binarySearch(values[column], x[row][column] + 0.0);
                counts[at * prior.length + codes[row]]++;
                totals[at]++;
            }
            Arrays.setAll(
                    counts,
                    e -> (counts[e] + smoothing * prior[e % prior.length]) / (totals[e / prior.length] + smoothing));
            return counts;
        });
        return new Bayesian(new Tables(prior, values, posteriors));
    }

    /** Returns a column's values in the order that the binary search needs. */
    private static double[] categories(DoubleStream values) {
        return values.distinct().sorted().toArray();
    }

    private static Similarity<double[]> create(Arguments<double[]> given) {
        if (!given.has("tables")) {
            if (given.labels().isEmpty()) {
                throw new InvalidInputException(
                        "bayesian is fitted to rows and their classes, and there are none here. Use it to train a classifier.");
            }
            return Nodes.wrap(fit(given.rows(), given.labels(), given.number("smoothing", 1)));
        }
        Tables tables = new Tables(given.numbers("prior"), given.numberLists("values"), given.numberLists("tables"));
        if (given.has("smoothing")
                || tables.prior.length == 0
                || tables.values.length == 0
                || tables.values.length != tables.posteriors.length
                || IntStream.range(0, tables.values.length)
                        .anyMatch(l -> tables.posteriors[l].length != tables.values[l].length * tables.prior.length
                                || !Arrays.equals(tables.values[l], categories(Arrays.stream(tables.values[l]))))) {
            throw new InvalidInputException(
                    "A fitted bayesian has no smoothing, and for each column, increasing values and one table entry for each value and class.");
        }
        return Nodes.wrap(new Bayesian(tables));
    }

    @Override
    public Expr expression() {
        return Expr.call("bayesian")
                .with("prior", Expr.numbers(tables.prior))
                .with("values", Expr.numberLists(tables.values))
                .with("tables", Expr.numberLists(tables.posteriors));
    }

    @Override
    public String reason() {
        return "a product of inner products of class probabilities";
    }

    @Override
    public Optional<FeaturePlan<double[]>> features(List<? extends double[]> sample) {
        return Optional.of(TensorProduct.product(IntStream.range(0, tables.values.length)
                .mapToObj(l -> FeaturePlan.of(Features.<double[]>dense(
                        tables.prior.length, c -> "P(c" + c + "|x" + l + ")", x -> tables.posterior(x, l))))
                .toList()));
    }
}
