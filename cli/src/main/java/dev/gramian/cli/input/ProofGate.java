package dev.gramian.cli.input;

import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.Kernel;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.sparse.SparseVector;
import dev.gramian.verification.Verdict;
import dev.gramian.verification.Verifier;
import picocli.CommandLine.Option;

/** Lets in only the kernels that are proved, unless the user vouches for them. */
public final class ProofGate {
    @Option(names = "--assume-valid", description = "Accept a kernel that isn't proved.")
    private boolean assumeValid;

    /** Returns the same with its kernel proved, or refuses it with a verdict, unless the user vouches for it. */
    public <T> KernelOnData<T> requireProved(KernelOnData<T> prepared, boolean conditionalWillDo, String purpose) {
        if (assumeValid || isProved(prepared.similarity(), conditionalWillDo)) {
            return prepared;
        }
        Verifier<T> verifier = prepared.input().verifier(prepared.rows());
        Verdict<T> positive = verifier.check(prepared.similarity());
        Verdict<T> verdict = conditionalWillDo && positive.isRefuted()
                ? verifier.conditional().check(prepared.similarity())
                : positive;
        // A kernel that is proved by the matrix of these rows has no text, and takes no other rows.
        return verdict.conditionalKernel()
                .filter(kernel -> kernel.expression().isPresent())
                .map(kernel -> new KernelOnData<>(prepared.input(), prepared.preparation(), prepared.rows(), kernel))
                .orElseThrow(() -> new InvalidInputException("The kernel isn't proved" + purpose
                        + (verdict.isProved() ? ", but only for these rows" + cause(prepared) : "")
                        + ". To use it all the same, add --assume-valid.\n\n"
                        + (purpose.isEmpty() ? positive : verdict)));
    }

    private static String cause(KernelOnData<?> prepared) {
        return prepared.rows().get(0) instanceof SparseVector
                ? ". Sparse rows have no fixed dimension, so a kernel that is valid in only a few needs a table of columns"
                : "";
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
