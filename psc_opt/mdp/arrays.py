"""Read an MDP's transitions from arrays, as NumPy, pymdptoolbox and QuantEcon lay them out.

Each layout is first turned into its nonzero entries (state, action, next state, probability), so
sparse input is never made dense.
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
"""The axes of an array of transitions: (state, action, next state), or the action first."""

_Coordinates = tuple[IntArray, ...]
"""The indices of some entries, with one array for each axis."""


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
    """Labelled transitions from arrays. The arguments are those of `CMP.from_arrays`."""
    if layout not in (None, "sas", "ass"):
        raise InputError(f"the layout is 'sas' or 'ass', not {layout!r}")
    by_pair = s_indices is not None or a_indices is not None
    if by_pair and layout:
        raise InputError("a layout does not apply with s_indices and a_indices")
    if layout is None and _is_sparse_list(transitions):
        layout = "ass"
    array = _real_array(transitions, "transitions")
    reward_array = None if rewards is None else _real_array(rewards, "rewards")
    if not by_pair:
        layout = _layout(array, reward_array, layout)
    n_states = array.shape[-1] if array.ndim else 0
    check_dimensions(states=n_states)

    where, probabilities = _nonzero(array)
    entries: _Coordinates
    if by_pair:
        pair_state, pair_action = _checked_pairs(array.shape, s_indices, a_indices)
        row, next_state = where
        entries = pair_state[row], pair_action[row], next_state
        n_actions = int(pair_action.max()) + 1
        reward_shapes = {array.shape: where, array.shape[:1]: where[:1]}
    else:
        entries = where if layout == "sas" else (where[1], where[0], where[2])
        n_actions = array.shape[1] if layout == "sas" else array.shape[0]
        reward_shapes = {
            array.shape: where,
            (n_states, n_actions): entries[:2],
            (n_states,): entries[:1],
        }
    check_dimensions(states=n_states, pairs=n_actions)

    entry_rewards = None
    if reward_array is not None:
        entry_rewards = _entry_rewards(reward_array, reward_shapes)
        # QuantEcon marks an action that a state lacks by a reward of minus infinity.
        probabilities = np.where(entry_rewards == -np.inf, 0, probabilities)
    state_labels = _labels(states, n_states, "states")
    action_labels = _labels(actions, n_actions, "actions")
    dynamics = from_entries(state_labels, action_labels, entries, probabilities, entry_rewards)
    state_values = {} if states is None else dict(zip(state_labels, states, strict=True))
    return replace(dynamics, state_values=state_values)


def _is_sparse_list(value: Any) -> bool:
    """Whether the value is a list, or an array of objects, that holds a sparse matrix."""
    boxed = isinstance(value, np.ndarray) and value.dtype == object and value.ndim == 1
    return (boxed or isinstance(value, Sequence)) and any(map(sparse.issparse, value))


def _real_array(value: Any, what: str) -> Any:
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
            if array.dtype == object:
                array = np.array(array.tolist(), dtype=float)
    except (TypeError, ValueError):
        raise InputError(f"{what} must be an array of numbers, or matrices of one shape") from None
    if array.dtype.kind not in "biuf":
        raise InputError(f"{what} must hold real numbers, not {array.dtype.name}")
    return array


def _layout(array: Any, rewards: Any, asked: Layout | None) -> Layout:
    """The layout that fits the array's shape. If both fit, they must give the same MDP."""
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
    cubes = [array] if rewards is None or rewards.shape != shape else [array, rewards]
    if len(fitting) > 1 and not all(map(_is_symmetric, cubes)):
        raise InputError(
            f"transitions of shape {shape} may have the state or the action first, and the two "
            "readings differ: set the layout to 'sas' for (state, action, next state), or to 'ass'"
        )
    return fitting[0]


def _is_symmetric(array: Any) -> bool:
    """Whether swapping the first two axes leaves the array as it is."""
    if sparse.issparse(array):
        return not (array - array.transpose((1, 0, 2))).count_nonzero()
    return np.array_equal(array, array.swapaxes(0, 1))


def _nonzero(array: Any) -> tuple[_Coordinates, FloatArray]:
    """The coordinates and values of the nonzero entries, unless they are too many."""
    if sparse.issparse(array):
        check_dimensions(transitions=array.nnz)
        return array.coords, array.data
    check_dimensions(pairs=math.prod(array.shape[:-1]))
    check_dimensions(transitions=int(np.count_nonzero(array)))
    where = np.nonzero(np.atleast_1d(array))
    return where, np.atleast_1d(array)[where]


def _checked_pairs(
    shape: tuple[int, ...], s_indices: Any, a_indices: Any
) -> tuple[IntArray, IntArray]:
    """QuantEcon's lists of each row's state and action, for transitions of this shape."""
    if s_indices is None or a_indices is None:
        raise InputError("give both s_indices and a_indices, or neither")
    if len(shape) != 2 or not all(shape):
        raise InputError(f"with s_indices, transitions must have shape (pairs, S), not {shape}")
    n_rows, n_states = shape
    pair_state = _checked_indices(s_indices, "s_indices", n_rows, end=n_states)
    pair_action = _checked_indices(a_indices, "a_indices", n_rows, end=MAX_PAIRS)
    keys, counts = np.unique(pair_state * MAX_PAIRS + pair_action, return_counts=True)
    if counts.max() > 1:
        state, action = divmod(keys[counts.argmax()], MAX_PAIRS)
        raise InputError(f"s_indices and a_indices list state {state}, action {action} twice")
    return pair_state, pair_action


def _checked_indices(given: Any, what: str, n_rows: int, end: int) -> IntArray:
    """`n_rows` whole numbers from 0 to `end` - 1."""
    indices = _real_array(given, what)
    if indices.shape != (n_rows,):
        raise InputError(f"{what} has shape {indices.shape}, for {n_rows} rows of transitions")
    if not np.all((indices >= 0) & (indices < end) & (indices == np.floor(indices))):
        raise InputError(f"{what} must hold whole numbers from 0 to {end - 1}")
    return indices.astype(np.int64)


def _entry_rewards(rewards: Any, shapes: dict[tuple[int, ...], _Coordinates]) -> FloatArray:
    """Each transition's reward. `shapes` maps each allowed shape to the indices into it."""
    if rewards.shape not in shapes:
        allowed = " or ".join(map(str, shapes))
        raise InputError(f"rewards have shape {rewards.shape}: expected {allowed}")
    where = shapes[rewards.shape]
    if not sparse.issparse(rewards):
        return rewards[where]
    width = rewards.shape[-1]
    rows = rewards.reshape((-1, width)).tocsr()
    return rows[np.ravel_multi_index(where, rewards.shape) // width, where[-1]]


def _labels(given: Collection[object] | None, count: int, what: str) -> tuple[str, ...]:
    """`count` distinct labels, by default the numbers from 0."""
    if given is None:
        return numbered(count)
    listed = np.iterable(given) and isinstance(given, Sized) and not isinstance(given, str | Set)
    if not listed or len(given) != count:
        raise InputError(f"{what} must be a list of {count} labels, to match the transitions")
    labels = tuple(map(label, given))
    if len(set(labels)) < count:
        raise InputError(f"{what} has the label {Counter(labels).most_common(1)[0][0]!r} twice")
    return labels
