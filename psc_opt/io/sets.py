"""`PolicySet`, a user's description of a set of policies, and its conversion for a given MDP."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from numbers import Real
from typing import Any, cast

import numpy as np

from psc_opt._util.arguments import public
from psc_opt._util.budget import Budget
from psc_opt._util.files import PathLike, read_json
from psc_opt._util.limits import MAX_SET_ENTRIES, MAX_SET_POLICIES, check_size
from psc_opt._util.types import BoolArray
from psc_opt.data.gaps import never_tried
from psc_opt.errors import InputError, warn
from psc_opt.io.features import softmax_class_of
from psc_opt.io.json_checks import as_list, check_keys, errors_about, finite_number
from psc_opt.io.policies import count_policies, warn_if_made_for_another_mdp
from psc_opt.io.return_constraints import return_constraints_of
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.by_state import by_state, pair_named
from psc_opt.mdp.labelled.policies import as_vector, as_vectors
from psc_opt.mdp.labelled.policy_forms import PoliciesLike, PolicyLike
from psc_opt.mdp.labels import label_among, nearest
from psc_opt.mdp.transitions import EmpiricalModel
from psc_opt.sets.base import PolicyClass
from psc_opt.sets.finite import FiniteSet
from psc_opt.sets.from_rules import polytope_from_rules
from psc_opt.sets.polytope import Polytope
from psc_opt.sets.softmax import SoftmaxClass

_KEYS_BY_KIND = ("policies",), ("near", "epsilon", "forbid", "limits"), ("features", "bounds")
_KEYS = tuple(key for keys in _KEYS_BY_KIND for key in keys)


@dataclass(frozen=True, kw_only=True, eq=False)
class PolicySet:
    """A set of policies: the `targets=` to cover, or the `logging=` policies to choose from.

    There are three kinds, which do not combine: a list (`policies`), rules (any of `near`,
    `forbid` and `limits` together), and a softmax class (`features`). With no argument, the set
    is every policy. All arguments are keywords.

    States and actions are checked when the set is used with an MDP. An unknown one is then refused,
    with the nearest spelling, and so is a set that turns out to be empty. With a horizon, a state's
    entry holds at every step that has no entry `STATE@STEP` of its own.

    Attributes
    ----------
    policies : list of policies, optional
        Just these policies, and not their mixtures. At most 10,000, with 20 million probabilities
        in all. From a list of logging policies the set-cover ILP chooses, whatever the method.
    near : policy, optional
        A baseline. The set is `(1 - epsilon) near + epsilon anything`, state by state.
    epsilon : float, optional
        From 0 to 1. It is given exactly when `near` is.
    forbid : mapping, optional
        `{state: [action, ...]}`: actions that are never taken. If every action of a state is
        forbidden, so are the actions that may lead there, with a warning. If `near` takes a
        forbidden action, a set of logging policies is refused. In a set of targets, `forbid` then
        binds only the epsilon part, with a warning. For an estimated MDP, `forbid` may name a
        number that the logs lack, but no other unknown label.
    limits : list of mappings, optional
        Up to 16 constraints on expected returns, each with these keys:

        - `at_least`, `at_most`: the minimum and the maximum return. At least one is needed.
        - `reward`: `{state: {action: reward}}`, `{state: reward}`, an (S, A) table or a vector
          over the state-action pairs. By default it is the MDP's own reward.
        - `relative_to`: a policy. The constraint is then on the return less that policy's.
        - `delta`: if the MDP is estimated, a constraint on logging policies is tightened until it
          holds in the real MDP with a probability of about `1 - delta`. That level rests on normal
          errors, and is not proven. `delta` is at most 0.5, and 0.05 by default.
        - `on_estimate`: if True, the constraint is on the estimate itself, as it always is for
          targets. `delta` and `on_estimate` exclude each other, and are refused unless the set is
          one of logging policies in an estimated MDP.

        A constraint that no policy meets is refused, with the best return that can be had. So is
        one that leaves no room, as when `at_least` equals `at_most`. But `"at_most": 0` on a reward
        that is never negative is accepted, and forbids the state-action pairs that pay.
    features : mapping, optional
        `{state: {action: [number, ...]}}`. The set is the policies whose probabilities are in
        proportion to `exp(features(s, a) . theta)`. Every state-action pair needs features, unless
        its action is the state's only one. As targets, a class of over 3 parameters is bounded
        through a larger set that contains it.
    bounds : list of pairs, optional
        `[[low, high], ...]`: the range of each of up to 1,000 parameters theta. It is given exactly
        when `features` is. The box must keep every logit within 300 of 0.
    loaded_from : dict
        No argument. After `PolicySet.load`, the file's `path`, `gamma` and `fingerprint`.

    Examples
    --------
    The policies near "always swim up" are far easier to cover than all policies are:

    >>> import psc_opt as psc
    >>> river = psc.load("river-swim")
    >>> today = dict.fromkeys(river.states, "up")
    >>> nearby = psc.PolicySet(near=today, epsilon=0.2)
    >>> round(psc.compress(river, k=1, targets=nearby).z_upper, 1)
    1.3

    A logging policy that must earn a return of 200:

    >>> safe = psc.PolicySet(limits=[{"reward": {"5": {"up": 100}}, "at_least": 200}])
    >>> result = psc.compress(river, k=1, targets=nearby, logging=safe)
    >>> round(result.z_upper, 1), round(result.returns[0])
    (1.7, 200)
    """

    policies: PoliciesLike | None = None
    near: PolicyLike | None = None
    epsilon: float | None = None
    forbid: Mapping[Any, Any] | None = None
    limits: Sequence[Mapping[str, Any]] | None = None
    features: Mapping[Any, Mapping[Any, Any]] | None = None
    bounds: Sequence[Sequence[float]] | None = None
    loaded_from: dict[str, Any] = field(default_factory=dict, init=False, repr=False)

    def __post_init__(self) -> None:
        given = {key for key in _KEYS if getattr(self, key) is not None}
        given_by_kind = [[key for key in keys if key in given] for keys in _KEYS_BY_KIND]
        one_of_each_kind = [keys[0] for keys in given_by_kind if keys]
        if len(one_of_each_kind) > 1:
            first, second = one_of_each_kind[:2]
            raise InputError(f"{first} and {second} do not combine: near, forbid and limits do")
        for first, second in ("near", "epsilon"), ("features", "bounds"):
            if (first in given) != (second in given):
                raise InputError(f"{first} and {second} go together, and only one is given")
        if self.epsilon is not None and not 0 <= finite_number(self.epsilon, "epsilon") <= 1:
            raise InputError(f"epsilon must be from 0 to 1, not {self.epsilon}")

    @classmethod
    @public
    def load(cls, path: PathLike) -> PolicySet:
        """Read a set of policies from a JSON file.

        Parameters
        ----------
        path : str or path
            A JSON object whose keys are the arguments of `PolicySet`. An unknown key or a null
            value is refused. But any file with the key `policies` serves as a list, a saved
            `Result` included.

        Returns
        -------
        PolicySet
            The set. If the file records a `gamma` or a `fingerprint`, using the set with an MDP
            that has another gives a warning.

        Examples
        --------
        >>> from pathlib import Path
        >>> import psc_opt as psc
        >>> _ = Path("nearby.json").write_text('{"near": "uniform", "epsilon": 0.2}')
        >>> psc.PolicySet.load("nearby.json").epsilon
        0.2
        """
        record = read_json(path)
        with errors_about(path):
            _check_record(record, path)
            policy_set = cls(**{key: record[key] for key in _KEYS if key in record})
        policy_set.loaded_from.update(
            path=path, gamma=record.get("gamma"), fingerprint=record.get("fingerprint")
        )
        return policy_set


SetLike = PolicySet | PoliciesLike | os.PathLike[str] | PolicyClass | None
"""A `PolicySet`, the path of its file, a list of policies, or None for every policy."""


def as_set(
    cmp: CMP, given: SetLike, role: str = "targets", budget: Budget | None = None
) -> PolicyClass:
    """Any `SetLike`, or a mapping with the keys of a `PolicySet`, as a set of policies of `cmp`.

    `role` is "targets" or "logging". `budget` bounds the time to find a Slater point of the return
    constraints.
    """
    if given is None:
        return Polytope(cmp)
    if isinstance(given, Polytope | FiniteSet | SoftmaxClass):
        return given
    set_keys = set(_KEYS).difference(cmp.declared_states)  # A policy's keys are states.
    if isinstance(given, PolicySet):
        policy_set = given
    elif isinstance(given, os.PathLike) or (isinstance(given, str) and given != "uniform"):
        policy_set = PolicySet.load(given)
    elif isinstance(given, Mapping) and given.keys() & set_keys:
        with errors_about(role):
            check_keys(given, _KEYS)
            policy_set = PolicySet(**given)
    else:
        policy_set = PolicySet(policies=cast(PoliciesLike, given))
    return _for_mdp(policy_set, cmp, role, budget)


def as_targets(cmp: CMP, given: SetLike, budget: Budget | None = None) -> PolicyClass:
    """Like `as_set`, for the target policies of a bound.

    In an estimated MDP, they are refused if they depend on an action that the logs never try, and
    the user has not said with `untried` whether such an action is possible.
    """
    targets = as_set(cmp, given, budget=budget)
    if cmp.estimate is None or cmp.estimate.untried is not None:
        return targets
    if pairs := _untried_pairs(cmp, cmp.estimate, targets):
        state, action = pairs[0]
        raise InputError(
            f"the log never tries {len(pairs):,} pairs, such as state {state!r}, action "
            f"{action!r}, and the result depends on whether those are possible: give "
            "untried='pool' (--untried pool) if they are, or untried='drop' if they are not"
        )
    return targets


def _for_mdp(policy_set: PolicySet, cmp: CMP, role: str, budget: Budget | None) -> PolicyClass:
    """The set as a list, a softmax class or a polytope. Errors begin with its `role`."""
    file = policy_set.loaded_from
    policy_class: PolicyClass
    with errors_about(f"{role}, {file['path']}" if file else role):
        if policy_set.policies is not None:
            policy_class = _finite_set(cmp, policy_set.policies)
        elif policy_set.features is not None:
            policy_class = softmax_class_of(cmp, policy_set.features, policy_set.bounds)
        else:
            policy_class = _polytope(policy_set, cmp, role, budget)
    if file:
        warn_if_made_for_another_mdp(cmp, file, file["path"])
    return policy_class


def _polytope(policy_set: PolicySet, cmp: CMP, role: str, budget: Budget | None) -> Polytope:
    """The occupancies of the policies that obey `near`, `forbid` and `limits`."""
    forbid = {} if policy_set.forbid is None else policy_set.forbid
    epsilon = 1.0 if policy_set.epsilon is None else float(policy_set.epsilon)
    with errors_about("near"):
        baseline = as_vector(cmp, "uniform" if policy_set.near is None else policy_set.near)
    with errors_about("forbid"):
        forbidden = _forbidden_pairs(cmp, forbid)
    constraints = return_constraints_of(
        cmp, [] if policy_set.limits is None else policy_set.limits, role
    )
    polytope = polytope_from_rules(cmp, baseline, epsilon, ~forbidden, constraints, budget)

    taken_anyway = forbidden & polytope.support
    if taken_anyway.any():
        pair = cmp.describe_pair(int(taken_anyway.argmax()))
        cause = f"{pair} is forbidden, but `near` takes it"
        if role == "logging":
            raise InputError(f"{cause}, and so would every logging policy: take it out of one")
        warn(f"{cause}: forbid binds only the epsilon part")

    rules = []
    if epsilon < 1:
        rules.append(f"within epsilon = {epsilon:g} of the baseline")
    if n_forbidden := int(np.count_nonzero(forbidden)):
        noun = "pairs" if n_forbidden > 1 else "pair"
        scope = " in the epsilon part" if taken_anyway.any() else ""
        rules.append(f"with {n_forbidden:,} forbidden {noun}{scope}")
    if constraints:
        rules.append(f"with a return of {', and one of '.join(map(str, constraints))}")
    polytope.name = f"every policy {', '.join(rules)}".strip()
    polytope.ruled_out = {
        (label_among(state, cmp.declared_states), label_among(action, cmp.actions))
        for state, actions in forbid.items()
        for action in as_list(actions)
    }
    polytope.reward = constraints[0].reward if constraints else None
    return polytope


def _untried_pairs(
    cmp: CMP, estimate: EmpiricalModel, targets: PolicyClass
) -> list[tuple[str, str]]:
    """The labels of the state-action pairs that the logs never try, and that a target may take."""
    untried = never_tried(cmp, estimate)
    reached_pairs = targets.outer.support
    if targets.sample:  # A listed policy takes an untried action only where none was tried.
        reached_pairs = targets.sample.occupancies.max(axis=0) > 0
        untried = {
            state: actions
            for state, actions in untried.items()
            if (state, cmp.any_action) in cmp.base.pair_index
        }
    reached = {cmp.base_states[state] for state in cmp.pair_state[reached_pairs]}
    reached.update(cmp.terminal)
    return [
        (state, action)
        for state, actions in untried.items()
        for action in actions
        if state in reached and (state, action) not in targets.outer.ruled_out
    ]


def _check_record(record: Any, path: PathLike) -> None:
    """Refuse JSON that describes no set. Beside `policies`, an unknown key only gets a warning."""
    if not isinstance(record, dict):
        raise InputError(f"expected an object with some of the keys {', '.join(_KEYS)}")
    if record and record.keys().isdisjoint(_KEYS) and all(map(_is_choice, record.values())):
        raise InputError('this looks like one policy: write {"policies": [...]} around it')
    if "policies" not in record:
        check_keys(record, _KEYS)
    elif "format_version" not in record:  # A saved result has many other keys.
        for key in sorted(record.keys() - {*_KEYS, "gamma", "fingerprint", "names"}):
            warn(f"{path}: the key {key!r} was ignored{nearest(key, _KEYS)}")
    for key in _KEYS:
        if key in record and record[key] is None:
            raise InputError(f"{key} is null: give it a value, or leave it out")


def _is_choice(value: object) -> bool:
    """Whether this could be a policy's entry for a state: an action, or actions' probabilities."""
    if isinstance(value, dict):
        return bool(value) and all(isinstance(probability, Real) for probability in value.values())
    return isinstance(value, str | Real)


def _finite_set(cmp: CMP, policies: PoliciesLike) -> FiniteSet:
    """A list of policies, whose size is checked before they are converted."""
    count = count_policies(policies)
    check_size(count, MAX_SET_POLICIES, "listed policies", "list a sample, or give a rule")
    check_size(count * cmp.n_pairs, MAX_SET_ENTRIES, "listed probabilities", "list fewer policies")
    return FiniteSet(cmp, as_vectors(cmp, policies))


def _forbidden_pairs(cmp: CMP, forbid: Any) -> BoolArray:
    """For each state-action pair, whether `{state: [action, ...]}` names it."""
    if not isinstance(forbid, Mapping):
        raise InputError("expected {state: [action, ...]}")
    forbidden = np.zeros(cmp.n_pairs, dtype=bool)
    for state, actions in by_state(cmp, forbid, strict=True).items():
        for action in as_list(actions):
            pair = pair_named(cmp, state, action, strict=True)
            if pair is not None:
                forbidden[pair] = True
    return forbidden
