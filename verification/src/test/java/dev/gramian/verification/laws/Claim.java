package dev.gramian.verification.laws;

import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.Kernel;
import dev.gramian.core.Similarity;
import dev.gramian.core.expression.Catalogue;
import dev.gramian.hypernet.Hypernetwork;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Reporter;

/** A subject and its inputs, with the kit's laws to run by hand. */
record Claim<T>(Similarity<T> subject, Arbitrary<T> inputs, long seed, int tries) implements KernelLaws<T> {
    static Reporter reporter(List<String> notes) {
        return (Reporter) Proxy.newProxyInstance(
                Claim.class.getClassLoader(),
                new Class<?>[] {Reporter.class},
                (proxy, method, arguments) -> notes.add(Arrays.toString(arguments)));
    }

    @Override
    public Catalogue catalogue() {
        return Hypernetwork.catalogue();
    }

    /** Runs every law of the subject's own type. */
    void runAll() {
        Reporter silent = reporter(new ArrayList<>());
        List<Runnable> laws = new ArrayList<>(List.of(
                this::symmetry,
                this::pairEqualsBlockEqualsDiagonal,
                this::explicitMapEqualsKernel,
                this::gradientEqualsFiniteDifferences,
                this::textRoundTrips));
        if (subject instanceof ConditionalKernel) {
            laws.addAll(List.of(() -> conditionallyPositiveDefinite(silent), this::closedUnderTheConditionalRules));
        }
        if (subject instanceof Kernel) {
            laws.addAll(List.of(
                    () -> positiveSemiDefinite(silent),
                    this::cauchySchwarz,
                    this::closedUnderTheKernelRules,
                    this::reproducingProperty,
                    this::innerProductAxioms));
        }
        for (Runnable law : laws) {
            try {
                law.run();
            } catch (SkipHook.NotApplicable skipped) {
                // Not every kernel has a map or hyperparameters.
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError(subject + ": " + e, e);
            }
        }
    }
}
