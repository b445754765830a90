package dev.gramian.machines.validation;

import dev.gramian.machines.Evidence;
import java.util.List;

/**
 * The result of cross-validation: each row, predicted by the model that wasn't fitted to it.
 *
 * @param <P> the type of a prediction
 * @param <S> the type of the score
 */
public final class HeldOut<P, S> {
    private final List<P> predictions;
    private final S score;
    private final List<Evidence> evidence;

    HeldOut(List<P> predictions, S score, List<Evidence> evidence) {
        this.predictions = List.copyOf(predictions);
        this.score = score;
        this.evidence = List.copyOf(evidence);
    }

    /** {@return the prediction for each row, in the rows' order} */
    public List<P> predictions() {
        return predictions;
    }

    /** {@return the score of all those predictions together} */
    public S score() {
        return score;
    }

    /** {@return the evidence of each fold's fit} */
    public List<Evidence> evidence() {
        return evidence;
    }

    /** {@return whether every fold's fit converged} */
    public boolean converged() {
        return evidence.stream().allMatch(Evidence::converged);
    }

    @Override
    public String toString() {
        return score + " in " + evidence.size() + " folds" + (converged() ? "" : ", NOT all converged");
    }
}
