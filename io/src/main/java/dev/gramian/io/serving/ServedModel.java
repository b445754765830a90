package dev.gramian.io.serving;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.io.Schema;
import dev.gramian.io.internal.Pipelines;
import dev.gramian.io.model.ModelFile;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.InputSpace;
import dev.gramian.machines.Model;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.svm.OneClassSvmModel;
import dev.gramian.machines.variable.Variable;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A saved model as a predictor uses it: from raw rows to scores, and what can be said of such a row. It is thread-safe. */
final class ServedModel<P> {
    private static final List<String> REGIONS = List.of("inlier", "outlier");

    final ModelFile file;
    final Model machine;
    final Function<Object, Object> preparation;

    /** The classes, or none for a number. */
    final List<P> classes;

    private final InputSpace space;
    private final List<Variable> variables;
    private final List<double[]> ranges;

    ServedModel(ModelFile file, Class<P> type) {
        this.file = file;
        machine = Pipelines.machine(file.model());
        preparation = Pipelines.preparation(file.model());
        space = machine.inputSpace();
        variables = file.schema().map(Schema::variables).orElse(List.of());
        ranges = file.schema().map(Schema::ranges).orElse(List.of());
        List<?> known = machine instanceof Classifier<?, ?> classifier
                ? classifier.classes()
                : machine instanceof OneClassSvmModel ? REGIONS : List.of();
        if (known.isEmpty() && !(machine instanceof Regressor)) {
            throw new InvalidInputException(
                    "The model predicts neither a class nor a number: " + Values.brief(machine.toString()));
        }
        Class<?> predicted = known.isEmpty() ? Double.class : known.get(0).getClass();
        @SuppressWarnings("unchecked") // A primitive's class has the type of its wrapper.
        Class<P> wrapper = (Class<P>) MethodType.methodType(type).wrap().returnType();
        if (!wrapper.isAssignableFrom(predicted)) {
            throw new InvalidInputException(
                    "The model predicts a " + predicted.getSimpleName() + ", and not a " + type.getSimpleName() + ".");
        }
        classes = known.stream().map(wrapper::cast).toList();
    }

    /** Returns each class's score, or else the number. */
    @SuppressWarnings("unchecked") // The preparation gives the machine's inputs.
    double[] outputs(Object input) {
        if (machine instanceof Classifier<?, ?> classifier) {
            return ((Classifier<Object, ?>) classifier).scores(input);
        }
        return machine instanceof Regressor<?> regressor
                ? new double[] {((Regressor<Object>) regressor).predict(input)}
                : bothSides(((OneClassSvmModel<Object>) machine).score(input));
    }

    @SuppressWarnings("unchecked") // The preparation gives the machine's inputs.
    double[][] outputs(List<Object> inputs, Execution execution) {
        if (machine instanceof Classifier<?, ?> classifier) {
            return ((Classifier<Object, ?>) classifier).scoresAll(inputs, execution);
        }
        return machine instanceof Regressor<?> regressor
                ? DoubleStream.of(((Regressor<Object>) regressor).predictAll(inputs, execution))
                        .mapToObj(value -> new double[] {value})
                        .toArray(double[][]::new)
                : DoubleStream.of(((OneClassSvmModel<Object>) machine).scoreAll(inputs, execution))
                        .mapToObj(ServedModel::bothSides)
                        .toArray(double[][]::new);
    }

    private static double[] bothSides(double score) {
        return new double[] {score, -score};
    }

    @SuppressWarnings("unchecked") // The type of the predictions was checked.
    P decide(double[] outputs) {
        if (machine instanceof OneClassSvmModel<?> region) {
            return classes.get(outputs[0] < region.threshold() ? 1 : 0);
        }
        return machine instanceof Classifier<?, ?> classifier
                ? ((Classifier<?, P>) classifier).decide(outputs)
                : (P) Double.valueOf(outputs[0]);
    }

    /** Returns the names of the variables whose value in a raw row passes a test. */
    List<String> columns(Object raw, BiPredicate<Variable, Double> test) {
        return raw instanceof double[] row
                ? IntStream.range(0, variables.size())
                        .filter(v -> test.test(variables.get(v), row[v]))
                        .mapToObj(v -> variables.get(v).name())
                        .toList()
                : List.of();
    }

    OptionalDouble distance(Object raw, Object input) {
        OptionalDouble own = space.distance(input);
        if (own.isPresent() || ranges.isEmpty() || !(raw instanceof double[] row)) {
            return own;
        }
        double[] least = ranges.get(0);
        double[] most = ranges.get(1);
        return OptionalDouble.of(IntStream.range(0, row.length)
                .filter(v -> most[v] > least[v] && !Double.isNaN(row[v]))
                .mapToDouble(v -> Math.max(least[v] - row[v], row[v] - most[v]) / (most[v] - least[v]))
                .reduce(0, Math::max));
    }
}
