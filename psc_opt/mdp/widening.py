"""A process with room for steps that it did not expect: new states, actions, moves and starts."""

from collections.abc import Collection, Mapping
from dataclasses import replace

import numpy as np

from psc_opt._types import BoolArray, FloatArray, IntArray
from psc_opt.limits import MAX_GAMMA
from psc_opt.mdp.cmp import CMP, assemble
from psc_opt.mdp.dynamics import STAY, absorbing
from psc_opt.mdp.episodes import with_episodes
from psc_opt.mdp.estimation import from_tally, pooled
from psc_opt.mdp.moves import tally_of
from psc_opt.mdp.outcomes import END, UNKNOWN, Outcomes, Tally, places

_TRACE = 1e-9
"""The chance of a new start: enough to reach it, and too little to change a return."""


def widened(cmp: CMP, seen: Tally, starts: Collection[str]) -> CMP:
    """`cmp` itself if it allows all that was `seen`, or else a process that does.

    A new move gets its share of its pair's steps. A new pair also gets one step like its state's
    others, and in a new state one that ends the episode, so that no policy is trapped there.
    """
    states = (*cmp.declared_states, *_new(seen.states, cmp.declared_states))
    actions = (*cmp.actions, *_new(seen.actions, cmp.actions))
    model, seen = tally_of(cmp).relabelled(states, actions), seen.relabelled(states, actions)
    steps = seen.outcomes.merged()
    new_pair = ~np.isin(steps.pair, model.outcomes.pair)
    new_move = (steps.target != UNKNOWN) & ~_allowed(cmp, model, steps)
    start = _start_of(cmp)
    if not (new_pair.any() or new_move.any() or _new(starts, start)):
        return cmp

    left = np.isin(model.state, seen.state) & np.isin(model.state, places(never_left(cmp), states))
    old, size = model.outcomes[~left], len(states) * len(actions)
    new_move |= (steps.target != UNKNOWN) & ~np.isin(steps.pair, old.pair)
    in_new_state = ~np.isin(steps.pair // len(actions), old.pair // len(actions))
    ends = steps[in_new_state].normalised()
    moves = (
        old.scaled(steps[~new_move].totals(size)[old.pair] + 1)
        + steps[new_move]
        + replace(ends, target=np.full(len(ends), END))
    )
    moves += pooled(Tally(states, actions, moves), np.unique(steps.pair[new_pair]))
    start = dict.fromkeys(starts, _TRACE) | start
    return _rebuilt(cmp, Tally(states, actions, moves.merged()).with_named_end(), start)


def with_pairs(cmp: CMP, pairs: Collection[tuple[str, str]]) -> CMP:
    """Each of these plain states gains an action, which behaves like its others together."""
    tally = tally_of(cmp)
    states, actions = zip(*pairs, strict=True)
    keys = places(states, tally.states) * len(tally.actions) + places(actions, tally.actions)
    moves = tally.outcomes + pooled(tally, np.unique(keys))
    wider = replace(tally, outcomes=moves).relabelled(cmp.declared_states, tally.actions)
    return _rebuilt(cmp, wider, _start_of(cmp))


def never_left(cmp: CMP) -> list[str]:
    """The states for which the source had no action."""
    whole = cmp.whole or cmp
    alone = absorbing(whole) & (np.bincount(whole.pair_state) == 1)
    labels = (whole.pairs[pair] for pair in whole.first_pair[alone])
    return [state for state, action in labels if action == STAY]


def _new(names: Collection[str], known: Collection[str]) -> list[str]:
    old = set(known)
    return [name for name in names if name not in old]


def _start_of(cmp: CMP) -> dict[str, float]:
    whole = cmp.whole or cmp
    return {whole.states[state]: whole.start[state] for state in np.flatnonzero(whole.start)}


def _allowed(cmp: CMP, model: Tally, steps: Outcomes) -> BoolArray:
    """END stands for any terminal or absorbing state."""
    whole, moves = cmp.whole or cmp, model.outcomes
    names = [*cmp.terminal, *(whole.states[end] for end in np.flatnonzero(absorbing(whole)))]
    ending = moves.pair[np.isin(moves.target, places(names, model.states))]

    def keys(rows: Outcomes) -> IntArray:
        return rows.pair * len(model.states) + rows.target

    listed = np.isin(keys(steps), keys(moves))
    return np.where(steps.target == END, np.isin(steps.pair, ending), listed)


def _rebuilt(cmp: CMP, tally: Tally, start: Mapping[str, float]) -> CMP:
    vector: FloatArray = np.array([start.get(state, 0.0) for state in tally.states])
    dynamics = replace(from_tally(tally, cmp.rewards is not None), estimate=cmp.estimate)
    gamma = min(cmp.gamma, MAX_GAMMA)
    whole = assemble(dynamics, vector / vector.sum(), gamma, cmp.name, tally.states)
    if not cmp.episodic:
        return whole
    return with_episodes(whole, set(cmp.terminal) - set(never_left(cmp)), cmp.horizon, cmp.gamma)
