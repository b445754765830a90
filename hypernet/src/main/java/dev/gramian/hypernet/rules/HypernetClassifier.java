package dev.gramian.hypernet.rules;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.hypernet.internal.learn.LearnedNetwork;
import dev.gramian.hypernet.internal.learn.NetworkSettings;
import dev.gramian.hypernet.internal.learn.NetworkTrainer;
import dev.gramian.hypernet.internal.learn.SoftmaxLoss;
import dev.gramian.hypernet.internal.match.Network;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.ProbabilisticClassifier;
import dev.gramian.machines.internal.Probabilities;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A learned hypernetwork for classes. A class's output is its bias plus the weights of its rules that match, and the
 * probabilities are the softmax of the outputs.
 *
 * @param <L> the type of the labels
 */
public final class HypernetClassifier<L> extends LearnedHypernet
        implements ProbabilisticClassifier<double[], L>, RuleModel<ClassRule<L>> {
    private final List<L> classes;

    /** Learns from checked rows, none of weight 0, under settings that have their variables. */
    static <L> HypernetClassifier<L> learn(
            List<L> classes,
            Dataset<double[]> data,
            int[] codes,
            NetworkSettings settings,
            boolean stream,
            Execution execution) {
        LearnedNetwork found =
                NetworkTrainer.fit(data, SoftmaxLoss.of(codes, classes.size(), execution), settings, stream, execution);
        return new HypernetClassifier<>(
                classes, RuleSet.of(found.network(), found.evidence(), data, worth(codes), execution));
    }

    private HypernetClassifier(List<L> classes, RuleSet learned) {
        super(learned);
        this.classes = classes;
    }

    private static EdgeStatistics.Worth worth(int[] codes) {
        return (row, output) -> codes[row] == output ? 1 : 0;
    }

    private Network network() {
        return learned.network();
    }

    @Override
    public List<L> classes() {
        return classes;
    }

    /** {@return each class's output when no rule matches} */
    public double[] intercepts() {
        return network().biases().clone();
    }

    @Override
    public double[] scores(double[] row) {
        return Probabilities.softmax(network().apply(row));
    }

    @Override
    public double[][] scoresAll(List<? extends double[]> rows, Execution execution) {
        return network().applyAll(rows, execution, Probabilities::softmax);
    }

    @Override
    public List<ClassRule<L>> rules(int count) {
        return learned.strongest(count)
                .mapToObj(e -> rule(e, learned.training()))
                .toList();
    }

    /**
     * {@return the same rules as {@link #rules(int)}, with their figures on other rows} On held-out rows those aren't
     * flattered by the search.
     *
     * @param count the most to return, at least 0
     * @param rows at least one
     * @param labels one for each row
     * @throws InvalidInputException if a row or a label is unfit, or the counts differ
     */
    public List<ClassRule<L>> rules(int count, List<? extends double[]> rows, List<L> labels) {
        int[] codes = Require.labels(rows.size(), labels).stream()
                .mapToInt(classes::indexOf)
                .toArray();
        EdgeStatistics statistics = learned.measure(rows, worth(codes));
        return learned.strongest(count).mapToObj(e -> rule(e, statistics)).toList();
    }

    @Override
    public List<ClassRule<L>> explain(double[] row, int count) {
        return explain(row, predict(row), count);
    }

    /**
     * {@return the strongest rules for a class that match a row}
     *
     * @param row the input
     * @param label the class, such as one that a threshold chose
     * @param count the most to return, at least 0
     * @throws InvalidInputException if the label is none of the classes
     */
    public List<ClassRule<L>> explain(double[] row, L label, int count) {
        int own = code(classes, label);
        return learned.matching(row, output -> output == own, count)
                .mapToObj(e -> rule(e, learned.training()))
                .toList();
    }

    /**
     * {@return the terms of the log odds of the predicted class at a row, against the next likeliest}
     *
     * @param row the input
     * @param count the most rules to list, at least 0; the others are summed
     */
    public Contributions<ClassRule<L>> contributions(double[] row, int count) {
        return contributions(row, predict(row), count);
    }

    /**
     * {@return the terms of the log odds of a class at a row, against the likeliest other class}
     *
     * @param row the input
     * @param label the class, such as one that a threshold chose
     * @param count the most rules to list, at least 0
     * @throws InvalidInputException if the label is none of the classes
     */
    public Contributions<ClassRule<L>> contributions(double[] row, L label, int count) {
        int own = code(classes, label);
        double[] outputs = network().apply(row);
        int rival = IntStream.range(0, outputs.length)
                .filter(c -> c != own)
                .reduce((a, b) -> outputs[b] > outputs[a] ? b : a)
                .orElse(own);
        return new Contributions<>(
                "log odds of " + label + " against " + classes.get(rival),
                network(),
                row,
                output -> (output == own ? 1 : 0) - (output == rival ? 1 : 0),
                true,
                count,
                e -> rule(e, learned.training()));
    }

    static <L> int code(List<L> classes, @Nullable L label) {
        int code = label == null ? -1 : classes.indexOf(label);
        if (code < 0) {
            throw new InvalidInputException(
                    "The label " + label + " is none of the classes " + Values.brief(classes.toString()) + ".");
        }
        return code;
    }

    private ClassRule<L> rule(int edge, EdgeStatistics statistics) {
        return new ClassRule<>(
                learned.conditions(edge),
                network().weight(edge),
                statistics.supports()[edge],
                statistics.rows(),
                classes.get(learned.output(edge)),
                (int) statistics.scores()[edge],
                statistics.means()[learned.output(edge)]);
    }

    static {
        Kinds.register(
                "hypernetClassifier", HypernetClassifier.class, part -> part.store(), HypernetClassifier::restore);
    }

    private Archive store() {
        return learned.store(new Archive().put("classes", new Archive.Values<>(classes)));
    }

    private static <L> HypernetClassifier<L> restore(Archive archive) {
        return new HypernetClassifier<>(archive.<L>values("classes"), RuleSet.restore(archive));
    }
}
