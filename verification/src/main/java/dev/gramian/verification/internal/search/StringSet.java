package dev.gramian.verification.internal.search;

import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.Restriction;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.kernels.internal.proof.Claim;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The strings of an alphabet. Faults show among short words of few letters, which all resemble one another. */
public final class StringSet implements InputSet<String> {
    private final List<String> letters;

    public StringSet(String alphabet) {
        letters = alphabet.codePoints().distinct().mapToObj(Character::toString).toList();
        Require.atLeast("The number of letters in the alphabet", letters.size(), 1);
    }

    @Override
    public String description() {
        return "strings over " + Values.brief(Values.describe(String.join("", letters)));
    }

    /** The rules that string kernels have are about their letters. */
    @Override
    public boolean liesInDomainOf(Node<String> node) {
        return node.domain().stream()
                .allMatch(rule -> rule.kind() == Restriction.Kind.LETTERS
                        && rule.violation().apply(String.join("", letters)).isEmpty());
    }

    @Override
    public void requireAcceptedBy(Node<String> node) {
        node.evaluator().apply(letters.get(0), letters.get(0));
    }

    @Override
    public void explore(Search<String> search) {
        Random random = search.random();
        for (int size : new int[] {15, 63, 255}) {
            search.stage(
                    "list",
                    () -> IntStream.of(2, 3, letters.size())
                            .map(count -> Math.min(count, letters.size()))
                            .distinct()
                            .mapToObj(count -> shortest(letters.subList(0, count), size)));
        }
        search.stage(
                "neighbourhood",
                () -> IntStream.range(0, 60).mapToObj(trial -> {
                    List<String> some = new ArrayList<>(letters);
                    Collections.shuffle(some, random);
                    List<String> pair = some.subList(0, Math.min(2, some.size()));
                    String prefix = randomWord(random.nextInt(12), random);
                    String suffix = randomWord(random.nextInt(12), random);
                    return shortest(pair, 31).stream()
                            .map(word -> prefix + word + suffix)
                            .toList();
                }));
        search.stage(
                "random set",
                () -> IntStream.range(0, 20)
                        .mapToObj(trial -> Stream.generate(() -> randomWord(random.nextInt(4 + trial), random))
                                .limit(48)
                                .distinct()
                                .toList()));
    }

    private String randomWord(int length, Random random) {
        return random.ints(length, 0, letters.size()).mapToObj(letters::get).collect(Collectors.joining());
    }

    /** Returns the first non-empty words, by length and then in dictionary order. */
    static List<String> shortest(List<String> letters, int count) {
        List<String> words = new ArrayList<>(List.of(""));
        for (int stem = 0; words.size() < count; stem++) {
            for (String letter : letters) {
                words.add(words.get(stem) + letter);
            }
        }
        return List.copyOf(words.subList(1, count));
    }

    @Override
    public Stream<List<String>> simpler(List<String> points) {
        return deletions(points);
    }

    /** Takes the first or the last letter from every word, or any one letter from one word. */
    static Stream<List<String>> deletions(List<String> words) {
        Stream<List<String>> trimmed = Stream.of(
                words.stream().map(word -> without(word, 0)).toList(),
                words.stream().map(word -> without(word, length(word) - 1)).toList());
        Stream<List<String>> single = IntStream.range(0, words.size())
                .boxed()
                .flatMap(w -> IntStream.range(0, length(words.get(w)))
                        .mapToObj(at -> IntStream.range(0, words.size())
                                .mapToObj(i -> i == w ? without(words.get(i), at) : words.get(i))
                                .toList()));
        return Stream.concat(trimmed, single).filter(candidate -> !candidate.contains(""));
    }

    /** Counts code points. */
    static int length(String word) {
        return word.codePointCount(0, word.length());
    }

    private static String without(String word, int codePoint) {
        return word.isEmpty()
                ? word
                : word.substring(0, word.offsetByCodePoints(0, codePoint))
                        + word.substring(word.offsetByCodePoints(0, codePoint + 1));
    }

    @Override
    public Optional<Claim.Inputs> kind() {
        return Optional.of(Claim.Inputs.STRINGS);
    }
}
