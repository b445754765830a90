package dev.gramian.machines.ridge;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.internal.Targets;
import dev.gramian.machines.internal.linear.NormalEquations;
import java.io.Serializable;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The weighted sums over some rows that least squares needs: of the features' products, of the features, and of their
 * products with each target. A class is a target that is 1 on its own rows.
 */
final class FeatureSums implements Serializable {
    private static final long serialVersionUID = 1;

    /** The name of a regression's one target. */
    enum Quantity {
        TARGET
    }

    /** The sums of a target less an origin, which keeps the digits of one that is far from 0. */
    private static final class Target implements Serializable {
        private static final long serialVersionUID = 1;

        final double origin;
        final double[] products;
        double sum;
        double squares;

        Target(double origin, double[] products) {
            this.origin = origin;
            this.products = products;
        }
    }

    double[][] triangle = {};
    double weight;
    long rows;
    private double[] features = {};
    private final HashMap<Object, Target> targets = new HashMap<>();

    /** Returns the sums of at least one row, none of weight 0. */
    static <T> FeatureSums of(FeatureMap<T> map, Dataset<? extends T> data, Execution execution) {
        double[] weights = data.weights();
        double[] roots = DoubleStream.of(weights).map(Math::sqrt).toArray();
        Map<Object, double[]> columns = new LinkedHashMap<>();
        double origin = 0;
        if (data instanceof Dataset.Labeled<? extends T, ?> classes) {
            Set<?> labels = classes.classTotals().keySet();
            Memory.require(
                    2.0 * labels.size() * roots.length,
                    execution,
                    "A block of " + Numbers.count(labels.size(), "class"),
                    "Or add fewer rows at a time. If the labels are quantities, use regression.");
            labels.forEach(label -> columns.put(label, new double[roots.length]));
            int row = 0;
            for (Object label : classes.labels()) {
                Objects.requireNonNull(columns.get(label))[row] = roots[row];
                row++;
            }
        } else {
            double[] values = ((Dataset.Numeric<?>) data).targets();
            origin = Targets.mean(values, weights);
            Loops.affine(values, 1, -origin, values.length);
            Loops.multiply(values, roots, values.length);
            columns.put(Quantity.TARGET, values);
        }
        NormalEquations equations = NormalEquations.quickly(
                map,
                data.rows(),
                row -> roots[row],
                Stream.concat(columns.values().stream(), Stream.of(roots)).toArray(double[][]::new),
                execution);
        FeatureSums sums = new FeatureSums();
        sums.triangle = equations.triangle();
        sums.features = equations.withTargets()[columns.size()];
        sums.weight = DoubleStream.of(weights).sum();
        sums.rows = roots.length;
        for (Map.Entry<Object, double[]> column : columns.entrySet()) {
            Target target = new Target(origin, equations.withTargets()[sums.targets.size()]);
            target.sum = Loops.dot(column.getValue(), roots, roots.length);
            target.squares = Loops.dot(column.getValue(), column.getValue(), roots.length);
            sums.targets.put(column.getKey(), target);
        }
        return sums;
    }

    /** Adds the sums of other rows, which stay as they are. */
    void add(FeatureSums other) {
        if (other.rows == 0) {
            return;
        }
        int n = other.features.length;
        if (rows == 0) {
            triangle = IntStream.rangeClosed(1, n).mapToObj(double[]::new).toArray(double[][]::new);
            features = new double[n];
        }
        other.targets.forEach((name, theirs) -> {
            Target own = targets.computeIfAbsent(name, any -> new Target(theirs.origin, new double[n]));
            Loops.addScaled(own.products, 1, other.products(name, own.origin), n);
            own.squares += other.squares(name, own.origin);
            own.sum += theirs.sum + (theirs.origin - own.origin) * other.weight;
        });
        for (int i = 0; i < n; i++) {
            Loops.addScaled(triangle[i], 1, other.triangle[i], i + 1);
        }
        Loops.addScaled(features, 1, other.features, n);
        weight += other.weight;
        rows += other.rows;
    }

    Set<Object> names() {
        return targets.keySet();
    }

    private Target target(Object name) {
        return Objects.requireNonNullElseGet(targets.get(name), () -> new Target(0, new double[features.length]));
    }

    double mean(Object name) {
        return target(name).origin + target(name).sum / weight;
    }

    /** Returns the features' products with a target less some centre. */
    double[] products(Object name, double centre) {
        double[] products = target(name).products.clone();
        Loops.addScaled(products, target(name).origin - centre, features, products.length);
        return products;
    }

    double squares(Object name, double centre) {
        Target target = target(name);
        double shift = target.origin - centre;
        return target.squares + shift * (2 * target.sum + shift * weight);
    }

    /** Returns the sum of the squared errors of a centre plus some multiples of the features. */
    double squaredError(Object name, double centre, double[] coefficients) {
        double fitted = 0;
        for (int i = 0; i < coefficients.length; i++) {
            fitted +=
                    coefficients[i] * (2 * Loops.dot(triangle[i], coefficients, i) + triangle[i][i] * coefficients[i]);
        }
        return squares(name, centre)
                - 2 * Loops.dot(products(name, centre), coefficients, coefficients.length)
                + fitted;
    }
}
