"""Where episodes end. Each logged step's next state is settled here, and nowhere else.

| The log shows | Reading |
|---|---|
| a flag for termination | Flagged steps ended. Any other last step was cut off. |
| the last step of a horizon | It says nothing about ending. |
| no flags, and one length | cut off |
| no flags and several lengths, or `done` that may be a time limit | refused, unless settled |

The user settles it with `episodic`, a discount of 1 or a horizon, and so does a stated model.

Where episodes pile up at the greatest length, that length is a time limit. Which of those episodes
ended there is then not known, so all their last steps are CENSORED: to keep only some of them would
bias the chance of an end.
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
"""Episodes have met a time limit, if so many would end together with no more than this chance."""
_DEAD_END_ARRIVALS = 30
"""Cut-offs are no likely reason why a state is entered this often and never left."""
_DEVIATIONS = 3

_SETTLE = (
    "say that they ended with episodic=True (--episodic), or that they were cut off with "
    "episodic=False (--no-episodic), or add the columns terminated and truncated"
)


@dataclass(frozen=True, eq=False)
class Unsettled:
    """One table's steps, whose `next_state` is a state or UNKNOWN, and what its flags say."""

    steps: Dataset
    flag: Literal["terminated", "done"] | None
    """The kind of flag for an end that the table has. `done` is also set at a time limit."""
    ended: BoolArray
    cut: BoolArray
    """The steps that are marked as cut off. Some may have `next_state` CENSORED already."""
    ordered: bool
    where: Callable[[int], str]


@dataclass(frozen=True, eq=False)
class Known:
    """What is known of ends before a table's flags are looked at. Flags are for each state."""

    episodic: bool | None
    horizon: int | None
    acted: BoolArray
    """Some log takes a step there, or the model does."""
    final: BoolArray
    """Entering the state ends an episode."""
    ending: Callable[[Dataset], FloatArray] | None = None
    """If there is a stated model, each step's chance to end its episode."""


def settled(table: Unsettled, known: Known) -> tuple[Dataset, BoolArray]:
    """The steps with their next states, and which of them ended their episodes."""
    steps = table.steps
    censored = steps.next_state == CENSORED
    if table.ordered and known.horizon and steps.step.max() == known.horizon - 1:
        censored |= steps.step == known.horizon - 1
    ended = (table.ended | flagged(steps.next_state, known.final)) & ~censored
    presumed = np.zeros(len(steps), dtype=bool)
    if table.flag == "done" and table.ordered and _done_at_a_limit(table, known, ended):
        censored |= steps.step == steps.step.max()
    elif table.flag is None:
        stops = (steps.next_state == UNKNOWN) | flagged(steps.next_state, ~known.acted)
        stops &= ~(ended | censored | table.cut)
        if known.ending is not None and not table.ordered:  # The model tells ends from gaps.
            stops &= steps.next_state != UNKNOWN
        if stops.any():
            read = _by_the_log if known.ending is None else _by_the_model
            presumed, at_limit = read(table, known, ended, stops)
            censored |= at_limit
    ended = (ended | presumed) & ~censored
    # A terminated step keeps its next state only if no step is ever taken there.
    unnamed = ended & ~flagged(steps.next_state, ~known.acted)
    next_state = np.where(censored, CENSORED, np.where(unnamed, END, steps.next_state))
    return replace(
        steps, next_state=next_state, presumed_ends=bool((presumed & ended).any())
    ), ended


def _done_at_a_limit(table: Unsettled, known: Known, done: BoolArray) -> bool:
    """Whether `done` at the greatest length stands for a time limit."""
    steps = table.steps
    longest = steps.step == steps.step.max()
    if not (done & longest).any():
        return False
    chances = _chances_to_end(steps, known, done, done & longest)
    one_length = not (done & ~longest).any()
    if not (_pile_up(chances) or (one_length and chances.min() < 1)):
        return False
    if known.episodic is None and not known.horizon and known.ending is None:
        raise InputError(
            f"{table.where(int(np.argmax(done & longest)))}: `done` after {steps.step.max() + 1:,} "
            f"steps may be a time limit, and not an end of those episodes: {_SETTLE}"
        )
    return not (one_length and known.episodic and known.ending is None)


def _by_the_log(
    table: Unsettled, known: Known, ended: BoolArray, stops: BoolArray
) -> tuple[BoolArray, BoolArray]:
    """Of the episodes that stop with no flag, those that ended; and the steps at a time limit."""
    steps, none = table.steps, np.zeros(len(stops), dtype=bool)
    longest = steps.step == steps.step.max()
    if known.episodic is False:
        return none, none
    if known.episodic or known.horizon:
        blind = stops & longest & (steps.next_state == UNKNOWN)
        all_ends = known.episodic and not ((stops | ended) & ~longest).any()
        limited = not all_ends and _pile_up(_chances_to_end(steps, known, ended | stops, blind))
        return stops, longest & limited
    if not table.ordered:
        _refuse_dead_ends(table, stops)
        return none, none
    early = stops & ~longest
    early[-1] &= not table.cut.any()  # Beside flags for cut-offs, a log may just stop.
    if early.any():
        raise InputError(
            f"{table.where(int(early.argmax()))}: this episode is shorter than others, and no flag "
            f"says why such episodes stop: {_SETTLE}"
        )
    return none, none


def _by_the_model(
    table: Unsettled, known: Known, ended: BoolArray, stops: BoolArray
) -> tuple[BoolArray, BoolArray]:
    """An episode that stops where the model can end has ended, if the model expects so many."""
    assert known.ending is not None
    steps, chance = table.steps, known.ending(table.steps)
    if known.episodic is False:
        return stops & (chance >= 1), stops & False
    longest = table.ordered & (steps.step == steps.step.max()) & (chance > 0) & (chance < 1)
    at_limit = longest & bool((stops & longest & (steps.next_state == UNKNOWN)).any())
    presumed, early = stops & (chance > 0), ~at_limit & ~table.cut & (chance < 1)
    weights, doubtful = 1.0 if steps.count is None else steps.count, presumed & early
    excess = np.sum(weights * early * ((ended | presumed) - chance))
    deviation = np.sqrt(np.sum(weights * early * chance * (1 - chance)))
    cut_early = (stops & (chance == 0) & (steps.step < steps.step.max()))[:-1].any()
    if (
        doubtful.any()
        and not known.episodic
        and (cut_early or excess > _DEVIATIONS * deviation + 1)
    ):
        raise InputError(
            f"{table.where(int(doubtful.argmax()))}: no flag says why this episode stops, and more "
            f"episodes stop early than the process ends: {_SETTLE}"
        )
    return presumed, at_limit


def _refuse_dead_ends(table: Unsettled, stops: BoolArray) -> None:
    """Single steps have no lengths, but cut-offs would not all fall in one state."""
    steps = table.steps
    names, first, own = np.unique(steps.next_state[stops], return_index=True, return_inverse=True)
    arrivals = np.bincount(own, None if steps.count is None else steps.count[stops])
    if arrivals.max() >= _DEAD_END_ARRIVALS:
        state, step = names[arrivals.argmax()], np.flatnonzero(stops)[first[arrivals.argmax()]]
        lead = (
            "have no next state"
            if state < 0
            else f"enter {steps.states[state]!r}, which none leaves"
        )
        raise InputError(
            f"{table.where(int(step))}: {arrivals.max():,.0f} steps {lead}, and no flag says why "
            f"those episodes stop: {_SETTLE}"
        )


def _chances_to_end(steps: Dataset, known: Known, ended: BoolArray, asked: BoolArray) -> FloatArray:
    """For the `asked` steps, by the model or else by their pairs' steps at earlier times.

    A pair that was never taken earlier may always end.
    """
    if known.ending is not None:
        return known.ending(steps[asked])
    earlier, pair = steps.step < steps.step.max(), steps.pair
    pairs, own = np.unique(pair[asked], return_inverse=True)
    taken, ends = (_counts(pairs, pair[rows]) for rows in (earlier, earlier & ended))
    return np.where(taken > 0, (ends + 0.5) / (taken + 1), 1)[own]


def _counts(pairs: IntArray, taken: IntArray) -> IntArray:
    return np.bincount(pairs.searchsorted(taken[np.isin(taken, pairs)]), minlength=len(pairs))


def _pile_up(chances: FloatArray) -> bool:
    """Some episode must be the longest, so the least likely end is not held against the others."""
    return bool(np.prod(np.sort(chances)[1:]) < _PILE_UP)
