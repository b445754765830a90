package dev.gramian.hypernet.internal.match;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.machines.internal.MixedRows;
import dev.gramian.machines.variable.Variable;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Numbers all the conditions that an edge can hold, such as {@code mass > 4100}, one variable after another. It keeps
 * the {@link VariableBins} of each variable.
 */
public final class ConditionIndex {
    private static final int CUTS_IN_ALL = 4096;
    private static final int FEWEST_CUTS = 32;
    private static final int MOST_CUTS = 256;

    private final List<Variable> variables;
    private final VariableBins[] binnings;
    private final int[] starts;
    private final int[] owners;

    /** Fits the bins to checked training rows. */
    public ConditionIndex(List<Variable> variables, double[][] rows, Execution execution) {
        this(variables, fit(variables, rows, execution));
    }

    private static VariableBins[] fit(List<Variable> variables, double[][] rows, Execution execution) {
        int d = variables.size();
        int mostCuts = Math.max(FEWEST_CUTS, Math.min(MOST_CUTS, CUTS_IN_ALL / d));
        VariableBins[] binnings = new VariableBins[d];
        Parallel.run(execution, d, (v, workspace) -> {
            double[] column = new double[rows.length];
            for (int i = 0; i < column.length; i++) {
                column[i] = rows[i][v];
            }
            binnings[v] = VariableBins.fit(variables.get(v), column, mostCuts);
        });
        return binnings;
    }

    private ConditionIndex(List<Variable> variables, VariableBins[] binnings) {
        this.variables = variables;
        this.binnings = binnings;
        int d = binnings.length;
        starts = new int[d + 1];
        for (int v = 0; v < d; v++) {
            starts[v + 1] = Math.addExact(starts[v], binnings[v].missingCondition() + 1);
        }
        owners = new int[starts[d]];
        for (int v = 0; v < d; v++) {
            Arrays.fill(owners, starts[v], starts[v + 1], v);
        }
    }

    public List<Variable> variables() {
        return variables;
    }

    public int dimension() {
        return binnings.length;
    }

    public VariableBins binning(int variable) {
        return binnings[variable];
    }

    /** Returns the variables that have more than one value in the training rows. */
    public int[] varying() {
        return IntStream.range(0, dimension()).filter(v -> binnings[v].varies()).toArray();
    }

    int conditionCount() {
        return owners.length;
    }

    public int variableOf(int condition) {
        return owners[condition];
    }

    /** Returns a condition's number within its own variable. */
    public int local(int condition) {
        return condition - starts[owners[condition]];
    }

    /** Returns the number among all conditions of one that is numbered within its variable. */
    public int global(int variable, int local) {
        return starts[variable] + local;
    }

    /**
     * Returns where the run of an edge's conditions ends that starts at a place, and of which any one will do. Those are
     * the levels of one category. Every other condition is a run by itself.
     */
    public int alternativesEnd(Edge edge, int from) {
        int variable = owners[edge.condition(from)];
        int end = from + 1;
        while (end < edge.size() && owners[edge.condition(end)] == variable && !binnings[variable].isOrdered()) {
            end++;
        }
        return end;
    }

    /** Says whether an edge matches a row, given which conditions the row meets. */
    public boolean matches(Edge edge, boolean[] met) {
        for (int k = 0; k < edge.size(); ) {
            boolean any = false;
            for (int end = alternativesEnd(edge, k); k < end; k++) {
                any |= met[edge.condition(k)];
            }
            if (!any) {
                return false;
            }
        }
        return true;
    }

    /** Returns an edge's variables in order, each once. Their number is its order. */
    public int[] variablesOf(Edge edge) {
        int[] found = new int[edge.size()];
        int order = 0;
        for (int condition : edge.conditions()) {
            if (order == 0 || found[order - 1] != owners[condition]) {
                found[order++] = owners[condition];
            }
        }
        return Arrays.copyOf(found, order);
    }

    /** Returns the edge of a row on some variables. A number's condition is at a random cut. */
    public Edge sample(double[] row, int[] chosen, int output, RandomGenerator random) {
        int[] conditions = new int[chosen.length];
        int size = 0;
        for (int v : chosen) {
            VariableBins binning = binnings[v];
            int local = binning.conditionAt(binning.bin(row[v]), binning.drawCut(random));
            if (local >= 0) {
                conditions[size++] = global(v, local);
            }
        }
        return new Edge(Arrays.copyOf(conditions, size), output);
    }

    /** Checks a row, and returns the bin of each of its values. */
    public int[] bins(double[] row) {
        MixedRows.checked(variables, row);
        int[] bins = new int[row.length];
        Arrays.setAll(bins, v -> binnings[v].bin(row[v]));
        return bins;
    }

    /** Checks a row, and returns whether it meets each condition. */
    public boolean[] met(double[] row) {
        int[] bins = bins(row);
        boolean[] met = new boolean[owners.length];
        for (int c = 0; c < met.length; c++) {
            met[c] = binnings[owners[c]].meets(bins[owners[c]], local(c));
        }
        return met;
    }

    static {
        Kinds.register("vocabulary", ConditionIndex.class, ConditionIndex::store, ConditionIndex::restore);
    }

    private Archive store() {
        return new Archive()
                .put("variables", variables)
                .put(
                        "levels",
                        Stream.of(binnings).mapToInt(VariableBins::levels).toArray())
                .put(
                        "varies",
                        Stream.of(binnings)
                                .mapToInt(binning -> binning.varies() ? 1 : 0)
                                .toArray())
                .put("cuts", Stream.of(binnings).map(VariableBins::cuts).toArray(double[][]::new))
                .put("chances", Stream.of(binnings).map(VariableBins::chances).toArray(double[][]::new));
    }

    private static ConditionIndex restore(Archive archive) {
        List<Variable> variables = archive.list("variables", Variable.class);
        int[] levels = archive.ints("levels");
        Archive.require(
                IntStream.range(0, variables.size())
                        .allMatch(v -> variables.get(v).isCategory()
                                ? levels[v] == variables.get(v).levels().size()
                                : (levels[v] & ~2) == 0),
                "levels");
        return new ConditionIndex(
                variables,
                IntStream.range(0, variables.size())
                        .mapToObj(v -> new VariableBins(
                                variables.get(v),
                                archive.matrix("cuts")[v],
                                archive.matrix("chances")[v],
                                levels[v],
                                archive.ints("varies")[v] == 1))
                        .toArray(VariableBins[]::new));
    }
}
