"""A process fitted to counts, and how each counted step moves a target's return in it.

A pair's moves and mean reward are those of its N steps, with half a step of the model. If the
target has visits u and values V there, a step that earns R and leads to s' moves its return by

    u (R - r) / (N + 1/2)  +  u gamma (V(s') - P V) / (N + 1/2).

A step after which the log stops has only the first term, and is not counted in the second's N.
"""

from dataclasses import dataclass, replace

import numpy as np

from psc_opt._types import FloatArray, IntArray
from psc_opt.mdp.chains import Chains
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.moves import next_steps, outcomes_of, plain_pairs, states_at, with_outcomes
from psc_opt.mdp.occupancy import per_state
from psc_opt.mdp.outcomes import END, UNKNOWN, Outcomes, join

PRIOR = 0.5
"""The model's worth at each pair, in steps: it fills gaps, and a few real steps outweigh it."""


class Cells:
    """The pairs that share their counts: with a horizon, those that differ only in the step.

    Outcomes by cell have the states of the process without steps as their targets.
    """

    def __init__(self, cmp: CMP, pooled: bool = True) -> None:
        self.cmp, plain = cmp, plain_pairs(cmp)
        keys = plain if pooled else np.arange(cmp.n_pairs)
        _, first, self.of_pair = np.unique(keys, return_index=True, return_inverse=True)
        self.size, moves = len(first), outcomes_of(cmp.whole or cmp)
        cell, rows = join(plain[first], moves.pair)
        self.model = replace(moves[rows], pair=cell)

    def sums(self, values: FloatArray) -> FloatArray:
        return np.bincount(self.of_pair, values, self.size).astype(float)

    def spread(self, rows: Outcomes) -> tuple[IntArray, Outcomes]:
        """Each row with a known target, at each pair of its cell; and which rows those are."""
        known, cmp = np.flatnonzero(rows.target != UNKNOWN), self.cmp
        at, pair = join(rows.pair[known], self.of_pair)
        moves = rows[known[at]]
        target = states_at(cmp, (cmp.whole or cmp).states, moves.target, next_steps(cmp)[pair])
        return known[at], replace(moves, pair=pair, target=target)


@dataclass(frozen=True)
class Solved:
    """A target in a fitted process."""

    value: float
    visits: FloatArray
    values: FloatArray


class Fit:
    """The process of some steps by cell. With a reward `function`, only its moves are fitted."""

    def __init__(
        self, cells: Cells, seen: Outcomes, start: FloatArray, function: FloatArray | None
    ) -> None:
        self.cells, self._known_rewards = cells, function is not None
        self.prior = _prior(cells, seen).scaled(PRIOR)
        rows = seen + self.prior
        self._means = rows.totals(cells.size, rows.reward) / rows.totals(cells.size)
        ending = replace(cells.cmp, ending=np.zeros(cells.cmp.n_pairs), start=start)
        self.cmp = with_outcomes(ending, cells.spread(rows)[1].normalised())
        self._rewards = self._means[cells.of_pair] if function is None else function

    def solve(self, target: FloatArray) -> Solved:
        cmp, chain = self.cmp, Chains(self.cmp, target[None])
        visits = chain.visits(cmp.start)[0, cmp.pair_state] * target
        [values] = chain.values(per_state(cmp, target * self._rewards)[None])
        return Solved(float(visits @ self._rewards), visits, values)

    def surprises(self, solved: Solved, rows: Outcomes) -> FloatArray:
        """For each row, the two numerators above, and the first's deviation within the row."""
        cmp, (at, moves) = self.cmp, self.cells.spread(rows)
        reached = np.where(moves.target == END, 0, solved.values[moves.target])
        gained = cmp.gamma * (reached - (cmp.transitions @ solved.values)[moves.pair])
        moved = np.bincount(at, solved.visits[moves.pair] * gained, len(rows))
        u = self.cells.sums(solved.visits)[rows.pair] * (not self._known_rewards)
        return np.array([u * (rows.reward - self._means[rows.pair]), moved, u * rows.variance**0.5])


def _prior(cells: Cells, seen: Outcomes) -> Outcomes:
    """A model without rewards takes each cell's logged mean, or else that of the whole log.

    Where nothing shows how a cell's reward varies, it is taken to vary like all logged rewards.
    """
    model, cmp = cells.model, cells.cmp
    if not len(seen):
        return model
    mean = np.average(seen.reward, weights=seen.weight)
    variance = np.average((seen.reward - mean) ** 2 + seen.variance, weights=seen.weight)
    steps, earned = seen.totals(cells.size), seen.totals(cells.size, seen.reward)
    unknown = np.zeros(cells.size, dtype=bool)
    if cmp.estimate:  # One step of a history looks like a certain outcome.
        unknown = (steps == 0) | (np.bincount(model.pair) == 1)
    if cmp.rewards is None:
        means = np.where(steps > 0, earned / np.maximum(steps, 1), mean)
        model, unknown = replace(model, reward=means[model.pair]), unknown | (steps == 0)
    return replace(model, variance=np.maximum(model.variance, variance * unknown[model.pair]))
