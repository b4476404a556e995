"""Decide which logged episodes ended, and which were cut off. No other module decides this.

| The log shows | Reading |
|---|---|
| a flag for termination | Flagged steps ended. Any other last step was cut off. |
| the last step of a horizon | It says nothing about ending. |
| no flags, and one length | cut off |
| no flags and several lengths, or `done` that may be a time limit | refused, unless settled |

The user settles the last case with `episodic`, a discount of 1 or a horizon. So does a stated
model, which is an MDP that was given and not estimated.

Where episodes pile up at the greatest length, that length is a time limit. Which of those episodes
ended there is then not known, so all their last steps are CENSORED: to keep only some of them would
bias the probability of an end.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.data.dataset import Dataset
from psc_opt.errors import InputError
from psc_opt.mdp.transitions import CENSORED, END, UNKNOWN, flagged

_PILE_UP = 1e-3
"""Episodes have met a time limit if the probability that they all end together is under this."""
_DEAD_END_ARRIVALS = 30
"""Cut-offs are no likely reason why a state is entered this often and never left."""
_DEVIATIONS = 3
"""How many standard deviations more episodes may stop early than a stated model expects."""

_SETTLE = (
    "say that they ended with episodic=True (--episodic), or that they were cut off with "
    "episodic=False (--no-episodic), or add the columns terminated and truncated"
)


@dataclass(frozen=True, eq=False)
class Unsettled:
    """One table's steps and flags, before it is decided which episodes ended."""

    steps: Dataset
    """Each `next_state` is a state or UNKNOWN, or CENSORED where a convention says so."""
    flag: Literal["terminated", "done"] | None
    """The kind of flag for an end that the table has. `done` is also set at a time limit."""
    ended: BoolArray
    """Whether each step has that flag set."""
    cut: BoolArray
    """Whether each step is marked as cut off."""
    ordered: bool
    """Whether the steps are in episodes, and so have times."""
    where: Callable[[int], str]
    """Names the file and line of a step, for a message."""


@dataclass(frozen=True, eq=False)
class KnownEnds:
    """What the user and the model say about ends, apart from a table's flags."""

    episodic: bool | None
    """Whether episodes that stop without a flag ended. None if the user has not said."""
    horizon: int | None
    acted: BoolArray
    """For each state, whether some table or the model takes a step there."""
    final: BoolArray
    """For each state, whether entering it ends an episode."""
    ending: Callable[[Dataset], FloatArray] | None = None
    """If there is a stated model, gives each step's probability of ending its episode."""


def settled(table: Unsettled, known: KnownEnds) -> tuple[Dataset, BoolArray]:
    """Return the steps with their final `next_state`, and whether each step ended its episode.

    Raises `InputError` if the table has two readings, and `known` does not choose between them.
    """
    steps = table.steps
    censored = steps.next_state == CENSORED
    if table.ordered and known.horizon and steps.step.max() == known.horizon - 1:
        censored |= steps.step == known.horizon - 1
    ended = (table.ended | flagged(steps.next_state, known.final)) & ~censored
    presumed = np.zeros(len(steps), dtype=bool)
    if table.flag == "done" and table.ordered and _done_is_a_time_limit(table, known, ended):
        censored |= steps.step == steps.step.max()
    elif table.flag is None:
        stops = (steps.next_state == UNKNOWN) | flagged(steps.next_state, ~known.acted)
        stops &= ~(ended | censored | table.cut)
        if known.ending is not None and not table.ordered:
            # Against a stated model, a single step without a next state is only a gap.
            stops &= steps.next_state != UNKNOWN
        if stops.any():
            read_stops = _stops_without_a_model if known.ending is None else _stops_with_a_model
            presumed, at_time_limit = read_stops(table, known, ended, stops)
            censored |= at_time_limit
    ended = (ended | presumed) & ~censored
    # A terminated step keeps its next state only if no step is ever taken there.
    unnamed = ended & ~flagged(steps.next_state, ~known.acted)
    next_state = np.where(censored, CENSORED, np.where(unnamed, END, steps.next_state))
    presumed_ends = bool((presumed & ended).any())
    return replace(steps, next_state=next_state, presumed_ends=presumed_ends), ended


def _done_is_a_time_limit(table: Unsettled, known: KnownEnds, done: BoolArray) -> bool:
    """Whether the flag `done` at the greatest length stands for a time limit, and not an end."""
    steps = table.steps
    longest = steps.step == steps.step.max()
    if not (done & longest).any():
        return False
    probabilities = _end_probabilities(steps, known, done, done & longest)
    one_length = not (done & ~longest).any()
    if not (_pile_up(probabilities) or (one_length and probabilities.min() < 1)):
        return False
    if known.episodic is None and not known.horizon and known.ending is None:
        raise InputError(
            f"{table.where(int(np.argmax(done & longest)))}: `done` after {steps.step.max() + 1:,} "
            f"steps may be a time limit, and not an end of those episodes: {_SETTLE}"
        )
    return not (one_length and known.episodic and known.ending is None)


def _stops_without_a_model(
    table: Unsettled, known: KnownEnds, ended: BoolArray, stops: BoolArray
) -> tuple[BoolArray, BoolArray]:
    """Read the `stops`, which are last steps without a flag, by the user's word or the lengths.

    Returns two masks over the steps: those presumed to have ended, and those at a time limit.
    """
    steps = table.steps
    no_step = np.zeros(len(stops), dtype=bool)
    longest = steps.step == steps.step.max()
    if known.episodic is False:
        return no_step, no_step
    if known.episodic or known.horizon:
        one_length = not ((stops | ended) & ~longest).any()
        if known.episodic and one_length:
            return stops, no_step
        unexplained = stops & longest & (steps.next_state == UNKNOWN)
        limited = _pile_up(_end_probabilities(steps, known, ended | stops, unexplained))
        return stops, longest if limited else no_step
    if not table.ordered:
        _refuse_dead_ends(table, stops)
        return no_step, no_step
    early = stops & ~longest
    if table.cut.any():  # A table that flags its cut-offs may still just stop at its last row.
        early[-1] = False
    if early.any():
        raise InputError(
            f"{table.where(int(early.argmax()))}: this episode is shorter than others, and no flag "
            f"says why such episodes stop: {_SETTLE}"
        )
    return no_step, no_step


def _stops_with_a_model(
    table: Unsettled, known: KnownEnds, ended: BoolArray, stops: BoolArray
) -> tuple[BoolArray, BoolArray]:
    """Read the `stops`, which are last steps without a flag, as ends where the model can end.

    Returns two masks over the steps: those presumed to have ended, and those at a time limit.
    Refuses a table in which more episodes stop early than the model expects.
    """
    assert known.ending is not None
    steps = table.steps
    probability = known.ending(steps)
    no_step = np.zeros(len(stops), dtype=bool)
    if known.episodic is False:
        return stops & (probability >= 1), no_step
    longest = steps.step == steps.step.max()
    in_doubt = longest & (probability > 0) & (probability < 1)
    limited = table.ordered and (stops & in_doubt & (steps.next_state == UNKNOWN)).any()
    at_time_limit = in_doubt if limited else no_step
    presumed = stops & (probability > 0)

    early = ~at_time_limit & ~table.cut & (probability < 1)
    weights = 1.0 if steps.count is None else steps.count
    excess = np.sum(weights * early * ((ended | presumed) - probability))
    deviation = np.sqrt(np.sum(weights * early * probability * (1 - probability)))
    some_are_cut_early = (stops & (probability == 0) & ~longest)[:-1].any()
    too_many = some_are_cut_early or excess > _DEVIATIONS * deviation + 1
    doubtful = presumed & early
    if doubtful.any() and not known.episodic and too_many:
        raise InputError(
            f"{table.where(int(doubtful.argmax()))}: no flag says why this episode stops, and more "
            f"episodes stop early than the process ends: {_SETTLE}"
        )
    return presumed, at_time_limit


def _refuse_dead_ends(table: Unsettled, stops: BoolArray) -> None:
    """Refuse single steps of which many stop in one state, as cut-offs would hardly do."""
    steps = table.steps
    states, first, group = np.unique(
        steps.next_state[stops], return_index=True, return_inverse=True
    )
    arrivals = np.bincount(group, None if steps.count is None else steps.count[stops])
    if arrivals.max() < _DEAD_END_ARRIVALS:
        return
    state = states[arrivals.argmax()]
    step = np.flatnonzero(stops)[first[arrivals.argmax()]]
    if state < 0:
        fate = "have no next state"
    else:
        fate = f"enter {steps.states[state]!r}, which none leaves"
    raise InputError(
        f"{table.where(int(step))}: {arrivals.max():,.0f} steps {fate}, and no flag says why "
        f"those episodes stop: {_SETTLE}"
    )


def _end_probabilities(
    steps: Dataset, known: KnownEnds, ended: BoolArray, asked: BoolArray
) -> FloatArray:
    """The probability that each `asked` step ends its episode.

    A stated model gives it. Otherwise it is (ends + 1/2) / (steps + 1) over the steps of the same
    pair before the greatest time, or 1 if there is no such step.
    """
    if known.ending is not None:
        return known.ending(steps[asked])
    earlier = steps.step < steps.step.max()
    pair = steps.pair
    pairs, group = np.unique(pair[asked], return_inverse=True)
    taken = _occurrences(pairs, pair[earlier])
    ends = _occurrences(pairs, pair[earlier & ended])
    return np.where(taken > 0, (ends + 0.5) / (taken + 1), 1)[group]


def _occurrences(pairs: IntArray, taken: IntArray) -> IntArray:
    """How often each of the sorted `pairs` occurs in `taken`."""
    return np.bincount(pairs.searchsorted(taken[np.isin(taken, pairs)]), minlength=len(pairs))


def _pile_up(probabilities: FloatArray) -> bool:
    """Whether steps with these probabilities of an end are unlikely to have all ended.

    Some episode must be the longest, so the least likely end is left out.
    """
    return bool(np.prod(np.sort(probabilities)[1:]) < _PILE_UP)
