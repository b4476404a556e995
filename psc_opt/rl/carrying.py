"""Policies on a log's process, which may have more states and actions than its user knew of."""

import warnings
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.errors import InputError, InputWarning
from psc_opt.mdp.action_lists import actions_by_state, is_action_list, is_flat
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.dynamics import STAY
from psc_opt.mdp.keys import relabelled
from psc_opt.mdp.labels import by_label, label_among, some_of
from psc_opt.mdp.moves import pairs_at, plain_pairs
from psc_opt.mdp.occupancy import policy_of
from psc_opt.mdp.policy import PoliciesLike, as_vectors, labelled
from psc_opt.mdp.widening import never_left, with_pairs
from psc_opt.rl.log import Log


def carried(log: Log, policies: PoliciesLike, role: str) -> tuple[Log, FloatArray]:
    """The policies as vectors, and the log on a process that has the actions which they take.

    In a new state of which a policy says nothing, it acts as the log does there.
    """
    try:
        return _carried(log, policies, role)
    except InputError as error:
        raise InputError(f"a {role} does not fit the process: {error}") from None


def _carried(log: Log, policies: PoliciesLike, role: str) -> tuple[Log, FloatArray]:
    model = log.model or log.cmp
    if log.model is None and model.estimate is None:
        return log, as_vectors(model, policies)
    known = set(model.states) - set(never_left(model))
    mappings = [_in_labels(log.cmp, model, one) for one in _one_by_one(log.cmp, model, policies)]
    if wanted := _untried(log.cmp, known, mappings):
        log = _moved(log, with_pairs(log.cmp, wanted))
    cmp, plain = log.cmp, plain_pairs(log.cmp)
    taken = np.bincount(plain[log.pair], minlength=plain.max() + 1)[plain]
    habit, ends = labelled(cmp, policy_of(cmp, taken.astype(float))), set(never_left(cmp))
    new = [
        (state, name)
        for state, name in zip(cmp.states, cmp.plain_states, strict=True)
        if state not in known and name not in ends
    ]
    silent: set[str] = set()
    for mapping in (mapping for mapping in mappings if mapping is not None):
        unnamed = [state for state, name in new if state not in mapping and name not in mapping]
        mapping |= {state: habit[state] for state in unnamed}
        silent.update(unnamed)
    if silent:
        message = f"a {role} says nothing of {some_of(sorted(silent))}, which only the log shows"
        warnings.warn(f"{message}: it was taken to act there as the log does", InputWarning, 2)
    return log, as_vectors(cmp, ["uniform" if one is None else one for one in mappings])


def _one_by_one(cmp: CMP, model: CMP, policies: Any) -> Sequence[Any]:
    """Arrays are over the model's states, but a history's lists of actions go by number."""
    policies = by_label(policies)
    if isinstance(policies, str | Mapping):
        return [policies]
    policies = [by_label(p) for p in policies] if isinstance(policies, Sequence) else policies
    if isinstance(policies, list) and any(_is_whole(policy) for policy in policies):
        return policies
    lists = [policies] if is_flat(policies) else policies
    if model.estimate and np.iterable(lists) and all(_lists_actions(cmp, one) for one in lists):
        return [actions_by_state(cmp, one) for one in lists]
    return list(as_vectors(model, policies))


def _lists_actions(cmp: CMP, entries: Any) -> bool:
    """And cannot be probabilities, as a row of a table or over the pairs."""
    floats = any(isinstance(entry, float) for entry in np.ravel(np.array(entries, dtype=object)))
    return is_action_list(cmp, entries) and not floats and len(entries) > len(cmp.actions)


def _is_whole(entry: Any) -> bool:
    """Whether an entry of a list can only be a policy, and not one state's action."""
    return isinstance(entry, Mapping) or (isinstance(entry, str) and entry == "uniform")


def _in_labels(cmp: CMP, model: CMP, policy: Any) -> dict[str, Any] | None:
    """Without the placeholder that a design plays where the model had none. None is uniform."""
    if isinstance(policy, str) and policy == "uniform":
        return None
    if not isinstance(policy, Mapping):
        policy = labelled(model, as_vectors(model, policy)[0])
    opened = set(never_left(model)) - set(never_left(cmp))
    return {
        state: choice
        for state, choice in relabelled(policy, set(cmp.declared_states)).items()
        if not (state in opened and _actions(cmp, choice) == [STAY])
    }


def _actions(cmp: CMP, choice: Any) -> list[str]:
    shares = choice if isinstance(choice, Mapping) else {label_among(choice, cmp.actions): 1}
    return [label_among(action, cmp.actions) for action, share in shares.items() if share != 0]


def _untried(
    cmp: CMP, known: set[str], mappings: list[dict[str, Any] | None]
) -> set[tuple[str, str]]:
    """What the policies do that no step has shown, where the process cannot rule it out."""
    plain = dict(zip(cmp.states, cmp.plain_states, strict=True)) | {s: s for s in cmp.plain_states}
    closed = {*never_left(cmp), *(() if cmp.estimate else (plain.get(s) for s in known))}
    pairs = {
        (plain[state], action)
        for mapping in mappings
        for state, choice in (mapping or {}).items()
        if state in plain and plain[state] not in closed
        for action in _actions(cmp, choice)
        if action in cmp.actions
    }
    return pairs.difference((cmp.whole or cmp).pairs)


def _moved(log: Log, cmp: CMP) -> Log:
    """The same log on a process with the same states and more pairs."""
    old = log.cmp
    place = pairs_at(cmp, old.pair_state, old.pair_action)
    policies, function = np.zeros((len(log.policies), cmp.n_pairs)), None
    policies[:, place] = log.policies
    if log.reward_function is not None:  # A new pair pays the mean of its state's others.
        function = (np.bincount(old.pair_state, log.reward_function) / np.bincount(old.pair_state))[
            cmp.pair_state
        ]
        function[place] = log.reward_function
    changes: dict[str, Any] = {"policies": policies, "reward_function": function}
    return replace(log, cmp=cmp, model=log.model or old, pair=place[log.pair], **changes)
