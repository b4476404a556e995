"""Policies in the user's labels, and their translation to and from vectors over pairs."""

import re
import warnings
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from psc_opt._types import FloatArray
from psc_opt.errors import InputError, InputWarning
from psc_opt.mdp.action_lists import actions_by_state, is_action_list, is_flat, states_of_entries
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.distributions import normalisers
from psc_opt.mdp.dynamics import STAY
from psc_opt.mdp.keys import by_state, refuse_action, relabelled
from psc_opt.mdp.labels import by_label, label, label_among
from psc_opt.mdp.occupancy import (
    divergences,
    floored_occupancy,
    occupancy_of,
    per_state,
    policy_of,
    too_rare,
    understated,
    uniform_policy,
)
from psc_opt.tolerances import NOT_A_DISTRIBUTION

PolicyLike = Mapping[Any, Any] | ArrayLike
"""`{state: {action: probability}}`, `{state: action}`, a list with one action for each state, an
(S, A) table, a vector over `CMP.pairs`, or `"uniform"`."""

PoliciesLike = PolicyLike | Sequence[PolicyLike]


class Policy(dict[str, dict[str, float]]):
    """`{state: {action: probability}}`, with labels as strings."""

    def act(
        self,
        state: object,
        rng: np.random.Generator,
        step: int | None = None,
        *,
        otherwise: Sequence[object] = (),
    ) -> int | str:
        """Draw an action. A label such as "2" comes back as the integer that Gymnasium wants.

        A policy for a horizon needs the `step`, counted from 0. A design for an estimated process
        needs `otherwise`: the actions to choose from, at random, where it has no real one.
        """
        name = label_among(state, self)
        if step is not None and (name not in self or f"{name}@{step}" in self):
            name = f"{name}@{step}"
        if len(otherwise) and self.get(name, {}).keys() <= {STAY}:
            choices = dict.fromkeys(map(label, otherwise), 1.0)
        elif name in self:
            choices = self[name]
        else:
            stepped = step is None and any(key.startswith(f"{name}@") for key in self)
            raise InputError(f"the policy has no state {name!r}" + ": give the step" * stepped)
        shares = np.array(list(choices.values()))
        action = list(choices)[rng.choice(len(choices), p=shares / shares.sum())]
        return int(action) if re.fullmatch("0|-?[1-9][0-9]*", action) else action


def occupancy(cmp: CMP, policy: PolicyLike) -> FloatArray:
    """A policy's share of the discounted steps at each pair, in the order of `cmp.pairs`."""
    return occupancy_of(cmp, as_vector(cmp, policy))


def divergence(cmp: CMP, target: PolicyLike, behaviour: PolicyLike) -> float:
    """D2(target||behaviour): the exponentiated 2-Renyi divergence between their occupancies."""
    policies = np.array([as_vector(cmp, target), as_vector(cmp, behaviour)])
    w, d = floored_occupancy(cmp, policies)
    value = float(divergences(w, d))
    if understated(w, d) and value < np.inf and not np.array_equal(*policies):
        warnings.warn(f"this is only a lower bound: {too_rare(cmp, w, d)}", InputWarning, 2)
    return value


def policy_from_occupancy(cmp: CMP, w: Any) -> Policy:
    """The policy whose occupancy is `w`: a vector over `cmp.pairs`, or a solved model's variable.

    A solver's slightly negative entries count as 0. A state that `w` never visits gets the uniform
    choice. `w` need not keep the flow equations, and then the policy's own occupancy differs.
    """
    entries = (
        [x.value for x in w.values()] if hasattr(w, "extract_values") else getattr(w, "value", w)
    )
    try:
        vector = np.asarray(entries, dtype=float)
    except (TypeError, ValueError):
        vector = np.empty(0)
    if vector.shape != (cmp.n_pairs,) or not np.isfinite(vector).all():
        raise InputError(
            f"an occupancy is {cmp.n_pairs} finite numbers, one for each pair, or the variable w "
            "of a model that has been solved"
        )
    if vector.min() < -NOT_A_DISTRIBUTION * vector.sum():
        pair = cmp.describe_pair(int(vector.argmin()))
        raise InputError(f"{pair} has occupancy {vector.min():g}, too negative to be rounding")
    if not vector.any():
        raise InputError("an occupancy cannot be 0 everywhere")
    return labelled(cmp, policy_of(cmp, vector))


def labelled(cmp: CMP, vector: FloatArray) -> Policy:
    policy = Policy()
    for (state, action), probability in zip(cmp.pairs, vector.tolist(), strict=True):
        policy.setdefault(state, {})[action] = probability
    return policy


def as_vectors(cmp: CMP, policies: PoliciesLike) -> FloatArray:
    """One policy or several, checked against the process, as the rows of an array."""
    policies = by_label(policies)
    if isinstance(policies, str | Mapping) or is_flat(policies):
        return as_vector(cmp, policies)[None]
    if not _is_one_array(cmp, policies):
        return _each(cmp, policies)
    rows = np.asarray(policies, dtype=object)
    if rows.ndim < 2 or not all(is_action_list(cmp, row) for row in rows):
        return as_vector(cmp, policies)[None]
    if rows.shape[1] > len(cmp.actions):
        return _each(cmp, policies)
    return _probabilities_or_actions(
        rows, "one policy's table", lambda: as_vector(cmp, rows)[None], lambda: _each(cmp, rows)
    )


def _each(cmp: CMP, policies: object) -> FloatArray:
    if (
        not isinstance(policies, Sequence | np.ndarray)
        or not np.iterable(policies)
        or not len(policies)
    ):
        raise InputError("expected a policy, or a list of at least one policy")
    vectors = []
    for index, policy in enumerate(policies):
        try:
            vectors.append(as_vector(cmp, policy))
        except InputError as error:
            raise InputError(f"policy {index}: {error}") from None
    return np.array(vectors)


def as_vector(cmp: CMP, policy: PolicyLike) -> FloatArray:
    """A policy, checked against the process, as a vector over its pairs."""
    if isinstance(policy, str) and policy == "uniform":
        return uniform_policy(cmp)
    policy = by_label(policy)
    if isinstance(policy, Mapping):
        return _checked(cmp, _from_mapping(cmp, policy))
    entries: Any = policy

    def as_probabilities() -> FloatArray:
        return _checked(cmp, _from_array(cmp, entries))

    def as_actions() -> FloatArray:
        return _from_mapping(cmp, actions_by_state(cmp, entries))

    if not is_action_list(cmp, entries):
        return as_probabilities()
    if len(entries) != cmp.n_pairs:
        return as_actions()
    return _probabilities_or_actions(
        entries, "a vector over the pairs", as_probabilities, as_actions
    )


def _probabilities_or_actions(
    entries: object,
    form: str,
    as_probabilities: Callable[[], FloatArray],
    as_actions: Callable[[], FloatArray],
) -> FloatArray:
    """Read an array whose shape fits both. It holds probabilities wherever it can."""
    try:
        probabilities = as_probabilities()
    except InputError as error:
        try:
            return as_actions()
        except InputError as other:
            raise InputError(f"as {form}, {error}; as one action for each state, {other}") from None
    if all(isinstance(entry, Integral) for entry in np.asarray(entries, dtype=object).flat):
        with suppress(InputError):
            if not np.array_equal(as_actions(), probabilities):
                warnings.warn(
                    f"whole numbers were read as {form}, but may be one action for each state: "
                    "write probabilities as 1.0 and 0.0, or actions as {state: action}",
                    InputWarning,
                    2,
                )
    return probabilities


def _checked(cmp: CMP, vector: FloatArray) -> FloatArray:
    bad = np.flatnonzero(~(vector >= 0))
    if bad.size:
        raise InputError(f"{cmp.describe_pair(bad[0])} has probability {vector[bad[0]]}")
    sums = normalisers(per_state(cmp, vector), lambda s: f"the policy in state {cmp.states[s]!r}")
    return vector / sums[cmp.pair_state]


def _is_one_array(cmp: CMP, policies: object) -> bool:
    try:
        shape = np.asarray(policies, dtype=float).shape
    except (TypeError, ValueError):
        return False
    return shape == (cmp.n_pairs,) or (len(shape) == 2 and shape[1] != cmp.n_pairs)


def _from_array(cmp: CMP, policy: object) -> FloatArray:
    try:
        table = np.asarray(policy, dtype=float)
    except (TypeError, ValueError):
        raise InputError(
            "a policy is {state: {action: probability}}, an action for each of the "
            f'{len(cmp.declared_states)} states, an array of probabilities, or "uniform"'
        ) from None
    if table.shape == (cmp.n_pairs,):
        return table
    states = states_of_entries(cmp, len(table) if table.ndim else 0)
    shape = len(states), len(cmp.actions)
    if table.ndim == 1:
        raise InputError(
            f"a policy's list has {len(table)} numbers: give an action for each of the "
            f"{shape[0]} states, or a probability for each of the {cmp.n_pairs} pairs"
        )
    if table.ndim != 2 or table.shape[0] > shape[0] or table.shape[1] > shape[1]:
        raise InputError(f"a policy's table has shape {table.shape}, but the process has {shape}")
    # A table need not know of the absorbing states and their action, which a source may have added.
    ends = {cmp.plain_states[state] for state in cmp.pair_state[cmp.pair_action >= table.shape[1]]}
    rows = zip(states, table.tolist(), strict=False)
    return _from_mapping(
        cmp, {s: dict(zip(cmp.actions, row, strict=False)) for s, row in rows if s not in ends}
    )


def _from_mapping(cmp: CMP, policy: Mapping[Any, Any]) -> FloatArray:
    given, actions, index = by_state(cmp, policy), set(cmp.actions), cmp.pair_index
    vector = np.zeros(cmp.n_pairs)
    for state, first, count in zip(
        cmp.states, cmp.first_pair, np.bincount(cmp.pair_state), strict=True
    ):
        never_left = cmp.estimate is not None and count == 1 and cmp.pairs[first][1] == STAY
        if state not in given or never_left:
            if count > 1:
                raise InputError(f"the policy says nothing of state {state!r}")
            vector[first] = 1
            continue
        choices = given[state] if isinstance(given[state], Mapping) else {label(given[state]): 1}
        for action, probability in relabelled(choices, actions).items():
            if (state, action) in index:
                vector[index[state, action]] = _number(probability, state)
            elif probability != 0:
                refuse_action(cmp, state, action)
    return vector


def _number(probability: Any, state: str) -> float:
    try:
        return float(probability)
    except (TypeError, ValueError, OverflowError):
        raise InputError(f"state {state!r}: {probability!r} is not a probability") from None
