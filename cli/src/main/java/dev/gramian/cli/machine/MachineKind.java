package dev.gramian.cli.machine;

import dev.gramian.core.error.InvalidInputException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The machines of {@code train}, each with the options that only some machines take. */
public enum MachineKind {
    SVM(SvmMachine::new, "--cost", "--class-weights", "--probabilities", "--tune", "--weights"),
    SVR(SvrMachine::new, "--cost", "--epsilon", "--tune", "--weights"),
    ONE_CLASS(OneClassMachine::new, "--nu", "--weights"),
    RIDGE(RidgeMachine::new, "--stream", "--lambda", "--tune", "--approximate", "--weights", "--class-weights"),
    GP(
            GaussianProcessMachine::new,
            "--noise",
            "--tune",
            "--fix",
            "--free",
            "--restarts",
            "--approximate",
            "--weights",
            "--class-weights",
            "--probabilities"),
    KNN(NeighborsMachine::new, "--neighbors", "--probabilities", "--tune", "--weights", "--class-weights"),
    AUTO(AutoMachine::new, "--all-columns", "--probabilities", "--weights", "--class-weights"),
    HYPERNET(
            HypernetMachine::new,
            "--orders",
            "--edges",
            "--untrained",
            "--rules",
            "--sizes",
            "--probabilities",
            "--weights",
            "--class-weights");

    @SuppressWarnings("ImmutableEnumChecker") // A constructor reference has no state.
    private final Machine.Factory factory;

    @SuppressWarnings("ImmutableEnumChecker") // The list is unmodifiable.
    private final List<String> options;

    MachineKind(Machine.Factory factory, String... options) {
        this.factory = factory;
        this.options = List.of(options);
    }

    public boolean doesEitherTask() {
        return this == RIDGE || this == KNN || this == AUTO || this == HYPERNET;
    }

    /** Sets the machine up, and refuses any option that it wouldn't use. */
    public Machine create(MachineOptions given, Predicate<String> wasGiven) {
        Machine machine = factory.create(given);
        Stream.of(
                        Stream.of(values()).flatMap(kind -> kind.options.stream()),
                        Stream.of("--kernel", "--assume-valid", "--scale")
                                .filter(option -> !(machine instanceof KernelMachine)),
                        Stream.of("--task", "--metric", "--positive", "--threshold", "--group", "--order-by", "--folds")
                                .filter(option -> this == ONE_CLASS))
                .flatMap(some -> some)
                .filter(option -> wasGiven.test(option) && !options.contains(option))
                .findFirst()
                .ifPresent(option -> {
                    throw new InvalidInputException(option + " doesn't apply to the machine " + this
                            + ". Leave it out, or choose another --machine.");
                });
        given.features.check(given.approximation);
        if (given.scoring.metric().equals(Optional.of(MetricName.LOG_LOSS))
                && (this == RIDGE || (this == SVM && !given.probabilities))) {
            throw new InvalidInputException(
                    "--metric log-loss needs probabilities. Use --machine svm with --probabilities, or auto, gp, knn or hypernet.");
        }
        Machine sized = options.contains("--approximate") ? new NystroemFallback(machine, given) : machine;
        return ThresholdedMachine.ifAsked(sized, given);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
