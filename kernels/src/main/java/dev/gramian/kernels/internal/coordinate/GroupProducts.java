package dev.gramian.kernels.internal.coordinate;

import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.evaluation.Coordinatewise;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.Arrays;

/** A product of inner products, {@code Π_g ⟨x_g, z_g⟩}, over consecutive groups of coordinates of one size. */
record GroupProducts(int size) implements Coordinatewise {

    @Override
    public double pair(double[] x, double[] z) {
        double product = 1;
        for (int group = 0; group < x.length; group += size) {
            double sum = 0;
            for (int k = group; k < group + size; k++) {
                sum += x[k] * z[k];
            }
            product *= sum;
        }
        return product;
    }

    @Override
    public void row(double[] x, double[][] z, double[] out, int n, Workspace workspace) {
        double[] sum = workspace.borrow(1, n).row(0);
        Arrays.fill(out, 0, n, 1);
        for (int group = 0; group < x.length; group += size) {
            Arrays.fill(sum, 0, n, 0);
            for (int k = group; k < group + size; k++) {
                Loops.addScaled(sum, x[k], z[k], n);
            }
            Loops.multiply(out, sum, n);
        }
        workspace.release(1);
    }
}
