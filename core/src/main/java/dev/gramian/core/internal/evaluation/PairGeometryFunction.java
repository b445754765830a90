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
            return xx == zz && xx > 0 ? xz / xx : xz / (Math.sqrt(xx) * Math.sqrt(zz));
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

    /** {@code k(x, x) + k(z, z) − 2k(x, z)}, and 0 where rounding makes that negative. */
    PairGeometryFunction SQUARED_DISTANCE = new PairGeometryFunction() {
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
    };

    double value(double xx, double xz, double zz);

    /** Writes the derivatives with respect to {@code xx}, {@code xz} and {@code zz}. */
    void slopes(double xx, double xz, double zz, double[] out);

    /** Says whether the value depends on {@code xz} having been rounded in the same way as the other two. */
    default boolean isDelicate(double xx, double xz, double zz) {
        return false;
    }
}
