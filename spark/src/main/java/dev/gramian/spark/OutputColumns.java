package dev.gramian.spark;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.io.internal.Pipelines;
import dev.gramian.io.model.ModelFile;
import dev.gramian.io.serving.Prediction;
import dev.gramian.io.serving.RowPredictor;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Model;
import dev.gramian.machines.ProbabilisticClassifier;
import dev.gramian.machines.ProbabilisticRegressor;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.clustering.KernelKMeansModel;
import dev.gramian.machines.components.KernelIcaModel;
import dev.gramian.machines.components.KernelPcaModel;
import dev.gramian.machines.ridge.MultiRidgeModel;
import dev.gramian.machines.svm.OneClassSvmModel;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.ml.linalg.SQLDataTypes;
import org.apache.spark.ml.linalg.Vectors;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;

/** The columns that a {@link GramianModel} adds, and their cells. */
final class OutputColumns implements Serializable {
    private static final long serialVersionUID = 1;

    enum Kind {
        PREDICTION,
        SCORES,
        DEVIATION,
        WARNINGS
    }

    private final ArrayList<Kind> kinds = new ArrayList<>();
    private final boolean numbers;
    private final boolean strict;
    private StructType schema;

    OutputColumns(ModelFile file, StructType inputs, GramianModel stage) {
        Model machine = Pipelines.machine(file.model());
        schema = inputs;
        strict = stage.getStrict();
        // MLlib's evaluators take a class as a double.
        numbers = machine instanceof Classifier<?, ?> classifier
                ? !ShippedModel.hasTextClasses(file)
                        && classifier.classes().stream()
                                .allMatch(label -> label instanceof Number
                                        || label.toString().matches("0|-?[1-9]\\d{0,14}"))
                : !(machine instanceof OneClassSvmModel);
        boolean vectors = machine instanceof KernelPcaModel
                || machine instanceof KernelIcaModel
                || machine instanceof MultiRidgeModel;
        if (!vectors && !isServed(machine) && !(machine instanceof KernelKMeansModel)) {
            throw new InvalidInputException("The model predicts nothing: " + Values.brief(machine.toString()));
        }
        add(
                Kind.PREDICTION,
                stage.getPredictionCol(),
                vectors ? SQLDataTypes.VectorType() : numbers ? DataTypes.DoubleType : DataTypes.StringType);
        if (machine instanceof Classifier || machine instanceof OneClassSvmModel) {
            add(Kind.SCORES, stage.getRawPredictionCol(), SQLDataTypes.VectorType());
        }
        if (machine instanceof ProbabilisticClassifier) {
            add(Kind.SCORES, stage.getProbabilityCol(), SQLDataTypes.VectorType());
        }
        if (!stage.getDeviationCol().isEmpty() && !(machine instanceof ProbabilisticRegressor)) {
            throw new InvalidInputException("deviationCol needs a Gaussian process's model of a number.");
        }
        if ((strict || !stage.getWarningsCol().isEmpty()) && !isServed(machine)) {
            throw new InvalidInputException("strict and warningsCol need a model of a class or a number.");
        }
        add(Kind.DEVIATION, stage.getDeviationCol(), DataTypes.DoubleType);
        add(Kind.WARNINGS, stage.getWarningsCol(), DataTypes.StringType);
    }

    private static boolean isServed(Model machine) {
        return machine instanceof Classifier || machine instanceof Regressor || machine instanceof OneClassSvmModel;
    }

    private void add(Kind kind, String name, DataType type) {
        if (!name.isEmpty()) {
            schema = FrameColumns.append(schema, DataTypes.createStructField(name, type, false));
            kinds.add(kind);
        }
    }

    StructType schema() {
        return schema;
    }

    /** Returns what gives the cells of a block of the model's inputs. */
    Function<List<Object>, List<List<Object>>> cells(ModelFile file, Execution execution) {
        Model machine = Pipelines.machine(file.model());
        if (!isServed(machine)) {
            Function<Object, Object> preparation = Pipelines.preparation(file.model());
            return inputs -> transformed(
                            machine, inputs.stream().map(preparation).toList(), execution)
                    .map(cell -> Collections.nCopies(kinds.size(), cell))
                    .toList();
        }
        RowPredictor<Object> lenient = RowPredictor.of(file, Object.class);
        RowPredictor<Object> predictor = strict ? lenient.strict() : lenient;
        return inputs -> predictor.predictAll(inputs, execution).stream()
                .map(prediction ->
                        kinds.stream().map(kind -> cell(kind, prediction)).toList())
                .toList();
    }

    private Object cell(Kind kind, Prediction<Object> prediction) {
        return switch (kind) {
            case PREDICTION -> {
                Object value = prediction.value();
                yield !numbers
                        ? value.toString()
                        : (Object)
                                (value instanceof Number number
                                        ? number.doubleValue()
                                        : Double.parseDouble(value.toString()));
            }
            case SCORES ->
                Vectors.dense(prediction.scores().values().stream()
                        .mapToDouble(Double::doubleValue)
                        .toArray());
            case DEVIATION -> prediction.deviation().orElseThrow();
            case WARNINGS -> String.join("; ", prediction.warnings());
        };
    }

    @SuppressWarnings("unchecked") // The inputs are the machine's own.
    private static Stream<Object> transformed(Model machine, List<Object> inputs, Execution execution) {
        if (machine instanceof KernelKMeansModel<?> clusters) {
            return IntStream.of(((KernelKMeansModel<Object>) clusters).predictAll(inputs, execution))
                    .mapToObj(cluster -> (double) cluster);
        }
        double[][] rows = machine instanceof KernelPcaModel<?> components
                ? ((KernelPcaModel<Object>) components).transformAll(inputs, execution)
                : machine instanceof KernelIcaModel sources
                        ? sources.transformAll(
                                inputs.stream().map(double[].class::cast).toList())
                        : ((MultiRidgeModel<Object>) machine).predictAll(inputs, execution);
        return Stream.of(rows).map(Vectors::dense);
    }
}
