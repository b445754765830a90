package dev.gramian.machines.internal;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.engine.Inputs;
import dev.gramian.core.internal.engine.Matrices;
import dev.gramian.core.internal.linalg.Loops;
import dev.gramian.core.internal.work.Parallel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;

/** The functions {@code fₒ(x) = bₒ + ⟨wₒ, φ(x)⟩}. */
public final class LinearFunctions<T> implements Predictor<T> {
    private static final int BLOCK = Matrices.TILE;

    private final FeatureMap<T> map;
    private final double[][] weights;
    private final double[] offsets;

    public LinearFunctions(FeatureMap<T> map, double[][] weights, double[] offsets) {
        this.map = map;
        this.weights = weights;
        this.offsets = offsets;
    }

    /** Returns the features of a range of rows. */
    public static <T> double[][] features(FeatureMap<T> map, List<? extends T> rows, int from, int to) {
        double[][] features = new double[to - from][];
        Arrays.setAll(features, i -> Inputs.<T, double[]>located("Row", from + i, rows.get(from + i), map::apply));
        return features;
    }

    @Override
    public double[] apply(T row) {
        double[] features = map.apply(row);
        double[] outputs = new double[offsets.length];
        Arrays.setAll(outputs, o -> offsets[o] + Loops.dot(weights[o], features, features.length));
        return Predictor.requireFinite(outputs);
    }

    @Override
    public void stream(List<? extends T> rows, Execution execution, ObjIntConsumer<double[]> sink) {
        List<T> inputs = new ArrayList<>(rows);
        Parallel.run(execution, "Predicting", Parallel.blocks(inputs.size(), BLOCK), (block, workspace) -> {
            for (int i = block * BLOCK; i < Math.min(inputs.size(), (block + 1) * BLOCK); i++) {
                sink.accept(Inputs.<T, double[]>located("Row", i, inputs.get(i), this::apply), i);
            }
        });
    }
}
