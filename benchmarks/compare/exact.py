"""Gramian's exact methods beside its peers'."""

import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import blas
import data
import numpy as np
import pandas as pd
import scipy.linalg
import table
from contenders import (
    COLD_RUNS,
    FOLDER,
    SINGLES,
    Outcome,
    Work,
    command_line,
    disagreements,
    job,
    jvm,
    one_dal,
    scikit_learn,
    their_pca,
    their_process,
    timed,
    write_tables,
)
from sklearn.metrics.pairwise import rbf_kernel

OURS = ("openblas", "release", "portable")
NAMES = {"onedal": "oneDAL", "libsvm": "LIBSVM for Java", "smile": "Smile"}
ROUNDS = 3
GRAM_TOLERANCE = 1e-11
# Solvers that stop at a tolerance of 1e-3, and break ties in their own ways, differ on a few rows.
PREDICTION_TOLERANCE = 0.003
# Smile's solver makes a fixed number of passes, and so stops farther from the optimum.
SMILE_TOLERANCE = 0.02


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


def row(
    title: str,
    step: str,
    reference: Outcome | None,
    others: dict[str, Outcome],
    target: float | None = None,
    rival: str | None = None,
    operations: float | None = None,
) -> None:
    """The target is a multiple of the rival's speed, or else of the reference's."""
    table.start("Work", "Python", "Gramian", "Share of BLAS", "Gramian, portable", "Release", "Others", "Target")
    times = {name: outcome.figures[step] for name, outcome in others.items() if step in outcome.figures}
    baseline = None if reference is None else reference.figures[step]

    def cell(name: str) -> str:
        if name not in times:
            return ""
        return f"{times[name]:.3g}" + ("" if baseline is None else f" ({baseline / times[name]:.1f}×)")

    goal = ""
    if target is not None:
        speed = (baseline if rival is None else times[rival]) / times["openblas"]
        text = f"{target:.2g}×" + ("" if rival is None else f" {NAMES[rival]}")
        goal = table.target(text, speed >= target) + ("" if rival is None else f" ({speed:.1f}×)")
    table.row(
        title,
        "" if baseline is None else f"{baseline:.3g}",
        cell("openblas"),
        blas.share(operations, times["openblas"]),
        cell("portable"),
        f"{times['release']:.3g}" if "release" in times else "",
        "; ".join(f"{NAMES[name]} {times[name]:.3g}" for name in NAMES if name in times),
        goal,
    )


def in_turns(runs: dict[str, Callable[[], Outcome]], rounds: int) -> dict[str, Outcome]:
    """Lets the libraries take turns, and keeps each one's least time for each step. A busy machine only adds time."""
    results = [{name: run() for name, run in runs.items()} for _ in range(rounds)]
    return {
        name: Outcome({step: min(one[name].figures[step] for one in results) for step in last.figures}, last.answer)
        for name, last in results[-1].items()
    }


def ours(work: Work, libraries: tuple[str, ...] = OURS) -> dict[str, Callable[[], Outcome]]:
    return {library: partial(jvm, library, work) for library in libraries}


def compare(title: str, work: Work, peers: tuple[str, ...] = ()) -> tuple[Outcome, dict[str, Outcome]]:
    """The JVM peers take seconds a run, which leaves their JITs time enough, so they run once."""
    unwarmed = replace(work, warmups=0, repeats=1) if work.kind == "svm" else work
    runs = {"python": partial(scikit_learn, unwarmed)} | ours(work)
    others = in_turns(runs | ({"onedal": partial(one_dal, unwarmed)} if work.kind == "svm" else {}), ROUNDS)
    reference = others.pop("python")
    others |= {peer: jvm(peer, replace(work, warmups=int(work.kind == "gram"), repeats=1)) for peer in peers}
    check(title, work, reference, others)
    return reference, others


def gram(name: str, metric: str, columns: int, target: float) -> None:
    title = f"{name} Gram matrix, d = {columns}"
    gaussian = metric == "rbf"
    work = Work("gram", data.uniform(columns), 1 / columns, metric, *((5, 9) if gaussian else (2, 3)))
    operations = len(work.data.train) ** 2 * columns if gaussian else None
    row(title, "gram", *compare(title, work, ("smile",) if gaussian else ()), target, operations=operations)


def kernel_rows(work: Work, reference: Outcome, step: str) -> float:
    """Counts the operations of one row of kernel values for each support vector."""
    return 2 * reference.figures["supportVectors"] * (work.data.train if step == "fit" else work.data.test).size


def svm_letter(folder: Path | None) -> None:
    title, raw = "SVM on letter", data.letter(folder)
    work = Work("svm", raw.standardised(), 0.25, warmups=3)
    reference, others = compare(title, work, ("libsvm", "smile"))
    write_tables(raw)
    cold = command_line(OURS[:2], work, "standard")
    cramped = command_line(OURS[:2], work, "standard", "-Xmx256m")
    check(f"{title}, cold", work, reference, cold)
    check(f"{title}, in 256 MB", work, reference, cramped)
    for step, cold_target in (("fit", 6), ("predict", 10)):
        operations = kernel_rows(work, reference, step)
        row(f"{title}: {step}", step, reference, others, 10, operations=operations)
        row(f"{title}: {step}, from a cold start", step, reference, cold, cold_target, operations=operations)
    row(f"{title}: fit, cold, in a 256 MB heap", "fit", reference, cramped)
    row(f"{title}: {SINGLES} rows, one at a time", "one", None, others, 3, "libsvm")


def svm_fashion(folder: Path | None) -> None:
    title, raw = "SVM on Fashion-MNIST", data.fashion(folder).first(10000)
    work = Work("svm", raw, 0.02, warmups=0, repeats=1)
    reference, others = compare(title, work)
    write_tables(raw)
    cold = command_line(OURS[:2], work, "none")
    check(f"{title}, cold", work, reference, cold)
    for step in ("fit", "predict"):
        operations = kernel_rows(work, reference, step)
        row(f"{title}: {step}", step, reference, others, 3, "onedal", operations)
        row(f"{title}: {step}, from a cold start", step, reference, cold, operations=operations)


def ridge(folder: Path | None) -> None:
    title = "Ridge on 8000 rows of letter"
    work = Work("ridge", data.letter(folder).standardised().first(8000), 0.25, warmups=0)
    row(title, "fit", *compare(title, work), 2.5, operations=8000**3 / 3)


def pca(folder: Path | None) -> None:
    title = "PCA, 10 components of 4000 rows of letter"
    work = Work("pca", data.letter(folder).standardised().first(4000), 1 / 16, warmups=3, repeats=5)
    others = in_turns({"python": partial(their_pca, work)} | ours(work), ROUNDS)
    reference = others.pop("python")
    if not all(np.allclose(outcome.answer, reference.answer, 1e-9, 0) for outcome in others.values()):
        disagreements.append(title)
    # The Gram matrix, and three of its products with a vector for each component.
    row(title, "fit", reference, others, 2, operations=4000**2 * (16 + 2 * 30))


def eigenvectors(folder: Path | None) -> None:
    title = "All eigenvectors of a Gram matrix of 2000 rows"
    work = Work("eigen", data.letter(folder).standardised().first(2000), 1 / 16, warmups=3, repeats=5)
    matrix = rbf_kernel(work.data.train, gamma=work.gamma)

    def lapack() -> Outcome:
        seconds, (values, _) = timed(work, lambda: scipy.linalg.eigh(matrix, driver="evd"))
        return Outcome({"fit": seconds}, values)

    others = in_turns({"python": lapack} | ours(work, ("openblas",)), ROUNDS)
    reference = others.pop("python")
    others["portable"] = jvm("portable", replace(work, warmups=1, repeats=1))
    if not all(np.allclose(one.answer, reference.answer, 0, 1e-13 * reference.answer[-1]) for one in others.values()):
        disagreements.append(title)
    row(title, "fit", reference, others, 1 / 1.3, operations=10 / 3 * 2000**3)


def process() -> None:
    title = "Gaussian process on CO₂, with tuning"
    work = Work("gp", data.carbon_dioxide(), 0, warmups=0)
    reference = their_process(work)
    settings = {"kernel": data.SEASONS, "noise": 0.0361, "repeats": work.repeats}
    others = {library: job("gp", work.data, settings | {"library": library}) for library in OURS}
    if not all(outcome.answer[0] >= reference.answer[0] - 0.01 for outcome in others.values()):
        disagreements.append(title)
    row(title, "fit", reference, others, 3)


def reading(folder: Path | None) -> None:
    title = "Reading 10,000 × 785 numbers from CSV, cold"
    work = Work("read", data.fashion(folder).first(10000), 0, warmups=0, repeats=1)
    write_tables(work.data)
    runs = {"python": lambda: Outcome({"read": timed(work, lambda: pd.read_csv(FOLDER / "train.csv"))[0]}, None)}
    runs |= {library: partial(job, "read", data.uniform(1), {"library": library}) for library in OURS[:2]}
    others = in_turns(runs, COLD_RUNS)
    reference = others.pop("python")
    if not all(np.array_equal(outcome.answer, work.data.train[:, 400]) for outcome in others.values()):
        disagreements.append(title)
    row(title, "read", reference, others, 1)
