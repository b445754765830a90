package dev.gramian.machines.ridge;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.check.Numbers;
import dev.gramian.core.internal.engine.Matrices;
import dev.gramian.core.internal.linalg.Loops;
import dev.gramian.core.internal.work.Memory;
import dev.gramian.core.internal.work.Meter;
import dev.gramian.core.internal.work.Parallel;
import dev.gramian.core.internal.work.Tile;
import dev.gramian.machines.internal.LinearFunctions;
import dev.gramian.machines.internal.Predictor;
import dev.gramian.machines.internal.SymmetricSystem;
import java.util.Arrays;
import java.util.List;

/**
 * {@code w = (X'X + λI)⁻¹X'y}, with leave-one-out residuals {@code (yᵢ − ⟨w, xᵢ⟩) / (1 − hᵢ)} for the leverages
 * {@code hᵢ}. The rows' features stream through in blocks, so {@code X} is never held whole.
 */
final class PrimalForm<T> implements RidgeForm<T> {
    private static final int TILE = Matrices.TILE;
    private static final int BLOCK = 1024;
    private static final int ROWS_PER_TASK = 64;

    private final FeatureMap<T> map;
    private final List<T> rows;
    private final double[][] targets;
    private final int dimension;
    private final double[][] moments;
    private final double[][] rightSides;

    PrimalForm(FeatureMap<T> map, List<T> rows, double[][] targets, Execution execution) {
        this.map = map;
        this.rows = rows;
        this.targets = targets;
        dimension = map.dimension();
        int block = Math.min(BLOCK, rows.size());
        Memory.require(
                (double) dimension * (dimension + 2.0 * block),
                execution,
                "Ridge on " + Numbers.count(dimension, "feature"),
                "Use fewer features, or the dual form.");
        moments = new double[dimension][];
        Arrays.setAll(moments, i -> new double[i + 1]);
        rightSides = new double[targets.length][dimension];
        double[][] byFeature = new double[dimension][block];
        Meter meter = new Meter(execution, "Features", rows.size());
        for (int from = 0; from < rows.size(); from += block) {
            int count = Math.min(block, rows.size() - from);
            load(from, count, byFeature, execution);
            accumulate(from, count, byFeature, execution);
            meter.advance(count);
        }
        if (!Double.isFinite(SymmetricSystem.meanDiagonal(moments))) {
            throw new NumericalException("The squares of the features overflow. Scale the inputs.");
        }
    }

    private void load(int from, int count, double[][] byFeature, Execution execution) {
        Parallel.run(execution, Parallel.blocks(count, ROWS_PER_TASK), (task, workspace) -> {
            int first = task * ROWS_PER_TASK;
            double[][] features =
                    LinearFunctions.features(map, rows, from + first, from + Math.min(count, first + ROWS_PER_TASK));
            for (int k = 0; k < dimension; k++) {
                for (int i = 0; i < features.length; i++) {
                    byFeature[k][first + i] = features[i][k];
                }
            }
        });
    }

    private void accumulate(int from, int count, double[][] byFeature, Execution execution) {
        int strips = Parallel.blocks(dimension, TILE);
        Parallel.run(execution, strips, (task, workspace) -> {
            int top = (strips - 1 - task) * TILE;
            double[][] strip = Arrays.copyOfRange(byFeature, top, Math.min(dimension, top + TILE));
            int width = top + strip.length;
            Tile products = workspace.borrow(strip.length, width);
            workspace.multiply(strip, Arrays.copyOf(byFeature, width), 0, count, products);
            for (int i = 0; i < strip.length; i++) {
                Loops.addScaled(moments[top + i], 1, products.row(i), top + i + 1);
            }
            workspace.release(1);
            for (int t = 0; t < targets.length; t++) {
                double[] target = Arrays.copyOfRange(targets[t], from, from + count);
                for (int i = 0; i < strip.length; i++) {
                    rightSides[t][top + i] += Loops.dot(strip[i], target, count);
                }
            }
        });
    }

    @Override
    public double unit() {
        return SymmetricSystem.meanDiagonal(moments) * Math.max(1, dimension) / rows.size();
    }

    @Override
    public SymmetricSystem solve(double lambda, Execution execution) {
        return SymmetricSystem.solve(moments, lambda, rightSides, execution);
    }

    @Override
    public double[][] leaveOneOut(SymmetricSystem system, Execution execution) {
        double[][] residuals = new double[targets.length][rows.size()];
        Parallel.run(execution, "Leaving one out", Parallel.blocks(rows.size(), TILE), (block, workspace) -> {
            int from = block * TILE;
            double[][] features = LinearFunctions.features(map, rows, from, Math.min(rows.size(), from + TILE));
            for (int t = 0; t < targets.length; t++) {
                for (int i = 0; i < features.length; i++) {
                    residuals[t][from + i] =
                            targets[t][from + i] - Loops.dot(system.solutions()[t], features[i], dimension);
                }
            }
            system.factor().solveLower(features, workspace);
            for (int i = 0; i < features.length; i++) {
                double rest = 1 - Loops.dot(features[i], features[i], dimension);
                for (double[] residual : residuals) {
                    // With a leverage of 1, to rounding, the other rows say nothing about this one.
                    residual[from + i] /= rest > 1e-12 ? rest : Double.NaN;
                }
            }
        });
        return residuals;
    }

    @Override
    public Predictor<T> predictor(double[][] coefficients, double[] offsets) {
        return new LinearFunctions<>(map, coefficients, offsets);
    }
}
