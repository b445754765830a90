"""The machine's rate on a large matrix product, and how much of it a job reaches."""

import time
from functools import cache

import numpy as np

ORDER = 3000


@cache
def rate() -> float:
    """Returns the floating-point operations a second of NumPy's dgemm on all cores, at its best of five."""
    left, right = np.random.default_rng(1).random((2, ORDER, ORDER))
    seconds = []
    for _ in range(5):
        start = time.perf_counter()
        np.matmul(left, right)
        seconds.append(time.perf_counter() - start)
    return 2 * ORDER**3 / min(seconds)


def share(operations: float | None, seconds: float) -> str:
    """The operations are those of the textbook method in doubles, so a cheaper method can pass 100%."""
    return "" if operations is None else f"{operations / seconds / rate():.0%}"
