"""Policies in the user's labels, and their translation to and from vectors over pairs."""

import re
from collections.abc import Callable, Container, Mapping, Sequence
from typing import Any

import numpy as np

from psc_opt._util.arguments import public
from psc_opt._util.limits import MAX_READ_ENTRIES, MAX_SET_POLICIES, check_size
from psc_opt._util.tolerances import NOT_A_DISTRIBUTION
from psc_opt._util.types import FloatArray
from psc_opt.errors import InputError, warn
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.distributions import normalisers
from psc_opt.mdp.dynamics import STAY
from psc_opt.mdp.labelled.by_state import by_state, refuse_action, relabelled
from psc_opt.mdp.labelled.policy_forms import (
    Choices,
    PoliciesLike,
    PolicyLike,
    choices_of,
    one_by_one,
)
from psc_opt.mdp.labels import label, label_among
from psc_opt.mdp.occupancy import (
    divergences,
    floored_occupancy,
    may_underflow,
    occupancy_of,
    per_state,
    policy_of,
    too_rare,
)
from psc_opt.mdp.transitions import ANY

Gap = tuple[int, str | None, float]
"""A state, an action that the process lacks there (None if a policy names none), its chance."""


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
        allowed, own = dict.fromkeys(map(label, otherwise), 1.0), self.get(name, {})
        if allowed and all(is_placeholder(action, allowed) for action in own):
            choices = allowed
        elif name in self:
            choices = self[name]
        else:
            stepped = step is None and any(key.startswith(f"{name}@") for key in self)
            raise InputError(f"the policy has no state {name!r}" + ": give the step" * stepped)
        shares = np.array(list(choices.values()))
        action = list(choices)[rng.choice(len(choices), p=shares / shares.sum())]
        return int(action) if re.fullmatch("0|-?[1-9][0-9]*", action) else action


@public
def occupancy(cmp: CMP, policy: PolicyLike) -> FloatArray:
    """A policy's share of the discounted steps at each pair, in the order of `cmp.pairs`."""
    return occupancy_of(cmp, as_vector(cmp, policy))


@public
def divergence(cmp: CMP, target: PolicyLike, behaviour: PolicyLike) -> float:
    """D2(target||behaviour): the exponentiated 2-Renyi divergence between their occupancies."""
    policies = np.array([as_vector(cmp, target), as_vector(cmp, behaviour)])
    w, d = floored_occupancy(cmp, policies)
    value = float(divergences(w, d))
    if may_underflow(w, d) and value < np.inf and not np.array_equal(*policies):
        warn(f"this is only a lower bound: {too_rare(cmp, w, d)}")
    return value


def solved_values(x: Any) -> FloatArray:
    """The entries of a vector, or of a variable or an expression of a solved model. Else none."""
    try:
        entries = (
            [own() for own in x.values()] if hasattr(x, "is_indexed") else getattr(x, "value", x)
        )
        return np.asarray(entries, dtype=float)
    except (TypeError, ValueError):
        return np.empty(0)


@public
def policy_from_occupancy(cmp: CMP, w: Any) -> Policy:
    """The policy whose occupancy is `w`: a vector over `cmp.pairs`, or a solved model's variable.

    A solver's slightly negative entries count as 0. A state that `w` never visits gets the uniform
    choice. `w` need not keep the flow equations, and then the policy's own occupancy differs.
    """
    vector = solved_values(w)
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


def is_placeholder(action: str, real: Container[str]) -> bool:
    """Whether a design plays this only because its history showed no action in some state."""
    return action not in real and action.rstrip("_") in (ANY, STAY)


def as_vectors(cmp: CMP, policies: PoliciesLike, most: int = MAX_SET_POLICIES) -> FloatArray:
    """One policy or up to `most`, checked against the process, as the rows of an array."""
    return np.array(each_policy(cmp, policies, lambda policy: as_vector(cmp, policy), most))


def each_policy(
    cmp: CMP, policies: PoliciesLike, read: Callable[[Any], Any], most: int
) -> list[Any]:
    """Count some policies, and then read them. An error says which of several it is about."""
    (listed, several), found = one_by_one(cmp, policies), []
    check_size(len(listed), most, "policies", "use fewer")
    check_size(
        len(listed) * cmp.n_pairs,
        MAX_READ_ENTRIES,
        "probabilities in all policies",
        "use fewer policies",
    )
    for index, policy in enumerate(listed):
        try:
            found.append(read(policy))
        except InputError as error:
            raise InputError(f"policy {index}: " * several + str(error)) from error.__cause__
    return found


def as_vector(cmp: CMP, policy: PolicyLike) -> FloatArray:
    """A policy, checked against the process, as a vector over its pairs."""
    vector, gaps = with_gaps(cmp, choices_of(cmp, policy))
    for state, action, _ in gaps:
        if action is None:
            raise InputError(f"the policy says nothing of state {cmp.states[state]!r}")
        refuse_action(cmp, cmp.states[state], action)
    return checked(cmp, vector)


def with_gaps(cmp: CMP, choices: Choices) -> tuple[FloatArray, list[Gap]]:
    """A policy's probabilities at the pairs of the process, and what it does elsewhere."""
    if not isinstance(choices, Mapping):
        return choices, []
    given, actions, index = by_state(cmp, choices), set(cmp.actions), cmp.pair_index
    vector, gaps = np.zeros(cmp.n_pairs), list[Gap]()
    counts, any_action = np.bincount(cmp.pair_state), cmp.any_action
    for number, (state, first) in enumerate(zip(cmp.states, cmp.first_pair, strict=True)):
        if cmp.pairs[first][1] == any_action or (state not in given and counts[number] == 1):
            vector[first] = 1
        elif state not in given:
            gaps.append((number, None, 1.0))
        else:
            choice = given[state] if isinstance(given[state], Mapping) else {label(given[state]): 1}
            for action, probability in relabelled(choice, actions).items():
                if (state, action) in index:
                    vector[index[state, action]] = _number(probability, state)
                elif probability != 0:
                    gaps.append((number, action, _number(probability, state)))
    return vector, gaps


def checked(cmp: CMP, vector: FloatArray) -> FloatArray:
    """The vector, if it is a distribution in each state, with its sums made exact."""
    bad = np.flatnonzero(~(vector >= 0))
    if bad.size:
        raise InputError(f"{cmp.describe_pair(bad[0])} has probability {vector[bad[0]]}")
    normalisers(
        vector, cmp.pair_state, cmp.n_states, lambda s: f"the policy in state {cmp.states[s]!r}"
    )
    return vector / per_state(cmp, vector)[cmp.pair_state]


def _number(probability: Any, state: str) -> float:
    try:
        return float(probability)
    except (TypeError, ValueError, OverflowError):
        raise InputError(f"state {state!r}: {probability!r} is not a probability") from None
