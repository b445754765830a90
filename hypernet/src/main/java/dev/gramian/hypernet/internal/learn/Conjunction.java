package dev.gramian.hypernet.internal.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An edge under construction, and the rows of a sample that it matches so far. One thread reuses it for many edges. */
final class Conjunction {
    private final int[][] bins;
    private final GradientSample sample;
    private final List<Clause> clauses = new ArrayList<>();
    private final int[] ownRows;
    private final long[] ownDerivatives;
    private int[] rows;
    private long[] derivatives;
    private int count;
    private long sum;

    Conjunction(int[][] bins, GradientSample sample) {
        this.bins = bins;
        this.sample = sample;
        rows = sample.rows;
        derivatives = sample.derivatives;
        count = rows.length;
        ownRows = new int[count];
        ownDerivatives = new long[count];
    }

    /** Starts again from some clauses. */
    void reset(List<Clause> from) {
        List<Clause> copy = List.copyOf(from);
        clauses.clear();
        rows = sample.rows;
        derivatives = sample.derivatives;
        count = rows.length;
        sum = 0;
        copy.forEach(this::add);
    }

    /** Adds a clause in place of any that it makes idle, unless it is idle itself. */
    void add(Clause clause) {
        for (Clause earlier : clauses) {
            if (earlier.implies(clause)) {
                return;
            }
        }
        clauses.removeIf(clause::implies);
        clauses.add(clause);
        int[] column = bins[clause.variable()];
        byte[] admitted = clause.admitted();
        int[] from = rows;
        long[] values = derivatives;
        int kept = 0;
        long total = 0;
        for (int k = 0; k < count; k++) {
            int row = from[k];
            long value = values[k];
            int passes = admitted[column[row]];
            ownRows[kept] = row;
            ownDerivatives[kept] = value;
            total += value & -passes;
            kept += passes;
        }
        rows = ownRows;
        derivatives = ownDerivatives;
        count = kept;
        sum = total;
    }

    List<Clause> clauses() {
        return clauses;
    }

    /** Returns the first clause on a variable, if there is one. */
    @Nullable
    Clause clauseOn(int variable) {
        for (Clause clause : clauses) {
            if (clause.variable() == variable) {
                return clause;
            }
        }
        return null;
    }

    /** Returns the number of its variables. */
    int order() {
        int order = 0;
        for (int k = 0; k < clauses.size(); k++) {
            int earlier = 0;
            while (clauses.get(earlier).variable() != clauses.get(k).variable()) {
                earlier++;
            }
            order += earlier == k ? 1 : 0;
        }
        return order;
    }

    int count() {
        return count;
    }

    /** Returns one of the matching rows, by its place among them. */
    int row(int place) {
        return rows[place];
    }

    double gain() {
        return sample.gain(sum);
    }

    /** Writes the sum of the derivatives of the matching rows in each of the first bins of a variable. */
    void histogram(int variable, long[] out, int size) {
        Arrays.fill(out, 0, size, 0);
        int[] column = bins[variable];
        int[] from = rows;
        long[] values = derivatives;
        for (int k = 0; k < count; k++) {
            out[column[from[k]]] += values[k];
        }
    }

    /** Returns the gain that it would have without each of its clauses. */
    double[] gainsWithout() {
        // For each row, 0 if no clause refuses it, else one more than the number of the only one that does, or -1.
        int[] refusals = new int[sample.rows.length];
        for (int t = 0; t < clauses.size(); t++) {
            refuse(clauses.get(t), t + 1, refusals);
        }
        long[] sums = new long[clauses.size() + 2];
        for (int k = 0; k < refusals.length; k++) {
            sums[refusals[k] + 1] += sample.derivatives[k];
        }
        double[] gains = new double[clauses.size()];
        Arrays.setAll(gains, t -> sample.gain(sums[1] + sums[t + 2]));
        return gains;
    }

    private void refuse(Clause clause, int mark, int[] refusals) {
        int[] column = bins[clause.variable()];
        byte[] admitted = clause.admitted();
        for (int k = 0; k < refusals.length; k++) {
            refusals[k] |= (admitted[column[sample.rows[k]]] - 1) & (mark | -refusals[k] >> 31);
        }
    }

    /** Removes one clause. */
    void remove(int place) {
        clauses.remove(place);
        reset(clauses);
    }
}
