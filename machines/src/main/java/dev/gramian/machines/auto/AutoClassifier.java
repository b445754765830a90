package dev.gramian.machines.auto;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.runtime.Workspace;
import dev.gramian.machines.ProbabilisticClassifier;
import dev.gramian.machines.internal.Labels;
import java.util.Collections;
import java.util.List;
import org.hipparchus.util.MathArrays;

/**
 * An {@link AutoModel} of classes. Its probabilities were calibrated on held-out rows. It predicts the most probable class, unless it was
 * given a metric that other decisions serve better, such as balanced accuracy.
 *
 * @param <L> the type of the labels
 */
public final class AutoClassifier<L> extends AutoModel implements ProbabilisticClassifier<double[], L> {
    private final List<L> classes;
    private final double[] decision;

    AutoClassifier(TableSurvey survey, BlendSearch.Result result, List<L> classes, double[] decision) {
        super(survey, result);
        this.classes = classes;
        this.decision = decision;
    }

    private AutoClassifier(Archive archive) {
        super(archive);
        classes = archive.values("classes");
        decision = archive.doubles("decision");
        Archive.require(decision.length == classes.size() && blend.intercepts().length == classes.size(), "classes");
        requireShape(classes.size(), 1);
    }

    @Override
    public List<L> classes() {
        return classes;
    }

    @Override
    public double[] scores(double[] row) {
        return scoresAll(Collections.singletonList(row), Workspace.PLAIN)[0];
    }

    @Override
    public double[][] scoresAll(List<? extends double[]> rows, Execution execution) {
        double[][] scores = new double[rows.size()][];
        outputs(
                rows,
                execution,
                (outputs, row) ->
                        scores[row] = ClassResponse.probabilities(blend.weights(), blend.intercepts(), outputs));
        return scores;
    }

    @Override
    public L decide(double[] probabilities) {
        return Labels.best(classes, MathArrays.ebeMultiply(probabilities, decision));
    }

    static {
        Kinds.register("autoClassifier", AutoClassifier.class, part -> part.store(), AutoClassifier::new);
    }

    @Override
    Archive store() {
        return super.store().put("classes", new Archive.Values<>(classes)).put("decision", decision);
    }
}
