package dev.gramian.hypernet.internal.kernel;

import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.evaluation.Batch;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.GramEstimate;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/**
 * Evaluates {@code Σₚ aₚ·eₚ}, where {@code eₚ} is the sum of the products of each p of the base values. The {@code aₚ}
 * are its own hyperparameters. A value, and the whole gradient, take time in proportion to the bases times the orders.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
record OrderSum<T>(double[] orderWeights, List<Evaluator<T>> bases) implements Evaluator<T> {
    @Override
    public double apply(T x, T z) {
        return sum(i -> bases.get(i).apply(x, z));
    }

    private double sum(IntToDoubleFunction base) {
        double[] sums = new double[orderWeights.length + 1];
        sums[0] = 1;
        for (int i = 0; i < bases.size(); i++) {
            double value = base.applyAsDouble(i);
            for (int p = orderWeights.length; p > 0; p--) {
                sums[p] += value * sums[p - 1];
            }
        }
        return Loops.dot(orderWeights, Arrays.copyOfRange(sums, 1, sums.length), orderWeights.length);
    }

    @Override
    public int parameterCount() {
        return orderWeights.length
                + bases.stream().mapToInt(Evaluator::parameterCount).sum();
    }

    @Override
    public GramEstimate estimate(List<? extends T> points, double accuracy) {
        return GramEstimate.sumOfProducts(bases, this::sum, points, accuracy);
    }

    @Override
    public Batch prepare(List<? extends T> inputs) {
        return new Prepared(
                this, bases.stream().map(base -> base.prepare(inputs)).toList());
    }

    private record Prepared(OrderSum<?> owner, List<Batch> batches) implements Batch {
        @Override
        public void fill(Batch columns, Tile out, Workspace workspace) {
            double[] weights = owner.orderWeights;
            Tile[] sums = new Tile[weights.length + 1];
            for (int p = 0; p < sums.length; p++) {
                sums[p] = workspace.borrow(out);
                sums[p].fill(p == 0 ? 1 : 0);
            }
            for (int i = 0; i < batches.size(); i++) {
                batches.get(i).fill(((Prepared) columns).batches.get(i), out, workspace);
                for (int row = 0; row < out.height(); row++) {
                    for (int p = Math.min(i + 1, weights.length); p > 0; p--) {
                        Loops.addProduct(sums[p].row(row), out.row(row), sums[p - 1].row(row), out.width());
                    }
                }
            }
            out.fill(0);
            for (int p = 0; p < weights.length; p++) {
                out.addScaled(weights[p], sums[p + 1]);
            }
            workspace.release(sums.length);
        }

        @Override
        public void addGradient(Batch columns, Tile weights, double[] sums, int offset, Workspace workspace) {
            List<Batch> others = ((Prepared) columns).batches;
            int orders = owner.orderWeights.length;
            workspace.requireRoom(
                    (double) batches.size() * weights.width() * (weights.height() + orders),
                    "Tuning a hypernetwork of " + Numbers.count(batches.size(), "variable"));
            Tile[] values = new Tile[batches.size()];
            for (int i = 0; i < values.length; i++) {
                values[i] = workspace.borrow(weights);
                batches.get(i).fill(others.get(i), values[i], workspace);
            }
            double[][][] partial = new double[values.length + 1][orders + 1][weights.width()];
            for (int row = 0; row < weights.height(); row++) {
                forward(values, row, partial);
                for (int p = 0; p < orders; p++) {
                    sums[offset + p] += Loops.dot(weights.row(row), partial[values.length][p + 1], weights.width());
                }
                backward(values, row, partial, weights.row(row));
            }
            for (int i = 0, at = offset + orders;
                    i < values.length;
                    at += owner.bases.get(i++).parameterCount()) {
                batches.get(i).addGradient(others.get(i), values[i], sums, at, workspace);
            }
            workspace.release(values.length);
        }

        /** Sets {@code partial[i][p]} to {@code eₚ} of the first i bases, along one row. */
        private static void forward(Tile[] values, int row, double[][][] partial) {
            int width = values[0].width();
            Arrays.fill(partial[0][0], 1);
            for (int i = 0; i < values.length; i++) {
                for (int p = 0; p < partial[i].length; p++) {
                    System.arraycopy(partial[i][p], 0, partial[i + 1][p], 0, width);
                    if (p > 0) {
                        Loops.addProduct(partial[i + 1][p], values[i].row(row), partial[i][p - 1], width);
                    }
                }
            }
        }

        /** Runs the recursion in reverse, and replaces each base's values by the weighted derivatives by them. */
        private void backward(Tile[] values, int row, double[][][] partial, double[] weights) {
            int width = values[0].width();
            double[][] adjoints = partial[values.length];
            for (int p = 1; p < adjoints.length; p++) {
                Arrays.fill(adjoints[p], 0);
                Loops.addScaled(adjoints[p], owner.orderWeights[p - 1], weights, width);
            }
            double[] derivatives = adjoints[0];
            for (int i = values.length - 1; i >= 0; i--) {
                Arrays.fill(derivatives, 0);
                for (int p = 1; p < adjoints.length; p++) {
                    Loops.addProduct(derivatives, adjoints[p], partial[i][p - 1], width);
                    if (p + 1 < adjoints.length) {
                        Loops.addProduct(adjoints[p], adjoints[p + 1], values[i].row(row), width);
                    }
                }
                System.arraycopy(derivatives, 0, values[i].row(row), 0, width);
            }
        }
    }
}
