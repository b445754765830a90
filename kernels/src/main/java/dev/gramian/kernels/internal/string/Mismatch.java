package dev.gramian.kernels.internal.string;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.algebra.NamedNode;
import dev.gramian.core.internal.algebra.Restriction;
import dev.gramian.core.internal.algebra.Signature;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.Pairwise;
import dev.gramian.core.internal.evaluation.Pullback;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.syntax.Expr;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.hipparchus.util.CombinatoricsUtils;

/**
 * The mismatch kernel (Leslie, Eskin, Weston and Noble, 2002): the spectrum kernel, with each substring counting for
 * every word of the alphabet within some Hamming distance of it.
 *
 * <p>While those neighbourhoods are small they are listed. Otherwise two substrings add the size of their
 * neighbourhoods' overlap, which depends on their distance alone.
 */
public final class Mismatch extends NamedNode<String> {
    public static final CatalogueEntry ENTRY = CatalogueEntry.of(
                    "mismatch",
                    String.class,
                    given -> CountFeatures.withRoomFor(
                            given.rows(),
                            of(given.integer("length"), given.integer("mismatches"), given.text("alphabet"))))
            .withDescription(
                    "spectrum, with a substring counting for every word within that many mismatches",
                    "a kernel on strings of the alphabet")
            .withParameter("length", "in code points, from 1 to 100")
            .withParameter("mismatches", "from 0 to the length")
            .withParameter("alphabet", "its distinct letters, in quotes")
            .withExamples(
                    "mismatch(length=3, mismatches=1, alphabet=\"abc\")",
                    "mismatch(length=5, mismatches=3, alphabet=\"abcd\")");

    private static final int MOST_NEIGHBOURS_LISTED = 128;

    private final Words words;

    private Mismatch(Words words) {
        super(
                Signature.of("mismatch")
                        .fixed("length", words.length)
                        .fixed("mismatches", words.mismatches)
                        .fixed("alphabet", new Expr.Quoted(words.alphabet, 0)),
                words.evaluator(),
                List.of(words.restriction()));
        this.words = words;
    }

    public static Mismatch of(int length, int mismatches, String alphabet) {
        Require.between("mismatch's length", length, 1, 100);
        Require.between("mismatch's mismatches", mismatches, 0, length);
        if (alphabet.isEmpty()
                || alphabet.codePoints().distinct().count()
                        < alphabet.codePoints().count()) {
            throw new InvalidInputException(
                    "mismatch's alphabet must have at least one letter and none twice, but is \"" + alphabet + "\".");
        }
        return new Mismatch(new Words(length, mismatches, alphabet));
    }

    @Override
    public String reason() {
        return "the inner product of counts of nearly matching substrings";
    }

    @Override
    public Optional<FeaturePlan<String>> features(List<? extends String> sample) {
        return Optional.of(words.counts().vocabulary(sample));
    }

    private record Words(int length, int mismatches, String alphabet) {
        Restriction<String> restriction() {
            return new Restriction<>(
                    Restriction.Kind.LETTERS,
                    "letters of \"" + alphabet + "\"",
                    text -> text.codePoints()
                            .filter(letter -> alphabet.indexOf(letter) < 0)
                            .mapToObj(
                                    letter -> "mismatch takes the letters of \"" + alphabet + "\", but the input has '"
                                            + Character.toString(letter) + "'. Add it to the alphabet.")
                            .findFirst());
        }

        Evaluator<String> evaluator() {
            double[] overlaps =
                    IntStream.rangeClosed(0, length).mapToDouble(this::overlap).toArray();
            return overlaps[0] <= MOST_NEIGHBOURS_LISTED
                    ? counts()
                    : new Pullback<String, int[]>(
                            text -> text.codePoints().toArray(),
                            new Pairwise<>((s, t) -> sum(s, t, overlaps), List.of()));
        }

        /** Counts the words within reach of both of two words that differ in some places. */
        private double overlap(int distance) {
            int letters = (int) alphabet.codePoints().count();
            double count = 0;
            for (int shared = 0; shared <= Math.min(mismatches, length - distance); shared++) {
                // Where the two differ, a word has the first's letter, the second's, or neither.
                for (int neither = 0; neither <= Math.min(mismatches - shared, distance); neither++) {
                    int slack = mismatches - shared - neither;
                    int rest = distance - neither;
                    for (int first = Math.max(0, rest - slack); first <= Math.min(rest, slack); first++) {
                        count += choose(length - distance, shared)
                                * Math.pow(letters - 1, shared)
                                * choose(distance, neither)
                                * Math.pow(Math.max(0, letters - 2), neither)
                                * choose(rest, first);
                    }
                }
            }
            return count;
        }

        private static double choose(int n, int k) {
            return CombinatoricsUtils.binomialCoefficientDouble(n, k);
        }

        /** Slides along each diagonal, so that a pair of substrings costs one step. */
        private double sum(int[] s, int[] t, double[] overlaps) {
            double sum = 0;
            for (int shift = length - s.length; shift <= t.length - length; shift++) {
                int first = Math.max(0, -shift);
                int distance = 0;
                for (int i = first; i < Math.min(s.length, t.length - shift); i++) {
                    distance += s[i] != t[i + shift] ? 1 : 0;
                    if (i - first >= length - 1) {
                        sum += overlaps[distance];
                        distance -= s[i - length + 1] != t[i - length + 1 + shift] ? 1 : 0;
                    }
                }
            }
            return sum;
        }

        CountFeatures<String> counts() {
            int[] letters = alphabet.codePoints().toArray();
            double neighbours = overlap(0);
            CountFeatures<String> exact = SubstringSpectrum.counts(length);
            return new CountFeatures<>(text -> {
                Map<String, Double> substrings = exact.counter().apply(text);
                CountFeatures.requireListable(
                        Math.min(neighbours * substrings.size(), Math.pow(letters.length, length)));
                Map<String, Double> counts = new HashMap<>();
                substrings.forEach((word, count) -> spread(
                        word.codePoints().toArray(),
                        0,
                        mismatches,
                        letters,
                        near -> counts.merge(near, count, Double::sum)));
                return counts;
            });
        }

        private void spread(int[] word, int from, int changesLeft, int[] letters, Consumer<String> found) {
            found.accept(new String(word, 0, length));
            for (int at = from; changesLeft > 0 && at < length; at++) {
                int own = word[at];
                for (int letter : letters) {
                    if (letter != own) {
                        word[at] = letter;
                        spread(word, at + 1, changesLeft - 1, letters, found);
                    }
                }
                word[at] = own;
            }
        }
    }
}
