package dev.gramian.io.internal.parts;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.engine.Inputs;
import dev.gramian.core.internal.engine.Matrices;
import dev.gramian.core.internal.engine.Panel;
import dev.gramian.core.internal.node.Node;
import dev.gramian.core.internal.store.Archive;
import dev.gramian.core.internal.work.Tile;
import dev.gramian.core.internal.work.Workspace;
import dev.gramian.machines.Model;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Finds the inputs on which a local kernel has all but vanished against every row that a model keeps. */
public final class Remoteness {
    private static final double NEAR = 0.01;

    private Remoteness() {}

    /** Returns a test of the inputs of a model that is no pipeline. Under a kernel that isn't local, none is far. */
    @SuppressWarnings("unchecked") // The kept rows are of the model's own input type.
    public static <T> Function<List<T>, BitSet> of(Model model) {
        Optional<Archive.KernelRows<?>> found = Parts.kernelRows(model);
        if (found.isEmpty() || found.get().kernel().spectrum().isEmpty()) {
            return rows -> new BitSet();
        }
        Archive.KernelRows<T> kept = (Archive.KernelRows<T>) found.get();
        List<Panel<T>> panels = Panel.blocks(kept.kernel(), kept.rows(), Matrices.TILE, Workspace.PLAIN);
        double least = NEAR * kept.kernel().spectrum().orElseThrow().mass();
        return rows -> far(kept.kernel(), panels, least, rows);
    }

    /** Most rows meet a near one in the first panel, and drop out. */
    private static <T> BitSet far(Node<T> kernel, List<Panel<T>> panels, double least, List<T> rows) {
        Inputs.check(kernel, rows);
        BitSet far = new BitSet();
        far.set(0, rows.size());
        Workspace workspace = new Workspace(Execution.defaults());
        for (Panel<T> panel : panels) {
            int[] left = far.stream().toArray();
            for (int from = 0; from < left.length; from += Matrices.TILE) {
                int[] some = Arrays.copyOfRange(left, from, Math.min(left.length, from + Matrices.TILE));
                Tile tile = workspace.borrow(some.length, panel.size());
                Panel.select(kernel, rows, some).fill(panel, tile.rows(), workspace);
                for (int i = 0; i < some.length; i++) {
                    far.set(
                            some[i],
                            Arrays.stream(tile.row(i), 0, panel.size()).allMatch(value -> Math.abs(value) < least));
                }
                workspace.release(1);
            }
        }
        return far;
    }
}
