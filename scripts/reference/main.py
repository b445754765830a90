"""Recomputes the tests' expected values without Gramian, and exits with 1 if a test holds a different one.

To add a value, write a function in the file of its subject. Name the test method, and give the source text that
comes before the value there:

    @reference("SvmTest.matchesLibsvmOnSpam")
    def svm_on_spam() -> Iterator[Expected]:
        ...
        yield after("supportRows().length", len(model.support_))

The type of the value says how it is compared: see Expected.agrees.
"""

import argparse
import importlib
import sys
from numbers import Integral

import java_source
import mpmath
import sklearn
from expected import REFERENCES, Expected
from java_source import Literal, Method, NotFoundError

SUBJECTS = [
    "arithmetic",
    "kernel_values",
    "gaussian_processes",
    "learners",
    "conventions",
    "hypothesis_tests",
    "scores",
]

# Every long decimal in a test must be computed here, except for these, which are inputs.
NOT_COMPUTED = {
    ("NumbersTest", "12345678.5"),
    ("AlgebraTest", "0.1000000000000000000001"),
    ("AlgebraTest", "1.000001"),
    ("AlgebraTest", "1.4999999999999998"),
    ("AlgebraTest", "2.999999"),
    ("CatalogueValuesTest", "5.551115123125783e-17"),
    ("ProverPropertiesTest", "1.000001"),
    ("ProverPropertiesTest", "1.499999"),
    ("RoundingNoiseTest", "0.30000000000000004"),
    ("RoundingNoiseTest", "-3.0000000000000007e20"),
    ("RoundingNoiseTest", "-3.000001e20"),
    ("WorkbookTest", "0.10000000000000001"),
}


def check(method: Method, expected: Expected, seen: set[Literal]) -> int:
    """Prints each value beside the verdict on its literal, and returns the number of failures."""
    try:
        places = method.literals_after(expected.anchor, len(expected.values), expected.starts_line)
    except NotFoundError as error:
        print(f"  MISSING   {error}")
        return 1
    failures = 0
    for literals in places:
        for literal, value in zip(literals, expected.values, strict=True):
            seen.add(literal)
            shown = f"{expected.anchor} {value if isinstance(value, Integral) else float(value)}"
            if expected.agrees(value, literal.text):
                margin = f" (within {expected.rounding_error} of {literal.text})" if expected.rounding_error else ""
                print(f"  ok        {shown}{margin}")
            else:
                print(f"  MISMATCH  {shown}, but {literal}")
                failures += 1
    return failures


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/reference-values", description=__doc__.splitlines()[0])
    parser.add_argument("word", nargs="?", default="", help="check only the tests whose Class.method contains this")
    word = parser.parse_args().word

    mpmath.mp.dps = 40
    for subject in SUBJECTS:
        importlib.import_module(subject)
    tests = sorted(test for test in REFERENCES if word in test)
    if not tests:
        parser.error(f"no test with reference values has '{word}' in its name")

    print(f"mpmath {mpmath.__version__}, scikit-learn {sklearn.__version__}")
    seen: set[Literal] = set()
    failures = 0
    for test in tests:
        print(test, flush=True)
        try:
            method = java_source.method(test)
        except NotFoundError as error:
            print(f"  MISSING   {error}")
            failures += 1
            continue
        failures += sum(check(method, expected, seen) for expected in REFERENCES[test]())

    if not word:
        for literal in java_source.long_literals():
            if literal not in seen and (literal.path.stem, literal.text) not in NOT_COMPUTED:
                print(f"UNCHECKED   {literal}, which nothing in scripts/reference computes")
                failures += 1

    print(f"{len(seen)} values in {len(tests)} tests. Failures: {failures}.")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
