package dev.gramian.core.internal.numerics;

import dev.gramian.core.error.NumericalException;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.runtime.Parallel;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.decomposition.eig.symm.SymmetricQREigenHelper_DDRM;
import org.ejml.dense.row.decomposition.eig.symm.SymmetricQrAlgorithm_DDRM;
import org.ejml.dense.row.decomposition.svd.implicitqr.SvdImplicitQrAlgorithm_DDRM;

/**
 * The implicit QR iteration for tridiagonal and bidiagonal matrices, which may be overwritten. EJML chooses the
 * rotations. They are applied here, where the work can be interrupted.
 */
final class QrIteration {
    private QrIteration() {}

    /** Without the vectors, which are then empty, the time is only quadratic. */
    static Decompositions.Eigen eigen(double[] diagonal, double[] beside, boolean withVectors) {
        int n = diagonal.length;
        double[][] rows = withVectors ? identity(n) : new double[n][0];
        SymmetricQREigenHelper_DDRM steps = new SymmetricQREigenHelper_DDRM() {
            @Override
            protected void updateQ(int i, int j, double cosine, double sine) {
                Parallel.checkInterrupt();
                Loops.rotate(rows[i], rows[j], cosine, sine);
            }
        };
        steps.init(diagonal, beside, n);
        // EJML reports its rotations only if it has a matrix for them.
        steps.setQ(new DMatrixRMaj(1, 1));
        SymmetricQrAlgorithm_DDRM iteration = new SymmetricQrAlgorithm_DDRM(steps);
        requireConverged(iteration.process(n, null, null));
        return Decompositions.Eigen.sorted(
                IntStream.range(0, n).mapToDouble(iteration::getEigenvalue).toArray(), rows);
    }

    static Decompositions.Singular singular(double[] diagonal, double[] above) {
        int n = diagonal.length;
        double[][] left = identity(n);
        double[][] right = identity(n);
        SvdImplicitQrAlgorithm_DDRM iteration = new SvdImplicitQrAlgorithm_DDRM() {
            @Override
            protected void updateRotator(DMatrixRMaj side, int i, int j, double cosine, double sine) {
                Parallel.checkInterrupt();
                double[][] rows = side.numRows == 1 ? left : right;
                Loops.rotate(rows[i], rows[j], cosine, sine);
            }
        };
        iteration.setMatrix(n, n, diagonal, above);
        // These two only tell the sides apart.
        iteration.setUt(new DMatrixRMaj(1, 1));
        iteration.setVt(new DMatrixRMaj(2, 1));
        requireConverged(iteration.process());
        double[] signed = iteration.getSingularValues();
        for (int i = 0; i < n; i++) {
            Loops.affine(left[i], signed[i] < 0 ? -1 : 1, 0, n);
        }
        return Decompositions.Singular.sorted(
                Arrays.stream(signed, 0, n).map(Math::abs).toArray(), left, right);
    }

    private static double[][] identity(int n) {
        double[][] rows = new double[n][n];
        for (int i = 0; i < n; i++) {
            rows[i][i] = 1;
        }
        return rows;
    }

    private static void requireConverged(boolean converged) {
        if (!converged) {
            throw new NumericalException("The QR iteration didn't converge. Scale the inputs.");
        }
    }
}
