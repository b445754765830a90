package dev.gramian.machines.internal.linear;

import dev.gramian.core.internal.numerics.SymmetricTiles;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.hipparchus.util.MathArrays;

/** The matrix {@code SAS}, for a diagonal {@code S}. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
public record ScaledTiles(SymmetricTiles matrix, double[] scales, double[] diagonal) implements SymmetricTiles {
    public static SymmetricTiles of(SymmetricTiles matrix, double[] scales) {
        return DoubleStream.of(scales).allMatch(scale -> scale == 1)
                ? matrix
                : new ScaledTiles(
                        matrix,
                        scales,
                        MathArrays.ebeMultiply(MathArrays.ebeMultiply(scales, scales), matrix.diagonal()));
    }

    @Override
    public int size() {
        return matrix.size();
    }

    @Override
    public void fill(int row, int column, Tile out, Workspace workspace) {
        matrix.fill(row, column, out, workspace);
        scale(out, row, Arrays.copyOfRange(scales, column * SIDE, column * SIDE + out.width()));
    }

    @Override
    public Columns columns(int[] chosen) {
        Columns columns = matrix.columns(chosen);
        double[] across = Vectors.pick(scales, chosen);
        return (strip, out, workspace) -> {
            columns.fill(strip, out, workspace);
            scale(out, strip, across);
        };
    }

    private void scale(Tile tile, int strip, double[] across) {
        for (int i = 0; i < height(strip); i++) {
            double[] values = tile.row(i);
            double own = scales[strip * SIDE + i];
            for (int j = 0; j < across.length; j++) {
                values[j] *= own * across[j];
            }
        }
    }
}
