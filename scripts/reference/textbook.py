"""The kernels as textbooks write them, in mpmath. At 40 digits, none needs a numerically stable form."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, product

import mpmath as mp
from mpmath import mpf

Vector = Sequence[float]


def pairs(x: Vector, z: Vector) -> list[tuple[mpf, mpf]]:
    return [(mpf(a), mpf(b)) for a, b in zip(x, z, strict=True)]


def distance(x: Vector, z: Vector) -> mpf:
    return mp.norm([a - b for a, b in pairs(x, z)])


def gaussian(x: Vector, z: Vector, gamma: float | mpf) -> mpf:
    return mp.exp(-gamma * distance(x, z) ** 2)


def matern(x: Vector, z: Vector, nu: float | mpf, sigma: float | mpf) -> mpf:
    nu = mpf(nu)
    v = mp.sqrt(2 * nu) * distance(x, z) / sigma
    return 2 ** (1 - nu) / mp.gamma(nu) * v**nu * mp.besselk(nu, v)


def bessel(x: Vector, z: Vector, nu: float, sigma: float) -> mpf:
    t = distance(x, z) / sigma
    return mp.gamma(mpf(nu) + 1) * (2 / t) ** nu * mp.besselj(nu, t)


def rational_quadratic(x: Vector, z: Vector, alpha: float, sigma: float) -> mpf:
    return (1 + (distance(x, z) / sigma) ** 2 / (2 * alpha)) ** -alpha


def cauchy(x: Vector, z: Vector, sigma: float) -> mpf:
    return 1 / (1 + (distance(x, z) / sigma) ** 2)


def periodic(x: Vector, z: Vector, period: float, sigma: float) -> mpf:
    return mp.exp(-2 * mp.fsum((mp.sinpi((a - b) / period) / sigma) ** 2 for a, b in pairs(x, z)))


def circular(x: Vector, z: Vector, sigma: float) -> mpf:
    t = distance(x, z) / sigma
    return 2 / mp.pi * (mp.acos(t) - t * mp.sqrt(1 - t**2)) if t < 1 else mpf(0)


def spherical(x: Vector, z: Vector, sigma: float) -> mpf:
    t = distance(x, z) / sigma
    return 1 - 1.5 * t + 0.5 * t**3 if t < 1 else mpf(0)


def askey(x: Vector, z: Vector, nu: float, sigma: float) -> mpf:
    return max(0, 1 - distance(x, z) / sigma) ** nu


def wendland(x: Vector, z: Vector, smoothness: int, dimension: int, sigma: float) -> mpf:
    """By its definition as an integral, for a smoothness above 0."""
    power = dimension // 2 + smoothness + 1

    def integral(t: mpf) -> mpf:
        return mp.quad(lambda u: u * (u * u - t * t) ** (smoothness - 1) * (1 - u) ** power, [t, 1])

    return integral(min(1, distance(x, z) / sigma)) / integral(mpf(0))


def powered_exponential(x: Vector, z: Vector, alpha: float, sigma: float) -> mpf:
    return mp.exp(-((distance(x, z) / sigma) ** alpha))


def generalized_cauchy(x: Vector, z: Vector, alpha: float, beta: float, sigma: float) -> mpf:
    return (1 + (distance(x, z) / sigma) ** alpha) ** (-mpf(beta) / alpha)


def wave(x: Vector, z: Vector, sigma: float) -> mpf:
    return mp.sinc(distance(x, z) / sigma)


def wavelet(x: Vector, z: Vector, sigma: float) -> mpf:
    return mp.fprod(mp.cos(1.75 * (a - b) / sigma) * mp.exp(-(((a - b) / sigma) ** 2) / 2) for a, b in pairs(x, z))


def bspline(x: Vector, z: Vector, degree: int, sigma: float) -> mpf:
    def spline(t: mpf) -> mpf:
        terms = (
            (-1) ** k * mp.binomial(degree + 1, k) * max(0, t + (degree + 1) / 2 - k) ** degree
            for k in range(degree + 2)
        )
        return mp.fsum(terms) / mp.factorial(degree)

    return mp.fprod(spline((a - b) / sigma) for a, b in pairs(x, z))


def chi2(x: Vector, z: Vector) -> mpf:
    return mp.fsum(2 * a * b / (a + b) for a, b in pairs(x, z))


def exp_chi2(x: Vector, z: Vector, gamma: float) -> mpf:
    return mp.exp(-gamma * mp.fsum((a - b) ** 2 / (a + b) for a, b in pairs(x, z)))


def histogram(x: Vector, z: Vector) -> mpf:
    return mp.fsum(map(min, x, z))


def cosine(x: Vector, z: Vector) -> mpf:
    return mp.fdot(x, z) / (mp.norm(x) * mp.norm(z))


def tanimoto(x: Vector, z: Vector) -> mpf:
    return mp.fdot(x, z) / (mp.fdot(x, x) + mp.fdot(z, z) - mp.fdot(x, z))


def arc_cosine(x: Vector, z: Vector, order: int, layers: int = 1) -> mpf:
    """Cho and Saul, "Kernel methods for deep learning". Each layer works on the inner products of the last."""

    def layer(xz: mpf, xx: mpf, zz: mpf) -> mpf:
        norms = mp.sqrt(xx * zz)
        angle = mp.acos(min(1, xz / norms))
        sin, cos, rest = mp.sin(angle), mp.cos(angle), mp.pi - angle
        return norms**order * [rest, sin + rest * cos, 3 * sin * cos + rest * (1 + 2 * cos**2)][order] / mp.pi

    xz, xx, zz = mp.fdot(x, z), mp.fdot(x, x), mp.fdot(z, z)
    for _ in range(layers):
        xz, xx, zz = layer(xz, xx, zz), layer(xx, xx, xx), layer(zz, zz, zz)
    return xz


def sum_over_subsets(values: Sequence[float | mpf], size: int) -> mpf:
    return mp.fsum(mp.fprod(subset) for subset in combinations(values, size))


def anova(x: Vector, z: Vector, degree: int) -> mpf:
    return sum_over_subsets([a * b for a, b in pairs(x, z)], degree)


def anova_up_to(x: Vector, z: Vector, degree: int) -> mpf:
    return mp.fsum(anova(x, z, size) for size in range(degree + 1))


def all_subsets(x: Vector, z: Vector, weights: Vector | None = None) -> mpf:
    weighted = [weight * a for weight, a in pairs(weights, x)] if weights else x
    return anova_up_to(weighted, z, len(x))


def power(x: Vector, z: Vector, beta: float) -> mpf:
    return -(distance(x, z) ** beta)


def log(x: Vector, z: Vector, beta: float) -> mpf:
    return -mp.log(1 + distance(x, z) ** beta)


def sigmoid(x: Vector, z: Vector, scale: float, offset: float) -> mpf:
    return mp.tanh(scale * mp.fdot(x, z) + offset)


def substrings(text: str, length: int) -> Counter[str]:
    return Counter(text[i : i + length] for i in range(len(text) - length + 1))


def spectrum(s: str, t: str, length: int) -> int:
    counts = substrings(t, length)
    return sum(count * counts[word] for word, count in substrings(s, length).items())


def mismatch(s: str, t: str, length: int, mismatches: int, alphabet: str) -> int:
    def near(word: Sequence[str], text: str) -> int:
        counts = substrings(text, length)
        return sum(counts[part] for part in counts if sum(map(str.__ne__, word, part)) <= mismatches)

    return sum(near(word, s) * near(word, t) for word in product(alphabet, repeat=length))


def subsequence(s: str, t: str, length: int, decay: float) -> mpf:
    return mp.fsum(
        mpf(decay) ** (i[-1] - i[0] + 1 + j[-1] - j[0] + 1)
        for i, j in product(combinations(range(len(s)), length), combinations(range(len(t)), length))
        if [s[k] for k in i] == [t[k] for k in j]
    )
