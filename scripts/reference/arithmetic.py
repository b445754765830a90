"""Formulas in one variable, and random streams."""

from collections.abc import Iterator

from expected import Expected, after, reference, row
from mpmath import acos, atan, cos, diff, exp, log, mpf, pi, sin, sqrt, tanh


@reference("FormulaTest.theValueTheSlopeAndTheErrorCarried")
def formulas() -> Iterator[Expected]:
    functions = {
        "exp(r)": exp,
        "log(r)": log,
        "sqrt(r)": sqrt,
        "abs(-r)": lambda r: abs(-r),
        "sin(r)": sin,
        "cos(r)": cos,
        "tanh(r)": tanh,
        "acos(r)": acos,
        "2 + r": lambda r: 2 + r,
        "r - 2": lambda r: r - 2,
        "2 - r": lambda r: 2 - r,
        "3*r": lambda r: 3 * r,
        "r*pi": lambda r: r * pi,
        "r/3": lambda r: r / 3,
        "0.5/r": lambda r: 0.5 / r,
        "r^3": lambda r: r**3,
        "3^r": lambda r: 3**r,
        "min(r, 1)": lambda r: min(r, 1),
        "min(1, r)": lambda r: min(1, r),
        "min(r, 0.2)": lambda r: min(r, 0.2),
        "max(r, 0.2)": lambda r: max(r, 0.2),
        "max(0.1, 0.2, r)": lambda r: max(0.1, 0.2, r),
        "max(r, 1)": lambda r: max(r, 1),
    }
    r = mpf(0.3)
    for text, function in functions.items():
        yield row(f"{text} |", mpf(function(r)), diff(function, r))


def splitmix64_finalizer(z: int) -> int:
    """From Steele, Lea and Flood, "Fast splittable pseudorandom number generators", with Stafford's constants."""
    z %= 2**64
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
    return z ^ z >> 31


def first_int_of_java_random(seed: int) -> int:
    """new Random(seed).nextInt(), by the linear congruential generator that the class's Javadoc specifies."""
    multiplier = 0x5DEECE66D
    bits = ((seed ^ multiplier) * multiplier + 0xB) % 2**48 >> 16
    return bits - 2**32 if bits >= 2**31 else bits


@reference("RandomDrawsTest.aSeedAlwaysGivesTheSameStream")
def streams() -> Iterator[Expected]:
    for seed, stream in [(0, 0), (1, 0), (-7, 3)]:
        mixed = splitmix64_finalizer(seed * 0x9E3779B97F4A7C15 + (stream + 1) * 0xD1B54A32D192ED03)
        yield after(f'"{seed}, {stream},', first_int_of_java_random(mixed))


@reference("IntervalTest.aConstantIsEnclosedTightly")
def constants() -> Iterator[Expected]:
    values = {
        "pi": +pi,
        "exp(1/3)": exp(mpf(1) / 3),
        "exp(-50)*10^21": exp(-50) * 10**21,
        "log(1009/7)": log(mpf(1009) / 7),
        "log(1 + pi)": log(1 + pi),
        "cos(1000)": cos(1000),
        "sin(4)": sin(4),
        "atan(-17)": atan(-17),
        "acos(0.999)": acos(mpf("0.999")),
        "(1 + sqrt(2))^-3.7": (1 + sqrt(2)) ** mpf("-3.7"),
        "cos(pi/7)": cos(pi / 7),
        "tanh(2)": tanh(2),
    }
    for formula, value in values.items():
        yield row(f"{formula} |", value)
