package dev.gramian.machines.ridge;

import dev.gramian.core.Kernel;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.InputSpace;
import dev.gramian.machines.Model;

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

    @Override
    public InputSpace inputSpace() {
        return fit.predictor().inputSpace();
    }

    @Override
    public Evidence evidence() {
        return fit.evidence();
    }
}
