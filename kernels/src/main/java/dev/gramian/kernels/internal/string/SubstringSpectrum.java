package dev.gramian.kernels.internal.string;

import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.algebra.NamedNode;
import dev.gramian.core.internal.algebra.Signature;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.runtime.Require;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The spectrum kernel (Leslie, Eskin and Noble, 2002), {@code Σᵤ countᵤ(s)·countᵤ(t)} over the substrings {@code u} of
 * one length.
 */
public final class SubstringSpectrum extends NamedNode<String> {
    public static final CatalogueEntry ENTRY = CatalogueEntry.of(
                    "spectrum",
                    String.class,
                    given -> CountFeatures.withRoomFor(given.rows(), new SubstringSpectrum(given.integer("length"))))
            .withDescription("the number of pairs of equal substrings of that length", "a kernel on all strings")
            .withParameter("length", "in code points, at least 1")
            .withExamples("spectrum(length=2)");

    private final int length;

    public SubstringSpectrum(int length) {
        super(
                Signature.of("spectrum").fixed("length", Require.atLeast("spectrum's length", length, 1)),
                counts(length));
        this.length = length;
    }

    static CountFeatures<String> counts(int length) {
        return new CountFeatures<>(text -> {
            int[] letters = text.codePoints().toArray();
            Map<String, Double> counts = new HashMap<>();
            for (int start = 0; start <= letters.length - length; start++) {
                counts.merge(new String(letters, start, length), 1.0, Double::sum);
            }
            return counts;
        });
    }

    @Override
    public String reason() {
        return "the inner product of substring counts";
    }

    @Override
    public Optional<FeaturePlan<String>> features(List<? extends String> sample) {
        return Optional.of(counts(length).vocabulary(sample));
    }
}
