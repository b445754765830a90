package dev.gramian.verification.internal.witness;

import dev.gramian.core.internal.evaluation.GramEstimate;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Some points with their Gram matrix {@code G}, and the error scales {@code S} of its entries, as {@link GramEstimate}
 * defines them. A subset shares the matrix, and evaluates nothing again.
 */
public final class PointSet<T> {
    private final List<T> all;
    private final GramEstimate gram;
    private final int[] kept;

    PointSet(List<T> all, GramEstimate gram, int[] kept) {
        this.all = all;
        this.gram = gram;
        this.kept = kept;
    }

    public int size() {
        return kept.length;
    }

    public List<T> points() {
        return Arrays.stream(kept).mapToObj(all::get).toList();
    }

    public double value(int i, int j) {
        return gram.value(kept[i], kept[j]);
    }

    public double scale(int i, int j) {
        return gram.scale(kept[i], kept[j]);
    }

    public PointSet<T> subset(int... indices) {
        return new PointSet<>(
                all, gram, Arrays.stream(indices).map(i -> kept[i]).toArray());
    }

    /** Returns {@code u'Gu} with no rounding at all. */
    BigDecimal exactForm(double[] weights) {
        BigDecimal total = BigDecimal.ZERO;
        for (int i = 0; i < size(); i++) {
            ExactSum row = new ExactSum();
            for (int j = 0; j < size(); j++) {
                row.addProduct(weights[j], value(i, j));
            }
            total = total.add(row.value().multiply(new BigDecimal(weights[i])));
        }
        return total;
    }

    /** Returns the same matrix for other points, on which the function has the same values. */
    public PointSet<T> renamed(UnaryOperator<T> equivalent) {
        return new PointSet<>(all.stream().map(equivalent).toList(), gram, kept);
    }
}
