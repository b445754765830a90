package dev.gramian.verification.laws;

import static org.assertj.core.api.Assertions.assertThat;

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

    /** Runs every law of the subject's own type, and names the laws, and the stronger types' laws, that didn't apply. */
    List<String> run() {
        if (subject instanceof Kernel) {
            return Laws.run(KernelLaws.class, this, subject);
        }
        boolean conditional = subject instanceof ConditionalKernel;
        List<String> skipped = new ArrayList<>(
                Laws.run(conditional ? ConditionalKernelLaws.class : SimilarityLaws.class, this, subject));
        if (!conditional) {
            skipped.add("ConditionalKernelLaws");
        }
        skipped.add("KernelLaws");
        return skipped;
    }

    /** Fails unless every law holds but these, which must not apply. */
    void holdsExcept(String... skipped) {
        assertThat(run()).as("the laws that don't apply to %s", subject).containsExactlyInAnyOrder(skipped);
    }
}
