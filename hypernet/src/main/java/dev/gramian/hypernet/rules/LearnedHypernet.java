package dev.gramian.hypernet.rules;

import dev.gramian.machines.Evidence;
import dev.gramian.machines.InputSpace;
import dev.gramian.machines.Model;
import dev.gramian.machines.Relevance;
import dev.gramian.machines.variable.Variable;
import java.util.List;
import java.util.SortedMap;

/** The methods of a {@link RuleModel} that are the same for classes and for numbers. */
abstract class LearnedHypernet implements Model {
    final RuleSet learned;

    LearnedHypernet(RuleSet learned) {
        this.learned = learned;
    }

    /** {@return the variables of a row} */
    public List<Variable> variables() {
        return learned.network().index().variables();
    }

    /** {@return the number of rules} */
    public int edgeCount() {
        return learned.network().edges().size();
    }

    /** {@return each order's share of the rules' strength} */
    public SortedMap<Integer, Double> orderShares() {
        return learned.orderShares();
    }

    /**
     * {@return each variable's share in how the output varies, as {@link RuleModel#variableShares} describes}
     *
     * @param rows at least one
     */
    public List<Relevance> variableShares(List<? extends double[]> rows) {
        return new Sensitivity(learned.network(), rows).variableShares();
    }

    /**
     * {@return the pairs that interact most, as {@link RuleModel#interactions} describes}
     *
     * @param rows at least one
     * @param count the most to return, at least 0
     */
    public List<Interaction> interactions(List<? extends double[]> rows, int count) {
        return new Sensitivity(learned.network(), rows).interactions(count);
    }

    @Override
    public InputSpace inputSpace() {
        return InputSpace.of(double[].class);
    }

    @Override
    public Evidence evidence() {
        return learned.evidence();
    }

    @Override
    public String toString() {
        return learned.toString();
    }
}
