package dev.gramian.kernels.internal.string;

import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.algebra.NamedNode;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.Parameters;
import dev.gramian.core.internal.algebra.Signature;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Pairwise;
import dev.gramian.core.internal.evaluation.Pullback;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.runtime.Require;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PrimitiveIterator;

/**
 * The gap-weighted subsequence kernel (Lodhi et al., 2002), {@code Σᵤ φᵤ(s)·φᵤ(t)} over the words {@code u} of one
 * length, where {@code φᵤ} sums {@code λ^span} over the occurrences of {@code u} with gaps. A pair costs the product of
 * the three lengths.
 */
public final class Subsequence extends NamedNode<String> {
    public static final CatalogueEntry ENTRY = CatalogueEntry.of(
                    "subsequence",
                    String.class,
                    given -> Nodes.wrap(new Subsequence(given.integer("length"), given.number("decay"))))
            .withDescription(
                    "the sum over pairs of equal subsequences of that length of decay^(both their spans)",
                    "a kernel on all strings")
            .withParameter("length", "in code points, at least 1")
            .withParameter("decay", "above 0 and at most 1")
            .withExamples("subsequence(length=2, decay=0.5)", "subsequence(length=3, decay=1)");

    private final int length;
    private final double decay;

    public Subsequence(int length, double decay) {
        super(
                Signature.of("subsequence")
                        .fixed("length", Require.atLeast("subsequence's length", length, 1))
                        .with("decay", decay, Parameters.positiveUpTo(1)),
                new Pullback<String, int[]>(
                        text -> text.codePoints().toArray(),
                        new Pairwise<>(
                                (s, t) -> sum(s, t, length, decay, false),
                                List.of((s, t) -> sum(s, t, length, decay, true)))));
        this.length = length;
        this.decay = decay;
    }

    /**
     * Returns the kernel or its derivative. {@code open[l][j]} sums the matches of {@code l} letters so far, within the
     * first {@code j} of {@code t}, weighted up to the present ends. {@code spans} weighs each by its power of λ too.
     */
    private static double sum(int[] s, int[] t, int length, double decay, boolean derivative) {
        if (length > Math.min(s.length, t.length)) {
            return 0;
        }
        double[][] open = new double[length][t.length + 1];
        double[][] spans = new double[length][t.length + 1];
        Arrays.fill(open[0], 1);
        double square = decay * decay;
        double total = 0;
        for (int letter : s) {
            for (int j = 0; j < t.length; j++) {
                if (t[j] == letter) {
                    total += square
                            * (derivative ? spans[length - 1][j] + 2 * open[length - 1][j] : open[length - 1][j]);
                }
            }
            for (int l = length - 1; l > 0; l--) {
                double run = 0;
                double runSpans = 0;
                for (int j = 0; j < t.length; j++) {
                    double match = t[j] == letter ? square : 0;
                    if (derivative) {
                        runSpans = decay * (runSpans + run) + match * (spans[l - 1][j] + 2 * open[l - 1][j]);
                        spans[l][j + 1] = decay * (spans[l][j + 1] + open[l][j + 1]) + runSpans;
                    }
                    run = decay * run + match * open[l - 1][j];
                    open[l][j + 1] = decay * open[l][j + 1] + run;
                }
            }
        }
        return derivative ? total / decay : total;
    }

    @Override
    public String reason() {
        return "the inner product of weighted subsequence counts";
    }

    @Override
    public Node<String> rebuild(PrimitiveIterator.OfDouble values) {
        return new Subsequence(length, values.nextDouble());
    }

    @Override
    public Optional<FeaturePlan<String>> features(List<? extends String> sample) {
        return Optional.of(new CountFeatures<>(this::enumerate).vocabulary(sample));
    }

    private Map<String, Double> enumerate(String text) {
        Map<String, Double> whole = new HashMap<>();
        Map<String, Double> open = new HashMap<>();
        for (String letter : text.codePoints().mapToObj(Character::toString).toList()) {
            Map<String, Double> before = new HashMap<>(open);
            before.put("", 1.0);
            open.replaceAll((word, weight) -> decay * weight);
            before.forEach((word, weight) -> (word.codePointCount(0, word.length()) == length - 1 ? whole : open)
                    .merge(word + letter, decay * weight, Double::sum));
            CountFeatures.requireListable(whole.size() + open.size());
        }
        return whole;
    }
}
