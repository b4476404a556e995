"""Group an MDP's state-action pairs into cells that share their data, and count steps by cell.

Without a horizon, each pair is a cell. Under a horizon, the MDP has a copy of each base pair for
each time. All those copies form one transition cell, and the copies in one layer of times form one
reward cell.

A step's outcome is the transition that it made, or else says why that is not known. Outcomes are
numbered: first the rows of `Cells.transitions`, then a cut-off in each transition cell, and last
one outcome for every censored step.
"""

from dataclasses import replace
from functools import cached_property

import numpy as np

from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.transition_rows import base_pairs, base_transitions, next_states
from psc_opt.mdp.transitions import END, UNKNOWN, Transitions, flagged, join, positions


class Cells:
    """The cells of an MDP, and the transitions that the MDP allows from each.

    `layers` gives the layer of each time. By default, only a horizon's last time is apart.

    Attributes
    ----------
    transition_cell, reward_cell
        The cells of each pair, shape (n,).
    first_pair
        The first pair of each reward cell.
    transitions
        The MDP's probabilities. `pair` is a transition cell, and `next_state` a base state or END.
    """

    def __init__(self, cmp: CMP, layers: IntArray | None = None) -> None:
        self.cmp = cmp
        bases, self.transition_cell = np.unique(base_pairs(cmp), return_inverse=True)
        time = cmp.steps[cmp.pair_state]
        n_times = cmp.horizon or 1
        layer = np.where(time == n_times - 1, time, 0) if layers is None else layers[time]
        _, self.first_pair, self.reward_cell = np.unique(
            self.transition_cell * n_times + layer, return_index=True, return_inverse=True
        )
        self.n_transition_cells = len(bases)
        self.n_reward_cells = len(self.first_pair)
        rows = base_transitions(cmp.base)
        ends = flagged(rows.next_state, np.isin(cmp.base.states, cmp.terminal))
        rows = replace(
            rows, pair=positions(rows.pair, bases), next_state=np.where(ends, END, rows.next_state)
        )
        self.transitions = rows[rows.pair >= 0].merged()

    def outcome_of(self, pair: IntArray, successor: IntArray) -> IntArray:
        """The outcome of each step that takes `pair` to `successor`, a base state or a code."""
        cut_off = successor == UNKNOWN
        unknown = np.where(cut_off, self.transition_cell[pair], self.n_transition_cells)
        known = self._row_of(pair, successor)
        return np.where(successor >= END, known, len(self.transitions) + unknown)

    @property
    def cell_of_outcome(self) -> IntArray:
        """The transition cell of each outcome. The censored outcome gets one past the last."""
        return np.append(self.transitions.pair, np.arange(self.n_transition_cells + 1))

    def rules_out(self, pair: IntArray, successor: IntArray) -> BoolArray:
        """Whether each step makes a transition that has probability 0 in the MDP."""
        return (successor >= END) & (self._row_of(pair, successor) < 0)

    @cached_property
    def pair_transitions(self) -> tuple[IntArray, IntArray, IntArray]:
        """Every transition of every pair: the pair, the row of `transitions`, the next state."""
        pair, row = join(self.transition_cell, self.transitions.pair)
        return pair, row, next_states(self.cmp, pair, self.transitions.next_state[row])

    def sum_by_cell(self, values: FloatArray) -> FloatArray:
        """Sum a value of each row of `transitions` over each transition cell."""
        return np.bincount(self.transitions.pair, values, self.n_transition_cells).astype(float)

    def centred(self, values: FloatArray, probabilities: FloatArray) -> FloatArray:
        """A value of each row of `transitions`, less its cell's mean under `probabilities`."""
        return values - self.sum_by_cell(probabilities * values)[self.transitions.pair]

    def _row_of(self, pair: IntArray, successor: IntArray) -> IntArray:
        """The row of `transitions` that each step made, or -1."""
        return positions(self._key(self.transition_cell[pair], successor), self._keys)

    def _key(self, cell: IntArray, successor: IntArray) -> IntArray:
        """A number for each cell and successor, in their order, or -1 for an unknown successor."""
        return np.where(successor < END, -1, cell * (self.cmp.base.n_states + 1) + successor - END)

    @cached_property
    def _keys(self) -> IntArray:
        return self._key(self.transitions.pair, self.transitions.next_state)


class CellCounts:
    """Steps counted by cell, from `rows` that count them by pair and successor.

    Attributes
    ----------
    outcomes
        The steps with each outcome.
    transitions, cut
        Two parts of `outcomes`: by row of `Cells.transitions`, and cut-offs by transition cell.
    steps, reward_sums
        The steps of each reward cell, and the sum of their rewards.
    """

    def __init__(self, cells: Cells, rows: Transitions) -> None:
        outcome = cells.outcome_of(rows.pair, rows.next_state)
        self.outcomes = np.bincount(outcome, rows.weight, len(cells.cell_of_outcome)).astype(float)
        self.transitions, self.cut = np.split(self.outcomes[:-1], [len(cells.transitions)])
        cell, size = cells.reward_cell[rows.pair], cells.n_reward_cells
        self.steps = np.bincount(cell, rows.weight, size).astype(float)
        self.reward_sums = np.bincount(cell, rows.weight * rows.reward, size).astype(float)
