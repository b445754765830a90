package dev.gramian.cli.machine;

import dev.gramian.cli.console.Defaults;
import dev.gramian.cli.input.KernelOnData;
import dev.gramian.cli.input.ProofGate;
import dev.gramian.cli.kernel.FeatureOptions;
import dev.gramian.cli.output.Json;
import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.FeatureMap;
import dev.gramian.core.Kernel;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.io.Column;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.Model;
import dev.gramian.machines.RegressionLearner;
import dev.gramian.machines.validation.GridSearch;
import dev.gramian.machines.validation.Grids;
import dev.gramian.machines.validation.Selection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A kernel machine with one main setting, which {@code --tune} searches together with the kernel's lengths. */
abstract class SearchedMachine extends KernelMachine {

    /** Under an approximation, the lengths are searched with the exact kernel on at most this many rows. */
    private static final int MOST_EXACT = 2000;

    private final Optional<Double> given;

    /** Also takes the main setting, if the user gave it. */
    SearchedMachine(MachineOptions options, Class<?> kernelType, @Nullable Number given) {
        super(options, kernelType);
        this.given = Optional.ofNullable(given).map(Number::doubleValue);
    }

    /** Makes a learner of numbers from a kernel of any input type. A method reference can, though a lambda can't. */
    interface Regression {
        <T> RegressionLearner<T> of(Kernel<T> kernel);
    }

    /** Makes a learner of classes in the same way. */
    interface Classification {
        <T> ClassificationLearner<T> of(Kernel<T> kernel);
    }

    /** Returns the machine of a regressor that has no options of its own. */
    static Machine.Factory regressor(Regression learner) {
        return options -> new SearchedMachine(options, Kernel.class, null) {
            @Override
            public Task task(Column label, Task wanted) {
                return Task.REGRESSION;
            }

            @Override
            <T> RegressionLearner<T> forNumbers(Similarity<T> kernel, Optional<Double> setting, Work<T> work) {
                return learner.of(ProofGate.asKernel(kernel));
            }
        };
    }

    /** Returns the machine of a classifier that has no options of its own. */
    static Machine.Factory classifier(Classification learner) {
        return options -> new SearchedMachine(options, Kernel.class, null) {
            @Override
            public Task task(Column label, Task wanted) {
                return Task.CLASSIFICATION;
            }

            @Override
            <T> ClassificationLearner<T> forClasses(Similarity<T> kernel, Optional<Double> setting, Work<T> work) {
                return learner.of(ProofGate.asKernel(kernel));
            }
        };
    }

    /** Returns the settings to search. A machine with no main setting has one, which it ignores. */
    <T> List<Double> candidates(Work<T> work) {
        return List.of(0.0);
    }

    /** Returns the learner of classes, at its default if there is no setting. */
    <T> ClassificationLearner<T> forClasses(Similarity<T> kernel, Optional<Double> setting, Work<T> work) {
        throw new IllegalStateException("This machine's target is never a class.");
    }

    /** Returns the learner of classes that stands for that one in a search. */
    <T> ClassificationLearner<T> forSearch(Similarity<T> kernel, Optional<Double> setting, Work<T> work) {
        return forClasses(kernel, setting, work);
    }

    <T> RegressionLearner<T> forNumbers(Similarity<T> kernel, Optional<Double> setting, Work<T> work) {
        throw new IllegalStateException("This machine's target is never a number.");
    }

    <T> void describe(Model model, Optional<Double> setting, Work<T> work, TrainingReport report) {
        report.machine(model.toString(), Json.object());
        report.fit(model.evidence(), "", Json.object());
    }

    <T> Model fit(FeatureMap<T> map, Optional<Double> setting, Work<T> work) {
        throw new IllegalStateException("This machine takes no approximation.");
    }

    private <T> Model fit(Similarity<T> kernel, Optional<Double> setting, Work<T> work) {
        return Task.fit(
                work.data(),
                () -> forClasses(kernel, setting, work),
                () -> forNumbers(kernel, setting, work),
                work.execution());
    }

    @Override
    final <T> Learned<T> learn(Work<T> work) {
        if (!options.tune) {
            return learn(work, Optional.empty());
        }
        SearchedMachine settled = beforeSearch(work);
        return settled.learn(
                work, Optional.of(settled.search(options.approximation == null ? work : work.thinned(MOST_EXACT))));
    }

    /** Returns this machine with any default settled that every candidate must share. */
    <T> SearchedMachine beforeSearch(Work<T> work) {
        return this;
    }

    private <T> Learned<T> learn(Work<T> work, Optional<Selection<?, Double, ?>> search) {
        Similarity<T> kernel = search.map(found -> Grids.lengths(work.prepared().similarity())
                        .get(found.best().kernelIndex()))
                .orElse(work.prepared().similarity());
        // A penalty that suits the sample doesn't suit all the rows.
        Optional<Double> setting = search.filter(found -> options.approximation == null)
                .map(found -> found.best().setting())
                .or(() -> given);
        Optional<FeatureOptions.Approximated<T>> features = approximate(kernel, work);
        Model model = features.isPresent() ? fit(features.get().map(), setting, work) : fit(kernel, setting, work);
        return new Learned<>(
                model,
                kernel,
                report -> {
                    features.ifPresent(
                            approximated -> approximated.description().accept(report));
                    describe(model, setting, work, report);
                    search.ifPresent(found -> report.tuned(found, options.scoring));
                },
                other -> learn(other, search));
    }

    /** Reads the kernel on a fold's rows, which may give it another length and so need another proof. */
    private <T> Similarity<T> kernelOf(KernelOnData<T> all, List<T> rows, List<?> classes) {
        return admit(new KernelOnData<>(
                        all.input(), all.preparation(), rows, all.input().parse(expression(), rows, classes)))
                .similarity();
    }

    private <T> Selection<?, Double, ?> search(Work<T> work) {
        if (!Task.allowsFolds(work.raw())) {
            throw new InvalidInputException(
                    "--tune needs enough rows for " + Defaults.FOLDS + "-fold cross-validation.");
        }
        GridSearch<T, T, ConditionalKernel<T>> search = GridSearch.<T, T, ConditionalKernel<T>>of(
                        raw -> work.prepared().input().fitPreparation(raw, work.scale()),
                        (rows, classes) -> Grids.lengths(kernelOf(work.prepared(), rows, classes)).stream()
                                .map(kernel -> conditionalWillDo
                                        ? ProofGate.asConditionalKernel(kernel)
                                        : ProofGate.asKernel(kernel))
                                .toList())
                .withValidation(options.innerFolds());
        List<Double> settings = given.map(List::of).orElseGet(() -> candidates(work));
        return work.raw() instanceof Dataset.Numeric<T> numbers
                ? search.selectRegressor(
                        settings,
                        (kernel, setting) -> forNumbers(kernel, Optional.of(setting), work),
                        numbers,
                        options.scoring.metric().orElse(MetricName.RMSE).ofNumbers(),
                        work.execution())
                : search.selectClassifier(
                        settings,
                        (kernel, setting) -> forSearch(kernel, Optional.of(setting), work),
                        Task.classes(work.raw()).orElseThrow(),
                        options.scoring.searchMetric(),
                        work.execution());
    }
}
