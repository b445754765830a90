package dev.gramian.machines.neighbors;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.evaluation.Evaluable;
import dev.gramian.core.internal.evaluation.GramMatrices;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.evaluation.Panel;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.core.internal.runtime.Workspace;
import dev.gramian.machines.InputSpace;
import dev.gramian.machines.internal.Predictor;
import dev.gramian.machines.internal.ShiftFree;
import dev.gramian.machines.internal.vote.Ballots;
import dev.gramian.machines.internal.vote.KSmallest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/**
 * The search behind {@link NearestNeighbors}: it finds the nearest training rows by brute force, and adds up their
 * votes.
 *
 * <p>The terms of the distance that are the same for every row are left out: under a Gaussian, {@code 2 − 2k} would
 * round to 2 long before {@code k} underflows.
 */
final class Neighborhood<T> implements Predictor<T> {
    private static final int TILE = GramMatrices.TILE;
    private static final int QUERIES = 64;

    private final Node<T> kernel;
    private final Evaluable<T> measure;
    private final List<T> rows;
    private final List<Panel<T>> panels;

    private final double[] offsets;
    private final int count;
    private final Ballots ballots;

    Neighborhood(Node<T> kernel, List<? extends T> training, int count, Ballots ballots) {
        double total =
                IntStream.range(0, training.size()).mapToDouble(ballots::weight).sum();
        Require.that(
                count <= total,
                "The number of neighbours",
                "at most the " + (total == training.size() ? "number of rows, " : "rows' total weight, ")
                        + Numbers.rounded(total, 10),
                count);
        Inputs.check(kernel, training);
        this.kernel = kernel;
        this.count = count;
        this.ballots = ballots;
        rows = Values.snapshots(training);
        measure = ShiftFree.of(kernel);
        offsets = Inputs.diagonal(measure, rows);
        Loops.affine(offsets, 1, -offsets[0], offsets.length);
        panels = Panel.blocks(measure, rows, TILE, Workspace.PLAIN);
    }

    @Override
    public double[] apply(T row) {
        Inputs.apply(kernel, row, rows.get(0));
        return vote(Panel.block(measure, List.of(row), 0, 1), new Workspace(Workspace.PLAIN))[0];
    }

    @Override
    public void stream(List<? extends T> queries, Execution execution, ObjIntConsumer<double[]> sink) {
        List<T> inputs = new ArrayList<>(queries);
        Inputs.check(kernel, inputs, rows.get(0), "Row");
        Parallel.run(execution, "Predicting", Parallel.blocks(inputs.size(), QUERIES), (block, workspace) -> {
            double[][] votes = vote(Panel.block(measure, inputs, block, QUERIES), workspace);
            for (int i = 0; i < votes.length; i++) {
                sink.accept(votes[i], block * QUERIES + i);
            }
        });
    }

    @Override
    public InputSpace inputSpace() {
        return Predictor.inputSpace(kernel, rows);
    }

    private double[][] vote(Panel<T> queries, Workspace workspace) {
        KSmallest[] nearest = new KSmallest[queries.size()];
        Arrays.setAll(nearest, i -> new KSmallest(count, ballots::weight));
        Tile tile = workspace.borrow(queries.size(), TILE);
        for (int p = 0; p < panels.size(); p++) {
            int width = panels.get(p).size();
            double[] own = Arrays.copyOfRange(offsets, p * TILE, p * TILE + width);
            queries.fill(panels.get(p), tile.rows(), workspace);
            for (int i = 0; i < nearest.length; i++) {
                Loops.affine(tile.row(i), -2, 0, width);
                Loops.addScaled(tile.row(i), 1, own, width);
                nearest[i].offer(tile.row(i), p * TILE, width);
            }
        }
        workspace.release(1);
        double[][] votes = new double[nearest.length][ballots.outputs()];
        for (int i = 0; i < nearest.length; i++) {
            double[] own = votes[i];
            nearest[i].forEach((row, share) -> ballots.add(row, share, own));
        }
        return votes;
    }

    Archive store() {
        return new Archive()
                .put("neighbors", count)
                .put("rows", new Archive.KernelRows<>(kernel, rows, false))
                .put("ballots", ballots);
    }

    static <T> Neighborhood<T> restore(Archive archive) {
        Archive.KernelRows<T> kept = archive.part("rows");
        return new Neighborhood<>(kept.kernel(), kept.rows(), archive.integer("neighbors"), archive.part("ballots"));
    }
}
