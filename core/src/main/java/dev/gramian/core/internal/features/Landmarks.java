package dev.gramian.core.internal.features;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.evaluation.Evaluable;
import dev.gramian.core.internal.evaluation.GramMatrices;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.evaluation.Panel;
import dev.gramian.core.internal.numerics.Cholesky;
import dev.gramian.core.internal.numerics.PivotedCholesky;
import dev.gramian.core.internal.numerics.RandomDraws;
import dev.gramian.core.internal.numerics.Ranking;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.ProgressMeter;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.RowErrors;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.core.internal.runtime.WorkspacePool;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Chooses the landmarks of a Nyström approximation, uniformly or by randomly pivoted Cholesky (Chen, Epperly, Tropp and
 * Webber, 2022). It drops those that are linearly dependent on the others in feature space.
 */
public final class Landmarks {
    /** A row whose squared distance from the span of the others is below this share of its own is in that span. */
    private static final double DEPENDENT = 1e-10;

    private static final int BATCH = 32;

    private Landmarks() {}

    /** Returns a uniform sample, in the rows' order, in memory that depends on its size alone (Floyd's method). */
    public static <T> List<T> sample(Evaluable<T> kernel, List<? extends T> rows, int count, RandomGenerator random) {
        int n = Require.atLeast("The number of rows", rows.size(), 1);
        SortedSet<Integer> chosen = new TreeSet<>();
        for (int last = n - Math.min(n, count); last < n; last++) {
            if (!chosen.add(random.nextInt(last + 1))) {
                chosen.add(last);
            }
        }
        List<T> sample = new ArrayList<>();
        for (int row : chosen) {
            sample.add(RowErrors.<T, T>located("Row", row, rows.get(row), input -> {
                Inputs.apply(kernel, input, sample.isEmpty() ? input : sample.get(0));
                return Values.snapshot(input);
            }));
        }
        return sample;
    }

    /** Keeps all the rows if they are independent, and otherwise enough of them to span the rest. */
    public static <T> LandmarkFeatures<T> all(Evaluable<T> kernel, List<T> rows, Execution execution) {
        int m = rows.size();
        GramMatrices.requireRoom(m, m, 1.5, execution, "Or use fewer landmarks.");
        double[] diagonal = Inputs.diagonal(kernel, rows);
        return Cholesky.factor(GramMatrices.triangle(kernel, rows, execution), 0, execution)
                .filter(factor -> {
                    double[] inverse = factor.inverseDiagonal(execution);
                    return IntStream.range(0, m).allMatch(i -> inverse[i] * diagonal[i] * DEPENDENT < 1);
                })
                .map(factor -> new LandmarkFeatures<>(kernel, rows, factor))
                .orElseGet(() -> pivot(kernel, rows, m, Landmarks::largest, execution));
    }

    /**
     * Draws each landmark in proportion to what the earlier ones leave of its diagonal entry. A batch is drawn at once,
     * and each of it is accepted with the share of that which is still left, so the law is that of drawing them singly.
     */
    public static <T> LandmarkFeatures<T> randomlyPivoted(
            Evaluable<T> kernel, List<T> rows, int count, RandomGenerator random, Execution execution) {
        return pivot(
                kernel,
                rows,
                count,
                residuals -> {
                    double[] cumulative = RandomDraws.cumulative(residuals);
                    int[] proposed = IntStream.generate(() -> RandomDraws.index(cumulative, random))
                            .limit(BATCH)
                            .toArray();
                    return new Proposal(
                            proposed,
                            IntStream.of(proposed)
                                    .mapToDouble(row -> random.nextDouble() * residuals[row])
                                    .toArray());
                },
                execution);
    }

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Proposal(int[] rows, double[] floors) {}

    /** Proposes the largest residuals. One that an earlier of the batch has mostly explained waits for a later batch. */
    private static Proposal largest(double[] residuals) {
        int[] rows = Ranking.ascending(residuals.length, row -> -residuals[row])
                .limit(BATCH)
                .toArray();
        return new Proposal(
                rows,
                IntStream.of(rows).mapToDouble(row -> 0.25 * residuals[rows[0]]).toArray());
    }

    private static <T> LandmarkFeatures<T> pivot(
            Evaluable<T> kernel, List<T> rows, int count, Function<double[], Proposal> proposer, Execution execution) {
        int n = rows.size();
        int most = Math.min(count, n);
        Memory.require(
                most * (n + most / 2.0), execution, "Choosing " + Numbers.count(most, "landmark"), "Or choose fewer.");
        double[] diagonal = Inputs.diagonal(kernel, rows);
        PivotedCholesky factor = new PivotedCholesky(diagonal);
        List<Panel<T>> panels = Panel.blocks(kernel, rows, GramMatrices.TILE, execution);
        ProgressMeter meter = new ProgressMeter(execution, "Landmarks", most);
        WorkspacePool workspaces = new WorkspacePool(execution);
        while (factor.rank() < most) {
            double[] left = IntStream.range(0, n)
                    .mapToDouble(i -> factor.residuals()[i] > DEPENDENT * diagonal[i] ? factor.residuals()[i] : 0)
                    .toArray();
            if (DoubleStream.of(left).sum() == 0) {
                break;
            }
            Proposal proposal = proposer.apply(left);
            Panel<T> proposed = Panel.select(kernel, rows, proposal.rows);
            double[][] columns = new double[proposed.size()][n];
            workspaces.run(panels.size(), (p, workspace) -> {
                Tile tile = workspace.borrow(columns.length, panels.get(p).size());
                proposed.fill(panels.get(p), tile.rows(), workspace);
                for (int k = 0; k < columns.length; k++) {
                    System.arraycopy(tile.row(k), 0, columns[k], p * GramMatrices.TILE, tile.width());
                }
                workspace.release(1);
            });
            Arrays.setAll(proposal.floors, k -> Math.max(proposal.floors[k], DEPENDENT * diagonal[proposal.rows[k]]));
            factor.extend(proposal.rows, columns, proposal.floors, most, execution);
            meter.advanceTo(factor.rank());
        }
        meter.advanceTo(most);
        if (factor.rank() == 0) {
            throw new InvalidInputException(
                    Values.brief(kernel.toString()) + " is 0 on every landmark, so they span nothing.");
        }
        return new LandmarkFeatures<>(
                kernel, IntStream.of(factor.pivots()).mapToObj(rows::get).toList(), factor.onPivots());
    }
}
