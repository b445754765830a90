package dev.gramian.hypernet.rules;

import dev.gramian.machines.Model;
import dev.gramian.machines.Relevance;
import dev.gramian.machines.variable.Variable;
import java.util.List;
import java.util.SortedMap;

/**
 * A learned hypernetwork, read as rules. A rule's strength is its weight times its covariance with the target over the
 * training rows. Rules are ranked by that strength times the variance that they explain alone. One that matches much the same rows as a better one adds to that one's rank, and is listed after those that say something new.
 *
 * <p>In the evidence of a large model, the iterations are rounds of boosting, and the objective is the training loss. The
 * residual is the share of a constant's held-out loss that the last rounds still took off. For a model that was cut to a
 * limit on its edges, the objective is its penalised loss against the large model, and the residual is the share of it
 * that other weights could still save. The search among edges has no such guarantee.
 *
 * @param <R> the type of the rules
 */
public sealed interface RuleModel<R extends Rule> extends Model permits HypernetClassifier, HypernetRegressor {
    /** {@return the variables of a row} */
    List<Variable> variables();

    /** {@return the number of edges, each of which is a rule} */
    int edgeCount();

    /** {@return each order's share of the rules' strength} */
    SortedMap<Integer, Double> orderShares();

    /**
     * {@return the strongest rules, with their figures on the training rows}
     *
     * @param count the most to return, at least 0
     */
    List<R> rules(int count);

    /**
     * {@return the strongest rules that match a row} A classifier gives those of the class that it predicts.
     *
     * @param row the input
     * @param count the most to return, at least 0
     */
    List<R> explain(double[] row, int count);

    /**
     * {@return each variable's share in how the model's output varies over some rows, the largest first} A variable counts
     * by the variance that it causes, alone and with others. For classes the output is the log odds.
     *
     * @param rows at least one, such as the training rows; at most 1024 of them are used
     */
    default List<Relevance> relevance(List<? extends double[]> rows) {
        return sensitivity(rows).relevance();
    }

    /**
     * {@return the pairs of variables that interact most, the strongest first} They are sought among the ten variables
     * with the largest shares.
     *
     * @param rows at least one, such as the training rows; at most 1024 of them are used
     * @param count the most to return, at least 0
     */
    default List<Interaction> interactions(List<? extends double[]> rows, int count) {
        return sensitivity(rows).interactions(count);
    }

    private Sensitivity sensitivity(List<? extends double[]> rows) {
        return new Sensitivity(((LearnedHypernet) this).learned.network(), rows);
    }
}
