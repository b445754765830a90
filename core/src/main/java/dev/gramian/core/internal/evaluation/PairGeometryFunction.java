package dev.gramian.core.internal.evaluation;

import dev.gramian.core.error.NumericalException;
import dev.gramian.core.internal.runtime.Numbers;

/** A function of {@code k(x, x)}, {@code k(x, z)} and {@code k(z, z)}: of the geometry of a pair in feature space. */
public interface PairGeometryFunction {
    /** {@code k(x, z) / √(k(x, x)·k(z, z))}, and 0 where either is 0. */
    PairGeometryFunction COSINE = new PairGeometryFunction() {
        @Override
        public double value(double xx, double xz, double zz) {
            if (xx == 0 || zz == 0) {
                return 0;
            }
            double cosine = xx == zz && xx > 0 ? xz / xx : xz / (Math.sqrt(xx) * Math.sqrt(zz));
            // Rounding may take it just past 1, where acos has no value. More than that is a fault to be shown.
            return Math.abs(cosine) > 1 && Math.abs(cosine) < 1 + 0x1p-46 ? Math.signum(cosine) : cosine;
        }

        @Override
        public void slopes(double xx, double xz, double zz, double[] out) {
            boolean zero = xx == 0 || zz == 0;
            double value = value(xx, xz, zz);
            out[0] = zero ? 0 : -value / (2 * xx);
            out[1] = value(xx, 1, zz);
            out[2] = zero ? 0 : -value / (2 * zz);
        }
    };

    /** Returns {@code k(x, x) + k(z, z) − 2k(x, z)}, and 0 where rounding makes that negative.
     *
     * @param resolution an error that doesn't matter, however small the distance is */
    static PairGeometryFunction squaredDistance(double resolution) {
        return new PairGeometryFunction() {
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
                    throw new NumericalException(
                            "A distance in a kernel's feature space is lost in rounding: its square is "
                                    + Numbers.rounded(value(xx, xz, zz), 2)
                                    + ", between inputs whose squared lengths there are " + Numbers.rounded(xx, 2)
                                    + ". Centre and scale the inputs.");
                }
            }
        };
    }

    double value(double xx, double xz, double zz);

    /** Writes the derivatives with respect to {@code xx}, {@code xz} and {@code zz}. */
    void slopes(double xx, double xz, double zz, double[] out);

    /** Says whether the value depends on {@code xz} having been rounded in the same way as the other two. */
    default boolean isDelicate(double xx, double xz, double zz) {
        return false;
    }

    /** Throws if cancellation has spoiled the value, which it can only where that is delicate. */
    default void requireAccurate(double xx, double xz, double zz) {}
}
