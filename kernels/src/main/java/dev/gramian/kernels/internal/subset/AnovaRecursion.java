package dev.gramian.kernels.internal.subset;

import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import dev.gramian.core.internal.syntax.Expr;
import java.util.function.IntToDoubleFunction;
import java.util.function.ObjIntConsumer;

/**
 * The dynamic programme of the ANOVA kernel (Shawe-Taylor and Cristianini, 2004). It sums the products of base values
 * {@code kᵢ} over all subsets whose size is from {@code least} to {@code degree}.
 *
 * <p>The sums {@code eₛ} for each size are the elementary symmetric polynomials. They come from the recursion {@code eₛ
 * += kᵢ·eₛ₋₁}, which, unlike Newton's identities, cancels nothing.
 */
public record AnovaRecursion(int least, int degree) {
    public AnovaRecursion {
        Require.atLeast("An ANOVA kernel's degree", degree, 0);
    }

    public static AnovaRecursion of(boolean upTo, int degree) {
        return new AnovaRecursion(upTo ? 0 : degree, degree);
    }

    static String name(boolean upTo) {
        return upTo ? "anova_up_to" : "anova";
    }

    Expr.Call call() {
        return Expr.call(name(least < degree)).with("degree", degree);
    }

    /** The sum over subsets of every size is the product of {@code 1 + kᵢ}. */
    private boolean isComplete(int count) {
        return least == 0 && degree >= count;
    }

    /** Returns the sum for one pair, from its base values. */
    public double sum(int count, IntToDoubleFunction base) {
        if (isComplete(count)) {
            double product = 1;
            for (int i = 0; i < count; i++) {
                product += product * base.applyAsDouble(i);
            }
            return product;
        }
        double[] sums = new double[Math.min(degree, count) + 1];
        sums[0] = 1;
        for (int i = 0; i < count; i++) {
            double value = base.applyAsDouble(i);
            for (int s = Math.min(i + 1, sums.length - 1); s >= lowestNeeded(i, count); s--) {
                sums[s] += value * sums[s - 1];
            }
        }
        double total = 0;
        for (int s = least(); s < sums.length; s++) {
            total += sums[s];
        }
        return total;
    }

    /** Writes the sums for a tile, given a way to fill a tile with each base's values. */
    void sum(int count, ObjIntConsumer<Tile> base, Tile out, Workspace workspace) {
        if (isComplete(count)) {
            Tile factor = workspace.borrow(out);
            out.fill(1);
            for (int i = 0; i < count; i++) {
                base.accept(factor, i);
                for (int row = 0; row < out.height(); row++) {
                    Loops.addProduct(out.row(row), out.row(row), factor.row(row), out.width());
                }
            }
            workspace.release(1);
            return;
        }
        Tile[] sums = new Tile[Math.min(degree, count) + 1];
        for (int s = 0; s < sums.length; s++) {
            sums[s] = workspace.borrow(out);
            sums[s].fill(s == 0 ? 1 : 0);
        }
        for (int i = 0; i < count; i++) {
            base.accept(out, i);
            for (int s = Math.min(i + 1, sums.length - 1); s >= lowestNeeded(i, count); s--) {
                for (int row = 0; row < out.height(); row++) {
                    Loops.addProduct(sums[s].row(row), out.row(row), sums[s - 1].row(row), out.width());
                }
            }
        }
        out.fill(0);
        for (int s = least(); s < sums.length; s++) {
            out.addScaled(1, sums[s]);
        }
        workspace.release(sums.length);
    }

    /** Smaller subsets than this can't reach a wanted size with the bases that are left. */
    private int lowestNeeded(int i, int count) {
        return Math.max(1, least() - (count - 1 - i));
    }
}
