package dev.gramian.examples;

import dev.gramian.hypernet.rules.HypernetLearner;
import dev.gramian.io.Table;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.neighbors.NearestNeighbors;
import dev.gramian.machines.svm.Svm;
import dev.gramian.machines.validation.ClassificationScore;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads handwritten digits with three learners of one interface. */
public final class Digits {
    private Digits() {}

    public static void main(String[] arguments) {
        Table train = Table.read(Path.of("examples/data/digits-train.csv"));
        Table test = Table.read(Path.of("examples/data/digits-test.csv"));
        List<String> pixels = train.columnNamesExcept("digit");

        Map<String, ClassificationLearner<double[]>> learners = new LinkedHashMap<>();
        learners.put("SVM", Svm.of(Kernels.gaussianWithGamma(0.001)));
        learners.put("Nearest neighbour", NearestNeighbors.of(Kernels.linear()).withNeighbors(1));
        learners.put("Hypernetwork", HypernetLearner.of());

        learners.forEach((name, learner) -> {
            Classifier<double[], String> model =
                    learner.fit(train.vectors(pixels), train.column("digit").texts());
            System.out.println(name + ": "
                    + ClassificationScore.of(test.column("digit").texts(), model.predictAll(test.vectors(pixels))));
        });
    }
}
