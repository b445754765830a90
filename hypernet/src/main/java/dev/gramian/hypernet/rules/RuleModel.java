package dev.gramian.hypernet.rules;

import dev.gramian.machines.Model;
import dev.gramian.machines.variable.Variable;
import java.util.List;
import java.util.SortedMap;

/**
 * A learned hypernetwork, read as rules. A rule's strength is its weight times its covariance with the target over the
 * training rows. A rule that matches much the same rows as a stronger one adds to that one's strength, and is listed
 * after those that say something new.
 *
 * <p>In the evidence, the objective is the penalised loss of the final edges, and the residual is the share of it that
 * other weights on those edges could still save. The search among edges has no such guarantee.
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
}
