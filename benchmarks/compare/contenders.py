"""Runs one library on one piece of work, and returns its times and its answer."""

import json
import os
import statistics
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import numpy as np
from data import CACHE, ROOT, Array, Data
from sklearn.decomposition import KernelPCA
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import RBF, ExpSineSquared, RationalQuadratic, WhiteKernel
from sklearn.kernel_ridge import KernelRidge
from sklearn.metrics.pairwise import pairwise_kernels
from sklearn.svm import SVC

R = TypeVar("R")
FOLDER = CACHE / "job"
JAVA = str(Path(os.environ["JAVA_HOME"], "bin", "java")) if os.environ.get("JAVA_HOME") else "java"
GRAM_STRIDE = 37
COST = 10
LAMBDA = 0.01
SINGLES = 1000
COLD_RUNS = 5


@dataclass(frozen=True)
class Work:
    """What to compute: "gram", "svm", "ridge", "pca" or "gp", with the kernel as scikit-learn names it."""

    kind: str
    data: Data
    gamma: float
    metric: str = "rbf"
    warmups: int = 1
    repeats: int = 3

    @property
    def kernel(self) -> str:
        return {
            "rbf": f"gaussian(gamma={self.gamma})",
            "laplacian": f"laplacian_l1(sigma={1 / self.gamma})",
            "chi2": f"exp_chi2(gamma={self.gamma})",
        }[self.metric]


@dataclass(frozen=True)
class Outcome:
    """Seconds by step, and the entries or the predictions that are compared. The command line gives no such answer."""

    figures: dict[str, float]
    answer: Array | None


def timed(work: Work, action: Callable[[], R]) -> tuple[float, R]:
    seconds = []
    for _ in range(work.warmups + work.repeats):
        start = time.perf_counter()
        result = action()
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds[work.warmups :]), result


def scikit_learn(work: Work) -> Outcome:
    data = work.data
    if work.kind == "gram":
        seconds, gram = timed(work, lambda: pairwise_kernels(data.train, metric=work.metric, gamma=work.gamma))
        return Outcome({"gram": seconds}, gram[::GRAM_STRIDE, ::GRAM_STRIDE].ravel())
    if work.kind == "svm":
        fit, svc = timed(work, lambda: SVC(gamma=work.gamma, C=COST, cache_size=2000).fit(data.train, data.labels))
        predict, answer = timed(work, lambda: svc.predict(data.test))
        return Outcome({"fit": fit, "predict": predict, "supportVectors": len(svc.support_)}, answer)
    one_hot = np.eye(int(data.labels.max()) + 1)[data.labels.astype(int)]
    fit, ridge = timed(work, lambda: KernelRidge(kernel="rbf", gamma=work.gamma, alpha=LAMBDA).fit(data.train, one_hot))
    return Outcome({"fit": fit}, ridge.predict(data.test).argmax(axis=1).astype(float))


def their_pca(work: Work) -> Outcome:
    pca = KernelPCA(10, kernel="rbf", gamma=work.gamma, eigen_solver="arpack")
    seconds, fitted = timed(work, lambda: pca.fit(work.data.train))
    return Outcome({"fit": seconds}, fitted.eigenvalues_)


def their_process(work: Work) -> Outcome:
    kernel = (
        4356 * RBF(67)
        + 5.76 * RBF(90) * ExpSineSquared(1.3, 1, periodicity_bounds="fixed")
        + 0.4356 * RationalQuadratic(1.2, 0.78)
        + 0.0324 * RBF(0.134)
        + WhiteKernel(0.0361)
    )
    centred = work.data.labels - work.data.labels.mean()
    seconds, fitted = timed(work, lambda: GaussianProcessRegressor(kernel).fit(work.data.train, centred))
    return Outcome({"fit": seconds}, np.array([fitted.log_marginal_likelihood_value_]))


def job(kind: str, data: Data, settings: dict[str, object], java_options: tuple[str, ...] = ()) -> Outcome:
    """Runs one piece of work in a JVM of its own."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name in ("train", "labels", "test"):
        getattr(data, name).astype("<f8").tofile(FOLDER / name)
    common = {"library": "openblas", "work": kind, "folder": FOLDER, "columns": data.train.shape[1]}
    target = ROOT / "benchmarks" / "target"
    path = os.pathsep.join([str(target / "classes"), (target / "classpath.txt").read_text()])
    command = [JAVA, "--enable-native-access=ALL-UNNAMED", *java_options, "-cp", path, "dev.gramian.benchmarks.Job"]
    command += [f"{name}={value}" for name, value in (common | {"warmups": 0, "repeats": 1} | settings).items()]
    figures = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    return Outcome(figures, np.fromfile(FOLDER / "answer", "<f8"))


def jvm(library: str, work: Work) -> Outcome:
    """Runs "openblas", "portable", "libsvm" or "smile", with the JVM's default settings."""
    settings: dict[str, object] = {
        "library": library,
        "kernel": work.kernel,
        "gamma": work.gamma,
        "cost": COST,
        "lambda": LAMBDA,
        "singles": SINGLES,
        "warmups": work.warmups,
        "repeats": work.repeats,
    }
    return job(work.kind, work.data, settings)


def command_line(work: Work, raw: Data, scale: str, java_options: str = "") -> Outcome:
    """Takes the median of what `gramian train --json` reports, each time from a new JVM."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    header = ",".join(["label"] + [f"x{k}" for k in range(raw.train.shape[1])])
    for name, labels, rows in (("train", raw.labels, raw.train), ("test", raw.truth, raw.test)):
        np.savetxt(FOLDER / f"{name}.csv", np.column_stack([labels, rows]), "%.17g", ",", header=header, comments="")
    command = [ROOT / "cli/target/gramian/bin/gramian", "train", FOLDER / "train.csv", "--test", FOLDER / "test.csv"]
    command += ["--label", "label", "--kernel", work.kernel, "--cost", str(COST), "--scale", scale, "--json"]
    environment = {**os.environ, "JAVA_OPTS": java_options}
    reports = [
        json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE, env=environment).stdout)
        for _ in range(COLD_RUNS)
    ]
    figures = {step: statistics.median(report["seconds"][step] for report in reports) for step in ("fit", "predict")}
    return Outcome({**figures, "correct": reports[0]["test"]["correct"]}, None)
