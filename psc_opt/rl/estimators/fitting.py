"""An MDP fitted to counted steps, and the influence of each step on a target policy's return in it.

The fit has three factors: the mean reward, the probability of an end, and the next state if there
is no end. Each comes from the steps that show it, plus half a step of the log's own MDP.

Let a target have the discounted visits u and values V in the fit. Let G = gamma u V(s') for a step
that leads to s', or 0 for one that ends. To first order, a step then changes the return by

    u (R - r) / N                           its reward, among the N steps of its cell
    (1{no end} - q) G' / N_uncensored       its end, where q = P(no end) and G' = E[G | no end]
    q (G - G') / N_continued                its next state, among the steps that show one

Where no step is cut off, these sum to u (R + gamma V(s') - Q) / N, the weighted Bellman residual.
Under a horizon, a cell holds a pair at several times, and u and G are summed over those.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from psc_opt._util.types import FloatArray
from psc_opt.data.updating import PRIOR_STEPS
from psc_opt.mdp.linalg.chains import Chains
from psc_opt.mdp.occupancy import per_state
from psc_opt.mdp.transition_rows import with_transitions
from psc_opt.mdp.transitions import END, Transitions
from psc_opt.rl.estimators.cells import CellCounts, Cells


@dataclass(frozen=True)
class SolvedPolicy:
    """A target policy's return, visits and values in a fitted MDP."""

    value: float
    """The return."""
    visits: FloatArray
    """u, shape (n,)."""
    values: FloatArray
    """V, shape (S,)."""
    reward_weights: FloatArray
    """u summed over each reward cell, or zeros if the rewards are known and so have no error."""
    future: FloatArray
    """G for each row of `Cells.transitions`."""


class FittedMDP:
    """The MDP fitted to some counts. With a `reward_function`, only its transitions are fitted.

    Attributes
    ----------
    cmp, rewards
        The fitted MDP, and the reward of each of its pairs.
    probabilities
        The fitted probability of each row of `Cells.transitions`.
    steps, mean_rewards
        N and r of each reward cell.
    uncensored, continued
        N_uncensored and N_continued of each transition cell. Every N includes the prior.
    """

    def __init__(
        self, cells: Cells, counts: CellCounts, reward_function: FloatArray | None
    ) -> None:
        self.cells = cells
        self.known_rewards = reward_function is not None

        cell = cells.transitions.pair
        made = counts.transitions + PRIOR_STEPS * cells.transitions.weight
        self._goes_on = cells.transitions.next_state != END
        self.continued = cells.sum_by_cell(made * self._goes_on)
        self.uncensored = cells.sum_by_cell(made) + counts.cut
        self._survival = np.where(
            self.continued > 0, (self.continued + counts.cut) / self.uncensored, 0
        )
        self._given_no_end = made * self._goes_on / np.maximum(self.continued, 1e-300)[cell]
        survival = self._survival[cell]
        self.probabilities = np.where(self._goes_on, survival * self._given_no_end, 1 - survival)
        pair, row, next_state = cells.pair_transitions
        episodic = replace(cells.cmp, ending=np.zeros(cells.cmp.n_pairs))
        fitted = Transitions.of(pair, next_state, self.probabilities[row])
        self.cmp = with_transitions(episodic, fitted)

        self.steps = counts.steps + PRIOR_STEPS
        prior = PRIOR_STEPS * _prior_rewards(cells, counts)
        self.mean_rewards = (counts.reward_sums + prior) / self.steps
        self.rewards = (
            self.mean_rewards[cells.reward_cell] if reward_function is None else reward_function
        )

    def solve(self, target: FloatArray) -> SolvedPolicy:
        """Evaluate the policy `target`, of shape (n,), in the fitted MDP."""
        cells, cmp = self.cells, self.cmp
        chain = Chains(cmp, target[None])
        visits = chain.visits(cmp.live_share * cmp.start)[0, cmp.pair_state] * target
        [values] = chain.values(per_state(cmp, target * self.rewards)[None])
        pair, row, next_state = cells.pair_transitions
        future = cmp.gamma * visits[pair] * np.append(values, 0)[next_state]
        weights = np.bincount(cells.reward_cell, visits, cells.n_reward_cells).astype(float)
        return SolvedPolicy(
            value=float(visits @ self.rewards),
            visits=visits,
            values=values,
            reward_weights=np.zeros(len(weights)) if self.known_rewards else weights,
            future=np.bincount(row, future, len(cells.transitions)).astype(float),
        )

    def influence(
        self, solved: SolvedPolicy, whole: FittedMDP | None = None
    ) -> tuple[FloatArray, FloatArray]:
        """Return a `slope` for each reward cell, and a `shift` for each outcome.

        A step with the reward R changes the return by `slope[cell] * (R - r) + shift[outcome]`.
        If this fit is of a part of a log, the counts N are taken from the fit of the `whole` log.
        """
        whole = whole or self
        cell, survival = self.cells.transitions.pair, self._survival
        mean_future = self.cells.sum_by_cell(self._given_no_end * solved.future)
        of_end = (self._goes_on - survival[cell]) * (mean_future / whole.uncensored)[cell]
        per_step = survival / np.maximum(whole.continued, 1e-300)
        of_next_state = (solved.future - mean_future[cell]) * per_step[cell]
        of_transitions = of_end + np.where(self._goes_on, of_next_state, 0)
        of_cut_offs = (1 - survival) * mean_future / whole.uncensored
        shift = np.concatenate([of_transitions, of_cut_offs, [0]])
        return solved.reward_weights / whole.steps, shift

    def outcome_values(self, solved: SolvedPolicy) -> FloatArray:
        """For each outcome, the expected gamma V(s'), less the mean of that over its cell."""
        cells = self.cells
        cell = cells.transitions.pair
        visits = np.maximum(np.bincount(cells.transition_cell, solved.visits), 1e-300)
        next_values = solved.future / visits[cell]
        mean = cells.sum_by_cell(self.probabilities * next_values)
        mean_given_no_end = cells.sum_by_cell(self._given_no_end * next_values)
        return np.concatenate([next_values - mean[cell], mean_given_no_end - mean, [0]])


def _prior_rewards(cells: Cells, counts: CellCounts) -> FloatArray:
    """The MDP's reward in each reward cell.

    If the MDP has none, it is the logged mean of the cell, or else of its base pair, or of the log.
    """
    if cells.cmp.rewards is not None:
        return cells.cmp.rewards[cells.first_pair]
    base_pair = cells.transition_cell[cells.first_pair]
    means = np.zeros(cells.n_reward_cells)
    for group in (np.zeros_like(base_pair), base_pair, np.arange(cells.n_reward_cells)):
        steps = np.bincount(group, counts.steps)[group]
        sums = np.bincount(group, counts.reward_sums)[group]
        means = np.where(steps > 0, sums / np.maximum(steps, 1), means)
    return means
