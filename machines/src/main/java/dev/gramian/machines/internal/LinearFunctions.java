package dev.gramian.machines.internal;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.Kernel;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.features.Features;
import dev.gramian.core.internal.runtime.ComputedRows;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.machines.InputSpace;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;

/** The fitted functions of a model in primal form, {@code fₒ(x) = bₒ + ⟨wₒ, φ(x)⟩}, for a feature map {@code φ}. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
public record LinearFunctions<T>(FeatureMap<T> map, double[][] weights, double[] offsets)
        implements KernelPredictor<T> {
    private static final int BLOCK = 128;

    @Override
    public double[] apply(T row) {
        return outputs(map.apply(row));
    }

    private double[] outputs(double[] features) {
        double[] outputs = new double[offsets.length];
        Arrays.setAll(outputs, o -> offsets[o] + Loops.dot(weights[o], features, map.dimension()));
        return Predictor.requireFinite(outputs);
    }

    @Override
    public void stream(List<? extends T> rows, Execution execution, ObjIntConsumer<double[]> sink) {
        List<T> inputs = ComputedRows.copyOf(rows);
        Parallel.run(execution, "Predicting", Parallel.blocks(inputs.size(), BLOCK), (block, workspace) -> {
            int from = block * BLOCK;
            Tile values = workspace.borrow(Math.min(BLOCK, inputs.size() - from), map.dimension());
            Nodes.features(map).fill(inputs, from, from + values.height(), values.rows(), workspace);
            for (int i = 0; i < values.height(); i++) {
                sink.accept(outputs(values.row(i)), from + i);
            }
            workspace.release(1);
        });
    }

    @Override
    public Kernel<T> kernel() {
        return map.kernel();
    }

    @Override
    public InputSpace inputSpace() {
        Features<T> features = Nodes.features(map);
        return features.source()
                .map(source -> Predictor.inputSpace((Node<T>) source.kernel(), source.rows()))
                .orElseGet(() -> features.takesVectors() ? InputSpace.of(double[].class) : InputSpace.unknown());
    }

    @Override
    public double[] coefficients(int output) {
        return weights[output].clone();
    }

    static {
        Kinds.register("linearFunctions", LinearFunctions.class, part -> part.store(), LinearFunctions::restore);
    }

    private Archive store() {
        return new Archive().put("map", map).put("weights", weights).put("offsets", offsets);
    }

    private static <T> LinearFunctions<T> restore(Archive archive) {
        LinearFunctions<T> functions = new LinearFunctions<>(
                archive.<FeatureMap<T>>part("map"), archive.matrix("weights"), archive.doubles("offsets"));
        Archive.require(
                functions.weights.length == functions.offsets.length
                        && Stream.of(functions.weights).allMatch(row -> row.length == functions.map.dimension()),
                "weights");
        return functions;
    }
}
