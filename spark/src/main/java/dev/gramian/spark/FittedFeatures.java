package dev.gramian.spark;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.Kernel;
import dev.gramian.core.Nystroem;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.sparse.SparseVector;
import dev.gramian.io.Schema;
import dev.gramian.io.internal.Pipelines;
import dev.gramian.io.model.ModelFile;
import dev.gramian.io.model.ModelStore;
import dev.gramian.kernels.FeatureMaps;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.Model;
import dev.gramian.machines.internal.LinearFunctions;
import dev.gramian.machines.pipeline.PipelineModel;
import dev.gramian.machines.pipeline.Standardizer;
import dev.gramian.machines.ridge.RidgeModel;
import dev.gramian.machines.variable.Variable;
import java.util.List;
import java.util.function.Function;
import org.apache.spark.ml.linalg.Vector;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** A feature map for a column of vectors, with any scaling ahead of it. */
record FittedFeatures(
        VectorColumn column, List<String> names, Function<Object, Object> scaling, FeatureMap<Object> map) {
    /** The settings that make a map. */
    record Settings(String kernel, String approximation, int count, long seed, boolean standardize) {}

    /** The median distance and the columns' scales come from this many rows, or from fewer of very long ones. */
    private static final int USUAL_SAMPLE = 2000;

    private static final int LEAST_SAMPLE = 100;

    /** Vectors stay sparse if they are at least this long, and at most a share of their entries aren't 0. */
    private static final int LEAST_SPARSE = 100;

    private static final double MOST_DENSITY = 1 / 8.0;

    static FittedFeatures fit(Settings settings, Dataset<?> rows, VectorColumn given, String weights) {
        boolean landmarks = settings.approximation.equals("nystroem");
        List<Vector> sample = dependsOnRows(settings)
                ? VectorSample.of(
                        rows,
                        given,
                        weights,
                        Math.max(LEAST_SAMPLE, landmarks ? settings.count : 0),
                        USUAL_SAMPLE,
                        settings.seed)
                : VectorSample.of(rows, given, weights, 1, 1, settings.seed);
        int length = sample.get(0).size();
        boolean sparse = landmarks
                && !settings.standardize
                && length >= LEAST_SPARSE
                && sample.stream().mapToInt(Vector::numNonzeros).average().orElseThrow() <= MOST_DENSITY * length
                && takesSparse(settings.kernel);
        VectorColumn column = new VectorColumn(given.name, length, sparse);
        Memory.require(
                sparse
                        ? 0
                        : (sample.size() + (settings.approximation.equals("fastfood") ? 0.0 : 3.0 * settings.count))
                                * length,
                Execution.defaults(),
                "Making " + Numbers.count(settings.count, "feature") + " of the "
                        + Numbers.count(length, "dense coordinate") + " in '" + given.name + "'",
                "Or lower numFeatures, or use nystroem with a kernel that takes sparse vectors.");
        List<String> names = sparse ? List.of() : column.names(rows.schema());
        List<Object> raw = sample.stream().map(column::input).toList();
        Function<Object, Object> scaling =
                settings.standardize ? unchecked(Standardizer.fit(unchecked(raw))) : Function.identity();
        List<Object> inputs = raw.stream().map(scaling).toList();
        Class<Object> type = unchecked(sparse ? SparseVector.class : double[].class);
        Kernel<Object> kernel = ProvedKernels.proved(
                ProvedKernels.parser(type, names).withRows(inputs).parse(settings.kernel), inputs);
        FeatureMap<?> map = switch (settings.approximation) {
            case "fourier" -> FeatureMaps.fourier(unchecked(kernel), length, settings.count, settings.seed);
            case "fastfood" -> FeatureMaps.fastfood(unchecked(kernel), length, settings.count, settings.seed);
            default ->
                Nystroem.uniform(kernel, inputs, settings.count, settings.seed).featureMap();
        };
        return new FittedFeatures(column, names, scaling, unchecked(map));
    }

    /** Says whether the map may differ with the rows, and not only with their length. */
    static boolean dependsOnRows(Settings settings) {
        try {
            return settings.approximation.equals("nystroem")
                    || settings.standardize
                    || ProvedKernels.parser(double[].class, List.of()).takesLengthFromRows(settings.kernel);
        } catch (InvalidInputException needsLongerVectors) {
            return true;
        }
    }

    private static boolean takesSparse(String kernel) {
        try {
            return ProvedKernels.parser(SparseVector.class, List.of())
                            .withRows(List.of(SparseVector.fromDense(1), SparseVector.fromDense(2)))
                            .parse(kernel)
                    instanceof Kernel;
        } catch (InvalidInputException needsDense) {
            return false;
        }
    }

    /** The inputs are dense or sparse vectors, as the column says. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    static <V> V unchecked(Object value) {
        return (V) value;
    }

    /** Returns the file of a model on these features. Dense inputs have names, so that the command can read them from a table. */
    ModelFile file(Model model) {
        ModelFile file = ModelFile.of(Archive.isIdentity(scaling) ? model : PipelineModel.ofAny(scaling, model));
        return column.sparse
                ? ShippedModel.withLength(file, column.length)
                : file.withSchema(Schema.of(names.stream().map(Variable::number).toList()));
    }

    /** A file holds a model, so the map travels as a ridge regression whose weights are 0. */
    ShippedModel shipped() {
        ModelStore.defaults();
        Archive ridge = new Archive()
                .put("functions", new LinearFunctions<>(map, new double[1][map.dimension()], new double[1]))
                .put("intercepts", new double[1])
                .put("lambda", 0.0)
                .put("evidence", Evidence.of(true, 0, 0));
        return ShippedModel.of(file((Model) Kinds.restore("ridge", ridge).orElseThrow()));
    }

    /** Returns the features that were {@link #shipped}. */
    static FittedFeatures of(ShippedModel shipped, VectorColumn column) {
        Model model = shipped.file().model();
        return new FittedFeatures(
                column,
                List.of(),
                Pipelines.preparation(model),
                unchecked(
                        ((RidgeModel<?>) Pipelines.machine(model)).featureMap().orElseThrow()));
    }

    /** Returns the map's inputs from some rows' cells. */
    List<Object> inputs(List<Row> rows, int place) {
        return rows.stream()
                .map(row -> scaling.apply(column.input(row.get(place))))
                .toList();
    }
}
