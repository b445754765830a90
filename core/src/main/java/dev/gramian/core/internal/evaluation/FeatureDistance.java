package dev.gramian.core.internal.evaluation;

import dev.gramian.core.error.NumericalException;
import dev.gramian.core.internal.runtime.Numbers;

/**
 * {@code k(x, x) + k(z, z) − 2k(x, z)}, and 0 where rounding makes that negative. All of these give the same values, so
 * they are equal, and a search over length scales can share one.
 *
 * @param resolution an error that doesn't matter, however small the distance is
 */
public record FeatureDistance(double resolution) implements PairGeometryFunction {
    @Override
    public double value(double xx, double xz, double zz) {
        return Math.max(0, (xx - xz) + (zz - xz));
    }

    @Override
    public void slopes(double xx, double xz, double zz, double[] out) {
        out[0] = 1;
        out[1] = -2;
        out[2] = 1;
    }

    @Override
    public boolean isDelicate(double xx, double xz, double zz) {
        return value(xx, xz, zz) < 0x1p-20 * (xx + zz);
    }

    @Override
    public void requireAccurate(double xx, double xz, double zz) {
        double error = Math.ulp(xx + zz);
        if (error > resolution && error > Cancellation.SPOILED * value(xx, xz, zz) && !(xx == xz && xz == zz)) {
            throw new NumericalException("A distance in a kernel's feature space is lost in rounding: its square is "
                    + Numbers.rounded(value(xx, xz, zz), 2) + ", between inputs whose squared lengths there are "
                    + Numbers.rounded(xx, 2) + ". Centre and scale the inputs.");
        }
    }

    /** Says whether a squared distance is one of these, or a function of one, and so has no direct form. */
    public static boolean underlies(Evaluator<?> distance) {
        return distance instanceof Transform<?> transform
                ? underlies(transform.operand())
                : distance instanceof Pullback<?, ?> pullback
                        ? underlies(pullback.operand())
                        : distance instanceof PairGeometry || distance instanceof Constant;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof FeatureDistance;
    }

    @Override
    public int hashCode() {
        return 1;
    }
}
