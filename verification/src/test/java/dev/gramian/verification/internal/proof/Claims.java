package dev.gramian.verification.internal.proof;

import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.kernels.Kernels;
import dev.gramian.kernels.internal.proof.Finding;
import dev.gramian.kernels.internal.proof.Lemma;
import dev.gramian.kernels.internal.proof.Property;
import dev.gramian.verification.Verifier;
import java.util.Optional;

/** Puts claims to the prover alone, with no search for points. */
final class Claims {
    private Claims() {}

    static Optional<Lemma> lemma(String kernel, int dimension) {
        return Prover.decide(Nodes.of(Kernels.parse(kernel)), Property.POSITIVE, dimension);
    }

    static Finding finding(String kernel, int dimension) {
        return lemma(kernel, dimension)
                .map(found -> found.about(Property.POSITIVE))
                .orElse(new Finding(Property.POSITIVE, 0, 0));
    }

    static Verifier<double[]> verifier(int dimension) {
        return dimension == Finding.ALL ? Verifier.overVectors() : Verifier.overVectors(dimension);
    }

    static int dimension(String text) {
        return text.equals("all") ? Finding.ALL : Integer.parseInt(text);
    }
}
