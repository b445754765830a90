"""The statistics of the permutation tests, from their definitions."""

from collections.abc import Iterator
from functools import cache
from itertools import permutations, product
from typing import NamedTuple

import inputs
import mpmath as mp
import numpy as np
import textbook
from expected import Expected, after, reference
from mpmath import mpf
from scipy.spatial.distance import pdist, squareform

KILOMETRES = 10
HOURS = 6
PERMUTATIONS = 999


class SpaceTime(NamedTuple):
    hsic: float
    p_value: mpf
    knox: int
    mantel: float


@cache
def earthquakes() -> SpaceTime:
    events = inputs.table("earthquakes")
    n = len(events)
    distances, gaps = pdist(events[["east_km", "north_km"]]), pdist(events[["hour"]])
    centering = np.eye(n) - 1 / n
    space = centering @ np.exp(-((squareform(distances) / KILOMETRES) ** 2) / 2) @ centering
    time = np.exp(-((squareform(gaps) / HOURS) ** 2) / 2)

    def hsic(order: np.ndarray) -> float:
        return np.vdot(space, time[order].take(order, axis=1)) / n**2

    # These aren't Gramian's permutations. That doesn't matter here, since none comes near the observed value.
    random = np.random.default_rng(0)
    observed = hsic(np.arange(n))
    as_large = sum(bool(hsic(random.permutation(n)) >= observed) for _ in range(PERMUTATIONS))
    return SpaceTime(
        hsic=observed,
        p_value=mpf(1 + as_large) / (1 + PERMUTATIONS),
        knox=int(np.sum((distances <= KILOMETRES) & (gaps <= HOURS))),
        mantel=np.corrcoef(1 / (distances + 1), 1 / (gaps + 1))[0, 1],
    )


@reference("PermutationTestTest.earthquakesMatchNumPy")
def space_time() -> Iterator[Expected]:
    yield after("result.statistic()", earthquakes().hsic)
    yield after("result.pValue()", earthquakes().p_value)
    yield after(f"knox(places, hours, {KILOMETRES}, {HOURS})", earthquakes().knox)
    yield after("mantel(places, hours)", earthquakes().mantel)


@reference("ExamplesTest.earthquakes")
def space_time_example() -> Iterator[Expected]:
    yield after('"HSIC: statistic"', earthquakes().hsic)
    yield after('"p ="', earthquakes().p_value)
    yield after('"Knox: statistic"', earthquakes().knox)
    yield after('"Mantel: statistic"', earthquakes().mantel)


@reference("MachineCommandsTest.theTestsReportTheirKeys")
def space_time_command() -> Iterator[Expected]:
    yield after('"statistic"', earthquakes().hsic)
    yield after('"/knox/statistic"', earthquakes().knox)


@reference("PermutationTestTest.tiesCountAndTheMmdIsNotClamped")
def unbiased_mmd() -> Iterator[Expected]:
    sample = [[0], [1]]
    within = [textbook.gaussian(x, z, 1) for x, z in permutations(sample, 2)]
    between = [textbook.gaussian(x, z, 1) for x, z in product(sample, sample)]
    yield after("statistic()", 2 * mp.fsum(within) / len(within) - 2 * mp.fsum(between) / len(between))
