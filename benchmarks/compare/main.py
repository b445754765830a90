"""Compares Gramian with its peers, and prints the figures for docs/performance.md. Exits with 1 if answers differ."""

import argparse
import os
import platform
import subprocess
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import data
import numpy as np
import scale
import sklearn
import table
from contenders import JAVA, SINGLES, Outcome, Work, command_line, job, jvm, scikit_learn, their_pca, their_process

import hypernet

NAMES = {"libsvm": "LIBSVM for Java", "smile": "Smile"}
GRAM_TOLERANCE = 1e-11
# Solvers that stop at a tolerance of 1e-3, and break ties in their own ways, differ on a few rows.
PREDICTION_TOLERANCE = 0.003
# Smile's solver makes a fixed number of passes, and so stops farther from the optimum.
SMILE_TOLERANCE = 0.02
disagreements: list[str] = []


def check(title: str, work: Work, reference: Outcome, others: dict[str, Outcome]) -> None:
    """Compares each answer with scikit-learn's, and reports the differences on standard error."""
    for name, outcome in others.items():
        if outcome.answer is None:
            right = np.sum(reference.answer == work.data.truth)
            difference = abs(outcome.figures["correct"] - right) / len(work.data.truth)
        elif work.kind == "gram":
            difference = np.max(np.abs(outcome.answer - reference.answer))
        else:
            difference = np.mean(outcome.answer != reference.answer)
        predictions = SMILE_TOLERANCE if name == "smile" else PREDICTION_TOLERANCE
        print(f"{title}: {name} differs from scikit-learn by {difference:.2g}", file=sys.stderr)
        if not difference <= (GRAM_TOLERANCE if work.kind == "gram" else predictions):
            disagreements.append(f"{title}: {name}")


def cell(seconds: float, baseline: float) -> str:
    return f"{seconds:.3g} ({baseline / seconds:.1f}×)"


def row(title: str, step: str, target: float | None, reference: Outcome, others: dict[str, Outcome]) -> None:
    table.start("Work", "scikit-learn", "Gramian, OpenBLAS", "Gramian, portable", "JVM peers", "Target")
    baseline = reference.figures[step]
    times = {name: outcome.figures[step] for name, outcome in others.items() if step in outcome.figures}
    ours = [cell(times[engine], baseline) if engine in times else "" for engine in ("openblas", "portable")]
    peers = "; ".join(f"{NAMES[name]} {times[name]:.3g}" for name in NAMES if name in times)
    goal = "" if target is None else f"{target:g}×" + (", missed" if baseline / times["openblas"] < target else "")
    print(f"| {title} | {baseline:.3g} | {ours[0]} | {ours[1]} | {peers} | {goal} |", flush=True)


def compare(title: str, work: Work, peers: tuple[str, ...] = ()) -> tuple[Outcome, dict[str, Outcome]]:
    """The JVM peers take seconds a run, which leaves their JITs time enough, so they run once."""
    reference = scikit_learn(work)
    others = {engine: jvm(engine, work) for engine in ("openblas", "portable")}
    others |= {peer: jvm(peer, replace(work, warmups=int(work.kind == "gram"), repeats=1)) for peer in peers}
    check(title, work, reference, others)
    return reference, others


def gram(name: str, metric: str, columns: int, target: float) -> None:
    title = f"{name} Gram matrix, d = {columns}"
    work = Work("gram", data.uniform(columns), 1 / columns, metric, *((5, 9) if metric == "rbf" else (2, 3)))
    row(title, "gram", target, *compare(title, work, ("smile",) if metric == "rbf" else ()))


def svm(name: str, work: Work, raw: data.Data, scaling: str, targets: tuple[float, float], small: bool) -> None:
    title = f"SVM on {name}"
    reference, others = compare(title, work, ("libsvm", "smile") if small else ())
    cold = {"openblas": command_line(work, raw, scaling)}
    check(f"{title}, cold", work, reference, cold)
    for step, target in zip(("fit", "predict"), targets, strict=True):
        row(f"{title}: {step}", step, target, reference, others)
        row(f"{title}: {step}, from a cold start", step, target, reference, cold)
    if small:
        cramped = {"openblas": command_line(work, raw, scaling, "-Xmx256m")}
        check(f"{title}, in 256 MB", work, reference, cramped)
        row(f"{title}: fit, cold, in a 256 MB heap", "fit", None, reference, cramped)
        theirs = others["libsvm"].figures["one"]
        ours = " | ".join(cell(others[engine].figures["one"], theirs) for engine in ("openblas", "portable"))
        goal = "3× LIBSVM" + (", missed" if theirs / others["openblas"].figures["one"] < 3 else "")
        print(f"| {title}: {SINGLES} rows, one at a time | | {ours} | {NAMES['libsvm']} {theirs:.3g} | {goal} |")


def svm_letter(folder: Path | None) -> None:
    raw = data.letter(folder)
    svm("letter", Work("svm", raw.standardised(), 0.25), raw, "standard", (5, 10), small=True)


def svm_fashion(folder: Path | None) -> None:
    raw = data.fashion(folder).first(10000)
    svm("Fashion-MNIST", Work("svm", raw, 0.02, warmups=0, repeats=1), raw, "none", (6, 12), small=False)


def ridge(folder: Path | None) -> None:
    title = "Ridge on 8000 rows of letter"
    work = Work("ridge", data.letter(folder).standardised().first(8000), 0.25, warmups=0)
    row(title, "fit", 1.2, *compare(title, work))


def pca(folder: Path | None) -> None:
    title = "PCA, 10 components of 4000 rows of letter"
    work = Work("pca", data.letter(folder).standardised().first(4000), 1 / 16, warmups=3, repeats=5)
    reference = their_pca(work)
    others = {engine: jvm(engine, work) for engine in ("openblas", "portable")}
    if not all(np.allclose(outcome.answer, reference.answer, 1e-9, 0) for outcome in others.values()):
        disagreements.append(title)
    row(title, "fit", 1.5, reference, others)


def process() -> None:
    title = "Gaussian process on CO₂, with tuning"
    work = Work("gp", data.carbon_dioxide(), 0, warmups=0)
    reference = their_process(work)
    settings = {"kernel": data.SEASONS, "noise": 0.0361, "repeats": work.repeats}
    others = {engine: job("gp", work.data, settings | {"library": engine}) for engine in ("openblas", "portable")}
    if not all(outcome.answer[0] >= reference.answer[0] - 0.01 for outcome in others.values()):
        disagreements.append(title)
    row(title, "fit", 3, reference, others)


def main() -> None:
    parser = argparse.ArgumentParser(prog="benchmarks/run", description=__doc__)
    parser.add_argument("--only", default="", help="gram, svm, ridge, pca, gp, fastfood, nystroem, large or hypernet")
    parser.add_argument("--data", type=Path, help="a folder with the data files, where apt-get can't fetch them")
    options = parser.parse_args()
    suite: dict[str, Callable[[], None]] = {
        "gram-16": partial(gram, "Gaussian", "rbf", 16, 4),
        "gram-128": partial(gram, "Gaussian", "rbf", 128, 3),
        "gram-784": partial(gram, "Gaussian", "rbf", 784, 1.5),
        "gram-laplacian": partial(gram, "L1 Laplacian", "laplacian", 128, 5),
        "gram-chi2": partial(gram, "Exponential χ²", "chi2", 128, 3),
        "svm-letter": partial(svm_letter, options.data),
        "svm-fashion": partial(svm_fashion, options.data),
        "ridge": partial(ridge, options.data),
        "pca": partial(pca, options.data),
        "gp": process,
        "fastfood-1024": partial(scale.fastfood, 1024, 16384, 24),
        "fastfood-4096": partial(scale.fastfood, 4096, 32768, 89),
        "nystroem": partial(scale.nystroem, options.data),
        "large-million": scale.million,
        "large-exact": partial(scale.exact, options.data),
        "hypernet-accuracy": partial(hypernet.accuracy, options.data),
        "hypernet-matching": hypernet.matching,
        "hypernet-growth": hypernet.growth,
    }
    chosen = [run for name, run in suite.items() if options.only in name]
    if not chosen:
        parser.error(f"--only matches none of {', '.join(suite)}")
    java = subprocess.run([JAVA, "--version"], check=True, capture_output=True, text=True).stdout.splitlines()[0]
    print(f"{os.cpu_count()} cores, {platform.machine()}; {java}; scikit-learn {sklearn.__version__}")
    for run in chosen:
        run()
    if disagreements:
        sys.exit("The answers differ: " + "; ".join(disagreements))


if __name__ == "__main__":
    main()
