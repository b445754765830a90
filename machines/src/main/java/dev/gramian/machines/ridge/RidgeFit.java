package dev.gramian.machines.ridge;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.Kernel;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.InputSpace;
import dev.gramian.machines.Model;
import dev.gramian.machines.internal.LinearFunctions;
import java.util.Optional;

/**
 * What ridge models have in common, for one target or for many.
 *
 * @param <T> the type of the inputs
 */
abstract class RidgeFit<T> implements Model {
    final RidgeProblem.Fit<T> fit;

    RidgeFit(RidgeProblem.Fit<T> fit) {
        this.fit = fit;
    }

    /** {@return the kernel, or the inner product of the feature map} */
    public Kernel<T> kernel() {
        return (Kernel<T>) fit.predictor().kernel();
    }

    /** {@return {@code λ}, as given or chosen, without any jitter} */
    public double lambda() {
        return fit.lambda();
    }

    /** {@return the feature map, if the model was fitted to one} */
    public Optional<FeatureMap<T>> featureMap() {
        return fit.predictor() instanceof LinearFunctions<T> linear ? Optional.of(linear.map()) : Optional.empty();
    }

    @Override
    public InputSpace inputSpace() {
        return fit.predictor().inputSpace();
    }

    @Override
    public Evidence evidence() {
        return fit.evidence();
    }
}
