"""Recognise an MDP that is a grid or a chain, from its states' labels and its transitions.

A grid has states numbered row by row, and an action for each of the four directions. Every move
stays put or goes to a neighbouring cell, but for falls back to one state, as off a cliff. A chain
is one row of states, with an action for each of the two directions. The MDP's name plays no part.
"""

import math
from dataclasses import dataclass

import numpy as np

from psc_opt._util.types import IntArray
from psc_opt.mdp.cmp import CMP

Direction = tuple[int, int]
"""A step as (columns to the right, rows down)."""

UP, RIGHT, DOWN, LEFT = (0, -1), (1, 0), (0, 1), (-1, 0)

_LONGEST_CHAIN = 16
_CELLS_A_STATE = 4
"""Numbers that would leave more cells than this for each declared state are not those of cells."""


@dataclass(frozen=True)
class Grid:
    """Where the states of an MDP's `base` are drawn. A cell is numbered row * columns + column."""

    rows: int
    columns: int
    cells: IntArray
    """The cell of each state, shape (S,), or -1 for a state that has none."""
    directions: dict[str, Direction]
    """The direction in which each action tends to move. An action that never moves has none."""
    ends: list[int]
    """The cells in which an episode ends."""

    @property
    def side(self) -> int:
        """The number of cells along the longer side."""
        return max(self.rows, self.columns)


def grid_of(cmp: CMP) -> Grid | None:
    """The MDP's layout as a grid or a chain, or None if it is neither."""
    ends = cmp.base.final_states.union(cmp.terminal).difference(cmp.base_states)
    return _numbered_grid(cmp.base, ends) or _chain(cmp.base, ends)


def paying_ends(cmp: CMP, grid: Grid) -> list[int]:
    """Those of the grid's ends that are goals, in the MDP with its terminal states.

    An MDP may merge all its ends into one state, so a reward does not name its cell. An end counts
    as a goal if, in each neighbouring cell, the action towards it pays more than the action away.
    """
    if cmp.rewards is None:
        return []
    rewards = {}
    for state, action, reward in zip(cmp.pair_state, cmp.pair_action, cmp.rewards, strict=True):
        if grid.cells[state] >= 0 and grid.cells[state] not in grid.ends:
            row, column = divmod(int(grid.cells[state]), grid.columns)
            rewards[row, column, grid.directions.get(cmp.actions[action])] = reward
    goals = []
    for end in grid.ends:
        pays_more = []
        for right, down in grid.directions.values():
            row = end // grid.columns - down
            column = end % grid.columns - right
            towards = rewards.get((row, column, (right, down)))
            if towards is not None:
                pays_more.append(towards > rewards.get((row, column, (-right, -down)), 0))
        if pays_more and all(pays_more):
            goals.append(end)
    return goals


def _numbered_grid(cmp: CMP, ends: frozenset[str]) -> Grid | None:
    """The grid whose cells are the states' numbers. One state, such as an end, may have none."""
    cell_of = {state: int(state) for state in cmp.declared_states if _is_number(state)}
    if not cell_of or max(cell_of.values()) >= _CELLS_A_STATE * len(cmp.declared_states):
        return None
    cells = np.array([cell_of.get(state, -1) for state in cmp.states])
    if np.count_nonzero(cells < 0) > 1:
        return None

    moves = cmp.transitions.tocoo()
    origin = cells[cmp.pair_state[moves.row]]
    arrival = cells[moves.col]
    on_grid = (origin >= 0) & (arrival >= 0)
    lengths = np.abs(arrival - origin)[on_grid]
    if lengths.max(initial=0) <= 1:
        return None
    columns = int(np.bincount(lengths[lengths > 1]).argmax())  # the usual long move: one row
    right = arrival % columns - origin % columns
    down = arrival // columns - origin // columns
    is_step = on_grid & (np.abs(right) + np.abs(down) <= 1)
    if len(np.unique(arrival[on_grid & ~is_step])) > 1:
        return None

    actions = cmp.pair_action[moves.row]
    weights = np.where(is_step, moves.data, 0)
    drift_right = np.bincount(actions, weights * right, len(cmp.actions))
    drift_down = np.bincount(actions, weights * down, len(cmp.actions))
    directions = {
        action: _direction(x, y)
        for action, x, y in zip(cmp.actions, drift_right, drift_down, strict=True)
        if x or y
    }
    if sorted(directions.values()) != sorted([UP, RIGHT, DOWN, LEFT]):
        return None
    rows = math.ceil((max(cell_of.values()) + 1) / columns)
    end_cells = sorted(cell_of[state] for state in ends if state in cell_of)
    return Grid(rows, columns, cells, directions, end_cells)


def _is_number(label: str) -> bool:
    """Whether a label is a whole number of moderate size, in its one plain spelling."""
    return label.isdecimal() and len(label) < 10 and str(int(label)) == label


def _direction(right: float, down: float) -> Direction:
    """The one of the four directions that is nearest to a displacement."""
    if abs(right) > abs(down):
        return RIGHT if right > 0 else LEFT
    return DOWN if down > 0 else UP


def _chain(cmp: CMP, ends: frozenset[str]) -> Grid | None:
    """The states in a row, if one action tends to the left and the other to the right."""
    if cmp.n_states > _LONGEST_CHAIN or len(cmp.actions) != 2:
        return None
    pair, next_state = cmp.transitions.nonzero()
    if np.abs(next_state - cmp.pair_state[pair]).max() != 1:
        return None
    cells = np.arange(cmp.n_states)
    drift = np.bincount(cmp.pair_action, cmp.transitions @ cells - cmp.pair_state, 2)
    if not drift.min() < 0 < drift.max():
        return None
    directions = {cmp.actions[drift.argmin()]: LEFT, cmp.actions[drift.argmax()]: RIGHT}
    end_cells = [cell for cell, state in enumerate(cmp.states) if state in ends]
    return Grid(1, cmp.n_states, cells, directions, end_cells)
