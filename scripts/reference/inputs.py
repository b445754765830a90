"""The data that the tests use: the files of examples/data, and the machines' Fixtures."""

import numpy as np
import pandas as pd
from java_source import ROOT

QUERIES = np.array([[0.1, 0.2], [0.9, -0.5], [2, 2]])


def table(name: str) -> pd.DataFrame:
    return pd.read_csv(ROOT / "examples/data" / f"{name}.csv", float_precision="round_trip")


def labelled(name: str) -> tuple[np.ndarray, np.ndarray]:
    """Returns the rows and the labels of a file whose last column is the label."""
    frame = table(name)
    return frame.iloc[:, :-1].to_numpy(float), frame.iloc[:, -1].to_numpy()


def waves() -> tuple[np.ndarray, np.ndarray]:
    i = np.arange(60)
    rows = np.column_stack([np.sin(i), np.cos(i * 0.37)])
    return rows, 3 * rows[:, 0] * rows[:, 1] + 0.4 * np.sin(i * i)
