"""Logistic regression on counts of successes."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

L2 = 1.0
Array = NDArray[Any]


def fit(X: Array, trials: Array, successes: Array) -> Array:
    """The weights of a logistic regression."""
    X, successes, trials = X[trials > 0], successes[trials > 0], trials[trials > 0]

    def loss(w: Array) -> tuple[float, Array]:
        z = X @ w
        value = trials @ np.logaddexp(0, z) - successes @ z + L2 * w @ w / 2
        return value, X.T @ (trials * expit(z) - successes) + L2 * w

    def curvature(w: Array) -> Array:
        chances = expit(X @ w)
        return np.asarray((X.T * (trials * chances * (1 - chances))) @ X + L2 * np.eye(len(w)))

    start = np.zeros(X.shape[1])
    return np.asarray(minimize(loss, start, jac=True, hess=curvature, method="trust-exact").x)
