package dev.gramian.verification.laws;

import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.Kernel;
import dev.gramian.core.Similarity;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.GramEstimate;
import dev.gramian.core.space.KernelExpansion;
import dev.gramian.core.space.ReproducingSpace;
import dev.gramian.verification.internal.search.Shrinker;
import dev.gramian.verification.internal.witness.CounterexampleText;
import dev.gramian.verification.internal.witness.DefinitenessClaim;
import dev.gramian.verification.internal.witness.PointSet;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Checks what is built on a kernel: its sums, products and other closure rules, and its reproducing kernel Hilbert
 * space.
 */
final class ClosureChecks<T> {
    private static final double[] ALPHA = {1, -2, 0.5};
    private static final double[] BETA = {-0.3, 1, 4};

    private final LawRun<T> run;
    private final Kernel<T> k;
    private final double accuracy;

    ClosureChecks(LawRun<T> run) {
        this.run = run;
        this.k = Kernel.assume("the subject", run.similarity);
        this.accuracy = run.claim.accuracy();
    }

    /** A rule's result, with its values written out in terms of the subject's. */
    private record Rule<T>(String name, Similarity<T> result, GramEstimate.Entries formula) {}

    void conditionalRules() {
        ConditionalKernel<T> c = k;
        run.forAll("closure under the conditional rules", 5, g -> {
            double a = 1 / largest(g);
            return broken(
                            g,
                            true,
                            List.of(new Rule<>(
                                    "2k + 3 + k",
                                    c.scale(2).plus(Kernel.<T>constant(3)).plus(c),
                                    (i, j) -> 3 * g.value(i, j) + 3)))
                    .or(() -> broken(
                            g,
                            false,
                            List.of(
                                    new Rule<>("exp(a k)", c.scale(a).exp(), (i, j) -> Math.exp(a * g.value(i, j))),
                                    new Rule<>(
                                            "k anchored at x0",
                                            c.anchor(g.points().get(0)),
                                            (i, j) -> g.value(i, j) - g.value(i, 0) - g.value(0, j) + g.value(0, 0)))));
        });
    }

    void kernelRules() {
        run.forAll("closure under the kernel rules", 5, g -> {
            T first = g.points().get(0);
            double a = 1 / largest(g);
            Kernel<T> unit = k.scale(a);
            ToDoubleFunction<T> weight = x -> unit.apply(x, first) - 0.5;
            GramEstimate.Entries u = (i, j) -> a * g.value(i, j);
            return broken(
                    g,
                    false,
                    List.of(
                            new Rule<>(
                                    "k (k + 1)",
                                    unit.times(unit.plus(Kernel.constant(1))),
                                    (i, j) -> u.at(i, j) * (u.at(i, j) + 1)),
                            new Rule<>("k^3", unit.pow(3), (i, j) -> Math.pow(u.at(i, j), 3)),
                            new Rule<>(
                                    "1 + 2k^2", unit.powerSeries(1, 0, 2), (i, j) -> 1 + 2 * u.at(i, j) * u.at(i, j)),
                            new Rule<>(
                                    "g(x) k g(z)",
                                    unit.weighted(weight),
                                    (i, j) -> weight.applyAsDouble(g.points().get(i))
                                            * u.at(i, j)
                                            * weight.applyAsDouble(g.points().get(j))),
                            new Rule<>("k(f(x), f(z))", k.<T>compose(x -> first), (i, j) -> g.value(0, 0)),
                            new Rule<>(
                                    "normalised k",
                                    k.normalize(),
                                    (i, j) -> g.value(i, i) == 0 || g.value(j, j) == 0
                                            ? 0
                                            : g.value(i, j) / Math.sqrt(g.value(i, i)) / Math.sqrt(g.value(j, j)))));
        });
    }

    private Optional<String> broken(PointSet<T> g, boolean conditional, List<Rule<T>> rules) {
        return rules.stream()
                .flatMap(rule -> {
                    DefinitenessClaim<T> claim =
                            new DefinitenessClaim<>(Nodes.of(rule.result).evaluator(), accuracy, conditional);
                    PointSet<T> built = claim.sample(g.points());
                    Optional<String> wrong = built.size() < g.size()
                            ? Optional.empty()
                            : LawRun.anyEntry(
                                    built,
                                    (i, j) -> SeededInputs.differ(
                                            "the value",
                                            built.value(i, j),
                                            "the formula",
                                            rule.formula.at(i, j),
                                            accuracy * built.scale(i, j)));
                    return wrong
                            .or(() -> claim.examine(built)
                                    .map(found -> "\n" + CounterexampleText.of(Shrinker.shrink(claim, found))))
                            .map(found -> "For " + rule.name + ": " + found)
                            .stream();
                })
                .findFirst();
    }

    private static double largest(PointSet<?> g) {
        int n = g.size();
        return IntStream.range(0, n * n).mapToDouble(e -> g.scale(e / n, e % n)).reduce(1e-200, Math::max);
    }

    void reproducing() {
        ReproducingSpace<T> space = ReproducingSpace.of(k);
        run.forAll("the reproducing property", 4, g -> {
            KernelExpansion<T> f = space.expansion(g.points().subList(0, 3), ALPHA);
            T x = g.points().get(3);
            return SeededInputs.differ(
                    "<k(x3, .), f>",
                    space.innerProduct(space.feature(x), f),
                    "f(x3)",
                    f.apply(x),
                    4 * accuracy * largest(g));
        });
    }

    void innerProduct() {
        ReproducingSpace<T> space = ReproducingSpace.of(k);
        run.forAll("the inner-product axioms", 6, g -> {
            KernelExpansion<T> f = space.expansion(g.points().subList(0, 3), ALPHA);
            KernelExpansion<T> h = space.expansion(g.points().subList(3, 6), BETA);
            KernelExpansion<T> sum = space.add(space.scale(2, f), h);
            // The coefficients of the sum come to less than 13 in size.
            double tolerance = 169 * accuracy * largest(g);
            double square = space.innerProduct(sum, sum);
            return SeededInputs.differ(
                            "<2f + h, h>",
                            space.innerProduct(sum, h),
                            "2<h, f> + <h, h>",
                            2 * space.innerProduct(h, f) + space.innerProduct(h, h),
                            tolerance)
                    .or(() -> SeededInputs.differ(
                            "<2f + h, 2f + h>", square, "its absolute value", Math.abs(square), 2 * tolerance))
                    .map(found ->
                            "With f = k(x0, .) - 2 k(x1, .) + 0.5 k(x2, .) and h = -0.3 k(x3, .) + k(x4, .) + 4 k(x5, .): "
                                    + found);
        });
    }
}
