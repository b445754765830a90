package dev.gramian.examples;

import dev.gramian.io.Table;
import dev.gramian.io.model.ModelFile;
import dev.gramian.io.model.ModelStore;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.ClassWeights;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.decision.DecisionClassifier;
import dev.gramian.machines.decision.DecisionLearner;
import dev.gramian.machines.pipeline.ClassificationPipeline;
import dev.gramian.machines.pipeline.Standardizer;
import dev.gramian.machines.svm.Svm;
import dev.gramian.machines.validation.ClassificationScore;
import dev.gramian.machines.validation.CrossValidation;
import dev.gramian.machines.validation.Metric;
import java.nio.file.Path;
import java.util.List;

/** Finds a class that 3% of the rows have: true probabilities, a threshold that is tuned for F1, and a saved model. */
public final class Screening {
    private Screening() {}

    private static Dataset.Labeled<double[], String> read(String part) {
        Table table = Table.read(Path.of("examples/data/skewed-" + part + ".csv"));
        return Dataset.of(
                table.vectors(table.columnNamesExcept("y")), table.column("y").texts());
    }

    public static void main(String[] arguments) {
        var svm = Svm.of(Kernels.gaussian(2)).withCost(1).withClassWeights(ClassWeights.balanced());
        var calibrated = ClassificationPipeline.of(Standardizer::fit, svm.calibrated());
        var learner = DecisionLearner.tunedThreshold(calibrated, "yes", Metric.f1("yes"), CrossValidation.of(5));
        DecisionClassifier<double[], String> model = learner.fit(read("train"));

        Path file = Path.of("examples/target/screening.gramian");
        ModelStore.defaults().save(ModelFile.of(model), file);

        ClassificationScore score = ClassificationScore.of(model, read("test"));
        ClassificationScore baseline = ClassificationScore.ofBaseline(read("train"), read("test"));
        System.out.printf("Threshold: %.3f, saved in %s%n", model.threshold().orElseThrow(), file);
        for (var metric : List.of(Metric.recall("yes"), Metric.f1("yes"), Metric.auc(), Metric.logLoss())) {
            System.out.printf(
                    "%s: %.3f, against %.3f%n",
                    metric, metric.of(score).orElseThrow(), metric.of(baseline).orElseThrow());
        }
    }
}
