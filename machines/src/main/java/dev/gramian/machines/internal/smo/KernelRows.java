package dev.gramian.machines.internal.smo;

import dev.gramian.core.internal.blas.Precision;
import dev.gramian.core.internal.evaluation.GramMatrices;
import dev.gramian.core.internal.evaluation.Packing;
import dev.gramian.core.internal.evaluation.Panel;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The kernel values of a run of one problem's variables, such as a class, against any of the problem's variables. A row
 * comes from the class's own block, from the cache, from the problem that this one was shrunk from, or from the kernel.
 * Where it comes from changes the time that it takes, and not the order of any sum.
 */
final class KernelRows<T> {
    /** Updates of fewer entries than this, all cached, are done before a helper thread would wake. */
    private static final long SMALL_UPDATE = 1 << 19;

    /** The most rows that are computed at once. */
    private static final int MOST_FRESH = GramMatrices.TILE;

    private final SolverContext<T> context;
    private final DualProblem problem;
    private final PackedColumns<T> columns;
    private final int start;
    private final Precision precision;
    private final RowCache.@Nullable Place[] places;
    private final double[] sums;
    private @Nullable Origin<T> origin;

    private double errorSum;
    private double errorSquares;

    /** The rows that some others are part of, with the number there of each variable and of each column. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Origin<T>(KernelRows<T> rows, int[] variables, int[] columns) {}

    /** The columns are those of the variables from {@code start} on. */
    KernelRows(
            SolverContext<T> context, DualProblem problem, PackedColumns<T> columns, int start, Precision precision) {
        this.context = context;
        this.problem = problem;
        this.columns = columns;
        this.start = start;
        this.precision = precision;
        places = new RowCache.Place[problem.size()];
        sums = new double[columns.size()];
    }

    /** Returns the rows of a problem in some of the variables, given in increasing order, unless none is in this run. */
    Optional<KernelRows<T>> restrictTo(int[] variables, DualProblem part, Packing packing) {
        int from = countBelow(variables, start);
        int to = countBelow(variables, start + columns.size());
        if (from == to) {
            return Optional.empty();
        }
        KernelRows<T> rows = new KernelRows<>(
                context, part, context.columns(Arrays.copyOfRange(part.rows, from, to), packing), from, precision);
        rows.origin = new Origin<>(this, variables, Arrays.copyOfRange(ownNumbers(variables), from, to));
        return Optional.of(rows);
    }

    private static int countBelow(int[] increasing, int bound) {
        int found = Arrays.binarySearch(increasing, bound);
        return found < 0 ? -found - 1 : found;
    }

    private int[] ownNumbers(int[] variables) {
        int[] numbers = new int[variables.length];
        for (int k = 0; k < numbers.length; k++) {
            numbers[k] = variables[k] - start;
        }
        return numbers;
    }

    /** Gives the cache its rows back. */
    void release() {
        for (RowCache.Place place : places) {
            if (place != null) {
                context.cache.drop(place);
            }
        }
    }

    /** Returns a bound on what rounding to floats has done to the gradient of any variable in the run. */
    double errorBound() {
        return errorSum;
    }

    /** Returns what it has done if its errors are as good as independent. */
    double likelyError() {
        return Math.sqrt(errorSquares);
    }

    private @Nullable Row find(int variable) {
        RowCache.Place place = places[variable];
        Row row = place == null ? null : place.row();
        return row != null ? row : columns.kept(variable - start, precision);
    }

    /** Writes this run's columns of the lower triangle of the Gram matrix of some variables, given in increasing order. */
    void fillBlock(int[] variables, double[][] out) {
        int from = countBelow(variables, start);
        int to = countBelow(variables, start + columns.size());
        int[] numbers = ownNumbers(variables);
        int[] missing = new int[variables.length];
        int count = 0;
        for (int k = from; from < to && k < variables.length; k++) {
            Row row = find(variables[k]);
            if (row == null) {
                missing[count++] = k;
            } else {
                row.gather(numbers, from, Math.min(to, k + 1), out[k]);
            }
        }
        if (count > 0) {
            computeBlock(variables, Arrays.copyOf(missing, count), from, to, out);
        }
    }

    private void computeBlock(int[] variables, int[] missing, int from, int to, double[][] out) {
        int[] fresh = new int[missing.length];
        for (int f = 0; f < fresh.length; f++) {
            fresh[f] = variables[missing[f]];
        }
        Workspace workspace = context.workspace();
        Tile values = workspace.borrow(fresh.length, to - from);
        panel(fresh).fill(panel(Arrays.copyOfRange(variables, from, to)), values.rows(), workspace);
        for (int f = 0; f < fresh.length; f++) {
            double[] row = values.row(f);
            for (int j = 0; precision == Precision.SINGLE && j < values.width(); j++) {
                row[j] = Row.round(row[j]);
            }
            System.arraycopy(row, 0, out[missing[f]], from, values.width());
        }
        workspace.release(1);
    }

    /** Brings the gradient of the run up to date. */
    void applyMoves(Moves moves) {
        int[] variables = moves.variables();
        int batch = context.cache.batch(columns.size(), precision);
        Arrays.fill(sums, 0);
        if (variables.length <= batch) {
            add(variables, moves.changes());
        } else {
            // Not all the rows fit. Those that are still to be used are kept in preference to those that have been.
            batch = Math.min(batch, MOST_FRESH);
            use(variables);
            for (int from = 0; from < variables.length; from += batch) {
                int to = Math.min(variables.length, from + batch);
                add(Arrays.copyOfRange(variables, from, to), Arrays.copyOfRange(moves.changes(), from, to));
                for (int m = from; m < to; m++) {
                    RowCache.Place place = places[variables[m]];
                    if (place != null) {
                        context.cache.demote(place);
                    }
                }
            }
        }
        subtract(problem.gradient, start, sums);
    }

    private static void subtract(double[] gradient, int start, double[] sums) {
        for (int j = 0; j < sums.length; j++) {
            gradient[start + j] -= sums[j];
        }
    }

    private void use(int[] variables) {
        for (int m = variables.length - 1; m >= 0; m--) {
            RowCache.Place place = places[variables[m]];
            if (place != null) {
                context.cache.use(place);
            }
        }
    }

    /** Adds multiples of rows that all fit in the cache to the sums. */
    private void add(int[] variables, double[] changes) {
        use(variables);
        Row[] rows = new Row[variables.length];
        int[] fresh = new int[variables.length];
        int count = 0;
        for (int m = 0; m < rows.length; m++) {
            Row row = find(variables[m]);
            if (row == null) {
                row = admit(variables[m]);
                if (!inherit(variables[m], row)) {
                    fresh[count++] = m;
                }
            }
            rows[m] = row;
        }
        for (int from = 0; from < count; from += MOST_FRESH) {
            compute(variables, rows, Arrays.copyOfRange(fresh, from, Math.min(count, from + MOST_FRESH)));
        }
        if (context.isAlone() || (long) rows.length * sums.length < SMALL_UPDATE) {
            Row.addCombination(sums, changes, rows, 0, sums.length);
        } else {
            context.share(
                    columns.segments.size(),
                    (segment, workspace) -> Row.addCombination(
                            sums,
                            changes,
                            rows,
                            segment * columns.width,
                            Math.min(sums.length, (segment + 1) * columns.width)));
        }
        for (int m = 0; precision == Precision.SINGLE && m < rows.length; m++) {
            double error = Math.abs(changes[m]) * rows[m].error();
            errorSum += error;
            errorSquares += error * error;
        }
    }

    private Row admit(int variable) {
        Row row = columns.reserve(variable - start, precision);
        if (row != null) {
            return row;
        }
        RowCache.Place place = new RowCache.Place();
        places[variable] = place;
        return context.cache.admit(place, columns.size(), precision);
    }

    /** Fills a row from the longer one that it is part of, if that is at hand. */
    private boolean inherit(int variable, Row row) {
        if (origin == null) {
            return false;
        }
        Row whole = origin.rows.find(origin.variables[variable]);
        if (whole != null) {
            double[] values = context.workspace().borrow(1, columns.size()).row(0);
            whole.gather(origin.columns, 0, columns.size(), values);
            row.store(values, 0, columns.size());
            context.workspace().release(1);
        }
        return whole != null;
    }

    private void compute(int[] variables, Row[] rows, int[] fresh) {
        int[] freshVariables = new int[fresh.length];
        for (int f = 0; f < fresh.length; f++) {
            freshVariables[f] = variables[fresh[f]];
        }
        try (Packing packing = context.packing.part()) {
            Panel<T> panel =
                    columns.segments.size() > 1 ? panel(freshVariables).packed(packing) : panel(freshVariables);
            context.share(columns.segments.size(), (segment, workspace) -> {
                Tile values = workspace.borrow(
                        fresh.length, columns.segments.get(segment).size());
                panel.fill(columns.segments.get(segment), values.rows(), workspace);
                for (int f = 0; f < fresh.length; f++) {
                    rows[fresh[f]].store(values.row(f), segment * columns.width, values.width());
                }
                workspace.release(1);
            });
        }
        for (int m : fresh) {
            RowCache.Place place = places[variables[m]];
            if (place == null || place.row() == null) {
                columns.keep(variables[m] - start, rows[m]);
            }
        }
    }

    private Panel<T> panel(int[] variables) {
        return Panel.select(context.kernel, context.inputs, problem.rowsOf(variables));
    }
}
