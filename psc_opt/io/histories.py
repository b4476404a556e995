"""A process estimated from a table without probabilities: counts, single steps or episodes."""

import re
import warnings
from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from psc_opt._types import BoolArray
from psc_opt.errors import InputError, InputWarning
from psc_opt.io.step_columns import (
    COUNT,
    EPISODE,
    NEXT_STATE,
    POLICY,
    STEP,
    columns_of,
    marks_episodes,
)
from psc_opt.io.steps import Steps, read_steps
from psc_opt.io.tables.cells import number_in
from psc_opt.io.tables.sheet import Sheet
from psc_opt.mdp.dynamics import Dynamics, check_dimensions
from psc_opt.mdp.estimation import estimated
from psc_opt.mdp.labels import in_natural_order, nearest, warn_of_lookalikes
from psc_opt.mdp.outcomes import END, UNKNOWN, Estimate, Outcomes, Tally, Untried

_ROWS_AT_ONCE = 65_536
_PROBABILITY = re.compile("(?i)prob|chance|likel|percent|pct|%")


@dataclass(frozen=True)
class History:
    dynamics: Dynamics
    start: dict[str, float] | None
    """The shares of the episodes' first states, if it has episodes and they were asked for."""
    added_states: int
    ends: tuple[str, ...]


def read_history(
    sheet: Sheet, untried: Untried, *, episodic: bool, horizon: int | None, with_start: bool
) -> History:
    """Where the order of the rows does not matter, they are counted a part at a time."""
    _refuse_probabilities(sheet)
    parts: Iterable[Steps]
    firsts: dict[str, float] = {}
    if sheet.has(NEXT_STATE) and not (with_start and marks_episodes(sheet)):
        tables = sheet.parts(columns_of(sheet), _ROWS_AT_ONCE, skipping=(POLICY, EPISODE, STEP))
        parts = (read_steps(table, in_order=False) for table in tables)
    else:
        whole = read_steps(sheet.read(columns_of(sheet)))
        parts, firsts = [whole], _first_states(whole) if with_start else {}

    moved = closed = Tally((), (), Outcomes.of(np.arange(0), END))
    total, paid = 0.0, set()
    for part in parts:
        steps = _with_ends(part, horizon) if episodic else part
        ended = steps.target == END if steps.terminated is None else steps.terminated
        moved = _added(moved, steps, ~ended & (steps.target != UNKNOWN))
        closed = _added(closed, steps, ended)
        total += steps.count.sum()
        paid.add(steps.reward is not None)
    if len(paid) > 1:
        raise InputError(f"{sheet.name}: the reward is missing in some rows")
    counts, ends = _with_terminal_states(moved, closed)
    if not len(counts.outcomes):
        raise InputError(f"{sheet.name} has no step whose next state is known")
    warn_of_lookalikes(counts.states, "states")
    warn_of_lookalikes(counts.actions, "actions")
    message = f"has no probabilities, so it was read as a history of {total:,.0f} steps"
    warnings.warn(f"{sheet.name} {message}: the process is an estimate", InputWarning, 2)
    episodes = round(sum(firsts.values()))
    estimate = Estimate(counts, round(total), episodes or None, ends, untried)
    start = {state: count / episodes for state, count in firsts.items()} or None
    return History(
        estimated(estimate, paid.pop()), start, len(counts.states) - len(moved.states), ends
    )


def _refuse_probabilities(sheet: Sheet) -> None:
    """A table of transitions with a misspelt heading would pass for one step of each."""
    if not sheet.has(NEXT_STATE) or any(map(sheet.has, (EPISODE, STEP, COUNT))):
        return
    for heading, cells in sheet.others(columns_of(sheet)):
        values = np.array([number_in(cell) for cell in cells if cell.strip()])
        shares = values.size and np.all((values >= 0) & (values <= 1)) and set(values) != {0, 1}
        if (
            (shares and values.any())
            or _PROBABILITY.search(heading)
            or nearest(heading, ["probability"])
        ):
            raise InputError(
                f"{sheet.name} has no column probability, but {heading!r} looks like one: "
                "rename it, or drop it if the rows are steps that were taken"
            )


def _first_states(steps: Steps) -> dict[str, float]:
    step = steps.step
    if step is None and "step" in steps.table.numbers:
        numbers = steps.table.numbers["step"][steps.rows]
        step = np.where(numbers == min(numbers.min(), 1), 0, 1)
    if step is None:
        return {}
    states, counts = np.unique(steps.state[step == 0], return_counts=True)
    return {steps.states[state]: float(count) for state, count in zip(states, counts, strict=True)}


def _with_ends(steps: Steps, horizon: int | None) -> Steps:
    """With no flag to say otherwise, an episode that stops before the horizon has ended."""
    stops = steps.target == UNKNOWN
    if horizon and steps.step is not None:
        stops &= steps.step < horizon - 1
    if steps.terminated is not None or not stops.any():
        return steps
    warnings.warn(
        f"{steps.where(int(stops.argmax()))}: no flag says how this episode stopped, so it and "
        "its like were taken to have terminated: add a column truncated if some were cut off",
        InputWarning,
        2,
    )
    return replace(steps, target=np.where(stops, END, steps.target))


def _added(counts: Tally, steps: Steps, chosen: BoolArray) -> Tally:
    states, actions = counts.states, counts.actions
    if not {*states}.issuperset(steps.states) or not {*actions}.issuperset(steps.actions):
        states = in_natural_order({*states, *steps.states})
        actions = in_natural_order({*actions, *steps.actions})
    new = steps.tally.relabelled(states, actions).outcomes[chosen]
    moves = (counts.relabelled(states, actions).outcomes + new).merged()
    check_dimensions(len(states), len(actions), len(moves))
    return Tally(states, actions, moves)


def _with_terminal_states(moved: Tally, closed: Tally) -> tuple[Tally, tuple[str, ...]]:
    """A terminated step keeps its next state only if no step is ever taken there."""
    moves = closed.outcomes
    acting = np.isin(moves.target, np.append(moved.state, closed.state))
    moves = replace(moves, target=np.where(acting, END, moves.target))
    counts = replace(moved, outcomes=(moved.outcomes + moves).merged()).with_named_end()
    return counts, tuple(counts.states[state] for state in np.unique(moves.target))
