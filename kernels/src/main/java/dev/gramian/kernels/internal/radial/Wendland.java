package dev.gramian.kernels.internal.radial;

import dev.gramian.core.InnerProductSpace;
import dev.gramian.core.Similarity;
import dev.gramian.core.expression.Arguments;
import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.algebra.Profile;
import dev.gramian.core.internal.algebra.Restriction;
import dev.gramian.core.internal.algebra.Signature;
import dev.gramian.core.internal.algebra.Space;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.syntax.Printer;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The compactly supported kernels of Askey and Wendland, {@code (1 − t)^(ν + k)·pₖ(t)} for {@code t = r/σ < 1}, and 0 beyond.
 * Here {@code pₖ} is a polynomial of degree k, and the kernel has 2k continuous derivatives. Askey's has {@code k = 0}.
 *
 * <p>It is a kernel in at most {@code 2(ν − k) − 1} dimensions, by k steps of the dimension walk from Askey's. The exponent
 * and the smoothness set the domain, and are no hyperparameters.
 */
public final class Wendland extends RadialProfile {
    public static final CatalogueEntry ASKEY = CatalogueEntry.overSpaces("askey", Wendland::createAskey)
            .withDescription(
                    "(1 - t)^nu for t < 1, else 0, with t = r / sigma", "a kernel in at most 2 nu - 1 dimensions")
            .withParameter("nu", "the exponent, from 1 to 1000")
            .withParameter("sigma", SIGMA)
            .withExamples("askey(nu=1.5, sigma=2)", "askey(nu=3, sigma=4)");

    public static final CatalogueEntry ENTRY = CatalogueEntry.overSpaces("wendland", Wendland::create)
            .withDescription(
                    "Wendland's polynomial for t < 1, else 0, with t = r / sigma; by default (1 - t)^4 (4 t + 1)",
                    "a kernel in the dimension that it is given, or in one more if that is even")
            .withParameter("smoothness", "0 to 3, for twice that many continuous derivatives; 1 by default")
            .withParameter("dimension", "from 1 to 1000; 3 by default")
            .withParameter("sigma", SIGMA)
            .withExamples(
                    "wendland(sigma=3)",
                    "wendland(smoothness=2, dimension=2, sigma=2)",
                    "wendland(smoothness=3, dimension=5, sigma=4)");

    private static final int MOST = 1000;

    private final Signature others;
    private final double nu;
    private final int smoothness;

    /** The coefficients of the polynomial, which are whole numbers, from the constant up. */
    private final double[] coefficients;

    private Wendland(Signature others, double nu, int smoothness, double sigma) {
        super(
                others,
                sigma,
                smoothness == 0
                        ? "a truncated power, in at most 2 nu - 1 dimensions (Askey)"
                        : "an integral of a truncated power, in a limited dimension (Wendland)");
        this.others = others;
        this.nu = nu;
        this.smoothness = smoothness;
        coefficients = switch (smoothness) {
            case 0 -> new double[] {1};
            case 1 -> new double[] {1, nu + 1};
            case 2 -> new double[] {3, 3 * (nu + 2), (nu + 1) * (nu + 3)};
            default -> new double[] {15, 15 * (nu + 3), 6 * nu * nu + 36 * nu + 45, (nu + 1) * (nu + 3) * (nu + 5)};
        };
    }

    public static Wendland askey(double nu, double sigma) {
        return new Wendland(
                Signature.of("askey").fixed("nu", Require.between("askey's nu", nu, 1, MOST)), nu, 0, sigma);
    }

    public static Wendland of(int smoothness, int dimension, double sigma) {
        Signature others = Signature.of("wendland")
                .fixed("smoothness", Require.between("wendland's smoothness", smoothness, 0, 3))
                .fixed("dimension", Require.between("wendland's dimension", dimension, 1, MOST));
        int nu = dimension / 2 + smoothness + 1;
        return new Wendland(others, nu, smoothness, sigma);
    }

    private static <T> Similarity<T> createAskey(Arguments<T> arguments, InnerProductSpace<T> space) {
        return Nodes.over(askey(arguments.number("nu"), sigma(arguments, space)), space);
    }

    private static <T> Similarity<T> create(Arguments<T> arguments, InnerProductSpace<T> space) {
        return Nodes.over(
                of(
                        arguments.has("smoothness") ? arguments.integer("smoothness") : 1,
                        arguments.has("dimension") ? arguments.integer("dimension") : 3,
                        sigma(arguments, space)),
                space);
    }

    @Override
    public Profile rebuild(PrimitiveIterator.OfDouble values) {
        return new Wendland(others, nu, smoothness, values.nextDouble());
    }

    @Override
    public <T> List<Restriction<T>> domain(Space<T> space) {
        return List.of(space.atMostDimensions((int) (2 * nu) - 2 * smoothness - 1, Printer.print(call())));
    }

    private double polynomial(double t) {
        double sum = 0;
        for (int k = smoothness; k >= 0; k--) {
            sum = sum * t + coefficients[k];
        }
        return sum / coefficients[0];
    }

    @Override
    protected double shape(double t) {
        return t >= 1 ? 0 : Math.pow(1 - t, nu + smoothness) * polynomial(t);
    }

    @Override
    protected double shapeSlope(double t) {
        double slope = 0;
        for (int k = smoothness; k >= 1; k--) {
            slope = slope * t + k * coefficients[k] / coefficients[0];
        }
        return t >= 1
                ? 0
                : Math.pow(1 - t, nu + smoothness - 1) * ((1 - t) * slope - (nu + smoothness) * polynomial(t));
    }

    @Override
    public void values(double[] squaredDistances, int n, double[] scratch) {
        if (nu != Math.rint(nu)) {
            super.values(squaredDistances, n, scratch);
            return;
        }
        Loops.sqrt(squaredDistances, n);
        double[] factors = new double[n];
        for (int j = 0; j < n; j++) {
            double t = Math.min(1, squaredDistances[j] / sigma);
            factors[j] = polynomial(t);
            squaredDistances[j] = 1 - t;
        }
        Loops.power(squaredDistances, (int) nu + smoothness, n, scratch);
        Loops.multiply(squaredDistances, factors, n);
    }

    @Override
    public Optional<String> formula() {
        return Optional.of(IntStream.rangeClosed(0, smoothness)
                .mapToObj(k -> Numbers.exact(coefficients[k]) + "*(r/sigma)^" + k)
                .collect(Collectors.joining(
                        " + ",
                        "max(1 - r/sigma, 0)^" + Numbers.exact(nu + smoothness) + "*(",
                        ")/" + Numbers.exact(coefficients[0]))));
    }
}
