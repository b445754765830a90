package dev.gramian.core.internal.blas;

import java.util.Arrays;

/** Matrix products in plain loops, over panels that stay in the cache. */
public final class PortableAlgebra implements LinearAlgebra {
    public static final PortableAlgebra INSTANCE = new PortableAlgebra();

    private static final int PANEL_DEPTH = 64;
    private static final int STRIP_HEIGHT = 8;

    private PortableAlgebra() {}

    @Override
    public void multiply(double[][] a, double[][] b, int from, int to, double[][] out) {
        int width = b.length;
        for (int i = 0; i < a.length; i++) {
            Arrays.fill(out[i], 0, width, 0);
        }
        double[][] panel = new double[Math.min(PANEL_DEPTH, to - from)][width];
        for (int start = from; start < to; start += PANEL_DEPTH) {
            int depth = Math.min(PANEL_DEPTH, to - start);
            Loops.transpose(b, start, depth, panel);
            for (int top = 0; top < a.length; top += STRIP_HEIGHT) {
                addStrip(a, top, Math.min(a.length, top + STRIP_HEIGHT), start, depth, panel, out);
            }
        }
    }

    private static void addStrip(
            double[][] a, int top, int bottom, int start, int depth, double[][] panel, double[][] out) {
        int width = panel[0].length;
        int k = 0;
        for (; k + 4 <= depth; k += 4) {
            for (int i = top; i < bottom; i++) {
                Loops.addScaled4(out[i], a[i], start + k, panel, k, width);
            }
        }
        for (; k < depth; k++) {
            for (int i = top; i < bottom; i++) {
                Loops.addScaled(out[i], a[i][start + k], panel[k], width);
            }
        }
    }
}
