package org.example.gate;

import dev.gramian.kernels.Kernels;
import dev.gramian.verification.Verdict;
import dev.gramian.verification.Verifier;

/** Judges kernels that come as text. */
final class Gate {
    private Gate() {}

    static Verdict<double[]> judge(String expression) {
        return Verifier.overVectors(2).check(Kernels.parse(expression));
    }
}
