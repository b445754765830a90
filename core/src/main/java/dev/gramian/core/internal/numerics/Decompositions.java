package dev.gramian.core.internal.numerics;

import dev.gramian.core.error.NumericalException;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.SingularOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;
import org.ejml.interfaces.decomposition.SingularValueDecomposition_F64;

/** The symmetric eigendecomposition and the thin SVD of small or narrow matrices, by EJML on either engine. */
public final class Decompositions {
    private Decompositions() {}

    /** Eigenvalues in increasing order; {@code vectors[i]} is the unit eigenvector of {@code values[i]}. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or shared.
    public record Eigen(double[] values, double[][] vectors) {}

    /** A thin SVD in decreasing order; {@code left[i]} and {@code right[i]} belong to {@code values[i]}. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or shared.
    public record Singular(double[] values, double[][] left, double[][] right) {}

    /** Decomposes a finite symmetric matrix, or returns nothing if the iteration doesn't converge. */
    public static Optional<Eigen> eigen(double[][] symmetric) {
        int n = symmetric.length;
        EigenDecomposition_F64<DMatrixRMaj> solver = DecompositionFactory_DDRM.eig(n, true, true);
        if (!solver.decompose(new DMatrixRMaj(symmetric))) {
            return Optional.empty();
        }
        int[] order = Ranking.ascending(n, i -> solver.getEigenvalue(i).real).toArray();
        return Optional.of(new Eigen(
                Arrays.stream(order)
                        .mapToDouble(i -> solver.getEigenvalue(i).real)
                        .toArray(),
                Arrays.stream(order)
                        .mapToObj(i -> Objects.requireNonNull(solver.getEigenVector(i)).data)
                        .toArray(double[][]::new)));
    }

    /** Decomposes a finite symmetric matrix made from a machine's inputs, or throws if the iteration doesn't converge. */
    public static Eigen convergedEigen(double[][] symmetric) {
        return eigen(symmetric)
                .orElseThrow(() -> new NumericalException("The eigenvalues didn't converge. Scale the inputs."));
    }

    public static Singular singular(double[][] rows) {
        SingularValueDecomposition_F64<DMatrixRMaj> solver =
                DecompositionFactory_DDRM.svd(rows.length, rows[0].length, true, true, true);
        if (!solver.decompose(new DMatrixRMaj(rows))) {
            throw new NumericalException("The singular value decomposition didn't converge. Scale the columns.");
        }
        DMatrixRMaj left = solver.getU(null, true);
        DMatrixRMaj right = solver.getV(null, true);
        double[] values = Arrays.copyOf(solver.getSingularValues(), solver.numberOfSingularValues());
        SingularOps_DDRM.descendingOrder(left, true, values, values.length, right, true);
        return new Singular(values, left.get2DData(), right.get2DData());
    }
}
