package dev.gramian.machines.smoothing;

import dev.gramian.core.InnerProductSpace;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.check.Numbers;
import dev.gramian.core.internal.check.Require;
import dev.gramian.core.internal.check.Values;
import dev.gramian.core.internal.engine.Inputs;
import dev.gramian.core.internal.engine.Matrices;
import dev.gramian.core.internal.engine.Panel;
import dev.gramian.core.internal.node.Node;
import dev.gramian.core.internal.node.OpaqueNode;
import dev.gramian.core.internal.profile.Space;
import dev.gramian.core.internal.work.Parallel;
import dev.gramian.core.internal.work.Workspace;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.RegressionLearner;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.internal.Predictor;
import dev.gramian.machines.internal.Targets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * Nadaraya–Watson regression: {@code f(x) = Σwᵢyᵢ / Σwᵢ}, with {@code wᵢ = K(‖x − xᵢ‖/h)}.
 *
 * <p>Predicting where a box or Epanechnikov window holds no training row throws an {@link InvalidInputException}.
 * Instances are immutable.
 *
 * @param <T> the type of the inputs
 */
public final class NadarayaWatson<T> implements RegressionLearner<T> {
    private final SmoothingKernel window;
    private final double bandwidth;
    private final InnerProductSpace<T> space;

    private NadarayaWatson(SmoothingKernel window, double bandwidth, InnerProductSpace<T> space) {
        this.window = Objects.requireNonNull(window, "window");
        this.bandwidth = Require.positive("The bandwidth", bandwidth);
        this.space = Objects.requireNonNull(space, "space");
    }

    /**
     * {@return the learner on dense vectors}
     *
     * @param window {@code K}
     * @param bandwidth {@code h > 0}
     */
    public static NadarayaWatson<double[]> of(SmoothingKernel window, double bandwidth) {
        return of(window, bandwidth, InnerProductSpace.dense());
    }

    /**
     * {@return the learner, with the distances of any space}
     *
     * @param <T> the type of the inputs
     * @param window {@code K}
     * @param bandwidth {@code h > 0}
     * @param space the space of the inputs
     */
    public static <T> NadarayaWatson<T> of(SmoothingKernel window, double bandwidth, InnerProductSpace<T> space) {
        return new NadarayaWatson<>(window, bandwidth, space);
    }

    @Override
    public Regressor<T> fit(List<? extends T> rows, double[] targets, Execution execution) {
        double[] checked = Targets.checked(rows.size(), targets, "target");
        Space<T> inner = Nodes.space(space);
        Node<T> distance = new OpaqueNode<>("squared distance", inner.squaredDistance());
        Node<T> guard = inner.kernel().orElse(distance);
        Inputs.check(guard, rows);
        List<T> kept = Values.snapshots(rows);
        return new Average(
                distance, guard, kept.get(0), Panel.blocks(distance, kept, Matrices.TILE, execution), checked);
    }

    private final class Average implements Regressor<T> {
        private final Node<T> distance;
        private final Node<T> guard;
        private final T reference;
        private final List<Panel<T>> panels;
        private final double[] targets;

        Average(Node<T> distance, Node<T> guard, T reference, List<Panel<T>> panels, double[] targets) {
            this.distance = distance;
            this.guard = guard;
            this.reference = reference;
            this.panels = panels;
            this.targets = targets;
        }

        @Override
        public double predict(T row) {
            Inputs.apply(guard, row, reference);
            double[] squares = squaredDistances(row);
            double nearest = Arrays.stream(squares).min().orElseThrow();
            // A common factor cancels, and without it Gaussian weights would all underflow far from the data.
            double shift = window == SmoothingKernel.GAUSSIAN ? nearest : 0;
            double total = 0;
            double mean = 0;
            for (int i = 0; i < squares.length; i++) {
                double weight = window.weight(Math.sqrt(squares[i] - shift) / bandwidth);
                total += weight;
                mean += weight == 0 ? 0 : weight / total * (targets[i] - mean);
            }
            if (total == 0) {
                throw new InvalidInputException("No training row is within the bandwidth of " + Numbers.exact(bandwidth)
                        + ": the nearest is " + Numbers.rounded(Math.sqrt(nearest), 4)
                        + " away. Widen it, or use the Gaussian window.");
            }
            return Predictor.requireFinite(new double[] {mean})[0];
        }

        private double[] squaredDistances(T row) {
            Panel<T> query = Panel.block(distance, List.of(row), 0, 1);
            Workspace workspace = new Workspace(Workspace.PLAIN);
            double[] squares = new double[targets.length];
            double[][] part = new double[1][Matrices.TILE];
            for (int p = 0; p < panels.size(); p++) {
                query.fill(panels.get(p), part, workspace);
                System.arraycopy(
                        part[0], 0, squares, p * Matrices.TILE, panels.get(p).size());
            }
            return squares;
        }

        @Override
        public double[] predictAll(List<? extends T> rows, Execution execution) {
            List<T> inputs = new ArrayList<>(rows);
            double[] predictions = new double[inputs.size()];
            Parallel.run(
                    execution,
                    "Predicting",
                    inputs.size(),
                    (i, workspace) ->
                            predictions[i] = Inputs.<T, Double>located("Row", i, inputs.get(i), this::predict));
            return predictions;
        }

        /** Nothing is solved, so there is nothing to fall short of. */
        @Override
        public Evidence evidence() {
            return Evidence.of(true, 0, 0);
        }
    }
}
