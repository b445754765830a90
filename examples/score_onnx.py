"""Scores a CSV file with a model that `gramian export --format onnx` wrote. It needs onnxruntime and pandas.

Usage: python score_onnx.py MODEL.onnx ROWS.csv
"""

import sys

import numpy as np
import onnxruntime
import pandas as pd


def column(cells: pd.Series, holds_text: bool) -> np.ndarray:
    """Returns a column as the graph takes it: text as it is, numbers as doubles, and dates as seconds since 1970."""
    if holds_text:
        return cells.str.strip().to_numpy(dtype=object)
    known = cells.mask(cells.str.strip().isin(["", "NA", "N/A", "NaN", "null", "?"]))
    if known.dropna().str.match(r"\d{4}-\d\d").any():
        times = pd.to_datetime(known, utc=True, format="ISO8601")
        return (times - pd.Timestamp(0, tz="UTC")).dt.total_seconds().to_numpy()
    return known.astype(float).to_numpy()


def main(model: str, rows: str) -> None:
    session = onnxruntime.InferenceSession(model)
    table = pd.read_csv(rows, dtype=str, keep_default_na=False)
    inputs = {each.name: column(table[each.name], each.type == "tensor(string)") for each in session.get_inputs()}
    (predictions,) = session.run(["prediction"], inputs)
    pd.DataFrame({"prediction": predictions}).to_csv(sys.stdout, index=False)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(sys.argv[1], sys.argv[2])
