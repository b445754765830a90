"""Values and derivatives of single kernels."""

from collections.abc import Callable, Iterator
from functools import partial

import inputs
import mpmath as mp
import textbook
from expected import Expected, after, reference, row
from mpmath import mpf


@reference("CatalogueValuesTest.pairAndBlockMatchMpmath")
def catalogue() -> Iterator[Expected]:
    x, z = [0.5, 2], [1.25, 1]

    def entry(kernel: Callable[..., mpf], **parameters: object) -> Expected:
        arguments = ", ".join(f"{name}={value}" for name, value in parameters.items())
        expression = f"{kernel.__name__}({arguments})" if arguments else kernel.__name__
        return row(f"{expression} |", kernel(x, z, **parameters))

    for nu, sigma in [(0.5, 1), (1.5, 1), (2.5, 2), (3.5, 1), (1, 1), (0.8, 0.05)]:
        yield entry(textbook.matern, nu=nu, sigma=sigma)
    for nu, sigma in [(0.01, 1), (0.3, 1e6), (0.3, 1e14), (40, 1), (5000, 1)]:
        yield entry(textbook.matern, nu=nu, sigma=sigma)
    for nu, sigma in [(0, 1), (0, 0.2), (0, 0.01), (0, 1e-5), (0.3, 0.1), (4, 0.06), (30, 0.03), (30, 0.001)]:
        yield entry(textbook.bessel, nu=nu, sigma=sigma)
    for nu in [0.1 * 3 - 0.3, 1e-300]:
        yield entry(textbook.bessel, nu=nu, sigma=0.3125)
    for sigma in [0.1, 0.01]:
        yield row(f"on(bessel(nu=-0.25, sigma={sigma}), 0) |", textbook.bessel(x[:1], z[:1], -0.25, sigma))
    yield entry(textbook.rational_quadratic, alpha=0.75, sigma=2)
    yield entry(textbook.periodic, period=3, sigma=0.5)
    yield entry(textbook.circular, sigma=1)
    for kernel in [textbook.cauchy, textbook.circular, textbook.spherical, textbook.wave, textbook.wavelet]:
        yield entry(kernel, sigma=2)
    yield entry(textbook.askey, nu=1.5, sigma=2)
    for smoothness, dimension in [(1, 3), (2, 2), (3, 7)]:
        yield entry(textbook.wendland, smoothness=smoothness, dimension=dimension, sigma=4)
    yield entry(textbook.powered_exponential, alpha=1.5, sigma=2)
    yield entry(textbook.generalized_cauchy, alpha=0.5, beta=3, sigma=2)
    for degree in [1, 3, 15]:
        yield entry(textbook.bspline, degree=degree, sigma=2)
    for kernel in [textbook.chi2, textbook.histogram, textbook.cosine, textbook.tanimoto, textbook.all_subsets]:
        yield entry(kernel)
    yield entry(textbook.exp_chi2, gamma=2)
    for order in [0, 1, 2]:
        yield entry(textbook.arc_cosine, order=order)
    yield entry(textbook.all_subsets, weights=[2, 0.5])
    yield entry(textbook.anova, degree=2)
    yield entry(textbook.anova, degree=3)
    yield entry(textbook.anova_up_to, degree=1)
    yield entry(textbook.power, beta=0.5)
    yield entry(textbook.log, beta=1.5)
    yield entry(textbook.sigmoid, scale=0.5, offset=-1)

    r, s = textbook.distance(x, z), mp.fdot(x, z)
    yield row("anova(degree=2, kernels=[linear, 2, 3]) |", textbook.sum_over_subsets([s, 2, 3], 2))
    yield row("radial(max(0, 1 - r/2)^2*cos(pi*r)) |", max(0, 1 - r / 2) ** 2 * mp.cospi(r))
    yield row("dot((1 + s)^1.5) |", (1 + s) ** 1.5)


@reference("CatalogueValuesTest.thePitfallsOfOtherLibrariesAreAvoided")
def matern_at_distance_one() -> Iterator[Expected]:
    yield after("matern(2.5, 1)", textbook.matern([0], [1], 2.5, 1))
    yield after('"matern.sigma"', float(mp.diff(partial(textbook.matern, [0], [1], 1.5), 1)))


@reference("CorrectedKernelsTest.theyOpenWithTheRightValues")
def bessel_of_a_saved_model() -> Iterator[Expected]:
    yield after('value("bessel", 0, 4)', mp.besselj(0, 4))


@reference("GammaMixtureTest.theValueAndItsDerivativesMatchMpmath")
def matern_derivatives() -> Iterator[Expected]:
    cases = [(0.02, 1e-30), (0.02, 1e-13), (0.3, 0.001), (0.8, 1.3), (4.9, 0.7), (5, 2.9), (12, 0.4), (300, 5.5)]
    for nu, t in cases:
        matern = partial(textbook.matern, [0], [t])
        yield row(f"{nu}, {t},", matern(nu, 1), mp.diff(partial(matern, nu), 1), mp.diff(partial(matern, sigma=1), nu))


@reference("CatalogueValuesTest.stringKernelsCount")
def strings() -> Iterator[Expected]:
    yield after('"statistics", "computation"', textbook.spectrum("statistics", "computation", 3))
    words = ["ACG", "ACT", "ATT", "TTT"]
    yield after('"TTT")).row(0)', *(textbook.mismatch("ACG", word, 3, 1, "ACGT") for word in words))
    yield after('"car")).row(0)', *(textbook.subsequence("cat", word, 2, 0.5) for word in ["cat", "car"]))


@reference("CatalogueValuesTest.theSpectrumOfPromotersMatchesTheReference")
def spectrum_of_promoters() -> Iterator[Expected]:
    sequences = inputs.table("promoters")["sequence"]
    yield after("row(0)", *(textbook.spectrum(sequences[0], other, 4) for other in sequences[:3]))


@reference("DeepKernelTest.layersStack")
def deep_arc_cosine() -> Iterator[Expected]:
    value = textbook.arc_cosine([1, 2], [3, -1], order=1, layers=3)
    yield after("apply(new double[] {1, 2}, new double[] {3, -1})", float(value))


@reference("KnownValuesTest.values")
def closed_forms() -> Iterator[Expected]:
    x, z = [1, 2], [4, -2]
    r = textbook.distance(x, z)
    yield after('"gaussian(sigma=5)"', mp.exp(-((r / 5) ** 2) / 2))
    yield after('"gaussian(gamma=0.04)"', textbook.gaussian(x, z, mpf("0.04")))
    yield after('"laplacian(sigma=2.5)"', mp.exp(-r / 2.5))
    yield after('"laplacian_l1(sigma=7)"', mp.exp(-mp.fsum(abs(a - b) for a, b in textbook.pairs(x, z)) / 7))
    # The features of linear(offset=c) are x and the root of c.
    yield after('"normalize(linear(offset=5))"', textbook.cosine([*x, mp.sqrt(5)], [*z, mp.sqrt(5)]))
    yield after('"over(gaussian(gamma=0.04), linear(offset=9))"', textbook.gaussian([*x, 3], [*z, 3], mpf("0.04")))


@reference("KnownValuesTest.aCombinatorKeepsAllOfItsOperand")
def scaled_gaussian() -> Iterator[Expected]:
    yield after("isCloseTo(", 3 * textbook.gaussian([0], [1], 0.5))


@reference("EngineAgreementTest.distancesSurviveFarFromTheOrigin")
def gaussian_far_from_the_origin() -> Iterator[Expected]:
    yield after("get(298, 299)", textbook.gaussian([1_700_000_000], [1_700_000_001], 1))


@reference("GramCommandTest.writesFullPrecision")
def gram_far_from_the_origin() -> Iterator[Expected]:
    times = [1_700_000_000, 1_700_000_001]
    yield after("containsExactly(", *(textbook.gaussian([s], [t], 1) for s in times for t in times))


@reference("ModelStoreTest.aThirdSurvivesTheText")
def gaussian_of_a_third() -> Iterator[Expected]:
    yield after("isCloseTo(", textbook.gaussian([0], [3], mpf(1) / 3))


@reference("ApproximationsTest.singularLandmarksAreDropped")
def nystroem() -> Iterator[Expected]:
    landmarks = [[0], [1]]
    gram = mp.matrix([[textbook.gaussian(x, z, 1) for z in landmarks] for x in landmarks])
    column = mp.matrix([textbook.gaussian(x, [0.5], 1) for x in landmarks])
    value = mp.fdot(column, mp.lu_solve(gram, column))
    yield after("apply(half, half)", value)
    yield after("isCloseTo(1 -", value)
