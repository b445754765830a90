"""Approximations beside scikit-learn's, and the largest fits."""

import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import blas
import data
import numpy as np
import table
from contenders import COST, Work, job, timed
from sklearn.kernel_approximation import Nystroem, RBFSampler
from sklearn.linear_model import RidgeClassifier
from sklearn.metrics.pairwise import rbf_kernel

BATCH = 256
LANDMARKS = 6000
GAMMA = 0.01
LAMBDA = 0.01


def fastfood(columns: int, frequencies: int, target: int) -> None:
    rows = np.random.default_rng(1).random((BATCH, columns))
    sets = data.Data(rows, np.empty(0), np.empty(0), np.empty(0))
    work = Work("fastfood", sets, 3 / columns, warmups=3, repeats=9)
    sampler = RBFSampler(gamma=work.gamma, n_components=frequencies, random_state=0).fit(rows)
    one, _ = timed(work, lambda: sampler.transform(rows[:1]))
    batch, _ = timed(work, lambda: sampler.transform(rows))
    settings = {"kernel": work.kernel, "frequencies": frequencies, "warmups": 5, "repeats": 9}
    outcome = job("fastfood", sets, settings, ("-Xmx3g",))
    if np.max(np.abs(outcome.answer - rbf_kernel(rows[:1], rows, gamma=work.gamma)[0])) > 6 / np.sqrt(frequencies):
        sys.exit("Fastfood's inner products are far from the kernel.")
    figures = outcome.figures
    ours, dense = (figures[f"{name}One"] / figures[f"{name}Singles"] for name in ("fastfood", "dense"))
    title = f"{columns} to {frequencies:,} frequencies"
    table.start("Random features", "`RBFSampler`", "Gramian, dense", "Gramian, Fastfood", "Target")

    def line(what: str, theirs: float, plain: float, fast: float, goal: int | None) -> None:
        ratios = f"{fast:.3g} ({theirs / fast:.0f}×; {plain / fast:.0f}× dense)"
        met = "" if goal is None else table.target(f"{goal}×", theirs / fast >= goal)
        table.row(f"{title}: {what}", f"{theirs:.3g}", f"{plain:.3g}", ratios, met)

    line("one row, ms", 1e3 * one, 1e3 * dense, 1e3 * ours, target)
    cold = 1e3 * figures["fastfoodCold"]
    table.row(f"{title}: one row, cold, ms", f"{1e3 * one:.3g}", "", f"{cold:.3g} ({1e3 * one / cold:.0f}×)", "")
    line(f"{BATCH} rows, ms", 1e3 * batch, 1e3 * figures["denseBatch"], 1e3 * figures["fastfoodBatch"], None)
    sizes = (sampler.random_weights_.nbytes, figures["denseBytes"], figures["fastfoodBytes"])
    line("storage, MB", *(size / 2**20 for size in sizes), 250 * columns // 1024)


def their_nystroem(folder: Path | None) -> tuple[float, float, float]:
    sets = data.fashion(folder)
    start = time.perf_counter()
    features = Nystroem(gamma=GAMMA, n_components=LANDMARKS, random_state=0)
    ridge = RidgeClassifier(alpha=LAMBDA, copy_X=False).fit(features.fit_transform(sets.train), sets.labels)
    seconds = time.perf_counter() - start
    peak = 1024 * resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return seconds, peak, ridge.score(features.transform(sets.test), sets.truth)


def nystroem(folder: Path | None) -> None:
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        seconds, peak, accuracy = process.submit(their_nystroem, folder).result()
    sets = data.fashion(folder)
    settings = {"kernel": f"gaussian(gamma={GAMMA})", "features": LANDMARKS, "lambda": LAMBDA}
    outcome = job("nystroem", sets, settings, ("-Xmx1600m",))
    ours, right = outcome.figures, np.mean(outcome.answer == sets.truth)
    table.start(f"Ridge on {LANDMARKS} landmarks of Fashion-MNIST", "scikit-learn", "Gramian", "Target")
    table.row("Accuracy", f"{accuracy:.2%}", f"{right:.2%}", table.target("88%", right >= 0.88))
    speed = seconds / ours["fit"]
    table.row("Seconds to fit", f"{seconds:.3g}", f"{ours['fit']:.3g} ({speed:.1f}×)", table.target("4×", speed >= 4))
    # The kernel values, and the normal equations.
    operations = LANDMARKS * (2 * sets.train.size + len(sets.train) * LANDMARKS)
    table.row("Share of BLAS", blas.share(operations, seconds), blas.share(operations, ours["fit"]), "")
    half = table.target("half", 2 * ours["resident"] <= peak)
    table.row("Peak resident memory, GB", f"{peak / 1e9:.2g}", f"{ours['resident'] / 1e9:.2g}", half)


def largest_row(title: str, kind: str, sets: data.Data, settings: dict[str, object], heap: str) -> None:
    outcome = job(kind, sets, settings, (f"-Xmx{heap}g",))
    table.start("Large fits", "Heap, GB", "Seconds to fit", "Accuracy")
    table.row(title, heap, f"{outcome.figures['fit']:.3g}", f"{np.mean(outcome.answer == sets.truth):.2%}")


def million() -> None:
    for rows in (100_000, 1_000_000):
        settings = {"kernel": "gaussian(sigma=6)", "features": 1000, "lambda": LAMBDA}
        largest_row(f"Ridge, 1000 Fourier features, {rows:,} rows", "stream", data.generated(rows), settings, "1")


def exact(folder: Path | None) -> None:
    settings = {"kernel": "gaussian(gamma=0.02)", "cost": COST, "singles": 0}
    largest_row("Exact SVM, all 60,000 of Fashion-MNIST", "svm", data.fashion(folder), settings, "4")
