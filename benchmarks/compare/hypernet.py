"""Hypernetworks: error and time beside trees, matching beside a plain loop, and growth."""

import statistics
import sys
from pathlib import Path

import data
import numpy as np
import table
import tables
from contenders import FOLDER, job

HYPERNET = ["--machine", "hypernet"]


def small(folder: Path | None) -> None:
    """The whole model beside boosting, and 30 rules beside a tree of 30 leaves."""
    ours = {"Hypernetwork": HYPERNET, "30 rules": [*HYPERNET, "--edges", "30"]}
    every = []
    for name, training, test, label in tables.small_splits(folder):
        every.append(tables.compare(training, test, label, ours, ("Boosting", "Forest", "Tree")))
        tables.show(name, every[-1])
    for peer, learner, most in (("Boosting", "Hypernetwork", 0.92), ("Tree", "30 rules", 0.78)):
        means = tables.relative(every, peer)
        tables.show(f"Geometric mean, over {peer.lower()}'s", means, table.target(str(most), means[learner][0] <= most))


def large(folder: Path | None) -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    ours, peers = {"Hypernetwork": HYPERNET}, ("LightGBM", "Forest")
    found = tables.compare(*data.diamond_tables(), "price", ours, peers, "-Xmx1g")
    error, seconds = found["Hypernetwork"]
    met = error <= 560 and seconds <= found["Forest"][1]
    tables.show("diamonds, 40,455 rows", found, table.target("560 in the forest's time", met))
    letters = tables.mlbench("LetterRecognition", folder)
    found = tables.compare(letters[:16000], letters[16000:], "lettr", ours, peers, "-Xmx1g")
    error, seconds = found["Hypernetwork"]
    met = error <= 0.037 and seconds <= 2 * found["LightGBM"][1]
    tables.show("letter, 16,000 rows", found, table.target("3.7% in 2× LightGBM's time", met))


def matching() -> None:
    digits = data.example("digits")
    many = data.Data(
        digits.train, digits.labels, np.random.default_rng(1).permutation(np.tile(digits.test, (20, 1))), digits.truth
    )
    outcome = job("matching", many, {"seed": 0, "warmups": 1, "repeats": 3})
    if np.any(outcome.answer):
        sys.exit("Bit-sliced matching and the plain loop predict different classes.")
    seconds = outcome.figures
    table.start("Matching", "Plain loop", "Bit-sliced, one thread", "Bit-sliced", "Target")
    table.row(
        f"{seconds['edges']:,.0f} edges, {len(many.test):,} rows of digits",
        f"{seconds['plain']:.3g}",
        *(f"{seconds[way]:.3g} ({seconds['plain'] / seconds[way]:.0f}×)" for way in ("oneThread", "sliced")),
        table.target("20×", seconds["plain"] >= 20 * seconds["sliced"]),
    )


def growth() -> None:
    """Measuring the heap stops the fit again and again, so the time comes from other runs."""
    table.start("Generated rows", "Edges", "Seconds to fit", "Live heap, MB", "Accuracy", "Target")
    before = None
    for rows in (10_000, 100_000, 1_000_000):
        sets = data.generated(rows)
        timed = [job("hypernet", sets, {"seed": seed}, ("-Xmx2g",)) for seed in range(3)]
        seconds = statistics.median(outcome.figures["fit"] for outcome in timed)
        heap = job("hypernet", sets, {"seed": 0, "heap": 1}, ("-Xmx2g",)).figures["heap"]
        table.row(
            f"{rows:,}",
            f"{statistics.median(outcome.figures['edges'] for outcome in timed):,.0f}",
            f"{seconds:.3g}",
            f"{heap / 1e6:.0f}",
            f"{np.mean([outcome.answer == sets.truth for outcome in timed]):.1%}",
            table.target("12×", seconds <= 12 * before[0] and heap <= 12 * before[1]) if before else "",
        )
        before = seconds, heap
