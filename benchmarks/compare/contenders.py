"""Runs one library on one piece of work, and returns its times and its answer."""

import json
import os
import statistics
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from data import CACHE, ROOT, Array, Data
from sklearn.decomposition import KernelPCA
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import RBF, ExpSineSquared, RationalQuadratic, WhiteKernel
from sklearn.kernel_ridge import KernelRidge
from sklearn.metrics.pairwise import pairwise_kernels
from sklearn.svm import SVC
from sklearnex.svm import SVC as OneDalSVC

R = TypeVar("R")
FOLDER = CACHE / "job"
RELEASE = Path(os.environ["GRAMIAN_RELEASE"])
JAVA = str(Path(os.environ["JAVA_HOME"], "bin", "java")) if os.environ.get("JAVA_HOME") else "java"
GRAM_STRIDE = 37
COST = 10
LAMBDA = 0.01
SINGLES = 1000
COLD_RUNS = 5
disagreements: list[str] = []


@dataclass(frozen=True)
class Work:
    """What to compute: a kind of work that the Java class Job knows, with the kernel as scikit-learn names it."""

    kind: str
    data: Data
    gamma: float
    metric: str = "rbf"
    warmups: int = 1
    repeats: int = 3
    penalty: float = LAMBDA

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


def their_svm(work: Work, machine: type[SVC]) -> Outcome:
    data = work.data
    fit, svc = timed(work, lambda: machine(gamma=work.gamma, C=COST, cache_size=2000).fit(data.train, data.labels))
    predict, answer = timed(work, lambda: svc.predict(data.test))
    return Outcome({"fit": fit, "predict": predict, "supportVectors": len(svc.support_)}, answer)


def one_dal(work: Work) -> Outcome:
    """Of this work, oneDAL has only the SVM."""
    return their_svm(work, OneDalSVC)


def scikit_learn(work: Work) -> Outcome:
    data = work.data
    if work.kind == "gram":
        seconds, gram = timed(work, lambda: pairwise_kernels(data.train, metric=work.metric, gamma=work.gamma))
        return Outcome({"gram": seconds}, gram[::GRAM_STRIDE, ::GRAM_STRIDE].ravel())
    if work.kind == "svm":
        return their_svm(work, SVC)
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
    """Runs one piece of work in a JVM of its own. The library "release" is the last release, on OpenBLAS."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name in ("train", "labels", "test"):
        getattr(data, name).astype("<f8").tofile(FOLDER / name)
    common = {"library": "openblas", "work": kind, "folder": FOLDER, "columns": data.train.shape[1]}
    target = ROOT / "benchmarks" / "target"
    libraries = (target / "classpath.txt").read_text()
    if settings.get("library") == "release":
        libraries = str(RELEASE / "cli/target/gramian/lib/*")
        settings = settings | {"library": "openblas"}
    path = os.pathsep.join([str(target / "classes"), libraries])
    command = [JAVA, "--enable-native-access=ALL-UNNAMED", *java_options, "-cp", path, "dev.gramian.benchmarks.Job"]
    command += [f"{name}={value}" for name, value in (common | {"warmups": 0, "repeats": 1} | settings).items()]
    figures = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    return Outcome(figures, np.fromfile(FOLDER / "answer", "<f8"))


def jvm(library: str, work: Work) -> Outcome:
    """Runs "openblas", "portable", "release", "libsvm" or "smile", with the JVM's default settings."""
    settings: dict[str, object] = {
        "library": library,
        "kernel": work.kernel,
        "gamma": work.gamma,
        "cost": COST,
        "lambda": work.penalty,
        "singles": SINGLES,
        "warmups": work.warmups,
        "repeats": work.repeats,
    }
    return job(work.kind, work.data, settings)


def train(*options: object, library: str = "openblas", java_options: str = "") -> dict[str, Any]:
    """Returns the report of `gramian train`, from a new JVM."""
    launcher = (RELEASE if library == "release" else ROOT) / "cli/target/gramian/bin/gramian"
    command = [str(part) for part in (launcher, "train", *options, "--json")]
    environment = {**os.environ, "JAVA_OPTS": java_options}
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE, env=environment).stdout)


def write_tables(raw: Data) -> None:
    """Writes train.csv and test.csv, with the label first."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    header = ",".join(["label"] + [f"x{k}" for k in range(raw.train.shape[1])])
    for name, labels, rows in (("train", raw.labels, raw.train), ("test", raw.truth, raw.test)):
        np.savetxt(FOLDER / f"{name}.csv", np.column_stack([labels, rows]), "%.17g", ",", header=header, comments="")


def command_line(libraries: tuple[str, ...], work: Work, scale: str, java_options: str = "") -> dict[str, Outcome]:
    """Takes the median of what `gramian train` reports on the tables written last. The libraries take turns."""
    options = [FOLDER / "train.csv", "--test", FOLDER / "test.csv", "--label", "label"]
    options += ["--kernel", work.kernel, "--cost", COST, "--scale", scale]
    rounds = [
        [train(*options, library=library, java_options=java_options) for library in libraries] for _ in range(COLD_RUNS)
    ]
    return {
        library: Outcome(
            {step: statistics.median(report["seconds"][step] for report in reports) for step in ("fit", "predict")}
            | {"correct": reports[0]["test"]["correct"]},
            None,
        )
        for library, reports in zip(libraries, zip(*rounds, strict=True), strict=True)
    }
