package dev.gramian.verification.laws;

import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.Kernel;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.kernels.Kernels;
import dev.gramian.kernels.tree.Tree;
import dev.gramian.verification.Verifier;
import dev.gramian.verification.internal.ClassPathAccess;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** jqwik arbitraries for the inputs on which kernels go wrong, and for kernels themselves. All of them shrink. */
@SuppressWarnings("exports") // jqwik and AssertJ are optional, so a user of this requires them too.
public final class Generators {
    static {
        ClassPathAccess.connect();
    }

    private Generators() {}

    /**
     * {@return vectors with coordinates from −3 to 3}
     *
     * @param dimension their length, at least 1
     */
    public static Arbitrary<double[]> vectors(int dimension) {
        return Arbitraries.doubles()
                .between(-3, 3)
                .ofScale(4)
                .array(double[].class)
                .ofSize(Require.atLeast("The dimension", dimension, 1));
    }

    /**
     * {@return vectors at scales from 1e-6 to 1e6}
     *
     * @param dimension their length, at least 1
     */
    public static Arbitrary<double[]> vectorsAtManyScales(int dimension) {
        return Combinators.combine(vectors(dimension), Arbitraries.integers().between(-6, 6))
                .as((vector, power) ->
                        Arrays.stream(vector).map(x -> x * Math.pow(10, power)).toArray());
    }

    /**
     * {@return vectors within 1e-3 to 1e-15 of three centres, whose Gram matrices are all but singular}
     *
     * @param dimension their length, at least 1
     */
    public static Arbitrary<double[]> nearDuplicates(int dimension) {
        return Combinators.combine(
                        vectors(dimension),
                        Arbitraries.integers().between(3, 15),
                        Arbitraries.integers().between(1, 3))
                .as((vector, power, centre) -> IntStream.range(0, dimension)
                        .mapToDouble(k -> Math.sin(centre * (k + 1.0)) + vector[k] * Math.pow(10, -power))
                        .toArray());
    }

    /**
     * {@return vectors within 3 of 1,700,000,000 in each coordinate, as times in seconds are}
     *
     * @param dimension their length, at least 1
     */
    public static Arbitrary<double[]> farFromOrigin(int dimension) {
        return vectors(dimension)
                .map(vector -> Arrays.stream(vector).map(x -> x + 1.7e9).toArray());
    }

    /**
     * {@return whole counts from 0 to 12, many of them 0}
     *
     * @param bins their number, at least 1
     */
    public static Arbitrary<double[]> histograms(int bins) {
        return Arbitraries.integers()
                .between(-4, 12)
                .map(count -> (double) Math.max(0, count))
                .array(double[].class)
                .ofSize(Require.atLeast("The number of bins", bins, 1));
    }

    /**
     * {@return strings of an alphabet, the empty one included}
     *
     * @param alphabet its letters, as code points
     * @param longest the most letters in a string
     */
    public static Arbitrary<String> strings(String alphabet, int longest) {
        Require.atLeast("The number of letters in the alphabet", alphabet.length(), 1);
        return Arbitraries.of(
                        alphabet.codePoints().mapToObj(Character::toString).toList())
                .list()
                .ofMaxSize(longest)
                .map(letters -> String.join("", letters));
    }

    /**
     * {@return trees over a few labels, so that they share productions}
     *
     * @param depth the most edges from the root to a leaf, from 0 to 12
     */
    public static Arbitrary<Tree> trees(int depth) {
        Arbitrary<Tree> leaves = Arbitraries.of("a", "b", "A").map(label -> Tree.of(label, List.of()));
        if (Require.between("The depth", depth, 0, 12) == 0) {
            return leaves;
        }
        Arbitrary<Tree> inner = Combinators.combine(
                        Arbitraries.of("A", "B"),
                        trees(depth - 1).list().ofMinSize(1).ofMaxSize(2))
                .as(Tree::of);
        return Arbitraries.oneOf(leaves, inner, inner, inner).withoutEdgeCases();
    }

    /**
     * {@return expressions that the closure rules make kernels on all vectors of a length} Their leaves are the
     * catalogue's examples that are valid there.
     *
     * @param dimension the length, at least 1
     * @param depth the most rules from the root to a leaf, from 0 to 8
     */
    public static Arbitrary<String> kernelExpressions(int dimension, int depth) {
        Require.between("The depth", depth, 0, 8);
        Verifier<double[]> verifier = Verifier.overVectors(dimension);
        List<String> leaves = Kernels.catalogue().entries().stream()
                .filter(entry -> entry.inputType().isAssignableFrom(double[].class))
                .flatMap(entry -> entry.examples().stream())
                .map(Kernels::parse)
                .filter(leaf -> leaf instanceof ConditionalKernel
                        && leaf.domain()
                                .contains(DoubleStream.generate(() -> -1)
                                        .limit(dimension)
                                        .toArray()))
                .map(leaf -> leaf instanceof Kernel ? leaf : leaf.exp())
                .filter(leaf -> isProved(verifier, leaf))
                .map(leaf -> leaf.expression().orElseThrow())
                .toList();
        String reversed = IntStream.range(0, dimension)
                .mapToObj(k -> ", " + (dimension - 1 - k))
                .collect(Collectors.joining());
        List<String> rules = List.of(
                "0.01*(K)",
                "30*(K)",
                "(K)^2",
                "(K)^3",
                "K + 1",
                "normalize(K)",
                "exp(0.1*(K))",
                "on(K" + reversed + ")",
                "anchor(K, " + Collections.nCopies(dimension, 0.5) + ")",
                "over(gaussian(sigma=2), K)",
                "over(laplacian(sigma=1), K)",
                "over(polynomial(degree=2), K)",
                "over(arc_cosine(order=1), K)",
                "over(tanimoto, K)");
        Arbitrary<String> expressions = Arbitraries.of(leaves);
        for (int level = 0; level < depth; level++) {
            expressions = Arbitraries.oneOf(
                            Arbitraries.of(leaves),
                            Combinators.combine(Arbitraries.of(rules), expressions)
                                    .as((rule, operand) -> rule.replace("K", operand)),
                            Combinators.combine(expressions, Arbitraries.of(" + ", "*"), expressions)
                                    .as((a, operator, b) -> "(" + a + ")" + operator + "(" + b + ")"))
                    .withoutEdgeCases();
        }
        return expressions;
    }

    private static boolean isProved(Verifier<double[]> verifier, Similarity<double[]> leaf) {
        try {
            return verifier.check(leaf).isProved();
        } catch (InvalidInputException forAnotherDimension) {
            return false;
        }
    }
}
