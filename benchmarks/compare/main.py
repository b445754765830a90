"""Compares Gramian with its peers, and prints the figures for docs/performance.md. Exits with 1 if answers differ."""

import argparse
import os
import platform
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from pathlib import Path

import blas
import diamonds
import exact
import scale
import sklearn
import tables
from contenders import JAVA, disagreements

import hypernet


def main() -> None:
    parser = argparse.ArgumentParser(prog="benchmarks/run", description=__doc__)
    parser.add_argument("--only", default="", help="a word in the names of the parts to run, such as svm")
    parser.add_argument("--data", type=Path, help="a folder with the data files, where apt-get can't fetch them")
    options = parser.parse_args()
    suite: dict[str, Callable[[], None]] = {
        "gram-16": partial(exact.gram, "Gaussian", "rbf", 16, 5),
        "gram-128": partial(exact.gram, "Gaussian", "rbf", 128, 3.5),
        "gram-784": partial(exact.gram, "Gaussian", "rbf", 784, 1.5),
        "gram-laplacian": partial(exact.gram, "L1 Laplacian", "laplacian", 128, 5),
        "gram-chi2": partial(exact.gram, "Exponential χ²", "chi2", 128, 3),
        "svm-letter": partial(exact.svm_letter, options.data),
        "svm-fashion": partial(exact.svm_fashion, options.data),
        "ridge": partial(exact.ridge, options.data),
        "pca": partial(exact.pca, options.data),
        "eigen": partial(exact.eigenvectors, options.data),
        "gp": exact.process,
        "csv": partial(exact.reading, options.data),
        "diamonds-lambda": diamonds.choosing_lambda,
        "diamonds-exact": diamonds.exact,
        "diamonds-train": diamonds.whole,
        "tables-small": partial(tables.small, options.data),
        "tables-large": partial(tables.large, options.data),
        "tables-growth": tables.growth,
        "tables-lengths": tables.lengths,
        "fastfood-1024": partial(scale.fastfood, 1024, 16384, 24),
        "fastfood-4096": partial(scale.fastfood, 4096, 32768, 89),
        "nystroem": partial(scale.nystroem, options.data),
        "large-million": scale.million,
        "large-exact": partial(scale.exact, options.data),
        "hypernet-small": partial(hypernet.small, options.data),
        "hypernet-large": partial(hypernet.large, options.data),
        "hypernet-matching": hypernet.matching,
        "hypernet-growth": hypernet.growth,
    }
    chosen = [run for name, run in suite.items() if options.only in name]
    if not chosen:
        parser.error(f"--only matches none of {', '.join(suite)}")
    java = subprocess.run([JAVA, "--version"], check=True, capture_output=True, text=True).stdout.splitlines()[0]
    print(f"{os.cpu_count()} cores, {platform.machine()}; {java}; scikit-learn {sklearn.__version__}")
    print(f"oneDAL {version('scikit-learn-intelex')}; dgemm runs at {blas.rate() / 1e9:.0f} GFLOP/s")
    for run in chosen:
        run()
    if disagreements:
        sys.exit("The answers differ: " + "; ".join(disagreements))


if __name__ == "__main__":
    main()
