package dev.gramian.machines.auto;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.runtime.Workspace;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.internal.Predictor;
import java.util.Collections;
import java.util.List;

/** An {@link AutoModel} of numbers. If the target is skewed, its machines may be fitted to the target's logarithm or square root. */
public final class AutoRegressor extends AutoModel implements Regressor<double[]> {
    private final TargetScale scale;

    AutoRegressor(TableSurvey survey, BlendSearch.Result result, TargetScale scale) {
        super(survey, result);
        this.scale = scale;
    }

    private AutoRegressor(Archive archive) {
        super(archive);
        scale = new TargetScale(
                archive.number("unit"), archive.number("power"), archive.number("least"), archive.number("most"));
        requireShape(scale.forms(), scale.forms());
    }

    @Override
    String fitted(int member) {
        double[] weights = blend.weights()[member];
        return weights.length == 1 || weights[1] == 0
                ? ""
                : ", fitted to the target" + (weights[0] == 0 ? "'s " : " and also to its ") + scale.name();
    }

    @Override
    public double predict(double[] row) {
        return predictAll(Collections.singletonList(row), Workspace.PLAIN)[0];
    }

    @Override
    public double[] predictAll(List<? extends double[]> rows, Execution execution) {
        double[] predictions = new double[rows.size()];
        outputs(rows, execution, (outputs, row) -> predictions[row] = scale.combine(blend.weights(), outputs));
        return Predictor.requireFinite(predictions);
    }

    static {
        Kinds.register("autoRegressor", AutoRegressor.class, AutoRegressor::store, AutoRegressor::new);
    }

    @Override
    Archive store() {
        return super.store()
                .put("unit", scale.unit())
                .put("power", scale.power())
                .put("least", scale.least())
                .put("most", scale.most());
    }
}
