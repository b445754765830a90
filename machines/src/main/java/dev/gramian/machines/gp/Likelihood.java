package dev.gramian.machines.gp;

import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.evaluation.Batch;

/** The logarithm of a marginal likelihood, or of what stands in for one, as a function of the kernel and the noise. */
interface Likelihood<T> {
    /**
     * Returns the value, or minus infinity if a matrix can't be factored.
     *
     * @param gradient unless it is empty, the derivatives by the kernel's hyperparameters and then by the noise are added to it. It
     *     has {@link Batch#UNWANTED} where none is needed
     */
    double evaluate(Node<T> node, double noise, double[] gradient);

    /** Returns the value of a model that finds no signal. */
    double withoutSignal();
}
