package dev.gramian.cli.input;

import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.Kernel;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.verification.Verifier;
import picocli.CommandLine.Option;

/** Lets in only the kernels that are proved, unless the user vouches for them. */
public final class ProofGate {
    @Option(names = "--assume-valid", description = "Accept a kernel that isn't proved.")
    private boolean assumeValid;

    /** Refuses a similarity that has no proof of the needed strength, with the verdict of a search. */
    public <T> void requireProved(KernelOnData<T> prepared, boolean conditionalWillDo, String purpose) {
        if (!assumeValid && !isProved(prepared.similarity(), conditionalWillDo)) {
            Verifier<T> verifier = prepared.input().verifier(prepared.rows());
            throw new InvalidInputException(
                    "The kernel isn't proved" + purpose + ". To use it all the same, add --assume-valid.\n\n"
                            + (conditionalWillDo && !purpose.isEmpty() ? verifier.conditional() : verifier)
                                    .check(prepared.similarity()));
        }
    }

    public static boolean isProved(Similarity<?> similarity, boolean conditionalWillDo) {
        return similarity.derivation().isProof() && (conditionalWillDo || similarity instanceof Kernel);
    }

    public static <T> Kernel<T> asKernel(Similarity<T> similarity) {
        return similarity instanceof Kernel<T> kernel ? kernel : Kernel.assume("--assume-valid", similarity);
    }

    public static <T> ConditionalKernel<T> asConditionalKernel(Similarity<T> similarity) {
        return similarity instanceof ConditionalKernel<T> kernel
                ? kernel
                : ConditionalKernel.assume("--assume-valid", similarity);
    }
}
