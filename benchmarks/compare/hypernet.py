"""Hypernetworks: accuracy and time beside a forest and an SVM, matching beside a plain loop, and growth."""

import statistics
import sys
import time
from pathlib import Path

import data
import numpy as np
import pandas as pd
import table
from contenders import job, train
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import StratifiedKFold, cross_val_score

SEEDS = range(5)


def svm_accuracy(sets: data.Data) -> float:
    """Runs the command's default SVM."""
    files = [data.CACHE / "train.csv", data.CACHE / "test.csv"]
    np.savetxt(files[0], np.column_stack([sets.labels, sets.train]), "%.17g", ",")
    np.savetxt(files[1], np.column_stack([sets.truth, sets.test]), "%.17g", ",")
    return train(files[0], "--test", files[1], "--label", "0")["test"]["accuracy"]


def held_out(name: str, sets: data.Data, least: float, timed: bool) -> None:
    ours, theirs, our_seconds, their_seconds = [], [], [], []
    for seed in SEEDS:
        outcome = job("hypernet", sets, {"seed": seed}, ("-Xmx2g",))
        ours.append(np.mean(outcome.answer == sets.truth))
        our_seconds.append(outcome.figures["fit"])
        start = time.perf_counter()
        forest = RandomForestClassifier(random_state=seed).fit(sets.train, sets.labels)
        their_seconds.append(time.perf_counter() - start)
        theirs.append(forest.score(sets.test, sets.truth))
    ratio = statistics.median(our_seconds) / statistics.median(their_seconds)
    table.row(
        name,
        *(f"{np.mean(scores):.2%}" for scores in (ours, theirs, svm_accuracy(sets))),
        f"{statistics.median(our_seconds):.3g} ({ratio:.1f}× the forest's)",
        table.target(f"{least:.0%}", np.mean(ours) >= least) + ("; " + table.target("10×", ratio <= 10)) * timed,
    )


def penguins() -> None:
    file = data.ROOT / "examples/data/penguins.csv"
    rows = pd.read_csv(file, na_values=["."])
    species = rows.pop("Species")
    scores = {
        machine: [
            train(file, "--label", "Species", "--machine", machine, "--seed", seed)["crossValidation"]["accuracy"]
            for seed in SEEDS
        ]
        for machine in ("hypernet", "svm")
    }
    forest = [
        cross_val_score(
            RandomForestClassifier(random_state=seed),
            pd.get_dummies(rows),
            species,
            cv=StratifiedKFold(shuffle=True, random_state=seed),
        )
        for seed in SEEDS
    ]
    cells = (f"{np.mean(each):.2%}" for each in (scores["hypernet"], forest, scores["svm"]))
    table.row("penguins, 5 folds", *cells, "", table.target("97%", np.mean(scores["hypernet"]) >= 0.97))


def accuracy(folder: Path | None) -> None:
    table.start("Data", "Hypernetwork", "Random forest", "SVM", "Seconds to fit", "Target")
    held_out("digits", data.example("digits"), 0.97, timed=True)
    held_out("spam", data.example("spam"), 0.94, timed=True)
    held_out("letter", data.letter(folder), 0.95, timed=False)
    penguins()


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
    """More rows support more edges, up to the limit. A limit that both sizes reach shows the cost of the rows alone."""
    table.start("Generated rows", "Limit on edges", "Edges", "Seconds to fit", "Live heap, MB", "Accuracy")
    for limit in ({"edges": 1000}, {}):
        for rows in (10_000, 100_000):
            sets = data.generated(rows)
            outcome = job("hypernet", sets, {"seed": 0, "heap": 1} | limit, ("-Xmx2g",))
            figures = outcome.figures
            cells = f"{figures['edges']:,.0f}", f"{figures['fit']:.3g}", f"{figures['heap'] / 1e6:.0f}"
            table.row(
                f"{rows:,}", str(limit.get("edges", "default")), *cells, f"{np.mean(outcome.answer == sets.truth):.1%}"
            )
