package dev.gramian.verification.internal.search;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The inputs of a property-based test: those that a jqwik arbitrary generated, those that they shrink to, and others
 * close by. The close ones matter, since random inputs are often so far apart that their Gram matrix is nearly
 * diagonal, and so positive definite.
 */
public final class GeneratedSet<T> extends SampleSet<T> {
    private final List<T> inputs;
    private final List<T> small;
    private final boolean ownNeighbours;

    public GeneratedSet(List<T> inputs, List<T> small, Function<T, List<T>> neighbours) {
        super(inputs, neighbours);
        this.inputs = inputs;
        this.small = small;
        ownNeighbours = hasNeighbours();
    }

    @Override
    @SuppressWarnings("unchecked") // An input has just shown what T is.
    public void explore(Search<T> search) {
        if (!small.isEmpty()) {
            new SampleSet<>(small, input -> List.of()).explore(search);
        }
        super.explore(search);
        if (isOf(double[].class)) {
            contract((Search<double[]>) search, (List<double[]>) inputs);
        } else if (isOf(String.class)) {
            edit((Search<String>) search, (List<String>) inputs);
        }
    }

    private boolean isOf(Class<?> type) {
        return !ownNeighbours && inputs.stream().allMatch(type::isInstance);
    }

    /** Draws vectors towards one of them, by factors down to 2⁻³⁰. They stay in any convex domain. */
    private static void contract(Search<double[]> search, List<double[]> vectors) {
        Random random = search.random();
        search.stage(
                "contracted cloud",
                () -> IntStream.range(0, vectors.size()).mapToObj(trial -> {
                    double[] centre = vectors.get(random.nextInt(vectors.size()));
                    return random.ints(24, 0, vectors.size())
                            .mapToObj(vectors::get)
                            .map(vector -> {
                                double share = Math.scalb(random.nextDouble(), -30 * trial / vectors.size());
                                return IntStream.range(0, centre.length)
                                        .mapToDouble(k -> centre[k] + share * (vector[k] - centre[k]))
                                        .toArray();
                            })
                            .toList();
                }));
    }

    /** Replaces a stretch of a string by every short word in two of its letters. */
    private static void edit(Search<String> search, List<String> strings) {
        Random random = search.random();
        List<int[]> varied = strings.stream()
                .map(text -> text.codePoints().toArray())
                .filter(text -> Arrays.stream(text).distinct().count() >= 2)
                .toList();
        Predicate<String> fits = lengthsOf(strings);
        search.stage(
                "neighbourhood",
                () -> IntStream.range(0, varied.isEmpty() ? 0 : 12).mapToObj(trial -> {
                    int[] text = varied.get(random.nextInt(varied.size()));
                    List<String> letters = random.ints(0, text.length)
                            .map(i -> text[i])
                            .distinct()
                            .limit(2)
                            .mapToObj(Character::toString)
                            .toList();
                    int cut = Math.min(text.length, 2 + trial % 4);
                    int from = random.nextInt(text.length - cut + 1);
                    String prefix = new String(text, 0, from);
                    String suffix = new String(text, from + cut, text.length - from - cut);
                    return StringSet.shortest(letters, 63).stream()
                            .map(word -> prefix + word + suffix)
                            .filter(fits)
                            .toList();
                }));
    }

    private static Predicate<String> lengthsOf(List<String> strings) {
        IntSummaryStatistics seen = strings.stream().mapToInt(StringSet::length).summaryStatistics();
        return text -> StringSet.length(text) >= seen.getMin() && StringSet.length(text) <= seen.getMax();
    }

    @Override
    @SuppressWarnings("unchecked") // An input has just shown what T is.
    public Stream<List<T>> simpler(List<T> points) {
        if (isOf(String.class)) {
            Predicate<String> fits = lengthsOf((List<String>) inputs);
            return StringSet.deletions((List<String>) points)
                    .filter(words -> words.stream().allMatch(fits))
                    .map(words -> (List<T>) words);
        }
        if (isOf(double[].class)) {
            // Only roundings that stay within the generated range of each coordinate.
            List<double[]> vectors = (List<double[]>) inputs;
            return RoundedVectors.of((List<double[]>) points)
                    .filter(rounded -> rounded.stream()
                            .allMatch(x -> IntStream.range(0, x.length)
                                    .allMatch(k -> vectors.stream().anyMatch(v -> v[k] <= x[k])
                                            && vectors.stream().anyMatch(v -> v[k] >= x[k]))))
                    .map(rounded -> (List<T>) rounded);
        }
        return Stream.empty();
    }
}
