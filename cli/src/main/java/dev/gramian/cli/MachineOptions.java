package dev.gramian.cli;

import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.check.Numbers;
import dev.gramian.core.internal.check.Suggestions;
import dev.gramian.core.internal.check.Values;
import dev.gramian.io.Column;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Model;
import dev.gramian.machines.ridge.Ridge;
import dev.gramian.machines.ridge.RidgeClassifier;
import dev.gramian.machines.ridge.RidgeModel;
import dev.gramian.machines.svm.Svm;
import dev.gramian.machines.svm.SvmModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose a machine and set it up. */
final class MachineOptions {
    enum Machine {
        SVM,
        RIDGE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Option(
            names = "--machine",
            paramLabel = "M",
            description =
                    "svm or ridge. Default: svm if the label is text or at most 30 distinct integers, else ridge.")
    private @Nullable Machine machine;

    @Option(names = "--cost", paramLabel = "C", description = "The SVM's cost. Default: 10.")
    private @Nullable Double cost;

    @Option(
            names = "--class-weights",
            paramLabel = "LIST",
            split = ",",
            description = "Weights on the SVM's cost: 'spam=2,ham=1', or 'balanced'.")
    private List<String> classWeights = new ArrayList<>();

    @Option(names = "--lambda", paramLabel = "L", description = "Ridge's penalty. Default: chosen by leave-one-out.")
    private @Nullable Double lambda;

    /** Chooses the machine and its kind of target, and refuses options that it wouldn't use. */
    Task task(Column label) {
        boolean classes = Defaults.isClassLabel(label);
        Machine chosen = machine != null ? machine : classes ? Machine.SVM : Machine.RIDGE;
        refuseUnless(chosen == Machine.SVM, cost != null, "--cost", chosen);
        refuseUnless(chosen == Machine.SVM, !classWeights.isEmpty(), "--class-weights", chosen);
        refuseUnless(chosen == Machine.RIDGE, lambda != null, "--lambda", chosen);
        if (chosen == Machine.RIDGE) {
            return classes
                    ? new ClassificationTask(
                            chosen, label, kernel -> ridge(kernel).forClassification())
                    : new RegressionTask(chosen, label, this::ridge);
        }
        if (!classes && Arrays.stream(label.numbers()).anyMatch(value -> value != Math.rint(value))) {
            throw new InvalidInputException("The SVM predicts classes, but column '" + label.name()
                    + "' holds fractions. Use --machine ridge.");
        }
        Map<Label, Double> weights = classWeights(label);
        return new ClassificationTask(
                chosen,
                label,
                kernel -> Svm.of(Admission.asConditionalKernel(kernel))
                        .withCost(cost())
                        .withClassWeights(weights));
    }

    private static void refuseUnless(boolean applies, boolean given, String option, Machine chosen) {
        if (given && !applies) {
            throw new InvalidInputException(option + " doesn't apply to the machine " + chosen
                    + ". Leave it out, or choose another --machine.");
        }
    }

    private double cost() {
        return cost == null ? Defaults.COST : cost;
    }

    private Ridge<double[]> ridge(Similarity<double[]> kernel) {
        Ridge<double[]> ridge = Ridge.dual(Admission.asKernel(kernel));
        return lambda == null ? ridge : ridge.withLambda(lambda);
    }

    private Map<Label, Double> classWeights(Column column) {
        Map<Label, Double> weights = new TreeMap<>();
        if (classWeights.isEmpty()) {
            return weights;
        }
        Map<Label, Long> counts = Label.all(column).stream()
                .collect(Collectors.groupingBy(label -> label, TreeMap::new, Collectors.counting()));
        if (classWeights.equals(List.of("balanced"))) {
            counts.forEach((label, count) -> weights.put(label, (double) column.size() / counts.size() / count));
            return weights;
        }
        for (String item : classWeights) {
            int split = Math.max(item.lastIndexOf('='), item.lastIndexOf(':'));
            double weight = Label.of(item.substring(split + 1).strip()).number();
            if (split < 0 || Double.isNaN(weight)) {
                throw new InvalidInputException(
                        "--class-weights takes 'balanced', or items such as spam=2.5, but has '" + item + "'.");
            }
            Label label = Label.of(item.substring(0, split).strip());
            if (!counts.containsKey(label)) {
                throw new InvalidInputException("--class-weights names '" + label + "', which is no class. "
                        + Suggestions.offer(
                                label.toString(),
                                counts.keySet().stream().map(Label::toString).toList()));
            }
            if (weights.put(label, weight) != null) {
                throw new InvalidInputException("--class-weights names '" + label + "' twice.");
            }
        }
        return weights;
    }

    /** Reports the machine's settings, and what its model has beyond the evidence. */
    void describe(Machine chosen, Column label, Model model, TrainingReport report) {
        if (machine == null) {
            report.tookDefault("machine");
        }
        if (model instanceof SvmModel<?, ?> svm) {
            Map<Label, Double> weights = classWeights(label);
            report.machine(
                    chosen,
                    "SVM, cost " + Numbers.exact(cost())
                            + (weights.isEmpty() ? "" : ", class weights " + Values.brief(weights.toString())),
                    Json.object("cost", cost(), "classWeights", weights));
            int count = svm.supportRows().length;
            report.fit(
                    model.evidence(),
                    Numbers.count(count, "support vector") + "; ",
                    Json.object("supportVectors", count));
        } else {
            double used = model instanceof RidgeClassifier<?, ?> classifier
                    ? classifier.regression().lambda()
                    : ((RidgeModel<?>) model).lambda();
            report.machine(
                    chosen,
                    "ridge" + (model instanceof Classifier ? " on one-hot classes" : "") + ", lambda "
                            + Numbers.exact(used) + (lambda == null ? " by leave-one-out" : ""),
                    Json.object("lambda", used));
            report.fit(model.evidence(), "", Json.object());
        }
        if (chosen == Machine.SVM ? cost == null : lambda == null) {
            report.tookDefault(chosen == Machine.SVM ? "cost" : "lambda");
        }
    }
}
