package dev.gramian.machines.validation;

/**
 * One candidate of a {@link GridSearch}, with its cross-validated score. It is immutable.
 *
 * @param <P> the type of the machine's settings
 * @param <S> the type of the score
 */
public final class Trial<P, S> {
    private final int kernelIndex;
    private final P setting;
    private final HeldOut<?, S> heldOut;

    Trial(int kernelIndex, P setting, HeldOut<?, S> heldOut) {
        this.kernelIndex = kernelIndex;
        this.setting = setting;
        this.heldOut = heldOut;
    }

    /** {@return the kernel's place in the list, from 0} */
    public int kernelIndex() {
        return kernelIndex;
    }

    /** {@return the machine's settings} */
    public P setting() {
        return setting;
    }

    /** {@return the score of all the held-out predictions} */
    public S score() {
        return heldOut.score();
    }

    /** {@return the predictions, and the scores of the folds} */
    public HeldOut<?, S> heldOut() {
        return heldOut;
    }

    /** {@return whether every fold's fit converged} */
    public boolean converged() {
        return heldOut.converged();
    }

    @Override
    public String toString() {
        return "kernel " + kernelIndex + ", " + setting + ": " + score() + (converged() ? "" : ", NOT all converged");
    }
}
