package dev.gramian.core.internal.evaluation;

import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import dev.gramian.core.sparse.SparseVector;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code Σᵢ t(xᵢ, zᵢ)} over sparse vectors.
 *
 * <p>A block starts from what each vector gives against zero, and corrects that at the coordinates that a pair shares,
 * which an inverted index finds. Entries that cancellation could spoil are summed again as pairs.
 */
public record SparseSum(CoordinateTerm term) implements Evaluator<SparseVector> {
    @Override
    public double apply(SparseVector x, SparseVector z) {
        double sum = 0;
        int a = 0;
        int b = 0;
        while (a < x.nonZeroCount() || b < z.nonZeroCount()) {
            int left = a < x.nonZeroCount() ? x.indexAt(a) : Integer.MAX_VALUE;
            int right = b < z.nonZeroCount() ? z.indexAt(b) : Integer.MAX_VALUE;
            sum += term.term(left <= right ? x.valueAt(a++) : 0, right <= left ? z.valueAt(b++) : 0);
        }
        return sum;
    }

    @Override
    public Batch prepare(List<? extends SparseVector> inputs) {
        return new Prepared(inputs.toArray(new SparseVector[0]));
    }

    private final class Prepared implements Batch {
        private final SparseVector[] vectors;
        private final double[] againstZero;

        // Threads may race to set this. They compute the same thing, so either result will do.
        private volatile @Nullable InvertedIndex index;

        Prepared(SparseVector[] vectors) {
            this.vectors = vectors;
            this.againstZero = new double[vectors.length];
            for (int i = 0; i < vectors.length; i++) {
                for (int e = 0; e < vectors[i].nonZeroCount(); e++) {
                    againstZero[i] += term.term(vectors[i].valueAt(e), 0);
                }
            }
        }

        @Override
        public void fill(Batch columns, Tile out, Workspace workspace) {
            Prepared other = (Prepared) columns;
            InvertedIndex postings = other.index;
            if (postings == null) {
                postings = new InvertedIndex(other.vectors);
                other.index = postings;
            }
            out.fill(0);
            for (int i = 0; i < vectors.length; i++) {
                addShared(vectors[i], postings, out.row(i));
                addUnshared(i, other, out.row(i));
            }
        }

        private void addShared(SparseVector x, InvertedIndex postings, double[] row) {
            for (int e = 0; e < x.nonZeroCount(); e++) {
                double value = x.valueAt(e);
                double alone = term.term(value, 0);
                int slot = postings.slotOf(x.indexAt(e));
                for (int p = postings.start(slot); p < postings.start(slot + 1); p++) {
                    double z = postings.value(p);
                    row[postings.vector(p)] += term.term(value, z) - (alone + term.term(z, 0));
                }
            }
        }

        private void addUnshared(int i, Prepared other, double[] row) {
            for (int j = 0; j < other.vectors.length; j++) {
                double total = againstZero[i] + other.againstZero[j];
                boolean cancels = total != 0 && row[j] != 0;
                row[j] += total;
                if (cancels) {
                    double share = Cancellation.safeShare(vectors[i].nonZeroCount() + other.vectors[j].nonZeroCount());
                    if (!(Math.abs(row[j]) > share * Math.abs(total))) {
                        row[j] = apply(vectors[i], other.vectors[j]);
                    }
                }
            }
        }
    }
}
