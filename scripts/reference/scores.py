"""Metrics and weighted fits, by scikit-learn."""

from collections.abc import Iterator

import numpy as np
from expected import Expected, after, reference, row
from sklearn import metrics
from sklearn.kernel_ridge import KernelRidge
from sklearn.svm import SVR, OneClassSVM

ROWS = np.arange(60)
ROUNDING = 1e-15


def weights(weighted: int) -> np.ndarray:
    return (ROWS * 5 % 7) * 0.3 if weighted else np.ones(len(ROWS))


def classification(classes: int, present: int, weighted: int) -> list[float]:
    """The rows have only the first few classes. Their probabilities are ratios of small numbers, so many tie."""
    labels = ROWS * 7 % 11 % present
    votes = np.array([[1 + i * (c + 2) % 7 + (1 if c == labels[i] else 0) for c in range(classes)] for i in ROWS])
    shares = votes / votes.sum(axis=1, keepdims=True)
    called = shares.argmax(axis=1)
    by = {"sample_weight": weights(weighted)}
    each = metrics.precision_recall_fscore_support(labels, called, labels=[1], **by)
    means = metrics.precision_recall_fscore_support(labels, called, average="macro", zero_division=np.nan, **by)
    areas = [metrics.roc_auc_score(labels == c, shares[:, c], **by) for c in range(present)]
    precisions = [metrics.average_precision_score(labels == c, shares[:, c], **by) for c in range(present)]
    return [
        metrics.accuracy_score(labels, called, **by),
        metrics.balanced_accuracy_score(labels, called, **by),
        *(values[0] for values in each[:3]),
        *means[:3],
        areas[1],
        float(np.mean(areas)),
        precisions[1],
        float(np.mean(precisions)),
        metrics.log_loss(labels, shares, labels=range(classes), **by),
        float(metrics.confusion_matrix(labels, called, **by)[1, 0]),
    ]


CASES = [(2, 2, 0), (2, 2, 1), (4, 4, 0), (4, 4, 1), (4, 3, 1)]


@reference("ScoresTest.classesMatchScikitLearn")
def classes() -> Iterator[Expected]:
    for case in CASES:
        yield after("assertMeasures(rows({}, {}, {}),".format(*case), *classification(*case), rounding_error=ROUNDING)


def regression(weighted: int) -> list[float]:
    targets, called = np.sin(ROWS) * 3, np.sin(ROWS) * 2 + np.cos(ROWS * ROWS)
    measures = [metrics.root_mean_squared_error, metrics.mean_absolute_error, metrics.r2_score]
    return [measure(targets, called, sample_weight=weights(weighted)) for measure in measures]


@reference("ScoresTest.numbersMatchScikitLearn")
def numbers() -> Iterator[Expected]:
    for weighted in (0, 1):
        yield row(f"{weighted},", *regression(weighted))


def weighted_fits() -> dict[str, np.ndarray]:
    rows = np.column_stack([np.sin(ROWS), np.cos(ROWS * 0.37)])
    targets = 3 * rows[:, 0] * rows[:, 1] + 0.4 * np.sin(ROWS * ROWS)
    queries = np.array([[0.1, 0.2], [0.9, -0.5], [2, 2]])
    by = weights(1)
    mean = np.average(targets, weights=by)
    ridge = KernelRidge(alpha=0.1, kernel="rbf", gamma=0.5).fit(rows, targets - mean, by)
    return {
        "ridge": ridge.predict(queries) + mean,
        "svr": SVR(C=10, gamma=0.5, tol=1e-10).fit(rows, targets, by).predict(queries),
        "region": OneClassSVM(nu=0.3, gamma=0.5, tol=1e-10).fit(rows, sample_weight=by).decision_function(queries),
    }


@reference("RowWeightsTest.fitsMatchScikitLearn")
def fits() -> Iterator[Expected]:
    for name, values in weighted_fits().items():
        yield after(f"assertThat({name}).containsExactly(new double[] {{", *values)
