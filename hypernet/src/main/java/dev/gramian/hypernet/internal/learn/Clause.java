package dev.gramian.hypernet.internal.learn;

import dev.gramian.hypernet.internal.match.BinnedRows;
import dev.gramian.hypernet.internal.match.ConditionIndex;
import dev.gramian.hypernet.internal.match.Edge;
import dev.gramian.hypernet.internal.match.VariableBins;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One step in the growth of an edge: a bound on a number, some levels of a category, or that a value is missing.
 *
 * @param conditions their numbers in the index, which are several only for a set of levels
 * @param admitted by bin, 1 if a row passes, and 0 if not
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
record Clause(int variable, int[] conditions, byte[] admitted) {
    /** Makes the clause that admits what any of some conditions does. They are numbered within the variable. */
    static Clause of(ConditionIndex index, int variable, int... locals) {
        VariableBins binning = index.binning(variable);
        byte[] admitted = new byte[BinnedRows.binCount(binning)];
        int[] conditions = new int[locals.length];
        for (int k = 0; k < locals.length; k++) {
            conditions[k] = index.global(variable, locals[k]);
            int cut = locals[k] / 2;
            if (locals[k] == binning.missingCondition()) {
                admitted[binning.missingBin()] = 1;
            } else if (!binning.isOrdered()) {
                admitted[locals[k]] = 1;
            } else if (locals[k] % 2 == 0) {
                Arrays.fill(admitted, 0, cut + 1, (byte) 1);
            } else {
                Arrays.fill(admitted, cut + 1, binning.missingBin(), (byte) 1);
            }
        }
        return new Clause(variable, conditions, admitted);
    }

    static List<Clause> all(ConditionIndex index, Edge edge) {
        List<Clause> clauses = new ArrayList<>();
        for (int k = 0, end; k < edge.size(); k = end) {
            end = index.alternativesEnd(edge, k);
            clauses.add(of(
                    index,
                    index.variableOf(edge.condition(k)),
                    IntStream.range(k, end)
                            .map(j -> index.local(edge.condition(j)))
                            .toArray()));
        }
        return clauses;
    }

    static Edge edge(List<Clause> clauses, int output) {
        int[] conditions = new int[0];
        for (Clause clause : clauses) {
            conditions = Arrays.copyOf(conditions, conditions.length + clause.conditions.length);
            System.arraycopy(
                    clause.conditions,
                    0,
                    conditions,
                    conditions.length - clause.conditions.length,
                    clause.conditions.length);
        }
        return new Edge(conditions, output);
    }

    /** Says whether this admits no more than another does, which then adds nothing. */
    boolean implies(Clause other) {
        if (variable != other.variable) {
            return false;
        }
        for (int bin = 0; bin < admitted.length; bin++) {
            if (admitted[bin] > other.admitted[bin]) {
                return false;
            }
        }
        return true;
    }
}
