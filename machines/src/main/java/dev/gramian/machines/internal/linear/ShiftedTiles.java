package dev.gramian.machines.internal.linear;

import dev.gramian.core.internal.numerics.SymmetricTiles;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.stream.DoubleStream;
import org.hipparchus.util.MathArrays;

/** A matrix with some amounts added to its diagonal. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
public record ShiftedTiles(SymmetricTiles matrix, double[] amounts, double[] diagonal) implements SymmetricTiles {
    public static SymmetricTiles of(SymmetricTiles matrix, double[] amounts) {
        return DoubleStream.of(amounts).allMatch(amount -> amount == 0)
                ? matrix
                : new ShiftedTiles(matrix, amounts, MathArrays.ebeAdd(matrix.diagonal(), amounts));
    }

    @Override
    public int size() {
        return matrix.size();
    }

    @Override
    public boolean isHeld() {
        return matrix.isHeld();
    }

    @Override
    public void fill(int row, int column, Tile out, Workspace workspace) {
        matrix.fill(row, column, out, workspace);
        for (int i = 0; row == column && i < height(row); i++) {
            out.row(i)[i] += amounts[row * SIDE + i];
        }
    }

    @Override
    public Columns columns(int[] chosen) {
        Columns columns = matrix.columns(chosen);
        return (strip, out, workspace) -> {
            columns.fill(strip, out, workspace);
            for (int j = 0; j < chosen.length; j++) {
                if (chosen[j] / SIDE == strip) {
                    out.row(chosen[j] % SIDE)[j] += amounts[chosen[j]];
                }
            }
        };
    }
}
