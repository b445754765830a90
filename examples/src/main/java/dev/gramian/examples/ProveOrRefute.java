package dev.gramian.examples;

import dev.gramian.core.Gram;
import dev.gramian.core.Kernel;
import dev.gramian.core.Similarity;
import dev.gramian.kernels.Kernels;
import dev.gramian.verification.Verdict;
import dev.gramian.verification.Verifier;
import dev.gramian.verification.Witness;

/** Builds a kernel by the closure rules, refutes one difference of kernels, and proves another. */
public final class ProveOrRefute {
    private ProveOrRefute() {}

    public static void main(String[] arguments) {
        Verifier<double[]> verifier = Verifier.overVectors(2);

        Kernel<double[]> built =
                Kernels.gaussian(2).plus(Kernels.polynomial(3, 1).normalize().scale(0.5));
        System.out.println(verifier.check(built) + "\n");

        Similarity<double[]> difference = Kernels.gaussian(1).minus(Kernels.gaussian(2));
        Verdict<double[]> verdict = verifier.check(difference);
        System.out.println(verdict + "\n");

        // A witness needs no trust: anyone can add it up again.
        Witness<double[]> witness = verdict.witness().orElseThrow();
        Gram gram = difference.gram(witness.points());
        double[] u = witness.weights();
        double form = 0;
        for (int i = 0; i < u.length; i++) {
            for (int j = 0; j < u.length; j++) {
                form += u[i] * gram.get(i, j) * u[j];
            }
        }
        System.out.println("Recomputed: " + form + "\n");

        // Some differences are kernels. This one is, in the plane but not in space.
        System.out.println(
                verifier.check(Kernels.gaussian(1).minus(Kernels.gaussian(2).scale(0.25))));
    }
}
