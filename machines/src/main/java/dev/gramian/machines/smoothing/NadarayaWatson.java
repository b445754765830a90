package dev.gramian.machines.smoothing;

import dev.gramian.core.InnerProductSpace;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.machines.RegressionLearner;
import dev.gramian.machines.Regressor;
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
        return new LocalAverage<>(window, bandwidth, Nodes.space(space), rows, targets);
    }

    static {
        Kinds.register("localAverage", LocalAverage.class, part -> part.store(), LocalAverage::restore);
    }
}
