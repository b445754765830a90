"""Exact ridge on a table of 40,455 rows, whose Gram matrix would take 13 GB."""

from typing import Any

import blas
import data
import numpy as np
import table
from contenders import FOLDER, Work, disagreements, job, timed, train
from sklearn.kernel_ridge import KernelRidge
from sklearn.metrics.pairwise import rbf_kernel

# That of the median distance between rows.
GAMMA = 0.038
LAMBDA = 0.1
HEAP = "-Xmx2g"


def row(*cells: str) -> None:
    table.start("Exact ridge on diamonds", "Compared with", "Gramian", "Share of BLAS", "Target")
    table.row(*cells)


def plain_train(library: str, rows: int, java_options: str = "") -> dict[str, Any]:
    """Runs the command with only the label and the test file."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    training, test = data.diamond_tables()
    training[:rows].to_csv(FOLDER / "train.csv", index=False)
    test.to_csv(FOLDER / "test.csv", index=False)
    options = (FOLDER / "train.csv", "--label", "price", "--test", FOLDER / "test.csv")
    return train(*options, library=library, java_options=java_options)


def choosing_lambda() -> None:
    theirs, ours = (plain_train(library, 8000) for library in ("release", "openblas"))
    before, now = (report["seconds"]["fit"] for report in (theirs, ours))
    speed = table.target("6×", before >= 6 * now)
    title = "8000 rows, choosing λ"
    row(f"{title}: seconds", f"Release {before:.3g}", f"{now:.3g} ({before / now:.1f}×)", "", speed)
    before, now = (report["test"]["rmse"] for report in (theirs, ours))
    close = table.target("within 0.5%", now <= 1.005 * before)
    row(f"{title}: test RMSE", f"Release {before:.1f}", f"{now:.1f}", "", close)


def fit(sets: data.Data) -> tuple[dict[str, float], float]:
    """Returns Gramian's figures, and the residual of its coefficients under scikit-learn's kernel."""
    outcome = job("coefficients", sets, {"kernel": f"gaussian(gamma={GAMMA})", "lambda": LAMBDA}, (HEAP,))
    blocks = np.array_split(sets.train, 40)
    fitted = np.concatenate([rbf_kernel(block, sets.train, gamma=GAMMA) @ outcome.answer for block in blocks])
    residual = np.linalg.norm(fitted + LAMBDA * outcome.answer - sets.labels) / np.linalg.norm(sets.labels)
    if not residual <= 1e-6:
        disagreements.append(f"Ridge on {len(sets.train)} rows of diamonds")
    return outcome.figures, residual


def exact() -> None:
    sets = data.diamonds()
    half = sets.first(20000)
    machine = KernelRidge(kernel="rbf", gamma=GAMMA, alpha=LAMBDA)
    theirs, _ = timed(Work("ridge", half, GAMMA, warmups=0, repeats=1), lambda: machine.fit(half.train, half.labels))
    ours = fit(half)[0]["fit"]
    row(
        f"20,000 rows, λ = {LAMBDA}: seconds",
        f"scikit-learn {theirs:.3g}",
        f"{ours:.3g} ({theirs / ours:.1f}×)",
        blas.share(20000**3 / 3, ours),
        table.target("3×", theirs >= 3 * ours),
    )
    figures, residual = fit(sets)
    title, resident = f"All rows, λ = {LAMBDA}", figures["resident"] / 1e9
    row(f"{title}: seconds", "", f"{figures['fit']:.3g}", blas.share(len(sets.train) ** 3 / 3, figures["fit"]), "")
    row(f"{title}: residual", "", f"{residual:.2g}", "", table.target("1e-6", residual <= 1e-6))
    row(f"{title}: peak resident memory, GB", "", f"{resident:.2g}", "", table.target("2", resident <= 2))


def whole() -> None:
    report = plain_train("openblas", 40455, HEAP)
    title = "All rows, choosing λ in a 2 GB heap"
    row(f"{title}: seconds", "", f"{report['seconds']['fit']:.3g}", "", "")
    row(f"{title}: test RMSE", "", f"{report['test']['rmse']:.1f}", "", "")
