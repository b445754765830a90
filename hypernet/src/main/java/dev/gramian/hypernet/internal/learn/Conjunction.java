package dev.gramian.hypernet.internal.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An edge under construction, and the rows of a sample that it matches so far. One thread reuses it for many edges. */
final class Conjunction {
    private final int[][] bins;
    private final GradientSample sample;
    private final List<Term> terms = new ArrayList<>();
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

    /** Starts again from some terms. */
    void reset(List<Term> from) {
        List<Term> copy = List.copyOf(from);
        terms.clear();
        rows = sample.rows;
        derivatives = sample.derivatives;
        count = rows.length;
        sum = 0;
        copy.forEach(this::add);
    }

    /** Adds a term in place of any that it makes idle, unless it is idle itself. */
    void add(Term term) {
        for (Term earlier : terms) {
            if (earlier.implies(term)) {
                return;
            }
        }
        terms.removeIf(term::implies);
        terms.add(term);
        int[] column = bins[term.variable()];
        byte[] admitted = term.admitted();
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

    List<Term> terms() {
        return terms;
    }

    /** Returns the first term on a variable, if there is one. */
    @Nullable
    Term termOn(int variable) {
        for (Term term : terms) {
            if (term.variable() == variable) {
                return term;
            }
        }
        return null;
    }

    /** Returns the number of its variables. */
    int order() {
        int order = 0;
        for (int k = 0; k < terms.size(); k++) {
            int earlier = 0;
            while (terms.get(earlier).variable() != terms.get(k).variable()) {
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

    /** Returns the gain that it would have without each of its terms. */
    double[] gainsWithout() {
        // For each row, 0 if no term refuses it, else one more than the number of the only one that does, or -1.
        int[] refusals = new int[sample.rows.length];
        for (int t = 0; t < terms.size(); t++) {
            refuse(terms.get(t), t + 1, refusals);
        }
        long[] sums = new long[terms.size() + 2];
        for (int k = 0; k < refusals.length; k++) {
            sums[refusals[k] + 1] += sample.derivatives[k];
        }
        double[] gains = new double[terms.size()];
        Arrays.setAll(gains, t -> sample.gain(sums[1] + sums[t + 2]));
        return gains;
    }

    private void refuse(Term term, int mark, int[] refusals) {
        int[] column = bins[term.variable()];
        byte[] admitted = term.admitted();
        for (int k = 0; k < refusals.length; k++) {
            refusals[k] |= (admitted[column[sample.rows[k]]] - 1) & (mark | -refusals[k] >> 31);
        }
    }

    /** Removes one term. */
    void remove(int place) {
        terms.remove(place);
        reset(terms);
    }
}
