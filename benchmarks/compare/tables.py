"""`--machine auto` beside boosted trees and a forest, and a process with a length for each column."""

import bz2
import gzip
import lzma
import statistics
import time
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import data
import lightgbm
import numpy as np
import pandas as pd
import pyreadr
import table
from contenders import FOLDER, disagreements, train
from sklearn import ensemble, tree
from sklearn.datasets import load_diabetes
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import ConstantKernel, Matern, WhiteKernel

MOST_ROWS = 1600
HEAP = "-Xmx2g"
AUTO = {"Gramian": ["--machine", "auto"]}
# Each learner's test error, and its seconds to fit.
Results = dict[str, tuple[float, float]]
# A perfect score would make a geometric mean 0.
LEAST_ERROR = 0.01
# Each table of the R package modeldata is known by a column that only it has: its name, its label, and what to drop.
MODELDATA = {
    "angle_ch_1": ("cells", "class", ["case"]),
    "total_day_minutes": ("churn", "churn", []),
    "num_pending": ("hpc", "class", []),
    "Sale_Price": ("ames", "Sale_Price", []),
    "fly_ash": ("concrete", "compressive_strength", []),
    "sqft": ("sacramento", "price", ["zip"]),
}


def modeldata(folder: Path | None) -> Iterator[tuple[str, pd.DataFrame, str]]:
    """R keeps the package's tables in one file, each compressed by itself after four bytes of length."""
    rest = data.find("Rdata.rdb", "r-cran-modeldata", folder).read_bytes()
    scratch = FOLDER / "table.rds"
    while rest:
        raw_lzma = lzma.LZMADecompressor(lzma.FORMAT_RAW, filters=[{"id": lzma.FILTER_LZMA2, "preset": 9}])
        reader: Any = {b"Z": raw_lzma, b"2": bz2.BZ2Decompressor(), b"1": zlib.decompressobj()}[rest[4:5]]
        scratch.write_bytes(gzip.compress(content := reader.decompress(rest[5:]), 1))
        rest = reader.unused_data
        for column, (name, label, dropped) in MODELDATA.items():
            if column.encode() in content:
                yield name, pyreadr.read_r(str(scratch))[None].drop(columns=dropped), label


def mlbench(name: str, folder: Path | None) -> pd.DataFrame:
    return pyreadr.read_r(str(data.find(f"{name}.rda", "r-cran-mlbench", folder)))[name]


def small_tables(folder: Path | None) -> Iterator[tuple[str, pd.DataFrame, str]]:
    yield from modeldata(folder)
    yield "sonar", mlbench("Sonar", folder), "Class"
    yield "vowel", mlbench("Vowel", folder).drop(columns="V1"), "Class"
    yield "letter", mlbench("LetterRecognition", folder), "lettr"
    for name, label in (("spam", "type"), ("digits", "digit")):
        parts = [pd.read_csv(data.ROOT / f"examples/data/{name}-{part}.csv") for part in ("train", "test")]
        yield name, pd.concat(parts).astype({label: str}), label
    yield "diamonds", pd.concat(data.diamond_tables()), "price"
    yield "diabetes", load_diabetes(as_frame=True).frame, "target"


def small_splits(folder: Path | None) -> Iterator[tuple[str, pd.DataFrame, pd.DataFrame, str]]:
    """Every fourth row of a shuffled table is for testing."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, rows, label in small_tables(folder):
        shuffled = rows.sample(frac=1, random_state=1)
        tested = np.arange(len(shuffled)) % 4 == 3
        yield name, shuffled[~tested][:MOST_ROWS], shuffled[tested][:4000], label


def compare(
    training: pd.DataFrame,
    test: pd.DataFrame,
    label: str,
    ours: dict[str, list[str]] = AUTO,
    theirs: tuple[str, ...] = ("LightGBM", "Boosting", "Forest"),
    heap: str = HEAP,
) -> Results:
    """Gramian's seconds include a JVM's start and the reading."""
    training.to_csv(FOLDER / "train.csv", index=False)
    test.to_csv(FOLDER / "test.csv", index=False)
    classes = not pd.api.types.is_numeric_dtype(training[label])
    files = [FOLDER / "train.csv", "--test", FOLDER / "test.csv", "--label", label]
    results = {}
    for name, options in ours.items():
        start = time.perf_counter()
        score = train(*files, *options, java_options=heap)["test"]
        results[name] = (1 - score["accuracy"] if classes else score["rmse"], time.perf_counter() - start)
    both = pd.concat([training, test])
    targets = pd.factorize(both.pop(label))[0] if classes else both.pop(label).to_numpy(float)
    rows = pd.get_dummies(both).to_numpy(float)
    n = len(training)
    kind = "Classifier" if classes else "Regressor"
    peers = {
        "LightGBM": getattr(lightgbm, f"LGBM{kind}")(verbose=-1, random_state=0),
        "Boosting": getattr(ensemble, f"HistGradientBoosting{kind}")(random_state=0),
        "Forest": getattr(ensemble, f"RandomForest{kind}")(n_jobs=-1, random_state=0),
        "Tree": getattr(tree, f"DecisionTree{kind}")(max_leaf_nodes=30, random_state=0),
    }
    for name in theirs:
        peer = peers[name]
        start = time.perf_counter()
        peer.fit(rows[:n], targets[:n])
        seconds = time.perf_counter() - start
        errors = peer.predict(rows[n:]) - targets[n:]
        results[name] = (float(np.mean(errors != 0) if classes else np.sqrt(np.mean(errors**2))), seconds)
    return results


def show(name: str, results: Results, target: str = "") -> None:
    table.start("Table", *results, "Target")
    table.row(
        name,
        *(
            f"{error:,.{0 if error > 99 else 1 if error > 9 else 3}f} ({seconds:.1f} s)"
            for error, seconds in results.values()
        ),
        target,
    )


def relative(every: list[Results], peer: str) -> Results:
    """Returns the geometric mean of each learner's error over a peer's, and its total seconds."""
    return {
        learner: (
            statistics.geometric_mean(max(each[learner][0], LEAST_ERROR) / each[peer][0] for each in every),
            sum(each[learner][1] for each in every),
        )
        for learner in every[0]
    }


def small(folder: Path | None) -> None:
    every = []
    for name, training, test, label in small_splits(folder):
        every.append(compare(training, test, label))
        show(name, every[-1])
    means = relative(every, "Boosting")
    quick = table.target("10× the forest's time", means["Gramian"][1] <= 10 * means["Forest"][1])
    show("Geometric mean, over boosting's", means, f"{table.target('0.78', means['Gramian'][0] <= 0.78)}; {quick}")


def large(folder: Path | None) -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    found = compare(*data.diamond_tables(), "price")
    met = found["Gramian"][0] <= found["LightGBM"][0] and found["Gramian"][1] <= 4 * found["Forest"][1]
    show("diamonds, 40,455 rows", found, table.target("LightGBM's error in 4× the forest's time", met))
    letters = mlbench("LetterRecognition", folder)
    found = compare(letters[:16000], letters[16000:], "lettr")
    met = found["Gramian"][0] <= 0.025 and found["Gramian"][1] <= 10 * found["LightGBM"][1]
    show("letter, 16,000 rows", found, table.target("2.5% in 10× LightGBM's time", met))


def growth() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    seconds = []
    for count in (30_000, 300_000):
        sets = data.generated(count)
        training, test = (
            pd.DataFrame(rows).add_prefix("x").assign(y=np.where(labels > 0, "a", "b"))
            for rows, labels in ((sets.train, sets.labels), (sets.test, sets.truth))
        )
        training.to_csv(FOLDER / "train.csv", index=False)
        test.to_csv(FOLDER / "test.csv", index=False)
        options = [FOLDER / "train.csv", "--test", FOLDER / "test.csv", "--label", "y", "--machine", "auto"]
        report = train(*options, java_options=HEAP)
        seconds.append(report["seconds"]["fit"])
        table.start("Generated rows", "Seconds to fit", "Accuracy", "Target")
        target = table.target("15×", seconds[-1] <= 15 * seconds[0]) if len(seconds) > 1 else ""
        table.row(f"{count:,}", f"{seconds[-1]:.3g}", f"{report['test']['accuracy']:.1%}", target)


def lengths() -> None:
    """Friedman's function of five columns, among twenty."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    random = np.random.default_rng(1)
    x = random.random((400, 20))
    y = 10 * np.sin(np.pi * x[:, 0] * x[:, 1]) + 20 * (x[:, 2] - 0.5) ** 2 + 10 * x[:, 3] + 5 * x[:, 4]
    y += random.normal(size=len(x))
    pd.DataFrame(x).add_prefix("x").assign(y=y).to_csv(FOLDER / "train.csv", index=False)
    options = [FOLDER / "train.csv", "--label", "y", "--machine", "gp", "--kernel", "ard(matern(nu=2.5))"]
    report = train(*options, "-o", FOLDER / "model")
    start = time.perf_counter()
    kernel = ConstantKernel(y.var()) * Matern(np.full(20, 6.0), nu=2.5) + WhiteKernel()
    theirs = GaussianProcessRegressor(kernel).fit((x - x.mean(axis=0)) / x.std(axis=0), y - y.mean())
    seconds, ours = time.perf_counter() - start, report["seconds"]["fit"]
    likelihood = report["fit"]["logMarginalLikelihood"]
    found = {each["column"] for each in report["relevance"][:5]}
    if found != {f"x{k}" for k in range(5)} or likelihood < theirs.log_marginal_likelihood_value_ - 0.01:
        disagreements.append("A process with a length for each column")
    table.start("A length for each of 20 columns", "scikit-learn", "Gramian, cold", "Target")
    table.row(
        "Seconds", f"{seconds:.3g}", f"{ours:.3g} ({seconds / ours:.1f}×)", table.target("3×", seconds >= 3 * ours)
    )
    table.row("Log marginal likelihood", f"{theirs.log_marginal_likelihood_value_:.2f}", f"{likelihood:.2f}", "")
