package dev.gramian.machines.auto;

import dev.gramian.core.Kernel;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.numerics.Ranking;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.InputSpace;
import dev.gramian.machines.Model;
import dev.gramian.machines.Relevance;
import dev.gramian.machines.internal.MixedRows;
import dev.gramian.machines.variable.Variable;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A fitted {@link AutoLearner}: a blend of a few kernel machines, each with a metric that was learned from the data. It takes raw rows.
 *
 * <p>Its evidence has converged if every machine's has. The residual is the largest of theirs, and the objective is the blend's loss on
 * the rows that chose it: the cross-entropy, or the squared error as a share of the targets' variance.
 */
public abstract sealed class AutoModel implements Model permits AutoClassifier, AutoRegressor {
    /** Rows are predicted this many at a time, so that their scaled copies take little memory. */
    private static final int BATCH = 4096;

    /** A row is far if it passes a number's range by this share of it, and that number has this much relevance. */
    private static final double FAR = 0.25;

    private static final double RELEVANT = 0.02;

    /**
     * One machine of the blend.
     *
     * @param share its share of the blend, from 0 to 1
     * @param kernel its kernel, on the columns as it scales them
     * @param description the machine, its settings and its metric, in a few words
     * @param evidence that of its fit
     */
    public record Component(double share, Kernel<double[]> kernel, String description, Evidence evidence) {}

    private final List<Variable> variables;
    private final List<String> leftOut;
    private final List<String> warnings;
    private final double[][] ranges;
    private final double[] relevance;
    private final List<Member> members;
    final Response.Blend blend;

    AutoModel(TableSurvey survey, BlendSearch.Result result) {
        variables = survey.variables;
        leftOut = List.copyOf(survey.identifiers);
        warnings = Stream.concat(
                        survey.warnings.stream(),
                        Stream.of("On the rows that it held out, the blend does little or no better than a constant.")
                                .filter(any -> !result.isUseful()))
                .toList();
        ranges = survey.ranges;
        relevance = result.relevance();
        members = List.copyOf(result.members());
        blend = result.blend();
    }

    AutoModel(Archive archive) {
        variables = archive.list("variables", Variable.class);
        leftOut = archive.list("leftOut", String.class);
        warnings = archive.list("warnings", String.class);
        ranges = archive.matrix("ranges");
        relevance = archive.doubles("relevance");
        Archive.require(
                relevance.length == variables.size()
                        && ranges.length == variables.size()
                        && Stream.of(ranges).allMatch(range -> range.length == 0 || range.length == 2),
                "columns' arrays");
        members = archive.list("members", Member.class);
        blend = new Response.Blend(
                archive.matrix("weights"),
                archive.doubles("shares"),
                archive.doubles("intercepts"),
                archive.number("loss"));
        Archive.require(
                !members.isEmpty()
                        && blend.weights().length == members.size()
                        && blend.shares().length == members.size(),
                "weights");
        Archive.require(
                members.stream()
                        .flatMapToInt(member -> IntStream.of(member.scaling().sources()))
                        .allMatch(source -> source >= 0 && source < variables.size()),
                "sources");
    }

    /** Requires that each member of a loaded model has some number of outputs, and of weights. */
    final void requireShape(int outputs, int weights) {
        Archive.require(
                members.stream().allMatch(member -> member.outputs() == outputs)
                        && Stream.of(blend.weights()).allMatch(own -> own.length == weights),
                "outputs");
    }

    /** {@return the variables of a row} */
    public final List<Variable> variables() {
        return variables;
    }

    /** {@return the names of the variables that were left out, because they look like the rows' identifiers} */
    public final List<String> identifiers() {
        return leftOut;
    }

    /** {@return sentences on what may make the model poor, such as a category with too many levels, or no gain on held-out rows} */
    public final List<String> warnings() {
        return warnings;
    }

    /** {@return the machines of the blend, from the largest share} */
    public final List<Component> components() {
        return Ranking.ascending(members.size(), j -> -blend.shares()[j])
                .mapToObj(j -> {
                    Member member = members.get(j);
                    String metric = member.metric().isFull()
                            ? "a full metric"
                            : member.metric().isLearned() ? "a length for each column" : "one length";
                    return new Component(
                            blend.shares()[j],
                            member.kernel(variables),
                            member.description() + fitted(j) + ", with " + metric,
                            member.evidence());
                })
                .toList();
    }

    /** Returns a few words on what a member's share was fitted to, if that needs saying. */
    String fitted(int member) {
        return "";
    }

    /** {@return each variable's share of the learned distances, the largest first} Identifiers aren't listed. */
    public final List<Relevance> relevance() {
        return Ranking.ascending(relevance.length, v -> -relevance[v])
                .mapToObj(v -> new Relevance(variables.get(v).name(), relevance[v]))
                .filter(each -> !leftOut.contains(each.column()))
                .toList();
    }

    /** Passes on each row's outputs, one array for each member. */
    final void outputs(List<? extends double[]> rows, Execution execution, ObjIntConsumer<List<double[]>> sink) {
        List<double[]> checked = Arrays.asList(MixedRows.checked(variables, rows));
        for (int from = 0; from < checked.size(); from += BATCH) {
            List<double[]> batch = checked.subList(from, Math.min(checked.size(), from + BATCH));
            List<double[][]> outputs = members.stream()
                    .map(member -> member.outputs(batch, execution))
                    .toList();
            for (int i = 0; i < batch.size(); i++) {
                int row = i;
                sink.accept(outputs.stream().map(own -> own[row]).toList(), from + i);
            }
        }
    }

    @Override
    public final InputSpace inputSpace() {
        return InputSpace.of(double[].class, this::distance);
    }

    private double distance(double[] row) {
        MixedRows.checked(variables, row);
        return IntStream.range(0, row.length)
                .filter(v -> ranges[v].length > 0 && relevance[v] >= RELEVANT && !Double.isNaN(row[v]))
                .mapToDouble(v -> Math.max(ranges[v][0] - row[v], row[v] - ranges[v][1])
                        / (FAR * ranges[v][1] - FAR * ranges[v][0]))
                .reduce(0, Math::max);
    }

    @Override
    public final Evidence evidence() {
        List<Evidence> all = members.stream().map(Member::evidence).toList();
        return Evidence.of(
                        all.stream().allMatch(Evidence::converged),
                        all.stream().mapToLong(Evidence::iterations).sum(),
                        all.stream().mapToDouble(Evidence::residual).max().orElseThrow())
                .withObjective(blend.loss());
    }

    @Override
    public final String toString() {
        return "Blend of " + Numbers.count(members.size(), "learned kernel") + ": " + evidence();
    }

    static {
        Kinds.register("autoMember", Member.class, Member::store, Member::restore);
    }

    Archive store() {
        return new Archive()
                .put("variables", variables)
                .put("leftOut", leftOut)
                .put("warnings", warnings)
                .put("ranges", ranges)
                .put("relevance", relevance)
                .put("weights", blend.weights())
                .put("shares", blend.shares())
                .put("intercepts", blend.intercepts())
                .put("loss", blend.loss())
                .put("members", members);
    }
}
