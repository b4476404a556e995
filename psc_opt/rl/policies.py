"""Align a user's policies with a log's MDP, which may have states and actions that they lack."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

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
class AlignedPolicy:
    """A policy as probabilities over the pairs of a log's MDP.

    An action that no step shows in a state behaves like that state's other actions together. So
    its probability is shared among those actions in proportion to their logged steps.
    """

    vector: FloatArray
    """Shape (n,)."""
    untried: FloatArray
    """The part of `vector` that stands in for actions which no step shows."""


def align_policies(
    log: Log, policies: Any, role: Literal["target", "logging policy"]
) -> list[AlignedPolicy]:
    """Read one policy or several, in any form, onto `log.cmp`. Messages name the `role`.

    In a state that only the log shows, a policy that says nothing acts as the log does, with a
    warning.
    """
    aligner = _Aligner(log)
    most = MAX_POLICIES if role == "target" else MAX_SET_POLICIES
    try:
        is_sequence = isinstance(policies, list | tuple | np.ndarray) and np.iterable(policies)
        is_nested = is_sequence and len(policies) > 0 and not is_flat(policies)
        first = policies[0] if is_nested else policies
        aligned = each_policy(aligner.mdp_of(first), policies, aligner.align, most)
    except InputError as error:
        raise InputError(f"a {role} does not fit the process: {error}") from error.__cause__
    if aligner.unnamed_states:
        warn(
            f"a {role} says nothing of {some_of(sorted(aligner.unnamed_states))}, which only the "
            "log shows: it was taken to act there as the log does"
        )
    return aligned


class _Aligner:
    """Aligns policies that were written for the model: the MDP that the log was read against.

    `unnamed_states` collects the new states for which some policy gave no action.
    """

    def __init__(self, log: Log) -> None:
        self._cmp = log.cmp
        self._model = log.model or log.cmp
        self._model_states = acting_states(self._model)
        base_pair, counts = base_pairs(log.cmp), log.transition_counts
        taken = np.bincount(base_pair[counts.pair], counts.weight, base_pair.max() + 1)
        self._as_logged = policy_of(log.cmp, taken[base_pair].astype(float))
        self.unnamed_states: set[str] = set()

    def mdp_of(self, policy: Any) -> CMP:
        """The MDP whose states or pairs the entries of `policy` refer to: the log's or the model.

        A flat array refers to the model, unless it only fits as an action for each logged state.
        """
        if is_by_label(policy):
            return self._cmp
        if not is_flat(policy):
            return self._cmp if self._model.estimate else self._model
        fits_the_log = len(policy) != self._model.n_pairs and is_action_list(self._cmp, policy)
        return self._cmp if fits_the_log else self._model

    def align(self, policy: Any) -> AlignedPolicy:
        """Read one policy. Refuses an action that a stated model, or the whole log, lacks."""
        cmp = self._cmp
        if cmp is self._model and cmp.estimate is None:
            return AlignedPolicy(as_vector(cmp, policy), np.zeros(cmp.n_pairs))
        own_mdp = self.mdp_of(policy)
        choices = choices_of(own_mdp, policy)
        if own_mdp is not cmp and not isinstance(choices, Mapping):
            choices = labelled(own_mdp, choices)
        vector, gaps = with_gaps(cmp, choices)
        # By state, the probability of no stated action, and of actions that no step shows.
        unnamed, untried = np.zeros((2, cmp.n_states))
        for state, action, probability in gaps:
            is_new = cmp.base_states[state] not in self._model_states
            if is_new and (action is None or is_placeholder(action, cmp.actions)):
                unnamed[state] += probability
                self.unnamed_states.add(cmp.states[state])
            elif action is None:
                vector[self._only_pair(state)] = 1
            elif not is_new and self._model.estimate is None:
                refuse_action(self._model.base, cmp.base_states[state], action)
            elif action not in cmp.actions:
                refuse_action(cmp, cmp.states[state], action)
            else:
                untried[state] += probability
        vector = vector + self._as_logged * (unnamed + untried)[cmp.pair_state]
        return AlignedPolicy(checked(cmp, vector), self._as_logged * untried[cmp.pair_state])

    def _only_pair(self, state: int) -> int:
        """The pair of the model's one action in a state that a policy leaves out."""
        cmp = self._cmp
        actions = [a for s, a in self._model.base.pairs if s == cmp.base_states[state]]
        if len(actions) > 1:
            raise InputError(f"the policy says nothing of state {cmp.states[state]!r}")
        return cmp.pair_index[cmp.states[state], actions[0]]
