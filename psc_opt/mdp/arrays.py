"""Transitions from arrays, in the conventions of the field. Sparse input is never made dense.

Each convention is first turned into its nonzero entries: P(next state | state, action) =
probability.
"""

import math
from collections import Counter
from collections.abc import Collection, Sequence, Set, Sized
from dataclasses import replace
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike
from scipy import sparse

from psc_opt._util.limits import MAX_PAIRS
from psc_opt._util.types import FloatArray, IntArray
from psc_opt.errors import InputError
from psc_opt.mdp.dynamics import Dynamics, check_dimensions, from_entries
from psc_opt.mdp.labels import label, numbered

Layout = Literal["sas", "ass"]

_Entries = tuple[IntArray, ...]


def dynamics_of(
    transitions: Any,
    *,
    layout: Layout | None = None,
    s_indices: ArrayLike | None = None,
    a_indices: ArrayLike | None = None,
    rewards: Any = None,
    states: Collection[object] | None = None,
    actions: Collection[object] | None = None,
) -> Dynamics:
    """See `CMP.from_arrays`."""
    if layout not in (None, "sas", "ass"):
        raise InputError(f"the layout is 'sas' or 'ass', not {layout!r}")
    by_pair = s_indices is not None or a_indices is not None
    if by_pair and layout:
        raise InputError("a layout does not apply with s_indices and a_indices")
    if layout is None and _is_sparse_list(transitions):
        layout = "ass"
    array = _array(transitions, "transitions")
    paid = None if rewards is None else _array(rewards, "rewards")
    if not by_pair:
        layout = _layout(array, paid, layout)
    check_dimensions(array.shape[-1] if array.ndim else 0, 0, 0)
    where, probabilities = _nonzero(array)
    entries: _Entries
    if by_pair:
        pair_state, pair_action = _pairs(array.shape, s_indices, a_indices)
        entries = pair_state[where[0]], pair_action[where[0]], where[1]
        shape = array.shape[1], int(pair_action.max()) + 1
        tables = {array.shape: where, array.shape[:1]: where[:1]}
    else:
        entries = where if layout == "sas" else (where[1], where[0], where[2])
        shape = array.shape[2], array.shape[layout == "sas"]
        tables = {array.shape: where, shape: entries[:2], shape[:1]: entries[:1]}
    check_dimensions(*shape, 0)
    values = None
    if paid is not None:
        values = _rewards(paid, tables)
        # QuantEcon marks an action that a state lacks by a reward of minus infinity.
        probabilities = np.where(values == -np.inf, 0, probabilities)
    labels = _labels(states, shape[0], "states"), _labels(actions, shape[1], "actions")
    held = {} if states is None else dict(zip(labels[0], states, strict=True))
    return replace(from_entries(*labels, entries, probabilities, values), state_values=held)


def _is_sparse_list(value: Any) -> bool:
    boxed = isinstance(value, np.ndarray) and value.dtype == object and value.ndim == 1
    return (boxed or isinstance(value, Sequence)) and any(map(sparse.issparse, value))


def _array(value: Any, what: str) -> Any:
    """A NumPy or COO array of real numbers. A list of sparse matrices gains a first axis."""
    try:
        if _is_sparse_list(value):
            (shape,) = {np.shape(matrix) for matrix in value}
            stack = sparse.vstack([sparse.coo_array(matrix) for matrix in value], format="coo")
            array = stack.reshape((len(value), *shape))
        elif sparse.issparse(value):
            array = sparse.coo_array(value)
        else:
            array = np.asarray(value)
            array = np.array(array.tolist(), dtype=float) if array.dtype == object else array
    except (TypeError, ValueError):
        raise InputError(f"{what} must be an array of numbers, or matrices of one shape") from None
    if array.dtype.kind not in "biuf":
        raise InputError(f"{what} must hold real numbers, not {array.dtype.name}")
    return array


def _layout(array: Any, rewards: Any, asked: Layout | None) -> Layout:
    shape = array.shape
    if len(shape) != 3 or not all(shape):
        raise InputError(
            f"transitions have shape {shape}: expected (S, A, S), (A, S, S), "
            "or (pairs, S) with s_indices and a_indices"
        )
    sizes: dict[Layout, int] = {"sas": shape[0], "ass": shape[1]}
    fitting = [name for name, size in sizes.items() if size == shape[2] and asked in (None, name)]
    if not fitting:
        expected = {None: "(S, A, S) or (A, S, S)", "sas": "(S, A, S)", "ass": "(A, S, S)"}[asked]
        raise InputError(f"transitions have shape {shape}, not {expected} with the next state last")
    by_move = [array] if rewards is None or rewards.shape != shape else [array, rewards]
    if len(fitting) > 1 and not all(map(_reads_alike, by_move)):
        raise InputError(
            f"transitions of shape {shape} may have the state or the action first, and the two "
            "readings differ: set the layout to 'sas' for (state, action, next state), or to 'ass'"
        )
    return fitting[0]


def _reads_alike(array: Any) -> bool:
    """Whether swapping the first two axes leaves the array as it is."""
    if sparse.issparse(array):
        return not (array - array.transpose((1, 0, 2))).count_nonzero()
    return np.array_equal(array, array.swapaxes(0, 1))


def _nonzero(array: Any) -> tuple[_Entries, FloatArray]:
    if sparse.issparse(array):
        check_dimensions(0, 0, array.nnz)
        return array.coords, array.data
    check_dimensions(0, math.prod(array.shape[:-1]), 0)
    check_dimensions(0, 0, int(np.count_nonzero(array)))
    where = np.nonzero(np.atleast_1d(array))
    return where, np.atleast_1d(array)[where]


def _pairs(shape: tuple[int, ...], s_indices: Any, a_indices: Any) -> tuple[IntArray, IntArray]:
    """Check QuantEcon's lists of each row's state and action."""
    if s_indices is None or a_indices is None:
        raise InputError("give both s_indices and a_indices, or neither")
    if len(shape) != 2 or not all(shape):
        raise InputError(f"with s_indices, transitions must have shape (pairs, S), not {shape}")
    lists = []
    for what, given, end in ("s_indices", s_indices, shape[1]), ("a_indices", a_indices, MAX_PAIRS):
        indices = _array(given, what)
        if indices.shape != shape[:1]:
            raise InputError(
                f"{what} has shape {indices.shape}, for {shape[0]} rows of transitions"
            )
        if not np.all((indices >= 0) & (indices < end) & (indices == np.floor(indices))):
            raise InputError(f"{what} must hold whole numbers from 0 to {end - 1}")
        lists.append(indices.astype(np.int64))
    keys, counts = np.unique(lists[0] * MAX_PAIRS + lists[1], return_counts=True)
    if counts.max() > 1:
        state, action = divmod(keys[counts.argmax()], MAX_PAIRS)
        raise InputError(f"s_indices and a_indices list state {state}, action {action} twice")
    return lists[0], lists[1]


def _rewards(rewards: Any, tables: dict[tuple[int, ...], _Entries]) -> FloatArray:
    """Each entry's reward. `tables` says how to index an array of each shape that is allowed."""
    if rewards.shape not in tables:
        allowed = " or ".join(map(str, tables))
        raise InputError(f"rewards have shape {rewards.shape}: expected {allowed}")
    where = tables[rewards.shape]
    if not sparse.issparse(rewards):
        return rewards[where]
    rows = rewards.reshape((-1, rewards.shape[-1])).tocsr()
    return rows[np.ravel_multi_index(where, rewards.shape) // rewards.shape[-1], where[-1]]


def _labels(given: Collection[object] | None, count: int, what: str) -> tuple[str, ...]:
    if given is None:
        return numbered(count)
    listed = np.iterable(given) and isinstance(given, Sized) and not isinstance(given, str | Set)
    if not listed or len(given) != count:
        raise InputError(f"{what} must be a list of {count} labels, to match the transitions")
    labels = tuple(map(label, given))
    if len(set(labels)) < count:
        raise InputError(f"{what} has the label {Counter(labels).most_common(1)[0][0]!r} twice")
    return labels
