package dev.gramian.verification.laws;

import dev.gramian.core.Similarity;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.kernels.Kernels;
import dev.gramian.verification.internal.ClassPathAccess;
import dev.gramian.verification.internal.witness.DefinitenessClaim;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;

/**
 * The laws of {@link KernelLaws} as dynamic tests of JUnit 5, for any number of kernels. It needs no jqwik, and is immutable.
 *
 * <pre>{@code
 * @TestFactory
 * Stream<DynamicNode> laws() {
 *     return DynamicLaws.on(random -> random.doubles(3).toArray()).kernels(mine, Kernels.gaussian(1).times(mine));
 * }
 * }</pre>
 *
 * @param <T> the type of the inputs
 */
@SuppressWarnings("exports") // JUnit is optional, so a user of this requires it too.
public final class DynamicLaws<T> {
    static {
        ClassPathAccess.connect();
        try {
            Class<?> junit =
                    Class.forName("org.junit.jupiter.api.DynamicTest", false, DynamicLaws.class.getClassLoader());
            DynamicLaws.class.getModule().addReads(junit.getModule());
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(
                    "DynamicLaws needs JUnit Jupiter 5.9 or later among the test dependencies.", e);
        }
    }

    /** The laws of a similarity come first, then those of a conditional kernel, and then those of a kernel. */
    private static final int SIMILARITY = 6;

    private static final int CONDITIONAL = 8;

    private final Function<Random, ? extends T> inputs;
    private final long seed;
    private final int tries;
    private final double accuracy;
    private final Function<T, List<T>> neighbors;

    private DynamicLaws(
            Function<Random, ? extends T> inputs,
            long seed,
            int tries,
            double accuracy,
            Function<T, List<T>> neighbors) {
        this.inputs = inputs;
        this.seed = seed;
        this.tries = tries;
        this.accuracy = accuracy;
        this.neighbors = neighbors;
    }

    /**
     * {@return the laws on inputs that a function draws}
     *
     * @param <T> the type of the inputs
     * @param generator draws one input. Vectors must all be of one length
     */
    public static <T> DynamicLaws<T> on(Function<Random, ? extends T> generator) {
        return new DynamicLaws<>(
                Objects.requireNonNull(generator, "generator"),
                LawSetting.defaultSeed(),
                LawSetting.TRIES,
                DefinitenessClaim.DEFAULT_ACCURACY,
                input -> List.of());
    }

    /**
     * {@return these laws with another seed} The default is the system property {@code gramian.seed}, or 0.
     *
     * @param seed any number
     */
    public DynamicLaws<T> withSeed(long seed) {
        return new DynamicLaws<>(inputs, seed, tries, accuracy, neighbors);
    }

    /**
     * {@return these laws, each tried on another number of sets of inputs} The default is 40.
     *
     * @param tries at least 1
     */
    public DynamicLaws<T> withTries(int tries) {
        return new DynamicLaws<>(inputs, seed, Require.atLeast("The number of tries", tries, 1), accuracy, neighbors);
    }

    /**
     * {@return these laws for values of another relative accuracy} The default is 1e-10. For floats, give about 1e-5.
     *
     * @param accuracy from 1e-15 to 0.1
     */
    public DynamicLaws<T> withAccuracy(double accuracy) {
        return new DynamicLaws<>(inputs, seed, tries, DefinitenessClaim.requireAccuracy(accuracy), neighbors);
    }

    /**
     * {@return these laws with a function that gives valid inputs near one}
     *
     * @param neighbors as {@link SimilarityLaws#neighbors}
     */
    public DynamicLaws<T> withNeighbors(Function<? super T, ? extends List<? extends T>> neighbors) {
        return new DynamicLaws<>(inputs, seed, tries, accuracy, input -> List.copyOf(neighbors.apply(input)));
    }

    /**
     * {@return a container of tests for each function, that it is a positive semi-definite kernel}
     *
     * @param subjects the functions, whose containers are named by their text
     */
    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only read.
    public final Stream<DynamicNode> kernels(Similarity<T>... subjects) {
        return containers(List.of(subjects), Integer.MAX_VALUE);
    }

    /**
     * {@return the same as {@link #kernels(Similarity[])}, for a list}
     *
     * @param subjects the functions
     */
    public Stream<DynamicNode> kernels(List<? extends Similarity<T>> subjects) {
        return containers(subjects, Integer.MAX_VALUE);
    }

    /**
     * {@return a container of tests for each function, that it is conditionally positive definite}
     *
     * @param subjects the functions
     */
    public Stream<DynamicNode> conditionalKernels(List<? extends Similarity<T>> subjects) {
        return containers(subjects, CONDITIONAL);
    }

    /**
     * {@return a container of tests for each function, of the laws that don't ask for definiteness}
     *
     * @param subjects the functions
     */
    public Stream<DynamicNode> similarities(List<? extends Similarity<T>> subjects) {
        return containers(subjects, SIMILARITY);
    }

    private Stream<DynamicNode> containers(List<? extends Similarity<T>> subjects, int count) {
        Require.atLeast("The number of functions", subjects.size(), 1);
        List<Similarity<T>> all = List.copyOf(subjects);
        return IntStream.range(0, all.size())
                .mapToObj(k -> DynamicContainer.dynamicContainer(
                        (k + 1) + ". " + Values.brief(Nodes.of(all.get(k)).toString()),
                        laws().limit(count)
                                .map(law ->
                                        DynamicTest.dynamicTest(law.getKey(), () -> run(all.get(k), law.getValue())))));
    }

    private Stream<Map.Entry<String, Consumer<LawRun<T>>>> laws() {
        BiConsumer<String, String> report = (key, value) ->
                System.getLogger(DynamicLaws.class.getName()).log(System.Logger.Level.WARNING, key + ": " + value);
        return Stream.of(
                Map.entry("every pair has a value", LawRun::values),
                Map.entry("symmetry", run -> new DefinitenessChecks<>(run).symmetry()),
                Map.entry("pair = block = diagonal", run -> new AgreementChecks<>(run).blocks()),
                Map.entry("explicit map = kernel", run -> new AgreementChecks<>(run).featureMap()),
                Map.entry("gradient = finite differences", run -> new AgreementChecks<>(run).gradient()),
                Map.entry("text round trips", run -> new AgreementChecks<>(run).text()),
                Map.entry("conditionally positive definite", run -> new DefinitenessChecks<>(run).search(true, report)),
                Map.entry("closed under the conditional rules", run -> new ClosureChecks<>(run).conditionalRules()),
                Map.entry("positive semi-definite", run -> new DefinitenessChecks<>(run).search(false, report)),
                Map.entry("Cauchy-Schwarz", run -> new DefinitenessChecks<>(run).cauchySchwarz()),
                Map.entry("closed under the kernel rules", run -> new ClosureChecks<>(run).kernelRules()),
                Map.entry("reproducing property", run -> new ClosureChecks<>(run).reproducing()),
                Map.entry("inner-product axioms", run -> new ClosureChecks<>(run).innerProduct()));
    }

    private void run(Similarity<T> subject, Consumer<LawRun<T>> law) {
        try {
            law.accept(new LawRun<>(new LawSetting<>(
                    subject,
                    random -> new SeededInputs.Drawn<T>(inputs.apply(random), Stream::empty),
                    seed,
                    tries,
                    accuracy,
                    neighbors,
                    Optional.empty(),
                    Kernels.catalogue())));
        } catch (SkipHook.NotApplicable reason) {
            Assumptions.abort(reason.getMessage());
        }
    }
}
