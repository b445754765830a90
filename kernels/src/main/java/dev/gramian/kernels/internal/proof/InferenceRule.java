package dev.gramian.kernels.internal.proof;

import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.kernels.internal.symbolic.Undecided;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The theorems that a proof may use. Each holds for any positive multiple of the formula that it names. A rule's name,
 * parameters and findings are part of saved models, and never change.
 */
public enum InferenceRule {
    CONSTANT(
            ClosureRules::constant,
            0,
            "a constant is conditionally positive definite, and a kernel unless it is negative"),
    SUM(ClosureRules::sum, -1, "a sum keeps the property of its terms"),
    SCHUR(ClosureRules::product, -1, "Schur's theorem: a product keeps the property of its factors"),
    EXPONENTIAL(
            ClosureRules::exponential,
            1,
            "Schoenberg's theorem: exp of a conditional kernel is a kernel, and exp of a series is a series"),

    INVERSE_POWER(MonotoneRules::inversePower, 0, "r^-b is a mixture of Gaussians", "b"),
    MATERN(MonotoneRules::matern, 0, "Matern's function of order nu is a mixture of Gaussians", "nu"),
    STIELTJES(MonotoneRules::stieltjes, 0, "it is a mixture of the functions 1/(c + r^2) (Stieltjes)"),
    BERNSTEIN(
            MonotoneRules::derivative,
            1,
            "the theorems of Bernstein and Schoenberg: -f'(r)/r is completely monotone in r^2"),
    LOGARITHM(
            MonotoneRules::logarithm,
            1,
            "f is exp of minus a Bernstein function, as -f'(r)/(r f(r)) is completely monotone in r^2"),
    QUOTIENT(MonotoneRules::quotient, 1, "a Bernstein function over its argument is completely monotone"),
    COMPOSITION(
            MonotoneRules::composition,
            2,
            "Schoenberg's theorem: if -g is a conditional kernel and g >= 0, then sqrt(g) is a distance in a Hilbert space, and can stand for r"),

    ASKEY(
            ShapeRules::askey,
            0,
            "Askey's theorem: max(1 - r, 0)^nu is a kernel in d dimensions exactly if nu >= (d + 1)/2",
            "nu"),
    EUCLID_HAT(
            ShapeRules::hat,
            0,
            "Euclid's hat, the overlap of two balls in n dimensions, is a kernel in exactly that many and fewer",
            "n"),
    DIMENSION_WALK(
            ShapeRules::walk,
            1,
            "Matheron's dimension walk: f is a kernel in d dimensions exactly if -f'(r)/r is one in d + 2"),
    TURNING_BANDS(
            ShapeRules::turningBands,
            1,
            "Matheron's turning bands: if f is a kernel in d + 2 dimensions, f + r f'/d is one in d",
            "dimension"),
    POLYA(
            ShapeRules::polya,
            0,
            "the criterion of Polya and Askey: (-1)^k times its derivative of order k is convex",
            "k"),
    SPHERE(
            ShapeRules::sphere,
            0,
            "Schoenberg's theorem: the Bessel function of order nu at b r, which is a sphere's Fourier transform, is a kernel exactly if d <= 2 nu + 2",
            "nu",
            "b"),
    DAMPED_COSINE(
            ShapeRules::dampedCosine,
            0,
            "Zastavnyi's theorem: exp(-a r) cos(b r) is a kernel exactly if b/a <= tan(pi/(2 d))",
            "a",
            "b",
            "dimension"),
    BOCHNER(Spectra::nonNegative, 0, "Bochner's theorem: its spectral density is nowhere negative", "dimension"),

    FREQUENCY(
            Spectra::negative,
            0,
            "Bochner's theorem: its spectral density is negative at the frequency w",
            "dimension",
            "w"),
    ORIGIN(ShapeRules::origin, 0, "a stationary kernel that is flatter than r^2 at 0 is constant"),
    LIMIT(
            ShapeRules::limit,
            0,
            "Bochner's theorem: a kernel's limit far away is the weight of the frequency 0, so it lies between 0 and f(0)"),
    SUPPORT(ShapeRules::support, 0, "Schoenberg's theorem: a radial kernel in every dimension has no compact support"),
    NOT_MONOTONE(
            MonotoneRules::notMonotone,
            0,
            "Schoenberg's theorem: at this r, its derivative of order n by r^2 has the wrong sign for a kernel in every dimension",
            "n",
            "r"),
    DECAY(ShapeRules::decay, 1, "a conditional kernel that falls to 0 is a kernel"),

    POWERS(SeriesRules::powers, 0, "it is a polynomial with no negative coefficient"),
    BINOMIAL(SeriesRules::binomial, 1, "the binomial series of (1 - g)^-b, for a series g that stays below 1", "b"),
    INTEGRAL(SeriesRules::integral, 1, "its derivative is such a series, and it isn't negative at 0"),
    DAMPING(
            SeriesRules::damping,
            1,
            "g(s) + c g(q s) has no negative coefficient if g has none, and c and q are between -1 and 1",
            "c",
            "q"),
    LINE(SeriesRules::line, 0, "on a line, |s|^p s^n is a function of x times the same function of z", "p", "n"),

    FORMULA(KernelRules::formula, 1, "this is its formula"),
    SERIES_OF_KERNEL(
            KernelRules::series,
            1,
            "Schur's theorem: it is that series of a kernel whose values lie where the series converges"),
    FEATURE_SPACE(
            KernelRules::featureSpace,
            1,
            "Schoenberg's theorem: what holds in every dimension holds in a kernel's feature space"),
    GNEITING(
            KernelRules::spaceTime,
            2,
            "Gneiting's theorem: g(u)^-tau f(h/sqrt(g(u))) is a kernel if tau >= d/2, for h in d dimensions, and otherwise isn't if f is integrable",
            "tau",
            "space"),
    ANCHOR(KernelRules::anchor, 1, "an anchored function is a kernel only if the function is a conditional one"),
    BOTH(KernelRules::both, 2, "two findings about the same kernel"),
    CLOSURE(KernelRules::closure, -1, "the catalogue's theorems and the closure rules"),
    COEFFICIENTS(
            PointRules::coefficients,
            0,
            "a polynomial is a kernel exactly if the matrix of its coefficients is positive semi-definite, which LDL' decides",
            "dimension"),
    TAYLOR(
            PointRules::taylor,
            0,
            "Schoenberg's theorem: as a function of the inner product, its Taylor coefficient of order n is negative",
            "n"),
    CIRCLE(
            PointRules::circle,
            0,
            "u'Gu < 0 for n points evenly round a circle, where u is the cosine of k times their angles",
            "n",
            "k"),
    POINTS(PointRules::points, 0, "u'Gu < 0 for these points and weights, in interval arithmetic", "points", "weights");

    @SuppressWarnings("ImmutableEnumChecker") // A static method.
    private final Function<Inference, Finding> check;

    /** The number of earlier steps, or −1 for any. */
    private final int premises;

    private final String theorem;

    @SuppressWarnings("ImmutableEnumChecker") // It can't be changed.
    private final List<String> parameters;

    InferenceRule(Function<Inference, Finding> check, int premises, String theorem, String... parameters) {
        this.check = check;
        this.premises = premises;
        this.theorem = theorem;
        this.parameters = List.of(parameters);
    }

    static Optional<InferenceRule> named(String name) {
        return Stream.of(values()).filter(rule -> rule.toString().equals(name)).findFirst();
    }

    /** Says whether its subject is a kernel, and not a formula. */
    boolean isAboutKernels() {
        return compareTo(FORMULA) >= 0;
    }

    /** Says whether the rule is about a formula of the distance alone. */
    boolean isRadial() {
        return compareTo(INVERSE_POWER) >= 0 && compareTo(POWERS) < 0;
    }

    public String theorem() {
        return theorem;
    }

    public List<String> parameters() {
        return parameters;
    }

    Finding apply(Inference inference) {
        Undecided.unless(
                premises < 0 || inference.premises().size() == premises,
                "the rule takes " + Numbers.count(premises, "earlier step"));
        Undecided.unless(
                inference.parameters().keySet().equals(Set.copyOf(parameters)),
                "the rule's parameters are " + parameters);
        return check.apply(inference);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
