"""`Policy`, the public functions of single policies, and the checking of a user's policies."""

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
from psc_opt.mdp.distributions import checked_sums
from psc_opt.mdp.dynamics import STAY
from psc_opt.mdp.labelled.by_state import by_state, refuse_action, relabelled
from psc_opt.mdp.labelled.policy_forms import (
    Choices,
    PoliciesLike,
    PolicyLike,
    as_list,
    choices_of,
)
from psc_opt.mdp.labels import label, label_among
from psc_opt.mdp.occupancy import (
    divergences,
    may_underflow,
    occupancy_of,
    per_state,
    policy_of,
    positive_occupancy,
    too_rare,
)
from psc_opt.mdp.transitions import ANY

Gap = tuple[int, str | None, float]
"""Where a policy leaves an MDP's pairs: a state's index, an action that the state lacks (or None if
the policy says nothing of the state), and that action's probability."""


class Policy(dict[str, dict[str, float]]):
    """A policy as the dictionary `{state: {action: probability}}`, with labels as strings.

    Functions return policies in this form. So `policy["0"]` is the choice in state 0, and
    `policy[0]` is a `KeyError`. Wherever a policy is asked for, any form below serves. For several
    policies, give a list.

    | Form | Example |
    |---|---|
    | probabilities by label | `{"low": {"wait": 0.3, "sell": 0.7}, ...}` |
    | one action for each state | `{0: 2, 1: 0, ...}` |
    | a function from the state to either of those choices | `lambda stock: max(6 - stock, 0)` |
    | a list with an action for each of `cmp.declared_states` | `[1, 1, 0]`, `["up", "down"]` |
    | a table of those states by `cmp.actions` | `np.full((16, 4), 0.25)` |
    | a data frame with states as its index and actions as its columns | |
    | a vector over `cmp.pairs` | |
    | the uniform policy | `"uniform"` |

    Notes
    -----
    In a mapping, an action that is left out has probability 0, and a state with one action may be
    left out. An unknown state or action is refused, as is any other missing state. With a horizon,
    the entry `STATE` holds at every step that has no entry `STATE@STEP`.

    A function gets the state as the source holds it: a number, a string, or a tuple for several
    columns. With a horizon, its choice holds at every step.

    In a list of actions, a string is a label. Numbers are labels or indices into `cmp.actions`,
    whichever fits. If both fit and disagree, the list is refused. The entries of unreachable states
    and of states with only `stay` are not read, and Gymnasium's `terminal` needs none.

    Numbers that are valid as probabilities are read as probabilities: a list as a vector over the
    pairs, and a list of lists as one table. Integers that would also serve as actions are refused.
    Write `1.0` and `0.0` to mean probabilities, or `{state: action}` to mean actions.

    Examples
    --------
    >>> import psc_opt as psc
    >>> policy = psc.Policy({"low": {"wait": 0.3, "sell": 0.7}})
    >>> policy["low"]["sell"]
    0.7
    """

    def act(
        self,
        state: object,
        rng: np.random.Generator,
        step: int | None = None,
        *,
        otherwise: Sequence[object] = (),
    ) -> int | str:
        """Draw an action in a state.

        Parameters
        ----------
        state : object
            The state, or its label. A state that the policy lacks is refused, unless `otherwise`
            is given.
        rng : numpy.random.Generator
            The source of randomness.
        step : int, optional
            The time step, counted from 0. A policy for a horizon needs it.
        otherwise : sequence, optional
            The actions to draw from, uniformly, where the policy has no real action. A policy for
            an estimated MDP needs them in the states that its dataset never reached or never left.

        Returns
        -------
        int or str
            The action's label. One such as `"2"` or `"-1"` is returned as the integer, which is
            what Gymnasium wants.

        Examples
        --------
        >>> import numpy as np
        >>> import psc_opt as psc
        >>> policy = psc.Policy({"0": {"1": 1.0}})
        >>> rng = np.random.default_rng(0)
        >>> policy.act(0, rng), policy.act(7, rng, otherwise=["wait"])
        (1, 'wait')
        """
        name = label_among(state, self)
        if step is not None and (name not in self or f"{name}@{step}" in self):
            name = f"{name}@{step}"
        fallback = dict.fromkeys(map(label, otherwise), 1.0)
        if fallback and all(is_placeholder(action, fallback) for action in self.get(name, {})):
            choices = fallback
        elif name in self:
            choices = self[name]
        else:
            needs_step = step is None and any(key.startswith(f"{name}@") for key in self)
            hint = ": give the step" if needs_step else ""
            raise InputError(f"the policy has no state {name!r}{hint}")
        weights = np.array(list(choices.values()))
        action = list(choices)[rng.choice(len(choices), p=weights / weights.sum())]
        return int(action) if re.fullmatch("0|-?[1-9][0-9]*", action) else action


@public
def occupancy(cmp: CMP, policy: PolicyLike) -> FloatArray:
    """A policy's share of the discounted steps at each state-action pair.

    That is `d(s,a) = sum_t gamma^t Pr(s_t = s, a_t = a)`, scaled to sum to 1. The time after the
    end of an episode does not count.

    Parameters
    ----------
    cmp : CMP
        The MDP.
    policy : policy
        In any form that `Policy` lists.

    Returns
    -------
    ndarray, shape (cmp.n_pairs,)
        The occupancy, in the order of `cmp.pairs`.

    Examples
    --------
    >>> import psc_opt as psc
    >>> chain = psc.CMP.from_arrays([[[0, 1]], [[1, 0]]], start=0, gamma=0.5)
    >>> psc.occupancy(chain, "uniform").round(3).tolist()
    [0.667, 0.333]
    """
    return occupancy_of(cmp, as_vector(cmp, policy))


@public
def divergence(cmp: CMP, target: PolicyLike, behaviour: PolicyLike) -> float:
    """`D2(w||d) = sum w^2 / d` between the occupancies of a target and of a logging policy.

    D2 is the exponential of the Renyi divergence of order 2. Samples from d are worth about 1 / D2
    as many from w.

    Parameters
    ----------
    cmp : CMP
        The MDP.
    target : policy
        The policy with the occupancy w, in any form that `Policy` lists.
    behaviour : policy
        The logging policy, with the occupancy d.

    Returns
    -------
    float
        1 if w = d, and otherwise more. It is infinite if d = 0 < w at some state-action pair.

    Warns
    -----
    InputWarning
        If d is positive but under 1e-290 where w is positive. The result is then a lower bound.

    Examples
    --------
    >>> import psc_opt as psc
    >>> river = psc.load("river-swim")
    >>> round(psc.divergence(river, lambda state: "up", "uniform"), 2)
    78.45
    """
    policies = np.array([as_vector(cmp, target), as_vector(cmp, behaviour)])
    w, d = positive_occupancy(cmp, policies)
    value = float(divergences(w, d))
    if may_underflow(w, d) and value < np.inf and not np.array_equal(*policies):
        warn(f"this is only a lower bound: {too_rare(cmp, w, d)}")
    return value


@public
def policy_from_occupancy(cmp: CMP, w: Any) -> Policy:
    """The policy `pi(a|s) = w(s,a) / sum_b w(s,b)`, whose occupancy is `w`.

    `w` need not satisfy the flow equations, but then the policy's own occupancy differs.

    Parameters
    ----------
    cmp : CMP
        The MDP.
    w : array_like, or a Pyomo or cvxpy variable
        A finite number for each of `cmp.pairs`, not all 0. A variable's model must have been
        solved. Entries down to -1e-4 times the sum count as 0, and lower ones are refused.

    Returns
    -------
    Policy
        It makes the uniform choice in any state that `w` never visits.

    Examples
    --------
    >>> import psc_opt as psc
    >>> river = psc.load("river-swim:3")
    >>> psc.policy_from_occupancy(river, [0.125, 0.375, 0.5, 0, 0, 0])["0"]
    {'down': 0.25, 'up': 0.75}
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


def solved_values(x: Any) -> FloatArray:
    """The numbers in an array, or in a Pyomo or cvxpy variable or expression.

    Where there are none, as before a solve, the result is empty or holds NaN.
    """
    try:
        if hasattr(x, "is_indexed"):  # Pyomo
            return np.asarray([entry() for entry in x.values()], dtype=float)
        return np.asarray(getattr(x, "value", x), dtype=float)
    except (TypeError, ValueError):
        return np.empty(0)


def labelled(cmp: CMP, vector: FloatArray) -> Policy:
    """The `Policy` with these probabilities on the pairs, shape (n,)."""
    policy = Policy()
    for (state, action), probability in zip(cmp.pairs, vector.tolist(), strict=True):
        policy.setdefault(state, {})[action] = probability
    return policy


def is_placeholder(action: str, real: Container[str]) -> bool:
    """Whether the action is none of the `real` ones, but was made up for a state without any."""
    return action not in real and action.rstrip("_") in (ANY, STAY)


def as_vectors(cmp: CMP, policies: PoliciesLike, most: int = MAX_SET_POLICIES) -> FloatArray:
    """One policy or up to `most`, in any form, checked against the MDP. Shape (K, n)."""
    return np.array(each_policy(cmp, policies, lambda policy: as_vector(cmp, policy), most))


def each_policy(
    cmp: CMP, policies: PoliciesLike, read: Callable[[Any], Any], most: int
) -> list[Any]:
    """`read(policy)` for one policy or for each of a list, which may hold up to `most`.

    The size is checked before any policy is read. An error about a listed policy gives its index.
    """
    listed, was_list = as_list(cmp, policies)
    check_size(len(listed), most, "policies", "use fewer")
    entries = len(listed) * cmp.n_pairs
    check_size(entries, MAX_READ_ENTRIES, "probabilities in all policies", "use fewer policies")
    results = []
    for index, policy in enumerate(listed):
        try:
            results.append(read(policy))
        except InputError as error:
            prefix = f"policy {index}: " if was_list else ""
            raise InputError(f"{prefix}{error}") from error.__cause__
    return results


def as_vector(cmp: CMP, policy: PolicyLike) -> FloatArray:
    """A policy in any form, checked against the MDP, as a vector over the pairs."""
    vector, gaps = with_gaps(cmp, choices_of(cmp, policy))
    if gaps:
        state, action, _ = gaps[0]
        if action is None:
            raise InputError(f"the policy says nothing of state {cmp.states[state]!r}")
        refuse_action(cmp, cmp.states[state], action)
    return checked(cmp, vector)


def with_gaps(cmp: CMP, choices: Choices) -> tuple[FloatArray, list[Gap]]:
    """A policy's unchecked probabilities on the MDP's pairs, shape (n,), and each `Gap`."""
    if not isinstance(choices, Mapping):
        return choices, []
    given = by_state(cmp, choices)
    actions = set(cmp.actions)
    any_action = cmp.any_action
    n_actions = np.bincount(cmp.pair_state)
    vector = np.zeros(cmp.n_pairs)
    gaps: list[Gap] = []
    for index, (state, first) in enumerate(zip(cmp.states, cmp.first_pair, strict=True)):
        if cmp.pairs[first][1] == any_action or (state not in given and n_actions[index] == 1):
            vector[first] = 1
        elif state not in given:
            gaps.append((index, None, 1.0))
        else:
            choice = given[state] if isinstance(given[state], Mapping) else {label(given[state]): 1}
            for action, probability in relabelled(choice, actions).items():
                if (state, action) in cmp.pair_index:
                    vector[cmp.pair_index[state, action]] = _as_float(probability, state)
                elif probability != 0:
                    gaps.append((index, action, _as_float(probability, state)))
    return vector, gaps


def checked(cmp: CMP, vector: FloatArray) -> FloatArray:
    """The vector, divided by its sum in each state. It is refused unless it is nearly a policy."""
    bad = np.flatnonzero(~(vector >= 0))
    if bad.size:
        raise InputError(f"{cmp.describe_pair(bad[0])} has probability {vector[bad[0]]}")
    checked_sums(
        vector, cmp.pair_state, cmp.n_states, lambda s: f"the policy in state {cmp.states[s]!r}"
    )
    return vector / per_state(cmp, vector)[cmp.pair_state]


def _as_float(probability: Any, state: str) -> float:
    try:
        return float(probability)
    except (TypeError, ValueError, OverflowError):
        raise InputError(f"state {state!r}: {probability!r} is not a probability") from None
