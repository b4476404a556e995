"""A set of policies in the user's labels, from a file or from Python."""

from __future__ import annotations

import math
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from numbers import Real
from typing import Any, cast

import numpy as np

from psc_opt._util.arguments import public
from psc_opt._util.budget import Budget
from psc_opt._util.files import PathLike, read_json
from psc_opt._util.limits import MAX_PARAMETERS, MAX_SET_ENTRIES, MAX_SET_POLICIES, check_size
from psc_opt._util.types import BoolArray, FloatArray
from psc_opt.data.gaps import never_tried
from psc_opt.errors import InputError, warn
from psc_opt.io.policies import count_policies, warn_of_differences
from psc_opt.io.records import check_keys, is_list, naming, number
from psc_opt.io.return_constraints import limits_of
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.by_state import by_state, pair_named
from psc_opt.mdp.labelled.policies import as_vector, as_vectors
from psc_opt.mdp.labelled.policy_forms import PoliciesLike, PolicyLike
from psc_opt.mdp.labels import label_among, nearest
from psc_opt.sets.base import PolicyClass
from psc_opt.sets.finite import FiniteSet
from psc_opt.sets.from_rules import keeping
from psc_opt.sets.polytope import Polytope
from psc_opt.sets.softmax import SoftmaxClass

_KINDS = ("policies",), ("near", "epsilon", "forbid", "limits"), ("features", "bounds")
_KEYS = tuple(key for kind in _KINDS for key in kind)
_MAX_LOGIT = 300
"""Larger logits could make a probability underflow."""


@dataclass(frozen=True, kw_only=True, eq=False)
class PolicySet:
    """Policies to cover, or to log with. With no argument, it is every policy.

    Args:
        policies: Just these.
        near, epsilon: (1 - epsilon) near + epsilon anything.
        forbid: `{state: [action]}`, never to be taken. With `near`, it binds the epsilon part,
            and a set of logging policies is refused if `near` itself takes such an action.
        limits: `[{"reward": ..., "at_least": ..., "at_most": ...}]`, on expected returns. The
            reward defaults to the process's own. With `"relative_to": policy` they are on
            the return less that policy's. If the process is estimated, logging policies keep them
            in the real one, but with chance `"delta"`. `near`, `forbid` and `limits` combine.
        features, bounds: The softmax policies over `{state: {action: [number]}}`, with theta in
            the box `[[low, high]]`.
    """

    policies: PoliciesLike | None = None
    near: PolicyLike | None = None
    epsilon: float | None = None
    forbid: Mapping[Any, Any] | None = None
    limits: Sequence[Mapping[str, Any]] | None = None
    features: Mapping[Any, Mapping[Any, Any]] | None = None
    bounds: Sequence[Sequence[float]] | None = None
    _file: dict[str, Any] = field(default_factory=dict, init=False, repr=False)

    def __post_init__(self) -> None:
        given = [
            key.name for key in fields(self) if key.init and getattr(self, key.name) is not None
        ]
        kinds = [keys[0] for kind in _KINDS if (keys := [key for key in kind if key in given])]
        if len(kinds) > 1:
            raise InputError(
                f"{kinds[0]} and {kinds[1]} do not combine: near, forbid and limits do"
            )
        for first, second in ("near", "epsilon"), ("features", "bounds"):
            if (first in given) != (second in given):
                raise InputError(f"{first} and {second} go together, and only one is given")
        if self.epsilon is not None and not 0 <= number(self.epsilon, "epsilon") <= 1:
            raise InputError(f"epsilon must be from 0 to 1, not {self.epsilon}")

    @classmethod
    @public
    def load(cls, path: PathLike) -> PolicySet:
        """Read a JSON file whose keys are the arguments. Any file of policies serves as a list."""
        record = read_json(path)
        with naming(str(path)):
            if not isinstance(record, dict):
                raise InputError(f"expected an object with some of the keys {', '.join(_KEYS)}")
            if record and not record.keys() & {*_KEYS} and all(map(_is_choice, record.values())):
                raise InputError('this looks like one policy: write {"policies": [...]} around it')
            if "policies" not in record:
                check_keys(record, _KEYS)
            elif "format_version" not in record:
                for key in sorted(record.keys() - {*_KEYS, "gamma", "fingerprint", "names"}):
                    message = f"{path}: the key {key!r} was ignored{nearest(key, _KEYS)}"
                    warn(message)
            if empty := [key for key in _KEYS if record.get(key, ...) is None]:
                raise InputError(f"{empty[0]} is null: give it a value, or leave it out")
            found = cls(**{key: record[key] for key in _KEYS if key in record})
        found._file.update({key: record.get(key) for key in ("gamma", "fingerprint")}, path=path)
        return found

    def of(self, cmp: CMP, role: str, budget: Budget | None = None) -> PolicyClass:
        """The set for one process, for the package's own use. Messages begin with its `role`."""
        with naming(f"{role}, {self._file['path']}" if self._file else role):
            if self.policies is not None:
                found: PolicyClass = _listed(cmp, self.policies)
            elif self.features is not None:
                found = _feature_class(cmp, self.features, self.bounds)
            else:
                found = self._polytope(cmp, role, budget)
        if self._file:
            warn_of_differences(cmp, self._file, self._file["path"])
        return found

    def _polytope(self, cmp: CMP, role: str, budget: Budget | None) -> Polytope:
        with naming("near"):
            baseline = as_vector(cmp, "uniform" if self.near is None else self.near)
        with naming("forbid"):
            allowed = _allowed(cmp, {} if self.forbid is None else self.forbid)
        limits = limits_of(cmp, [] if self.limits is None else self.limits, role)
        epsilon = 1.0 if self.epsilon is None else float(self.epsilon)
        omega, rules = keeping(cmp, baseline, epsilon, allowed, limits, budget), []
        if (kept := ~allowed & omega.support).any():
            cause = f"{cmp.describe_pair(int(kept.argmax()))} is forbidden, but `near` takes it"
            if role == "logging":
                raise InputError(f"{cause}, and so would every logging policy: take it out of one")
            warn(f"{cause}: forbid binds only the epsilon part")
        if epsilon < 1:
            rules.append(f"within epsilon = {epsilon:g} of the baseline")
        part = " in the epsilon part" if kept.any() else ""
        if forbidden := int(np.count_nonzero(~allowed)):
            rules.append(f"with {forbidden:,} forbidden pair{'s' * (forbidden > 1)}{part}")
        if limits:
            rules.append(f"with a return of {', and one of '.join(map(str, limits))}")
        omega.name = f"every policy {', '.join(rules)}".strip()
        omega.ruled_out = {
            (label_among(state, cmp.declared_states), label_among(action, cmp.actions))
            for state, actions in (self.forbid or {}).items()
            for action in (actions if is_list(actions) else [actions])
        }
        omega.reward = limits[0].reward if limits else None
        return omega


SetLike = PolicySet | PoliciesLike | os.PathLike[str] | PolicyClass | None
"""A `PolicySet`, the path of its file, a list of policies, or None for every policy."""


def as_set(
    cmp: CMP, given: SetLike, role: str = "targets", budget: Budget | None = None
) -> PolicyClass:
    if given is None:
        return Polytope(cmp)
    if isinstance(given, Polytope | FiniteSet | SoftmaxClass):
        return given
    if isinstance(given, os.PathLike) or (isinstance(given, str) and given != "uniform"):
        given = PolicySet.load(given)
    elif isinstance(given, Mapping) and given.keys() & set(_KEYS) - set(cmp.declared_states):
        with naming(role):
            check_keys(given, _KEYS)
            given = PolicySet(**given)
    if not isinstance(given, PolicySet):
        given = PolicySet(policies=cast(PoliciesLike, given))
    return given.of(cmp, role, budget)


def as_targets(cmp: CMP, given: SetLike, budget: Budget | None = None) -> PolicyClass:
    """The policies that a bound is to hold for. None of them may rest on an untried action."""
    targets = as_set(cmp, given, budget=budget)
    if cmp.estimate is None or cmp.estimate.untried is not None:
        return targets
    reached = {cmp.base_states[state] for state in cmp.pair_state[targets.outer.support]}
    untried = never_tried(cmp, cmp.estimate)
    if targets.sample:  # A listed policy takes no such action where it has a choice.
        reached = {
            cmp.base_states[state]
            for state in cmp.pair_state[targets.sample.occupancies.any(axis=0)]
        }
        untried = {
            s: own for s, own in untried.items() if (s, cmp.any_action) in cmp.base.pair_index
        }
    reached.update(cmp.terminal)
    pairs = [
        (state, action)
        for state, actions in untried.items()
        for action in actions
        if state in reached and (state, action) not in targets.outer.ruled_out
    ]
    if pairs:
        raise InputError(
            f"the history never tries {len(pairs):,} pairs, such as state {pairs[0][0]!r}, action "
            f"{pairs[0][1]!r}, and a design depends on whether those are possible: give "
            "untried='pool' (--untried pool) if they are, or untried='drop' if they are not"
        )
    return targets


def _is_choice(value: object) -> bool:
    """Whether this could be what a policy does in a state."""
    shares = value.values() if isinstance(value, dict) else [value]
    return isinstance(value, str) or (bool(shares) and all(isinstance(x, Real) for x in shares))


def _listed(cmp: CMP, policies: PoliciesLike) -> FiniteSet:
    count = count_policies(policies)
    check_size(count, MAX_SET_POLICIES, "listed policies", "list a sample, or give a rule")
    check_size(count * cmp.n_pairs, MAX_SET_ENTRIES, "listed probabilities", "list fewer policies")
    return FiniteSet(cmp, as_vectors(cmp, policies))


def _allowed(cmp: CMP, forbid: Any) -> BoolArray:
    if not isinstance(forbid, Mapping):
        raise InputError("expected {state: [action, ...]}")
    allowed = np.ones(cmp.n_pairs, dtype=bool)
    for state, actions in by_state(cmp, forbid, strict=True).items():
        for action in actions if is_list(actions) else [actions]:
            if (pair := pair_named(cmp, state, action, strict=True)) is not None:
                allowed[pair] = False
    return allowed


def _feature_class(cmp: CMP, features: Any, bounds: Any) -> SoftmaxClass:
    with naming("bounds"):
        if not (
            is_list(bounds) and len(bounds) and all(is_list(b) and len(b) == 2 for b in bounds)
        ):
            raise InputError("expected [[low, high], ...], with a pair for each parameter")
        check_size(len(bounds), MAX_PARAMETERS, "parameters", "use fewer")
        low, high = np.array([[number(end, "each") for end in ends] for ends in bounds]).T
        if np.any(low > high):
            raise InputError(f"parameter {np.argmax(low > high)} has its low above its high")
    with naming("features"):
        table = _feature_table(cmp, features, len(low))
        if (largest := (np.abs(table) @ np.maximum(-low, high)).max()) > _MAX_LOGIT:
            raise InputError(f"a logit can reach {largest:g}, past {_MAX_LOGIT}: narrow the bounds")
    return SoftmaxClass(cmp, table, low, high)


def _feature_table(cmp: CMP, features: Any, count: int) -> FloatArray:
    if not (
        isinstance(features, Mapping) and all(isinstance(f, Mapping) for f in features.values())
    ):
        raise InputError("expected {state: {action: [number, ...]}}")
    entries = count * int(np.square(np.bincount(cmp.pair_state)).sum())
    check_size(entries, MAX_SET_ENTRIES, "differences of two actions' features", "use fewer")
    table = np.full((cmp.n_pairs, count), math.nan)
    table[(np.bincount(cmp.pair_state) == 1)[cmp.pair_state]] = 0
    for state, actions in by_state(cmp, features).items():
        for action, numbers in actions.items():
            pair, row = pair_named(cmp, state, action), numbers if is_list(numbers) else [numbers]
            if pair is None:
                continue
            if len(row) != count:
                raise InputError(
                    f"{cmp.describe_pair(pair)} has {len(row)}, and bounds has {count}"
                )
            table[pair] = [number(value, f"each of {cmp.describe_pair(pair)}") for value in row]
    if (missing := np.isnan(table[:, 0])).any():
        raise InputError(f"there are none for {cmp.describe_pair(int(missing.argmax()))}")
    return table
