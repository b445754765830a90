package dev.gramian.cli.machine;

import dev.gramian.core.error.InvalidInputException;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The machines of {@code train}, each with the options that only some machines take. */
public enum MachineKind {
    SVM(SvmMachine::new, true, "--cost", "--class-weights", "--probabilities", "--tune"),
    SVR(SvrMachine::new, true, "--cost", "--epsilon", "--tune"),
    ONE_CLASS(OneClassMachine::new, true, "--nu"),
    RIDGE(RidgeMachine::new, true, "--lambda", "--tune", "--approximate"),
    GP(GaussianProcessMachine::new, true, "--noise", "--tune", "--fix", "--free", "--restarts", "--approximate"),
    KNN(NeighborsMachine::new, true, "--neighbors", "--probabilities", "--tune"),
    HYPERNET(HypernetMachine::new, false, "--orders", "--edges", "--untrained", "--rules", "--probabilities");

    @SuppressWarnings("ImmutableEnumChecker") // A constructor reference has no state.
    private final Machine.Factory factory;

    @SuppressWarnings("ImmutableEnumChecker") // The list is unmodifiable.
    private final List<String> options;

    MachineKind(Machine.Factory factory, boolean hasKernel, String... options) {
        this.factory = factory;
        this.options = Stream.concat(
                        Stream.of(options),
                        hasKernel ? Stream.of("--kernel", "--assume-valid", "--scale") : Stream.empty())
                .toList();
    }

    /** Sets the machine up, and refuses any option that it wouldn't use. */
    public Machine create(MachineOptions given, Predicate<String> wasGiven) {
        Stream.of(values())
                .flatMap(kind -> kind.options.stream())
                .filter(option -> wasGiven.test(option) && !options.contains(option))
                .findFirst()
                .ifPresent(option -> {
                    throw new InvalidInputException(option + " doesn't apply to the machine " + this
                            + ". Leave it out, or choose another --machine.");
                });
        given.features.check(given.approximation);
        return factory.create(given);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
