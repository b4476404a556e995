"""A process fitted to counts, and the influence of each counted step on a target's return in it.

Each factor of `psc_opt.data.counts` comes from the steps that tell it, with half a step of the
log's process. Let a target have the visits u and values V in the fit. Let G = gamma u V(s') for a
step that leads to s', or 0 for one that ends. To first order, a step then moves the return by

    u (R - r) / N                       its reward, among the N steps of its cell
    (1{no end} - q) G' / N_told         whether it ended, where q = P(no end) and G' = E[G | no end]
    q (G - G') / N_onward               its next state, if that is known

Where no step is cut off, these sum to u (R + gamma V(s') - Q) / N. Under a horizon, a cell holds a
pair at several times, and u and G are summed over those.
"""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.data.updating import PRIOR
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.linalg.chains import Chains
from psc_opt.mdp.occupancy import per_state
from psc_opt.mdp.transition_rows import base_pairs, base_transitions, next_states, with_transitions
from psc_opt.mdp.transitions import END, UNKNOWN, Transitions, flagged, join, positions


class Cells:
    """The pairs that share their counts, and the moves that the process allows.

    Moves are shared by the pairs of one base pair, and rewards by those of one layer too.
    """

    def __init__(self, cmp: CMP, layers: IntArray | None = None) -> None:
        self.cmp, base = cmp, cmp.base
        bases, self.of_move = np.unique(base_pairs(cmp), return_inverse=True)
        step, times = cmp.steps[cmp.pair_state], cmp.horizon or 1
        layer = np.where(step == times - 1, step, 0) if layers is None else layers[step]
        keys = self.of_move * times + layer
        _, self.first_pair, self.of_reward = np.unique(keys, return_index=True, return_inverse=True)
        self.move_cells, self.reward_cells = len(bases), len(self.first_pair)
        rows = base_transitions(base)
        ends = flagged(rows.next_state, np.isin(base.states, cmp.terminal))
        rows = replace(
            rows, pair=positions(rows.pair, bases), next_state=np.where(ends, END, rows.next_state)
        )
        self.moves = rows[rows.pair >= 0].merged()
        """By cell, with the next states of the base process."""

    def move_of(self, pair: IntArray, successor: IntArray) -> IntArray:
        """The row of `moves` that each step made, or -1."""
        return positions(self._key(self.of_move[pair], successor), self._keys)

    def outcome_of(self, pair: IntArray, successor: IntArray) -> IntArray:
        """A row of `moves`. After those come a cut-off in each cell, and last an unknown."""
        unknown = np.where(successor == UNKNOWN, self.of_move[pair], self.move_cells)
        return np.where(successor >= END, self.move_of(pair, successor), len(self.moves) + unknown)

    @property
    def cell_of_outcome(self) -> IntArray:
        return np.append(self.moves.pair, np.arange(self.move_cells + 1))

    def rules_out(self, pair: IntArray, successor: IntArray) -> BoolArray:
        return (successor >= END) & (self.move_of(pair, successor) < 0)

    def _key(self, cell: IntArray, successor: IntArray) -> IntArray:
        return np.where(successor < END, -1, cell * (self.cmp.base.n_states + 1) + successor - END)

    @cached_property
    def _keys(self) -> IntArray:
        return self._key(self.moves.pair, self.moves.next_state)

    @cached_property
    def spread(self) -> tuple[IntArray, IntArray, IntArray]:
        """Each move at each pair of its cell: the pair, the row of `moves`, and where it leads."""
        pair, row = join(self.of_move, self.moves.pair)
        return pair, row, next_states(self.cmp, pair, self.moves.next_state[row])

    def by_move(self, values: FloatArray) -> FloatArray:
        """Sum a value of each row of `moves` over its cell."""
        return np.bincount(self.moves.pair, values, self.move_cells).astype(float)


class Counts:
    """Some steps, counted by cell. `seen` is by pair and successor."""

    def __init__(self, cells: Cells, seen: Transitions) -> None:
        outcome, size = cells.outcome_of(seen.pair, seen.next_state), len(cells.cell_of_outcome)
        self.outcomes = np.bincount(outcome, seen.weight, size).astype(float)
        self.moves, self.cut = np.split(self.outcomes[:-1], [len(cells.moves)])
        self.steps, self.earned = (
            np.bincount(cells.of_reward[seen.pair], seen.weight * value, cells.reward_cells).astype(
                float
            )
            for value in (1, seen.reward)
        )


@dataclass(frozen=True)
class Solved:
    """A target in a fitted process."""

    value: float
    visits: FloatArray
    values: FloatArray
    """By state."""
    weights: FloatArray
    """u for each cell of rewards."""
    ahead: FloatArray
    """G for each of the cells' moves."""


class Fit:
    """The process of some counts. With a reward `function`, only its moves are fitted."""

    def __init__(self, cells: Cells, counts: Counts, function: FloatArray | None) -> None:
        self.cells, self.known_rewards = cells, function is not None
        moves, self._goes_on = (
            counts.moves + PRIOR * cells.moves.weight,
            cells.moves.next_state != END,
        )
        self.onward = cells.by_move(moves * self._goes_on)
        self.told = cells.by_move(moves) + counts.cut
        self._continuing = np.where(self.onward > 0, (self.onward + counts.cut) / self.told, 0)
        self._next = moves * self._goes_on / np.maximum(self.onward, 1e-300)[cells.moves.pair]
        going = self._continuing[cells.moves.pair]
        self.chances = np.where(self._goes_on, going * self._next, 1 - going)
        pair, row, next_state = cells.spread
        ending = replace(cells.cmp, ending=np.zeros(cells.cmp.n_pairs))
        self.cmp = with_transitions(ending, Transitions.of(pair, next_state, self.chances[row]))
        self.steps = counts.steps + PRIOR
        self.means = (counts.earned + PRIOR * _prior_rewards(cells, counts)) / self.steps
        self.rewards = self.means[cells.of_reward] if function is None else function

    def solve(self, target: FloatArray) -> Solved:
        cells, cmp, chain = self.cells, self.cmp, Chains(self.cmp, target[None])
        visits = chain.visits(cmp.live_share * cmp.start)[0, cmp.pair_state] * target
        [values] = chain.values(per_state(cmp, target * self.rewards)[None])
        pair, row, next_state = cells.spread
        reached = cmp.gamma * visits[pair] * np.append(values, 0)[next_state]
        return Solved(
            value=float(visits @ self.rewards),
            visits=visits,
            values=values,
            weights=np.bincount(cells.of_reward, visits, cells.reward_cells)
            * (0.0 if self.known_rewards else 1.0),
            ahead=np.bincount(row, reached, len(cells.moves)).astype(float),
        )

    def influence(
        self, solved: Solved, whole: "Fit | None" = None
    ) -> tuple[FloatArray, FloatArray]:
        """A step adds `slope[its cell of rewards] * (R - means) + shift[its outcome]`.

        The numbers of steps are those of the `whole` log, if this fit is of a part.
        """
        whole, cell, going = whole or self, self.cells.moves.pair, self._continuing
        mean = self.cells.by_move(self._next * solved.ahead)
        ending = (self._goes_on - going[cell]) * (mean / whole.told)[cell]
        moving = (solved.ahead - mean[cell]) * (going / np.maximum(whole.onward, 1e-300))[cell]
        cut = (1 - going) * mean / whole.told
        shift = np.concatenate([ending + np.where(self._goes_on, moving, 0), cut, [0]])
        return solved.weights / whole.steps, shift

    def outcome_values(self, solved: Solved) -> FloatArray:
        """For each outcome, gamma V(s') less its mean in the cell."""
        cells, cell = self.cells, self.cells.moves.pair
        visits = np.maximum(np.bincount(cells.of_move, solved.visits), 1e-300)
        ahead = solved.ahead / visits[cell]
        mean, onward = (cells.by_move(chances * ahead) for chances in (self.chances, self._next))
        return np.concatenate([ahead - mean[cell], onward - mean, [0]])


def _prior_rewards(cells: Cells, counts: Counts) -> FloatArray:
    """A process without rewards takes each cell's logged mean, its base pair's, or the log's."""
    if cells.cmp.rewards is not None:
        return cells.cmp.rewards[cells.first_pair]
    base, means = cells.of_move[cells.first_pair], np.zeros(cells.reward_cells)
    for group in 0 * base, base, np.arange(cells.reward_cells):
        steps, earned = (np.bincount(group, sums)[group] for sums in (counts.steps, counts.earned))
        means = np.where(steps > 0, earned / np.maximum(steps, 1), means)
    return means
