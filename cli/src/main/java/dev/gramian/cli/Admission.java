package dev.gramian.cli;

import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.Kernel;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.verification.Verifier;

/** Lets in only the kernels that are proved, unless the user vouches for them. */
final class Admission {
    private Admission() {}

    /** Refuses a similarity that has no proof of the needed strength, with the verdict of a search. */
    static <T> void requireProved(
            Similarity<T> similarity, Verifier<T> verifier, boolean conditionalWillDo, String purpose) {
        if (!isProved(similarity, conditionalWillDo)) {
            throw new InvalidInputException("The kernel isn't proved" + purpose
                    + ". To use it all the same, add --assume-valid.\n\n" + verifier.check(similarity));
        }
    }

    static boolean isProved(Similarity<?> similarity, boolean conditionalWillDo) {
        return similarity.derivation().isProof() && (conditionalWillDo || similarity instanceof Kernel);
    }

    static Kernel<double[]> asKernel(Similarity<double[]> similarity) {
        return similarity instanceof Kernel<double[]> kernel ? kernel : Kernel.assume("--assume-valid", similarity);
    }

    static ConditionalKernel<double[]> asConditionalKernel(Similarity<double[]> similarity) {
        return similarity instanceof ConditionalKernel<double[]> kernel
                ? kernel
                : ConditionalKernel.assume("--assume-valid", similarity);
    }
}
