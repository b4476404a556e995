"""Policies on a log's process, which may have more states and actions than its user knew of."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from psc_opt._util.limits import MAX_POLICIES, MAX_SET_POLICIES
from psc_opt._util.types import FloatArray
from psc_opt.errors import InputError, warn
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.action_lists import acting_states, is_action_list, is_flat
from psc_opt.mdp.labelled.by_state import refuse_action
from psc_opt.mdp.labelled.policies import (
    as_vector,
    checked,
    each_policy,
    is_placeholder,
    labelled,
    with_gaps,
)
from psc_opt.mdp.labelled.policy_forms import choices_of, is_by_label
from psc_opt.mdp.labels import some_of
from psc_opt.mdp.occupancy import policy_of
from psc_opt.mdp.transition_rows import base_pairs
from psc_opt.rl.log import Log


@dataclass(frozen=True)
class PolicyOnLog:
    """An action that no step shows behaves like its state's others together.

    So its chance is shared among the pairs of that state as the log's steps are.
    """

    vector: FloatArray
    untried: FloatArray
    """The part of `vector` that stands in for such actions."""


def policies_on(log: Log, policies: Any, role: str) -> list[PolicyOnLog]:
    """In a state that only the log shows, a policy that says nothing acts as the log does."""
    reader = _Reader(log)
    try:
        nested = isinstance(policies, list | tuple | np.ndarray) and np.iterable(policies)
        first = policies[0] if nested and len(policies) and not is_flat(policies) else policies
        found = each_policy(
            reader.process_of(first),
            policies,
            reader.read,
            MAX_POLICIES if role == "target" else MAX_SET_POLICIES,
        )
    except InputError as error:
        raise InputError(f"a {role} does not fit the process: {error}") from error.__cause__
    if reader.silent:
        message = (
            f"a {role} says nothing of {some_of(sorted(reader.silent))}, which only the log shows"
        )
        warn(f"{message}: it was taken to act there as the log does")
    return found


class _Reader:
    def __init__(self, log: Log) -> None:
        self._cmp, self._model = log.cmp, log.model or log.cmp
        self._known = acting_states(self._model)
        base = base_pairs(log.cmp)
        taken = np.bincount(base[log.seen.pair], log.seen.weight, base.max() + 1)[base]
        self._habit = policy_of(log.cmp, taken.astype(float))
        self.silent: set[str] = set()

    def process_of(self, policy: Any) -> CMP:
        """A flat array is over the model's states or pairs, unless it has the log's states."""
        if is_by_label(policy) or not is_flat(policy):
            return self._cmp if is_by_label(policy) or self._model.estimate else self._model
        fits = len(policy) != self._model.n_pairs and is_action_list(self._cmp, policy)
        return self._cmp if fits else self._model

    def read(self, policy: Any) -> PolicyOnLog:
        cmp, untried = self._cmp, np.zeros(self._cmp.n_states)
        if cmp is self._model and cmp.estimate is None:
            return PolicyOnLog(as_vector(cmp, policy), np.zeros(cmp.n_pairs))
        choices = choices_of(process := self.process_of(policy), policy)
        if process is not cmp and not isinstance(choices, Mapping):
            choices = labelled(process, choices)
        (vector, gaps), unsaid = with_gaps(cmp, choices), np.zeros(cmp.n_states)
        for state, action, chance in gaps:
            name, new = cmp.states[state], cmp.base_states[state] not in self._known
            if new and (action is None or is_placeholder(action, cmp.actions)):
                unsaid[state] += chance
                self.silent.add(name)
            elif action is None:
                vector[self._only_pair(state)] = 1
            elif not new and self._model.estimate is None:
                refuse_action(self._model.base, cmp.base_states[state], action)
            elif action not in cmp.actions:
                refuse_action(cmp, name, action)
            else:
                untried[state] += chance
        vector = vector + self._habit * (unsaid + untried)[cmp.pair_state]
        return PolicyOnLog(checked(cmp, vector), self._habit * untried[cmp.pair_state])

    def _only_pair(self, state: int) -> int:
        """A policy may leave out a state in which the model has one action."""
        cmp = self._cmp
        own = [a for s, a in self._model.base.pairs if s == cmp.base_states[state]]
        if len(own) > 1:
            raise InputError(f"the policy says nothing of state {cmp.states[state]!r}")
        return cmp.pair_index[cmp.states[state], own[0]]
