"""The data sets of the comparison, from Debian's packages, from plotnine or from a folder of files."""

import gzip
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import plotnine.data
import pyreadr
from numpy.typing import NDArray

Array = NDArray[np.float64]
ROOT = Path(__file__).resolve().parents[2]
CACHE = ROOT / ".cache"
SEASONS = (
    "4356*gaussian(sigma=67) + 5.76*gaussian(sigma=90)*periodic(period=1, sigma=1.3)"
    " + 0.4356*rational_quadratic(alpha=0.78, sigma=1.2) + 0.0324*gaussian(sigma=0.134)"
)


@dataclass(frozen=True)
class Data:
    """Rows to fit, their classes as numbers, and the same to test on."""

    train: Array
    labels: Array
    test: Array
    truth: Array

    def standardised(self) -> "Data":
        mean, deviation = self.train.mean(axis=0), self.train.std(axis=0)
        return Data((self.train - mean) / deviation, self.labels, (self.test - mean) / deviation, self.truth)

    def first(self, rows: int) -> "Data":
        return Data(self.train[:rows], self.labels[:rows], self.test, self.truth)


def uniform(columns: int) -> Data:
    """4000 rows, uniform on the unit cube."""
    none = np.empty(0)
    return Data(np.random.default_rng(1).random((4000, columns)), none, none, none)


def example(name: str) -> Data:
    """A pair of files of examples/data, whose last column is the class."""
    train, test = (pd.read_csv(ROOT / "examples" / "data" / f"{name}-{part}.csv") for part in ("train", "test"))
    codes = pd.factorize(pd.concat([train, test]).iloc[:, -1], sort=True)[0].astype(float)
    rows = [table.iloc[:, :-1].to_numpy(float) for table in (train, test)]
    return Data(rows[0], codes[: len(train)], rows[1], codes[len(train) :])


def carbon_dioxide() -> Data:
    values = pd.read_csv(ROOT / "examples" / "data" / "co2.csv").to_numpy(float)
    return Data(values[:, :1], values[:, 1], np.empty(0), np.empty(0))


def generated(rows: int) -> Data:
    """Normal rows of 20 columns, in two classes by a noisy curved boundary, and 2000 more to test on."""
    random = np.random.default_rng(1)
    x = random.normal(size=(rows + 2000, 20))
    y = (np.sin(2 * x[:, 0]) + x[:, 1] * x[:, 2] + x[:, 3] + 0.3 * random.normal(size=len(x)) > 0).astype(float)
    return Data(x[:rows], y[:rows], x[rows:], y[rows:])


def find(name: str, package: str, folder: Path | None) -> Path:
    """Finds a file in the given folder, or else unpacks it, without installing, from a Debian package."""
    unpacked = CACHE / package
    if folder and (folder / name).exists():
        return folder / name
    if not any(unpacked.rglob(name)):
        if not shutil.which("apt-get"):
            sys.exit(f"Put {name}, from Debian's package {package}, in a folder and name that with --data.")
        unpacked.mkdir(parents=True, exist_ok=True)
        subprocess.run(["apt-get", "-qq", "download", package], cwd=unpacked, check=True, stdout=sys.stderr)
        subprocess.run(["dpkg", "-x", next(unpacked.glob("*.deb")), unpacked], check=True)
    return next(unpacked.rglob(name))


def letter(folder: Path | None) -> Data:
    """Letter Recognition (D. Slate, UCI): 16,000 rows to fit and the last 4000 to test."""
    table = pyreadr.read_r(str(find("LetterRecognition.rda", "r-cran-mlbench", folder)))["LetterRecognition"]
    rows = table.iloc[:, 1:].to_numpy(float)
    labels = pd.factorize(table.iloc[:, 0].astype(str), sort=True)[0].astype(float)
    return Data(rows[:16000], labels[:16000], rows[16000:], labels[16000:])


def diamond_tables() -> tuple[pd.DataFrame, pd.DataFrame]:
    """Prices of diamonds (H. Wickham, ggplot2), shuffled: 40,455 rows to fit and 13,485 to test."""
    table = plotnine.data.diamonds.sample(frac=1, random_state=0)
    return table[:40455], table[40455:]


def diamonds() -> Data:
    """The same, with the numbers standardised and the categories one-hot."""
    train, test = diamond_tables()
    numbers = train.drop(columns="price").select_dtypes("number")

    def rows(table: pd.DataFrame) -> Array:
        scaled = (table[numbers.columns] - numbers.mean()) / numbers.std(ddof=0)
        return np.hstack([scaled, pd.get_dummies(table.select_dtypes("category"))]).astype(float, order="C")

    return Data(rows(train), train["price"].to_numpy(float), rows(test), test["price"].to_numpy(float))


def fashion(folder: Path | None) -> Data:
    """Fashion-MNIST (Zalando Research), with pixels divided by 255."""

    def read(name: str, header: int) -> Array:
        content = gzip.decompress(find(f"{name}-ubyte.gz", "dataset-fashion-mnist", folder).read_bytes())
        return np.frombuffer(content, np.uint8, offset=header).astype(float)

    def images(part: str) -> Array:
        return read(f"{part}-images-idx3", 16).reshape(-1, 784) / 255

    return Data(images("train"), read("train-labels-idx1", 8), images("t10k"), read("t10k-labels-idx1", 8))
