package dev.gramian.machines.gp;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.GramMatrices;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.evaluation.Panel;
import dev.gramian.core.internal.features.LandmarkFeatures;
import dev.gramian.core.internal.numerics.Cholesky;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Titsias's (2009) lower bound on the log marginal likelihood, with its gradient, for fixed landmarks. With Nyström's features
 * {@code Φ}, it is the likelihood under {@code ΦΦ'}, less each row's unexplained variance over twice its noise.
 */
final class VariationalBound<T> implements Likelihood<T> {
    /** Tuning may make the landmarks dependent. With this share added to their matrix's diagonal, it is still a lower bound. */
    private static final double JITTER = 1e-9;

    private static final int BLOCK = 128;

    private final List<T> landmarks;
    private final List<T> rows;
    private final Observations observed;
    private final Execution execution;

    VariationalBound(List<T> landmarks, List<T> rows, Observations observed, Execution execution) {
        this.landmarks = landmarks;
        this.rows = rows;
        this.observed = observed;
        this.execution = execution;
    }

    @Override
    public double evaluate(Node<T> node, double noise, double[] gradient) {
        double[][] own = GramMatrices.triangle(node, landmarks, execution);
        IntStream.range(0, own.length).forEach(i -> own[i][i] *= 1 + JITTER);
        Cholesky root = Cholesky.factor(own, 0, execution).orElse(null);
        if (root == null) {
            return Double.NEGATIVE_INFINITY;
        }
        LandmarkFeatures<T> features = new LandmarkFeatures<>(node, landmarks, root);
        WeightSpaceProcess<T> process =
                new WeightSpaceProcess<>(Nodes.featureMap(features), true, rows, observed, execution);
        WeightSpaceProcess.Posterior posterior = process.posterior(noise).orElse(null);
        if (posterior == null) {
            return Double.NEGATIVE_INFINITY;
        }
        if (gradient.length > 0) {
            new Gradient(node, features, posterior, noise).addTo(gradient);
        }
        return posterior.logLikelihood();
    }

    @Override
    public double withoutSignal() {
        return observed.withoutSignal();
    }

    /**
     * Let {@code S} be the weights' posterior covariance, {@code w} their mean, {@code L} the landmarks' factor, {@code dᵢ} a row's noise and
     * {@code rᵢ} its residual over that. The bound's derivative by a row's kernel values with the landmarks is
     * {@code L⁻ᵀ(rᵢw + (I − S)φᵢ/dᵢ)}, by its own value it is {@code −1/2dᵢ}, and by the landmarks' matrix it is
     * {@code −½L⁻ᵀ(ww' + S⁻¹ + S − 2I)L⁻¹}.
     */
    private final class Gradient {
        private final Node<T> node;
        private final LandmarkFeatures<T> features;
        private final WeightSpaceProcess.Posterior posterior;
        private final double[] noises;
        private final double least;
        private final int m = landmarks.size();
        /** The rows of {@code L⁻ᵀ}. */
        private final double[][] unwhiten;
        /** {@code I − S}. */
        private final double[][] explained = new double[m][m];

        Gradient(Node<T> node, LandmarkFeatures<T> features, WeightSpaceProcess.Posterior posterior, double noise) {
            this.node = node;
            this.features = features;
            this.posterior = posterior;
            noises = observed.noises(noise);
            least = observed.leastNoise(noise);
            unwhiten = features.factor().inverseColumns(execution);
            double[][] columns = posterior.factor().inverseColumns(execution);
            new Workspace(execution).multiply(columns, columns, 0, m, new Tile(explained, m, m));
            for (int i = 0; i < m; i++) {
                Loops.affine(explained[i], -least, 0, m);
                explained[i][i] += 1;
            }
        }

        void addTo(double[] gradient) {
            Panel<T> all = Panel.block(node, landmarks, 0, m);
            double[][] sums = new double[Parallel.blocks(rows.size(), BLOCK)][gradient.length];
            Parallel.run(execution, sums.length, (block, workspace) -> {
                Loops.addScaled(sums[block], 0, gradient, gradient.length);
                addRows(block, all, sums[block], workspace);
            });
            Stream.of(sums).forEach(sum -> Loops.addScaled(gradient, 1, sum, gradient.length));
            Workspace workspace = new Workspace(execution);
            all.addGradient(all, ofLandmarks(workspace), gradient, workspace);
        }

        private void addRows(int block, Panel<T> all, double[] sums, Workspace workspace) {
            int from = block * BLOCK;
            int count = Math.min(BLOCK, rows.size() - from);
            double[][] phi = Arrays.copyOf(workspace.borrow(count, m).rows(), count);
            Tile pulls = workspace.borrow(count, m);
            features.fill(rows, from, from + count, phi, workspace);
            workspace.multiply(phi, explained, 0, m, pulls);
            for (int i = 0; i < count; i++) {
                int row = from + i;
                double d = noises[row];
                double r = (observed.centred()[row] - Loops.dot(phi[i], posterior.weights(), m)) / d;
                double variance = Inputs.apply(node, rows.get(row), rows.get(row)) - Loops.dot(phi[i], pulls.row(i), m);
                sums[sums.length - 1] += (r * r + (variance / d - 1) / d) / 2 / observed.weights()[row];
                Loops.affine(pulls.row(i), 1 / d, 0, m);
                Loops.addScaled(pulls.row(i), r, posterior.weights(), m);
                Panel<T> one = Panel.block(node, rows, row, 1);
                one.addGradient(one, new double[][] {{-0.5 / d}}, sums, workspace);
            }
            workspace.multiply(Arrays.copyOf(pulls.rows(), count), unwhiten, 0, m, new Tile(phi, count, m));
            Panel.block(node, rows, block, BLOCK).addGradient(all, phi, sums, workspace);
            workspace.release(2);
        }

        private double[][] ofLandmarks(Workspace workspace) {
            double[] w = posterior.weights();
            double[][] middle = new double[m][m];
            for (int i = 0; i < m; i++) {
                for (int j = 0; j < m; j++) {
                    middle[i][j] = -(w[i] * w[j]
                                    + posterior.squares()[Math.max(i, j)][Math.min(i, j)] / least
                                    - explained[i][j])
                            / 2;
                }
            }
            Tile half = Tile.allocate(m, m);
            workspace.multiply(unwhiten, middle, 0, m, half);
            workspace.multiply(half.rows(), unwhiten, 0, m, new Tile(middle, m, m));
            IntStream.range(0, m).forEach(i -> middle[i][i] *= 1 + JITTER);
            return middle;
        }
    }
}
