"""Parse the arguments `features` and `bounds` of a `PolicySet` into a class of softmax policies."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from psc_opt._util.limits import MAX_PARAMETERS, MAX_SET_ENTRIES, check_size
from psc_opt._util.types import FloatArray
from psc_opt.errors import InputError
from psc_opt.io.json_checks import as_list, errors_about, finite_number, is_list
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.by_state import by_state, pair_named
from psc_opt.sets.softmax import SoftmaxClass

_MAX_LOGIT = 300
"""Larger logits could make a probability underflow."""


def softmax_class_of(cmp: CMP, features: Any, bounds: Any) -> SoftmaxClass:
    """The policies pi(a|s) ~ exp(features[s][a] . theta), with theta in the box `bounds`."""
    with errors_about("bounds"):
        low, high = _parameter_box(bounds)
    with errors_about("features"):
        matrix = _feature_matrix(cmp, features, n_parameters=len(low))
        largest = (np.abs(matrix) @ np.maximum(-low, high)).max()
        if largest > _MAX_LOGIT:
            raise InputError(f"a logit can reach {largest:g}, past {_MAX_LOGIT}: narrow the bounds")
    return SoftmaxClass(cmp, matrix, low, high)


def _parameter_box(bounds: Any) -> tuple[FloatArray, FloatArray]:
    """The lower and the upper bounds of `[[low, high], ...]`, each with shape (parameters,)."""
    are_intervals = is_list(bounds) and all(is_list(ends) and len(ends) == 2 for ends in bounds)
    if not (are_intervals and len(bounds)):
        raise InputError("expected [[low, high], ...], with a pair for each parameter")
    check_size(len(bounds), MAX_PARAMETERS, "parameters", "use fewer")
    low, high = np.array([[finite_number(end, "each") for end in ends] for ends in bounds]).T
    if np.any(low > high):
        raise InputError(f"parameter {np.argmax(low > high)} has its low above its high")
    return low, high


def _feature_matrix(cmp: CMP, features: Any, n_parameters: int) -> FloatArray:
    """The features with shape (pairs, parameters). A state's only action defaults to zeros."""
    is_nested = isinstance(features, Mapping) and all(
        isinstance(by_action, Mapping) for by_action in features.values()
    )
    if not is_nested:
        raise InputError("expected {state: {action: [number, ...]}}")
    n_actions = np.bincount(cmp.pair_state)
    n_differences = n_parameters * int(np.square(n_actions).sum())
    check_size(n_differences, MAX_SET_ENTRIES, "differences of two actions' features", "use fewer")

    matrix = np.full((cmp.n_pairs, n_parameters), math.nan)
    matrix[n_actions[cmp.pair_state] == 1] = 0
    for state, by_action in by_state(cmp, features).items():
        for action, given in by_action.items():
            pair = pair_named(cmp, state, action)
            if pair is None:
                continue
            values = as_list(given)
            name = cmp.describe_pair(pair)
            if len(values) != n_parameters:
                raise InputError(f"{name} has {len(values)}, and bounds has {n_parameters}")
            matrix[pair] = [finite_number(value, f"each of {name}") for value in values]
    is_missing = np.isnan(matrix[:, 0])
    if is_missing.any():
        raise InputError(f"there are none for {cmp.describe_pair(int(is_missing.argmax()))}")
    return matrix
