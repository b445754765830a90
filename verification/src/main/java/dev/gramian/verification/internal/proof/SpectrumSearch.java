package dev.gramian.verification.internal.proof;

import dev.gramian.core.Kernel;
import dev.gramian.core.internal.numerics.Ranking;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.kernels.Kernels;
import dev.gramian.kernels.internal.proof.Finding;
import dev.gramian.kernels.internal.proof.InferenceRule;
import dev.gramian.kernels.internal.proof.Lemma;
import dev.gramian.kernels.internal.proof.Spectra;
import dev.gramian.kernels.internal.symbolic.Budget;
import dev.gramian.kernels.internal.symbolic.Piecewise;
import dev.gramian.kernels.internal.symbolic.Term;
import dev.gramian.kernels.internal.symbolic.Undecided;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hipparchus.analysis.integration.gauss.GaussIntegrator;
import org.hipparchus.analysis.integration.gauss.GaussIntegratorFactory;
import org.jspecify.annotations.Nullable;

/** Looks for the dimension at which a radial formula's spectral density turns negative, by doubling and then bisection. */
final class SpectrumSearch {
    private static final int MOST_DIMENSION = 2048;

    /** It gives up after this many dimensions in which it could show nothing. */
    private static final int MOST_MISSES = 5;

    private static final int MOST_BY_QUADRATURE = 40;
    private static final int NODES = 240;
    private static final long ONE_DIMENSION = 900_000;

    private final Piecewise formula;
    private final double length;
    private final Set<Integer> missed = new HashSet<>();
    private @Nullable Lemma holds;
    private @Nullable Lemma fails;
    private int low;
    private int high = MOST_DIMENSION + 1;

    /** Takes the dimension up to which the formula is proved already, and the one that matters most. */
    SpectrumSearch(Piecewise formula, int proved, int wanted) {
        this.formula = formula;
        length = TermValue.length(formula);
        low = proved;
        if (wanted > low && wanted < high) {
            decide(wanted);
        }
        while (low < high - 1 && missed.size() < MOST_MISSES && !Attempts.isSpent()) {
            int aim = fails == null ? Math.min(high - 1, Math.max(low + 1, 2 * low - 2)) : (low + high) / 2;
            OptionalInt next = IntStream.concat(IntStream.range(aim, high), IntStream.range(low + 1, aim))
                    .filter(d -> !missed.contains(d))
                    .findFirst();
            if (next.isEmpty()) {
                break;
            }
            decide(next.getAsInt());
        }
        if (fails == null && low != Finding.ALL) {
            fails = Attempts.within(ONE_DIMENSION, () -> byDensity(Finding.ALL))
                    .filter(lemma -> lemma.finding().holdsUpTo() == Finding.NONE)
                    .orElse(null);
        }
    }

    static boolean isClosed(Piecewise formula) {
        return Undecided.attempt(() -> Spectra.density(formula, 1)).isPresent();
    }

    /** Returns the dimensions that aren't settled. */
    IntStream open() {
        return IntStream.range(Math.min(low, high) + 1, high);
    }

    boolean isSharp() {
        return fails != null && high == low + 1;
    }

    Optional<Lemma> holds() {
        return Optional.ofNullable(holds);
    }

    Optional<Lemma> fails() {
        return Optional.ofNullable(fails);
    }

    private void decide(int dimension) {
        Optional<Lemma> found = Attempts.within(ONE_DIMENSION, () -> byDensity(dimension))
                .or(() -> Attempts.within(ONE_DIMENSION, () -> byQuadrature(dimension)));
        if (found.isEmpty()) {
            missed.add(dimension);
        } else if (found.orElseThrow().finding().holdsUpTo() == dimension) {
            holds = found.orElseThrow();
            low = dimension;
        } else {
            fails = found.orElseThrow();
            high = dimension;
        }
    }

    private Optional<Lemma> byDensity(int dimension) {
        Term density = Spectra.density(formula, dimension);
        // The density of a formula with knots oscillates, at their distances.
        double[] frequencies = formula.knots().isEmpty()
                ? TermValue.spread(dimension == Finding.ALL ? length * length : 1 / length, 16, 4)
                : IntStream.rangeClosed(1, 400)
                        .mapToDouble(k -> Numbers.round(k / (2 * length), 4))
                        .toArray();
        List<Double> negatives = TermValue.negatives(density, frequencies);
        return negatives.isEmpty()
                ? Attempts.axiom(InferenceRule.BOCHNER, formula, dimension).or(() -> refute(dimension, List.of(0.0)))
                : refute(dimension, negatives.get(0) == frequencies[0] ? List.of(0.0, negatives.get(0)) : negatives);
    }

    private Optional<Lemma> refute(int dimension, List<Double> frequencies) {
        return Attempts.first(
                frequencies, w -> Attempts.axiom(InferenceRule.FREQUENCY, formula, dimension, Numbers.exact(w)));
    }

    /** Where the density has no closed form, a negative frequency is looked for by Gauss's quadrature. */
    private Optional<Lemma> byQuadrature(int dimension) {
        if (!formula.isCompact() || dimension > MOST_BY_QUADRATURE) {
            return refute(dimension, List.of(0.0));
        }
        Kernel<double[]> sphere = Kernels.bessel(dimension / 2.0 - 1, 1);
        List<double[]> nodes = new ArrayList<>();
        GaussIntegrator rule = new GaussIntegratorFactory()
                .legendre(Math.max(16, NODES / 4 / formula.knots().size()), 0, 1);
        for (int piece = 0; piece < formula.knots().size(); piece++) {
            double from = TermValue.of(formula.range(piece).low(), 0).value();
            double width = TermValue.of(formula.knots().get(piece), 0).value() - from;
            for (int k = 0; k < rule.getNumberOfPoints(); k++) {
                double r = from + width * rule.getPoint(k);
                double value = TermValue.of(formula.pieces().get(piece), r).value();
                nodes.add(new double[] {r, width * rule.getWeight(k) * value * Math.pow(r / length, dimension - 1)});
            }
        }
        double[] frequencies = IntStream.rangeClosed(0, 160)
                .mapToDouble(k -> Numbers.round(k / (2 * length), 3))
                .toArray();
        Budget.spend(frequencies.length * nodes.size() * 2.0);
        double[] density = DoubleStream.of(frequencies)
                .map(w -> nodes.stream()
                        .mapToDouble(node -> node[1] * sphere.apply(new double[1], new double[] {w * node[0]}))
                        .sum())
                .toArray();
        int lowest =
                Ranking.ascending(density.length, k -> density[k]).findFirst().orElseThrow();
        return density[lowest] < -1e-13 * Math.abs(density[0])
                ? refute(dimension, List.of(frequencies[lowest]))
                : Optional.empty();
    }
}
