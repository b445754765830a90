package dev.gramian.cli.machine;

import dev.gramian.cli.input.Label;
import dev.gramian.core.execution.Execution;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.Model;
import dev.gramian.machines.RegressionLearner;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.decision.DecisionClassifier;
import dev.gramian.machines.pipeline.PipelineModel;
import dev.gramian.machines.validation.ClassificationScore;
import dev.gramian.machines.validation.CrossValidation;
import dev.gramian.machines.validation.HeldOut;
import dev.gramian.machines.validation.RegressionScore;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * A model of prepared rows, with what prepares them.
 *
 * @param description adds the kernel, the settings and the fit to a report
 * @param refit fits other raw rows, with whatever {@code --tune} chose for these
 */
public record FittedModel<T>(
        UnaryOperator<T> preparation, Model model, Consumer<TrainingReport> description, Fitter<T> refit) {
    /** Fits to raw rows, preparation and all. */
    public interface Fitter<T> {
        FittedModel<T> fit(Dataset<T> raw, Execution execution);

        /** Cross-validates this on rows of classes. */
        @SuppressWarnings("unchecked") // The fit is to such rows and labels.
        default HeldOut<Label, ClassificationScore> evaluate(
                CrossValidation folds, Dataset.Labeled<T, Label> raw, Execution execution) {
            return folds.evaluate(
                    new ClassificationLearner<T>() {
                        @Override
                        public <L extends Comparable<? super L>> Classifier<T, L> fit(
                                List<? extends T> rows, List<L> labels, Execution how) {
                            return fit(Dataset.of(rows, labels), how);
                        }

                        @Override
                        public <L extends Comparable<? super L>> Classifier<T, L> fit(
                                Dataset.Labeled<? extends T, L> some, Execution how) {
                            return (Classifier<T, L>)
                                    Fitter.this.fit((Dataset<T>) some, how).pipeline();
                        }
                    },
                    raw,
                    execution);
        }

        /** Cross-validates this on rows with numbers to predict. */
        @SuppressWarnings("unchecked") // The fit is to such rows.
        default HeldOut<Double, RegressionScore> evaluate(
                CrossValidation folds, Dataset.Numeric<T> raw, Execution execution) {
            return folds.evaluate(
                    new RegressionLearner<T>() {
                        @Override
                        public Regressor<T> fit(List<? extends T> rows, double[] targets, Execution how) {
                            return fit(Dataset.of(rows, targets), how);
                        }

                        @Override
                        public Regressor<T> fit(Dataset.Numeric<? extends T> some, Execution how) {
                            return (Regressor<T>)
                                    Fitter.this.fit((Dataset<T>) some, how).pipeline();
                        }
                    },
                    raw,
                    execution);
        }
    }

    private Model pipeline() {
        return PipelineModel.ofAny(preparation, model);
    }

    /** Returns the same fit with another model, and more to say of it. */
    FittedModel<T> with(Model other, Consumer<TrainingReport> more) {
        return new FittedModel<>(preparation, other, description.andThen(more), refit);
    }

    /** Returns a model without any threshold or class weights on its decisions. */
    public static Model withoutDecisionRule(Model model) {
        return model instanceof DecisionClassifier<?, ?> ruled ? ruled.model() : model;
    }
}
