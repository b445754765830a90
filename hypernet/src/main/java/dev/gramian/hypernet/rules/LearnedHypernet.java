package dev.gramian.hypernet.rules;

import dev.gramian.machines.Evidence;
import dev.gramian.machines.InputSpace;
import dev.gramian.machines.Model;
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
