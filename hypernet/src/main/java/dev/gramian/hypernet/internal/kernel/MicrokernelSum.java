package dev.gramian.hypernet.internal.kernel;

import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.evaluation.Batch;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.GramEstimate;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Evaluates a weighted sum of microkernels, or products of base kernels, for listed edges. Each base kernel is computed
 * once for a block, and shared by its edges. All their values are held at once, so a tile is done in small squares.
 */
record MicrokernelSum<T>(EdgeList list, List<Evaluator<T>> bases) implements Evaluator<T> {
    private static final int SIDE = 64;

    @Override
    public double apply(T x, T z) {
        return list.total(bases.stream().mapToDouble(base -> base.apply(x, z)).toArray());
    }

    @Override
    public int parameterCount() {
        return bases.stream().mapToInt(Evaluator::parameterCount).sum();
    }

    @Override
    public Batch prepare(List<? extends T> inputs) {
        List<List<Batch>> strips = new ArrayList<>();
        for (int from = 0; from < inputs.size(); from += SIDE) {
            List<? extends T> some = inputs.subList(from, Math.min(inputs.size(), from + SIDE));
            strips.add(bases.stream().map(base -> base.prepare(some)).toList());
        }
        return new Prepared(this, strips);
    }

    @Override
    public GramEstimate estimate(List<? extends T> points, double accuracy) {
        return GramEstimate.sumOfProducts(bases, this::total, points, accuracy);
    }

    private double total(IntToDoubleFunction valueOfBase) {
        return list.total(
                IntStream.range(0, bases.size()).mapToDouble(valueOfBase).toArray());
    }

    /** Adds an edge's weight times its factors to a row, leaving out the factor at one place if that is in the edge. */
    private void addTerm(int edge, int skipped, Tile[] values, int row, double[] scratch, double[] sum) {
        int width = values[0].width();
        int[] variables = list.edges()[edge];
        Arrays.fill(scratch, 0, width, list.weights()[edge]);
        for (int k = 0; k < variables.length; k++) {
            if (k != skipped) {
                Loops.multiply(scratch, values[variables[k]].row(row), width);
            }
        }
        Loops.addScaled(sum, 1, scratch, width);
    }

    /** Work on one square, whose corner in the tile is given, with each base's values there. */
    @FunctionalInterface
    private interface Square {
        void visit(int top, int left, Tile[] values);
    }

    private record Prepared(MicrokernelSum<?> owner, List<List<Batch>> strips) implements Batch {
        @Override
        public void fill(Batch columns, Tile out, Workspace workspace) {
            double[] scratch = new double[SIDE];
            double[] sum = new double[SIDE];
            visit((Prepared) columns, out, workspace, (top, left, values) -> {
                for (int i = 0; i < values[0].height(); i++) {
                    Arrays.fill(sum, 0);
                    for (int e = 0; e < owner.list.edges().length; e++) {
                        owner.addTerm(e, -1, values, i, scratch, sum);
                    }
                    System.arraycopy(sum, 0, out.row(top + i), left, values[0].width());
                }
            });
        }

        @Override
        public void addGradient(Batch columns, Tile weights, double[] sums, int offset, Workspace workspace) {
            visit((Prepared) columns, weights, workspace, (top, left, values) -> {
                Tile[] slopes = slopes(values, workspace);
                int at = offset;
                for (int b = 0; b < slopes.length; b++) {
                    for (int i = 0; i < slopes[b].height(); i++) {
                        for (int j = 0; j < slopes[b].width(); j++) {
                            slopes[b].row(i)[j] *= weights.row(top + i)[left + j];
                        }
                    }
                    strips.get(top / SIDE)
                            .get(b)
                            .addGradient(
                                    ((Prepared) columns).strips.get(left / SIDE).get(b),
                                    slopes[b],
                                    sums,
                                    at,
                                    workspace);
                    at += owner.bases.get(b).parameterCount();
                }
                workspace.release(slopes.length);
            });
        }

        /** Borrows a tile for each base, and fills it with the derivative of the sum by that base's value. */
        private Tile[] slopes(Tile[] values, Workspace workspace) {
            Tile[] slopes = new Tile[values.length];
            for (int b = 0; b < slopes.length; b++) {
                slopes[b] = workspace.borrow(values[b]);
                slopes[b].fill(0);
            }
            double[] scratch = new double[SIDE];
            int[][] edges = owner.list.edges();
            for (int i = 0; i < values[0].height(); i++) {
                for (int e = 0; e < edges.length; e++) {
                    for (int k = 0; k < edges[e].length; k++) {
                        owner.addTerm(e, k, values, i, scratch, slopes[edges[e][k]].row(i));
                    }
                }
            }
            return slopes;
        }

        private void visit(Prepared columns, Tile tile, Workspace workspace, Square square) {
            Tile[] values = new Tile[owner.bases.size()];
            for (int top = 0; top < tile.height(); top += SIDE) {
                for (int left = 0; left < tile.width(); left += SIDE) {
                    Parallel.checkInterrupt();
                    for (int b = 0; b < values.length; b++) {
                        values[b] = workspace.borrow(
                                Math.min(SIDE, tile.height() - top), Math.min(SIDE, tile.width() - left));
                        strips.get(top / SIDE)
                                .get(b)
                                .fill(columns.strips.get(left / SIDE).get(b), values[b], workspace);
                    }
                    square.visit(top, left, values);
                    workspace.release(values.length);
                }
            }
        }
    }
}
