"""How a subject's file says which values a test should hold, and where."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from numbers import Integral

from mpmath import mpf

Value = int | float | mpf

# Some tests hold all 17 digits of a linear solve. The last few depend on the processor and the BLAS library.
SOLVE_ERROR = 1e-12


@dataclass(frozen=True)
class Expected:
    """The numbers that should follow some source text, the anchor, in a test method."""

    anchor: str
    values: tuple[Value, ...]
    starts_line: bool = False
    rounding_error: float = 0

    def agrees(self, value: Value, literal: str) -> bool:
        """A count must be equal, an mpmath number the nearest double, and a float right to the digits written."""
        written = Decimal(literal)
        if isinstance(value, Integral):
            return written == int(value)
        if isinstance(value, mpf):
            return float(literal) == float(value)
        half_of_last_digit = Decimal(5).scaleb(written.as_tuple().exponent - 1)
        return abs(written - Decimal(float(value))) <= half_of_last_digit + Decimal(self.rounding_error)


def after(anchor: str, *values: Value, rounding_error: float = 0) -> Expected:
    """The next numbers after each occurrence of the anchor. White space in the anchor doesn't matter.

    Give a rounding error only where the test holds more digits than a computation in doubles can repeat.
    """
    return Expected(anchor, values, rounding_error=rounding_error)


def row(start: str, *values: Value) -> Expected:
    """The rest of the line of a table that starts with the given text."""
    return Expected(start, values, starts_line=True)


Reference = Callable[[], Iterator[Expected]]
REFERENCES: dict[str, Reference] = {}


def reference(test: str) -> Callable[[Reference], Reference]:
    """Registers a function as the source of the values in a test, named as Class.method."""

    def register(function: Reference) -> Reference:
        if test in REFERENCES:
            raise ValueError(f"{test} has two reference functions.")
        REFERENCES[test] = function
        return function

    return register
