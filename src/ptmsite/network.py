"""A network with one hidden layer, trained by full-batch gradient descent with an adaptive rate."""

import numpy as np

from ptmsite.alphabet import Array, Flags
from ptmsite.log_odds import logistic
from ptmsite.progress import counted

HIDDEN = 50
EPOCHS = 300
START_RATE, RATE_UP, RATE_DOWN, TOLERATED_RISE = 0.01, 1.05, 0.7, 1.04

Weights = dict[str, Array]


def initial_weights(inputs: int, seed: int) -> Weights:
    random = np.random.default_rng(seed)
    return {
        "hidden": random.normal(0, inputs**-0.5, (inputs, HIDDEN)),
        "hidden_bias": np.zeros(HIDDEN),
        "output": random.normal(0, HIDDEN**-0.5, HIDDEN),
        "output_bias": np.zeros(1),
    }


def predict(weights: Weights, inputs: Array) -> Array:
    return logistic(_forward(weights, inputs)[1])


def error_and_gradient(weights: Weights, inputs: Array, label: Flags) -> tuple[float, Weights]:
    """The mean cross-entropy, and its gradient."""
    hidden, logit = _forward(weights, inputs)
    error = float(np.logaddexp(0, np.where(label, -logit, logit)).mean())
    at_output = (logistic(logit) - label) / len(label)
    at_hidden = 1 - hidden * hidden
    at_hidden *= weights["output"]
    at_hidden *= at_output[:, None]
    return error, {
        "hidden": inputs.T @ at_hidden,
        "hidden_bias": at_hidden.sum(axis=0),
        "output": at_output @ hidden,
        "output_bias": at_output.sum(keepdims=True),
    }


def train(inputs: Array, label: Flags, seed: int) -> Weights:
    """A step that lowers the error raises the rate. One that raises it too much is discarded, and the rate falls."""
    weights = {name: values.astype(inputs.dtype) for name, values in initial_weights(inputs.shape[1], seed).items()}
    error, gradient = error_and_gradient(weights, inputs, label)
    rate = START_RATE
    for _ in counted(range(EPOCHS), "epoch"):
        trial = {name: values - rate * gradient[name] for name, values in weights.items()}
        trial_error, trial_gradient = error_and_gradient(trial, inputs, label)
        if trial_error <= TOLERATED_RISE * error:
            rate *= RATE_UP if trial_error < error else 1
            weights, error, gradient = trial, trial_error, trial_gradient
        else:
            rate *= RATE_DOWN
    return weights


def _forward(weights: Weights, inputs: Array) -> tuple[Array, Array]:
    hidden = inputs @ weights["hidden"]
    hidden += weights["hidden_bias"]
    np.tanh(hidden, out=hidden)
    return hidden, hidden @ weights["output"] + weights["output_bias"]
