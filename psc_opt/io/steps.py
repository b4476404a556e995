"""Steps from a table, put into episodes where it marks them. Histories and logs are read here."""

import warnings
from dataclasses import dataclass
from typing import Any

import numpy as np

from psc_opt._types import BoolArray, FloatArray, IntArray
from psc_opt.errors import InputError, InputWarning
from psc_opt.io.step_columns import FLAGS
from psc_opt.io.tables.cells import means_missing
from psc_opt.io.tables.ids import read_flags, read_ids
from psc_opt.io.tables.sheet import Table
from psc_opt.mdp.labels import in_natural_order
from psc_opt.mdp.outcomes import END, UNKNOWN, Outcomes, Tally


@dataclass(frozen=True, eq=False)
class Steps:
    """Step i takes `action[i]` in `state[i]`, and leads to `target[i]`: a state, END or UNKNOWN."""

    table: Table
    rows: IntArray
    """Each step's row of the table."""
    states: tuple[str, ...]
    actions: tuple[str, ...]
    state: IntArray
    action: IntArray
    target: IntArray
    terminated: BoolArray | None
    """If the table has flags, the steps that ended their episodes."""
    reward: FloatArray | None
    count: FloatArray
    step: IntArray | None
    """If there are episodes, each step's place in its own. They then stand together, in order."""

    @property
    def tally(self) -> Tally:
        """A row for each step."""
        pair, reward = self.state * len(self.actions) + self.action, self.reward
        moves = Outcomes.of(pair, self.target, self.count, 0.0 if reward is None else reward)
        return Tally(self.states, self.actions, moves)

    def only(self, kept: BoolArray) -> "Steps":
        fields: Any = {
            k: x[kept] if isinstance(x, np.ndarray) else x for k, x in vars(self).items()
        }
        return Steps(**fields)

    def where(self, step: int) -> str:
        return self.table.where(self.rows[step])


def read_steps(
    table: Table,
    known_states: tuple[str, ...] = (),
    known_actions: tuple[str, ...] = (),
    *,
    in_order: bool = True,
    from_zero: bool = False,
) -> Steps:
    """A row without an action closes an episode.

    Unless `in_order`, episodes are not looked for. With `from_zero`, none may lack its first steps.
    """
    states, state, target = _states(table, known_states)
    closing, (ended, cut) = _closing(table), _flags(table)
    order: IntArray = np.arange(len(state))
    opens = None
    if in_order and (found := _in_episodes(table, closing, ended, cut, from_zero)):
        follows = _following(state, *found)
        if (broken := (target != UNKNOWN) & (follows != UNKNOWN) & (target != follows)).any():
            _warn_of_a_break(table, int(broken.argmax()))
        else:
            (order, opens), target = found, np.where(target == UNKNOWN, follows, target)
    table.refuse(closing & (target != UNKNOWN), "the action is missing")
    reward = _rewards(table, closing, order, opens)
    if ended is not None and opens is not None:
        ended = _terminations(table, ended, cut, closing, order, opens)
    kept = ~closing[order]
    if not kept.any():
        raise InputError(f"{table.where(0)}: the action is missing, as in every row")
    rows, count = order[kept], table.numbers.get("count", np.ones(len(state)))
    table.refuse(count < 0, "the count is negative")
    (named,) = read_ids(table, ["action"], known_actions)
    actions = tuple(named.names[code] for code in np.unique(named.codes[rows]))
    return Steps(
        table=table,
        rows=rows,
        states=states,
        actions=actions,
        state=state[rows],
        action=named.positions(actions)[rows],
        target=target[rows] if ended is None else np.where(ended & (target < 0), END, target)[rows],
        terminated=None if ended is None else ended[rows],
        reward=None if reward is None else reward[rows],
        count=count[rows],
        step=None if opens is None else _places(opens)[kept],
    )


def _states(table: Table, known: tuple[str, ...]) -> tuple[tuple[str, ...], IntArray, IntArray]:
    columns = [name for name in ("state", "next_state") if name in table.labels]
    origins, *others = read_ids(table, columns, known)
    states = in_natural_order({*origins.names, *(others[0].names if others else ())} - {""})
    state = origins.positions(states)
    target = others[0].positions(states) if others else np.full(len(state), -1)
    return states, state, np.where(target < 0, UNKNOWN, target)


def _closing(table: Table) -> BoolArray:
    """R writes NA for nothing, which can also be a label: it is none if the reward is NA too."""
    actions = table.labels["action"]
    blank = np.array([not name for name in actions.names])[actions.codes]
    missing = np.array([means_missing(name) for name in actions.names])[actions.codes]
    return blank | (missing & np.isnan(table.numbers.get("reward", 0.0)))


def _flags(table: Table) -> tuple[BoolArray | None, BoolArray]:
    """Which rows are marked as terminated, if any column could say so, and which as cut off."""
    ended, cut, done = (read_flags(table, column.name) for column in FLAGS)
    if not any(column.name in table.labels for column in FLAGS):
        return None, cut
    if "terminated" in table.labels:
        return ended, cut | done
    return done & ~cut, cut  # Gym's `done` is also set at a time limit.


def _in_episodes(
    table: Table, closing: BoolArray, ended: BoolArray | None, cut: BoolArray, from_zero: bool
) -> tuple[IntArray, BoolArray] | None:
    """The order of the rows by episode and step and, in that order, which of them open one."""
    steps, marks = table.numbers.get("step"), closing if ended is None else closing | ended | cut
    named, has_next = "episode" in table.labels, "next_state" in table.labels
    if "count" in table.numbers or not (
        named or closing.any() or ended is not None or steps is not None
    ):
        if not has_next:
            raise InputError(
                f"{table.name} has no column next_state, and nothing marks its episodes: add "
                "that column, or episode, or the flags terminated and truncated"
            )
        return None
    order, opens = np.arange(len(marks)), np.arange(len(marks)) == 0
    if named:
        keys: list[Any] = [
            read_ids(table, [n])[0].codes for n in ("episode", "policy") if n in table.labels
        ]
        keys += [table.numbers["policy"]] if "policy" in table.numbers else []
        order = np.lexsort([order if steps is None else steps, *keys])
        for key in keys:
            opens[1:] |= np.diff(key[order]) != 0
        early = np.append(~opens[1:], False) & closing[order]
        table.refuse(early[np.argsort(order)], "the action is missing, and the episode goes on")
    elif steps is not None:
        opens[1:] |= np.diff(steps) <= 0
    opens[1:] |= marks[order[:-1]] & (closing[order[:-1]] | ~closing[order[1:]])
    if steps is not None and (named or not has_next or from_zero):
        _check_steps(table, order, opens, from_zero)
    return order, opens


def _following(values: IntArray, order: IntArray, opens: BoolArray) -> IntArray:
    """For each row, the value in its episode's next row, or UNKNOWN."""
    return np.where(np.roll(opens, -1), UNKNOWN, np.roll(values[order], -1))[np.argsort(order)]


def _terminations(
    table: Table,
    ended: BoolArray,
    cut: BoolArray,
    closing: BoolArray,
    order: IntArray,
    opens: BoolArray,
) -> BoolArray:
    """The flag may stand on the closing row. If only cut-offs have one, the others terminated."""
    after = _following(np.arange(len(order)), order, opens)
    if table.labels.keys() & {"terminated", "done"}:
        return ended | ((after != UNKNOWN) & (ended & closing)[np.maximum(after, 0)])
    return (after == UNKNOWN) & ~cut


def _places(opens: BoolArray) -> IntArray:
    rows = np.arange(len(opens))
    return rows - np.maximum.accumulate(rows * opens)


def _check_steps(table: Table, order: IntArray, opens: BoolArray, from_zero: bool) -> None:
    """A missing row would make a move that never was."""
    steps, due = table.numbers["step"], _places(opens)
    table.refuse((steps < 0) | (steps % 1 != 0), "the step is not one of 0, 1, 2, ...")
    steps, base = steps[order], int(steps.min() == 1)
    due = due + (base if from_zero else steps[np.arange(len(due)) - due].astype(int))
    if (steps != due).any():
        at = int(np.argmax(steps != due))
        where, name = table.where(order[at]), _episode_name(table, order[at])
        if not opens[at] and steps[at] == steps[at - 1]:
            raise InputError(
                f"{where}: {name} has step {steps[at]:.0f} twice (first at "
                f"{table.where(order[at - 1])}): drop repeats, or give each episode its own id"
            )
        raise InputError(f"{where}: {name} has step {steps[at]:.15g} but no step {due[at]}")
    if base and from_zero:
        message = f"{table.where(order[0])}: no episode has a step 0, so steps were counted from 1"
        warnings.warn(message, InputWarning, 2)


def _episode_name(table: Table, row: int) -> str:
    episode = (
        f"episode {table.text('episode', row)!r}" if "episode" in table.labels else "the episode"
    )
    return episode + (f" of policy {table.text('policy', row)}" if table.has("policy") else "")


def _warn_of_a_break(table: Table, row: int) -> None:
    warnings.warn(
        f"{table.where(row)}: the next state is not the state of the episode's next row, so the "
        "rows were read as single steps, in no order",
        InputWarning,
        2,
    )


def _rewards(
    table: Table, closing: BoolArray, order: IntArray, opens: BoolArray | None
) -> FloatArray | None:
    if "reward" not in table.numbers:
        return None
    taken = ~closing & (table.numbers.get("count", 1) != 0)
    table.refuse(np.isnan(table.numbers["reward"]) & taken, "the reward is missing")
    reward = np.nan_to_num(table.numbers["reward"])
    if (
        opens is not None
        and (late := np.flatnonzero((closing & (reward != 0))[order] & ~opens)).size
    ):
        message = "the reward of a row without an action was added to the step before it"
        warnings.warn(f"{table.where(order[late[0]])}: {message}", InputWarning, 2)
        reward[order[late - 1]] += reward[order[late]]
    return reward
