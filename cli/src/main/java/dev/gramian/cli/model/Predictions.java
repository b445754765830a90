package dev.gramian.cli.model;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Model;
import dev.gramian.machines.ProbabilisticClassifier;
import dev.gramian.machines.ProbabilisticRegressor;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.svm.OneClassSvmModel;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The columns that a model predicts, and their cells for some prepared rows. A cell is text or a {@code Double}. */
record Predictions<T>(List<String> names, BiFunction<List<T>, Execution, List<List<Object>>> cells) {
    @SuppressWarnings("unchecked") // The rows are read as the model's own were.
    static <T> Predictions<T> of(Model model, boolean withScores) {
        if (model instanceof Classifier<?, ?> classifier) {
            return ofClasses((Classifier<T, ?>) classifier, withScores);
        }
        if (withScores && model instanceof Regressor) {
            throw new InvalidInputException("--scores needs a model of classes, but this one predicts a number.");
        }
        if (model instanceof ProbabilisticRegressor<?> found) {
            ProbabilisticRegressor<T> process = (ProbabilisticRegressor<T>) found;
            return new Predictions<>(List.of("prediction", "std", "latent_std"), (rows, execution) -> {
                double[] means = process.predictAll(rows, execution);
                double[] variances = process.varianceAll(rows, execution);
                return IntStream.range(0, means.length)
                        .mapToObj(i -> List.<Object>of(
                                means[i], Math.sqrt(variances[i] + process.noise()), Math.sqrt(variances[i])))
                        .toList();
            });
        }
        if (model instanceof Regressor<?> regressor) {
            return new Predictions<>(
                    List.of("prediction"),
                    (rows, execution) -> DoubleStream.of(((Regressor<T>) regressor).predictAll(rows, execution))
                            .mapToObj(List::<Object>of)
                            .toList());
        }
        if (model instanceof OneClassSvmModel<?> region) {
            return new Predictions<>(
                    List.of("prediction", "score"),
                    (rows, execution) -> DoubleStream.of(((OneClassSvmModel<T>) region).scoreAll(rows, execution))
                            .mapToObj(
                                    score -> List.<Object>of(score < region.threshold() ? "outlier" : "inlier", score))
                            .toList());
        }
        throw new InvalidInputException(
                "The file holds a " + model.getClass().getSimpleName() + ", which only a program can use.");
    }

    private static <T> Predictions<T> ofClasses(Classifier<T, ?> model, boolean withScores) {
        List<String> prefixes = Stream.of(
                        model instanceof ProbabilisticClassifier ? "p_" : "", withScores ? "score_" : "")
                .filter(prefix -> !prefix.isEmpty())
                .toList();
        return new Predictions<>(
                Stream.concat(
                                Stream.of("prediction"),
                                prefixes.stream()
                                        .flatMap(prefix ->
                                                model.classes().stream().map(label -> prefix + label)))
                        .toList(),
                (rows, execution) -> Stream.of(model.scoresAll(rows, execution))
                        .map(scores -> Stream.<Object>concat(
                                        Stream.of(String.valueOf(model.decide(scores))),
                                        prefixes.stream()
                                                .flatMap(prefix ->
                                                        DoubleStream.of(scores).boxed()))
                                .toList())
                        .toList());
    }
}
