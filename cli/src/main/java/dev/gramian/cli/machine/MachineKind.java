package dev.gramian.cli.machine;

import dev.gramian.core.error.InvalidInputException;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The machines of {@code train}, each with the options that only some machines take. */
public enum MachineKind {
    SVM(SvmMachine::new, "--cost", "--class-weights", "--probabilities", "--tune"),
    SVR(SvrMachine::new, "--cost", "--epsilon", "--tune"),
    ONE_CLASS(OneClassMachine::new, "--nu"),
    RIDGE(RidgeMachine::new, "--lambda", "--tune", "--approximate"),
    GP(GaussianProcessMachine::new, "--noise", "--tune", "--fix", "--free", "--restarts", "--approximate"),
    KNN(NeighborsMachine::new, "--neighbors", "--probabilities", "--tune"),
    HYPERNET(HypernetMachine::new, "--orders", "--edges", "--untrained", "--rules", "--probabilities");

    @SuppressWarnings("ImmutableEnumChecker") // A constructor reference has no state.
    private final Machine.Factory factory;

    @SuppressWarnings("ImmutableEnumChecker") // The list is unmodifiable.
    private final List<String> options;

    MachineKind(Machine.Factory factory, String... options) {
        this.factory = factory;
        this.options = List.of(options);
    }

    /** Sets the machine up, and refuses any option that it wouldn't use. */
    public Machine create(MachineOptions given, Predicate<String> wasGiven) {
        Machine machine = factory.create(given);
        Stream.concat(
                        Stream.of(values()).flatMap(kind -> kind.options.stream()),
                        Stream.of("--kernel", "--assume-valid", "--scale")
                                .filter(option -> !(machine instanceof KernelMachine)))
                .filter(option -> wasGiven.test(option) && !options.contains(option))
                .findFirst()
                .ifPresent(option -> {
                    throw new InvalidInputException(option + " doesn't apply to the machine " + this
                            + ". Leave it out, or choose another --machine.");
                });
        given.features.check(given.approximation);
        return options.contains("--approximate") ? new NystroemFallback(machine, given) : machine;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
