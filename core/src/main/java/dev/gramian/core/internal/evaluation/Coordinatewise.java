package dev.gramian.core.internal.evaluation;

import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.List;

/**
 * An evaluator on dense vectors that loops over their coordinates, such as a product of one-dimensional kernels. For a
 * block, each coordinate updates a whole row of the result, so that the inner loop vectorises.
 */
public interface Coordinatewise extends Evaluator<double[]> {
    double pair(double[] x, double[] z);

    /** Writes the values of {@code x} against {@code n} vectors, where {@code z} has one array for each coordinate. */
    void row(double[] x, double[][] z, double[] out, int n, Workspace workspace);

    @Override
    default double apply(double[] x, double[] z) {
        DenseRows.checkPair(x, z);
        return pair(x, z);
    }

    @Override
    default Batch prepare(List<? extends double[]> inputs) {
        return new Prepared(this, new DenseRows(inputs));
    }

    /** The vectors of one side of a block. */
    record Prepared(Coordinatewise owner, DenseRows vectors) implements Batch {
        @Override
        public void fill(Batch columns, Tile out, Workspace workspace) {
            DenseRows others = ((Prepared) columns).vectors;
            Require.sameLength(vectors.dimension(), others.dimension());
            for (int i = 0; i < out.height(); i++) {
                owner.row(vectors.rows()[i], others.byCoordinate(), out.row(i), out.width(), workspace);
            }
        }
    }
}
