"""Which processes can be drawn as a grid of cells, and how. A chain is a grid of one row."""

from dataclasses import dataclass

import numpy as np

from psc_opt._util.types import IntArray
from psc_opt.mdp.cmp import CMP

UP, RIGHT, DOWN, LEFT = (0, -1), (1, 0), (0, 1), (-1, 0)

_COMPASSES = {
    "gridworld:": {"up": UP, "right": RIGHT, "down": DOWN, "left": LEFT},
    "gym:FrozenLake": {"0": LEFT, "1": DOWN, "2": RIGHT, "3": UP},
    "gym:CliffWalking": {"0": UP, "1": RIGHT, "2": DOWN, "3": LEFT},
}
_CLIFF_COLUMNS = 12
_LONGEST_CHAIN = 16


@dataclass(frozen=True)
class Grid:
    rows: int
    columns: int
    cells: IntArray
    """Each state's row * columns + column, or -1 for a state that has no cell."""
    directions: dict[str, tuple[int, int]]
    """Each action's step, as (columns, rows)."""

    @property
    def side(self) -> int:
        return max(self.rows, self.columns)


def grid_of(cmp: CMP) -> Grid | None:
    for prefix, compass in _COMPASSES.items():
        if cmp.name.startswith(prefix):
            return _numbered_grid(cmp, compass)
    return _chain(cmp)


def _numbered_grid(cmp: CMP, compass: dict[str, tuple[int, int]]) -> Grid:
    cells = np.array([int(state) if state.isdecimal() else -1 for state in cmp.states])
    pair, target = cmp.transitions.nonzero()
    # A lake may have any shape. The longest move between its cells is a step to the next row.
    moves = np.abs(cells[target] - cells[cmp.pair_state[pair]])[cells[target] >= 0]
    columns = _CLIFF_COLUMNS if "Cliff" in cmp.name else int(moves.max(initial=0))
    size = sum(map(str.isdecimal, cmp.declared_states))
    if columns <= 1 or size % columns:
        columns = size
    return Grid(size // columns, columns, cells, compass)


def _chain(cmp: CMP) -> Grid | None:
    """States in a row, with one action that tends to the left and one to the right."""
    if cmp.n_states > _LONGEST_CHAIN or len(cmp.actions) != 2:
        return None
    pair, target = cmp.transitions.nonzero()
    cells = np.arange(cmp.n_states)
    bellman_residuals = np.bincount(cmp.pair_action, cmp.transitions @ cells - cmp.pair_state, 2)
    if (
        np.abs(target - cmp.pair_state[pair]).max() != 1
        or bellman_residuals.min() >= 0
        or bellman_residuals.max() <= 0
    ):
        return None
    directions = {
        cmp.actions[bellman_residuals.argmin()]: LEFT,
        cmp.actions[bellman_residuals.argmax()]: RIGHT,
    }
    return Grid(1, cmp.n_states, cells, directions)
