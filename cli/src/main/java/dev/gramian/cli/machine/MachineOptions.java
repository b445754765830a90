package dev.gramian.cli.machine;

import dev.gramian.cli.console.Defaults;
import dev.gramian.cli.input.InputOptions;
import dev.gramian.cli.input.KernelOptions;
import dev.gramian.cli.kernel.Approximation;
import dev.gramian.cli.kernel.FeatureOptions;
import dev.gramian.io.Column;
import dev.gramian.machines.ClassWeights;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.decision.DecisionLearner;
import dev.gramian.machines.validation.CrossValidation;
import dev.gramian.machines.validation.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that choose a machine and set it up. Those that weren't given are null or empty. */
public final class MachineOptions {
    @Option(
            names = "--machine",
            paramLabel = "M",
            description =
                    "${COMPLETION-CANDIDATES}. Default: svm if the label is text or at most 30 distinct integers, else ridge.")
    @Nullable
    public MachineKind kind;

    @Option(
            names = "--task",
            paramLabel = "TASK",
            description = "classification or regression. Default: by the label, as for --machine.")
    @Nullable
    public Task task;

    @Mixin
    final KernelOptions kernel = new KernelOptions();

    @Option(
            names = "--tune",
            description =
                    "Search the kernel's lengths and the machine's main setting by cross-validation; for gp, maximise the likelihood.")
    boolean tune;

    @Option(
            names = "--cost",
            paramLabel = "C",
            description = "The cost of the SVM or the SVR. Default: 10; for the SVR it may follow the targets' scale.")
    @Nullable
    Double cost;

    @Mixin
    public final ScoringOptions scoring = new ScoringOptions();

    @Option(names = "--probabilities", description = "Calibrate the SVM's class probabilities.")
    public boolean probabilities;

    @Option(names = "--all-columns", description = "Have auto keep numbers that look like row identifiers.")
    boolean allColumns;

    @Option(
            names = "--epsilon",
            paramLabel = "E",
            description = "The largest error that costs the SVR nothing. Default: 0.1, or by the targets' scale.")
    @Nullable
    Double epsilon;

    @Option(names = "--nu", paramLabel = "NU", description = "The one-class SVM's share of outliers. Default: 0.1.")
    @Nullable
    Double nu;

    @Option(
            names = "--noise",
            paramLabel = "V",
            description = "The variance of a Gaussian process's noise, or with --tune its start. Default: tuned.")
    @Nullable
    Double noise;

    @Option(
            names = "--fix",
            paramLabel = "NAMES",
            split = ",",
            description = "A Gaussian process's hyperparameters to hold, such as noise or gaussian.sigma.")
    List<String> fixed = new ArrayList<>();

    @Option(
            names = "--free",
            paramLabel = "NAMES",
            split = ",",
            description = "Those to tune that otherwise aren't, such as periodic.period.")
    List<String> freed = new ArrayList<>();

    @Option(
            names = "--restarts",
            paramLabel = "N",
            description = "How many more starts a Gaussian process's tuning tries. Default: 0.")
    @Nullable
    Integer restarts;

    @Option(names = "--lambda", paramLabel = "L", description = "Ridge's penalty. Default: chosen by held-out error.")
    @Nullable
    Double lambda;

    @Option(names = "--neighbors", paramLabel = "K", description = "How many neighbours vote in knn. Default: 5.")
    @Nullable
    Integer neighbors;

    @Option(
            names = "--orders",
            paramLabel = "LIST",
            split = ",",
            description = "The orders of a hypernetwork's edges, such as 3 or 1-4,8. Default: from the data.")
    List<String> orders = new ArrayList<>();

    @Option(
            names = "--edges",
            paramLabel = "N",
            description =
                    "The most edges in a hypernetwork; up to 100 give short rules that can be read. Default: 10,000, or more for over 10 classes; untrained, 40 a row.")
    @Nullable
    Integer edges;

    @Option(names = "--untrained", description = "Let a hypernetwork's edges vote as they are sampled.")
    boolean untrained;

    @Option(
            names = "--rules",
            paramLabel = "N",
            description = "How many of a hypernetwork's rules to show. Default: 10.")
    public int rules = Defaults.RULES;

    @Option(
            names = "--sizes",
            description = "Also fit hypernetworks of 10, 30 and 100 rules, and compare their errors.")
    public boolean sizes;

    @Option(
            names = "--approximate",
            paramLabel = "HOW",
            description = "${COMPLETION-CANDIDATES}: fit ridge or gp on features that stand in for the kernel.")
    @Nullable
    public Approximation approximation;

    @Option(
            names = "--stream",
            description = "With --approximate, read the file in blocks, as is done anyway if it is too large to hold.")
    public boolean stream;

    /** All the training rows, if those in memory are a sample. */
    public Optional<RowBlocks> blocks = Optional.empty();

    @Mixin
    final FeatureOptions features = new FeatureOptions();

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The seed of the folds, and of all else that is random. Default: 0.")
    public long seed;

    @Mixin
    public final InputOptions inputs = new InputOptions();

    public MachineKind kindFor(Supplier<Column> label) {
        return kind != null
                ? kind
                : approximation == null && wantedTask(label.get()) == Task.CLASSIFICATION
                        ? MachineKind.SVM
                        : MachineKind.RIDGE;
    }

    /** Returns the number of an approximation's features. */
    public int featureCount() {
        return features.count();
    }

    /** Says whether the kernel and its fit were left to the defaults. */
    public boolean isPlain() {
        return kernel.expression == null && approximation == null;
    }

    public Task wantedTask(Column label) {
        return task != null ? task : Task.of(label);
    }

    /** Returns the folds that a fit's own choices are made on. */
    CrossValidation innerFolds() {
        return CrossValidation.of(Splitter.atMost(Defaults.FOLDS)).withSeed(seed);
    }

    /** Returns a learner of probabilities whose decisions follow any class weights. */
    <T> ClassificationLearner<T> weighted(ClassificationLearner<T> learner) {
        return scoring.classWeights().equals(ClassWeights.none())
                ? learner
                : DecisionLearner.weighted(learner, scoring.classWeights());
    }
}
