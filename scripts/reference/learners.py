"""Support vector machines, ridge regression, nearest neighbours and kernel PCA, by scikit-learn."""

from collections.abc import Iterator
from functools import cache

import inputs
import numpy as np
import textbook
from expected import SOLVE_ERROR, Expected, after, reference
from scipy.spatial.distance import pdist
from sklearn.decomposition import KernelPCA
from sklearn.kernel_ridge import KernelRidge
from sklearn.metrics import root_mean_squared_error
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.model_selection import LeaveOneOut, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC, SVR, OneClassSVM

DEFAULT_COST = 10
DIGITS_GAMMA = 0.001


def correct(predicted: np.ndarray, labels: np.ndarray) -> int:
    return int(np.sum(predicted == labels))


def standardized(name: str) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """Returns the training rows and labels, and then the test's, all scaled by the training rows."""
    rows, labels = inputs.labelled(f"{name}-train")
    test_rows, test_labels = inputs.labelled(f"{name}-test")
    scaler = StandardScaler().fit(rows)
    return scaler.transform(rows), labels, scaler.transform(test_rows), test_labels


@cache
def digits_svm() -> tuple[int, int]:
    """Returns the numbers of right answers and of support vectors."""
    model = SVC(C=DEFAULT_COST, gamma=DIGITS_GAMMA).fit(*inputs.labelled("digits-train"))
    rows, labels = inputs.labelled("digits-test")
    return correct(model.predict(rows), labels), len(model.support_)


def digits_nearest_neighbor() -> int:
    rows, labels = inputs.labelled("digits-test")
    return correct(KNeighborsClassifier(1).fit(*inputs.labelled("digits-train")).predict(rows), labels)


@cache
def digits_eigenvalues() -> np.ndarray:
    rows, _ = inputs.labelled("digits-train")
    return KernelPCA(5, kernel="rbf", gamma=DIGITS_GAMMA, eigen_solver="dense").fit(rows).eigenvalues_


@cache
def promoters_left_out() -> int:
    genes = inputs.table("promoters")
    labels = genes["promoter"].to_numpy()
    gram = np.array([[textbook.spectrum(s, t, 4) for t in genes["sequence"]] for s in genes["sequence"]])
    norms = np.sqrt(gram.diagonal())
    svm = SVC(C=DEFAULT_COST, kernel="precomputed")
    return correct(cross_val_predict(svm, gram / np.outer(norms, norms), labels, cv=LeaveOneOut()), labels)


@reference("SvmTest.matchesLibsvmOnDigits")
def svm_on_digits() -> Iterator[Expected]:
    right, vectors = digits_svm()
    yield after("correct()", right)
    yield after("supportRows().length", vectors)


@reference("TrainCommandTest.theJsonHasItsKeysOnThePortableEngine")
def svm_command_on_digits() -> Iterator[Expected]:
    right, vectors = digits_svm()
    yield after('"/test/correct"', right)
    yield after('"/fit/supportVectors"', vectors)


@reference("TrainCommandTest.theMainJobMatchesScikitLearn")
def default_svm_on_digits() -> Iterator[Expected]:
    rows, labels, test_rows, test_labels = standardized("digits")
    model = SVC(C=DEFAULT_COST, gamma=0.5 / np.median(pdist(rows)) ** 2).fit(rows, labels)
    tens, units = divmod(correct(model.predict(test_rows), test_labels), 10)
    # The test's regular expression allows 2 rows either way.
    yield after('"Test +', tens, units - 2, units + 2, len(test_labels))


@reference("SvmTest.matchesLibsvmOnSpam")
def svm_on_spam() -> Iterator[Expected]:
    rows, labels, test_rows, test_labels = standardized("spam")
    model = SVC(C=DEFAULT_COST, gamma=0.01).fit(rows, labels)
    yield after("correct()", correct(model.predict(test_rows), test_labels))
    yield after("supportRows().length", len(model.support_))

    optimum = SVC(C=DEFAULT_COST, gamma=0.01, tol=1e-9).fit(rows, labels)
    beta = optimum.dual_coef_[0]
    yield after("objective()", abs(beta).sum() - beta @ rbf_kernel(optimum.support_vectors_, gamma=0.01) @ beta / 2)


@reference("OtherSvmsTest.regressionMatchesInAnyUnit")
def svr() -> Iterator[Expected]:
    model = SVR(gamma=1, C=5, epsilon=0.2, tol=1e-9).fit(*inputs.waves())
    yield after("QUERIES", *model.predict(inputs.QUERIES))
    yield after("supportRows()", len(model.support_))


@reference("OtherSvmsTest.oneClassMatches")
def one_class() -> Iterator[Expected]:
    rows, _ = inputs.waves()
    yield after("QUERIES", *OneClassSVM(gamma=1, nu=0.25, tol=1e-9).fit(rows).decision_function(inputs.QUERIES))


@reference("MachineCommandsTest.promotersMatchScikitLearn")
def promoters_command() -> Iterator[Expected]:
    yield after('"/crossValidation/correct"', promoters_left_out())


@reference("ExamplesTest.promoters")
def promoters_example() -> Iterator[Expected]:
    yield after('"spectrum(length=4):"', promoters_left_out())


@reference("RidgeTest.matchesScikitLearnOnDigits")
def ridge_on_digits() -> Iterator[Expected]:
    rows, digits = inputs.labelled("digits-train")
    test_rows, test_digits = inputs.labelled("digits-test")
    ridge = KernelRidge(alpha=0.1, kernel="rbf", gamma=DIGITS_GAMMA)
    predictions = ridge.fit(rows, digits - digits.mean()).predict(test_rows) + digits.mean()
    yield after("containsExactly(", *predictions[:3], rounding_error=SOLVE_ERROR)
    scores = ridge.fit(rows, np.eye(10)[digits]).predict(test_rows)
    yield after("correct()", correct(scores.argmax(axis=1), test_digits))


@reference("ExamplesTest.primalAndDual")
def ridge_on_penguins() -> Iterator[Expected]:
    penguins = inputs.table("penguins").dropna(subset="Body Mass (g)")
    rows = StandardScaler().fit_transform(penguins[["Beak Length (mm)", "Beak Depth (mm)", "Flipper Length (mm)"]])
    grams = penguins["Body Mass (g)"] - penguins["Body Mass (g)"].mean()
    model = KernelRidge(alpha=1, kernel="poly", degree=2, gamma=1, coef0=1).fit(rows, grams)
    yield after('"Dual coefficients:"', len(model.dual_coef_))
    yield after('"RMSE"', root_mean_squared_error(grams, model.predict(rows)))


@reference("NearestNeighborsTest.digitsMatchScikitLearn")
def nearest_neighbor_on_digits() -> Iterator[Expected]:
    yield after("correct()", digits_nearest_neighbor())


@reference("ExamplesTest.digits")
def digits_example() -> Iterator[Expected]:
    yield after('"SVM:"', digits_svm()[0])
    yield after('"neighbour:"', digits_nearest_neighbor())


@reference("ComponentsTest.digitsMatchScikitLearn")
def kernel_pca() -> Iterator[Expected]:
    yield after("expected =", *digits_eigenvalues())


@reference("ApproximationCommandsTest.componentsAndFeaturesTakeApproximations")
def bound_on_approximate_pca() -> Iterator[Expected]:
    yield after("isBetween(64.0,", digits_eigenvalues()[0])
