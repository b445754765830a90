package dev.gramian.core.internal.evaluation;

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
