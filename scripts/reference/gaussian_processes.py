"""Gaussian processes, by scikit-learn. Gramian centres the targets without scaling them, so these do too."""

import math
from collections.abc import Iterator

import inputs
import numpy as np
from expected import SOLVE_ERROR, Expected, after, reference, row
from scipy.stats import norm
from sklearn.gaussian_process import GaussianProcessClassifier, GaussianProcessRegressor
from sklearn.gaussian_process.kernels import (
    RBF,
    ConstantKernel,
    ExpSineSquared,
    Kernel,
    Matern,
    RationalQuadratic,
    WhiteKernel,
)
from sklearn.preprocessing import StandardScaler

CO2_NOISE = 0.0361


@reference("GaussianProcessTest.thePosteriorMatches")
def posterior() -> Iterator[Expected]:
    model = GaussianProcessRegressor(2 * RBF(0.7), alpha=0.1, optimizer=None).fit(*inputs.waves())
    means, covariance = model.predict(inputs.QUERIES[:2], return_cov=True)
    yield after("means =", *means, rounding_error=SOLVE_ERROR)
    yield after("covariance(two)[0]", *covariance[0], rounding_error=SOLVE_ERROR)
    yield after("variance(two.get(1))", covariance[1, 1], rounding_error=SOLVE_ERROR)
    yield after("logMarginalLikelihood()", model.log_marginal_likelihood(), rounding_error=SOLVE_ERROR)


def seasons() -> Kernel:
    return (
        4356 * RBF(67)
        + 5.76 * RBF(90) * ExpSineSquared(length_scale=1.3, periodicity=1, periodicity_bounds="fixed")
        + 0.4356 * RationalQuadratic(length_scale=1.2, alpha=0.78)
        + 0.0324 * RBF(0.134)
    )


def co2_forecast() -> tuple[float, np.ndarray, np.ndarray]:
    """Returns the log marginal likelihood, and the means and latent deviations for 2021 and 2025."""
    years, ppm = inputs.labelled("co2")
    model = GaussianProcessRegressor(seasons(), alpha=CO2_NOISE, optimizer=None).fit(years, ppm - ppm.mean())
    means, deviations = model.predict([[2021], [2025]], return_std=True)
    return model.log_marginal_likelihood(), means + ppm.mean(), deviations


@reference("GaussianProcessTest.carbonDioxideMatches")
def co2() -> Iterator[Expected]:
    likelihood, means, deviations = co2_forecast()
    yield after("logMarginalLikelihood()", likelihood)
    yield after("predictAll(years)", *means)
    yield after("varianceAll(years)", *deviations)


@reference("ExamplesTest.co2Forecast")
def co2_example() -> Iterator[Expected]:
    likelihood, means, deviations = co2_forecast()
    yield after("contains(", likelihood)
    yield after('"2021:', means[0], deviations[0])
    yield after('"2025:', means[1], deviations[1])


@reference("GaussianProcessTest.tuningReachesTheOptimumAndHoldsThePeriod")
def co2_tuned() -> Iterator[Expected]:
    years, ppm = inputs.labelled("co2")
    model = GaussianProcessRegressor(seasons() + WhiteKernel(CO2_NOISE), alpha=0).fit(years, ppm - ppm.mean())
    # The test holds a lower bound: the optimum, rounded down.
    yield after("logMarginalLikelihood()", math.floor(100 * model.log_marginal_likelihood()) / 100)


@reference("MachineCommandsTest.aProcessWithNoKernelTunesItself")
def tuned_on_a_curve() -> Iterator[Expected]:
    i = np.arange(80)
    x = i * 37 % 80
    y = 300 * np.sin(x / 3) + 20 * np.sin(i * i)
    rows = StandardScaler().fit(x[:60, None]).transform(x[:, None])
    y -= y[:60].mean()
    kernel = ConstantKernel(y[:60].var(), (1, 1e8)) * RBF(0.3, (0.01, 10)) + WhiteKernel(100, (1, 1e6))
    model = GaussianProcessRegressor(kernel, alpha=0, n_restarts_optimizer=5, random_state=0).fit(rows[:60], y[:60])
    means, deviations = model.predict(rows[60:], return_std=True)
    yield after('"/test/coverage"', np.mean(abs(y[60:] - means) <= norm.ppf(0.975) * deviations))
    yield after('"/fit/logMarginalLikelihood"', model.log_marginal_likelihood())


@reference("ProcessExtensionsTest.lengthsAndRowNoiseMatchScikitLearn")
def lengths_and_row_noise() -> Iterator[Expected]:
    noise = 0.05 + np.arange(60) % 3 * 0.2
    model = GaussianProcessRegressor(2 * Matern([0.7, 2], nu=2.5), alpha=noise, optimizer=None).fit(*inputs.waves())
    means, deviations = model.predict(inputs.QUERIES, return_std=True)
    yield after("predictAll(Fixtures.QUERIES)", *means)
    yield after("varianceAll(Fixtures.QUERIES)", *deviations**2)
    yield after("logMarginalLikelihood()", model.log_marginal_likelihood())


@reference("ProcessExtensionsTest.classificationMatchesScikitLearn")
def classification() -> Iterator[Expected]:
    rows, targets = inputs.waves()
    for classes, cuts in ((2, [0.2]), (3, [-0.5, 0.5])):
        model = GaussianProcessClassifier(9 * RBF(0.8), optimizer=None).fit(rows, np.digitize(targets, cuts))
        yield row(f"{classes},", model.log_marginal_likelihood_value_, model.predict_proba(inputs.QUERIES)[0, 1])
