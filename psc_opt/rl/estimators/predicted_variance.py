"""Predict the variance of the plug-in estimator from the MDP alone, before any data is logged.

The variance is the sum over cells of Var(influence of one step) / (N + 1/2), with the influence as
in `fitting`. Each cell's count N is taken as Poisson with some mean m. Then E 1 / (N + 1/2) =
2 D(sqrt m) / sqrt m, where D is Dawson's integral.
"""

import math
from bisect import bisect_left

import numpy as np
from scipy.special import dawsn, ndtri

from psc_opt._util.tolerances import TINY
from psc_opt._util.types import FloatArray
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.transitions import END, Transitions
from psc_opt.rl.estimators.cells import CellCounts, Cells
from psc_opt.rl.estimators.estimates import critical_value, difference_variances
from psc_opt.rl.estimators.fitting import FittedMDP, SolvedPolicy

_MOST_EPISODES = 10**15
_MOST_FOLLOWED_STEPS = 20_000
"""Past so many steps, an episode is taken to keep its distribution, and to end at a fixed rate."""


class PredictedVariance:
    """The errors that a future log would give the returns of `targets`, of shape (M, n).

    With a `reward_function`, the rewards have no noise.
    """

    def __init__(
        self, cells: Cells, targets: FloatArray, reward_function: FloatArray | None
    ) -> None:
        cmp = cells.cmp
        no_steps = CellCounts(cells, Transitions.of(np.arange(0), END))
        fit = FittedMDP(cells, no_steps, reward_function)
        solved = [fit.solve(target) for target in targets]
        # A row for each source of error, and a column for each target.
        self._errors = np.array([_errors_of_one_step(cells, one) for one in solved]).T
        of_transitions = cells.n_reward_cells + cells.transitions.pair
        self._cell_of_row = np.append(np.arange(cells.n_reward_cells), of_transitions)
        self._start_covariance = np.zeros((len(targets), len(targets)))
        if cmp.estimate and cmp.estimate.episodes:  # The start is estimated too.
            centred = np.array([one.values - cmp.start @ one.values for one in solved])
            self._start_covariance = centred * cmp.start @ centred.T

    def episodes_needed(
        self, counts: FloatArray, n_policies: int, error: float, delta: float
    ) -> int | None:
        """The fewest episodes that keep each interval of `compare` within `error` on each side.

        One episode is expected to have these `counts`, from `expected_counts`. The result is a
        multiple of `n_policies`, or None if no number serves.
        """
        z_return = -float(ndtri(delta / 2))
        # The gains' critical value depends little on the episodes, so a first guess fixes it.
        guess = self._fewest(counts, error, z_return, z_gain=z_return)
        if guess is None:
            return None
        weighted = self._errors.T * self._inverse_counts(guess, counts)
        covariance = weighted @ self._errors + self._start_covariance / guess
        fewest = self._fewest(counts, error, z_return, z_gain=critical_value(covariance, delta))
        return None if fewest is None else math.ceil(fewest / n_policies) * n_policies

    def _fewest(
        self, counts: FloatArray, error: float, z_return: float, z_gain: float
    ) -> int | None:
        """By bisection, the fewest episodes at which z standard errors are at most `error`."""
        errors, of_start = self._errors, self._start_covariance
        by_row = np.hstack([z_return * errors, z_gain * (errors - errors[:, :1])]) ** 2
        by_start = np.append(
            z_return**2 * np.diag(of_start), z_gain**2 * difference_variances(of_start)[0]
        )

        def is_enough(episodes: int) -> bool:
            squares = self._inverse_counts(episodes, counts) @ by_row + by_start / episodes
            return bool(np.sqrt(squares.max()) <= error)

        fewest = 1 + bisect_left(range(1, _MOST_EPISODES), True, key=is_enough)
        return fewest if fewest < _MOST_EPISODES else None

    def _inverse_counts(self, episodes: int, counts: FloatArray) -> FloatArray:
        """E 1 / (N + 1/2) for the cell of each source of error, after so many episodes."""
        root = np.sqrt(np.maximum(episodes * counts, 1e-12))
        return (2 * dawsn(root) / root)[self._cell_of_row]


def expected_counts(cells: Cells, policies: FloatArray, steps: int) -> FloatArray:
    """An episode's expected steps in each reward cell, and then in each transition cell.

    The rows of `policies` play equally often, and an episode is cut off after `steps` steps.
    """
    cmp = cells.cmp
    taken = truncated_visits(cmp, policies, steps, discount=1).mean(axis=0)
    has_next_step = cmp.steps[cmp.pair_state] + 1 != cmp.horizon
    return np.append(
        np.bincount(cells.reward_cell, taken),
        np.bincount(cells.transition_cell, taken * has_next_step),
    )


def truncated_visits(cmp: CMP, policies: FloatArray, steps: int, discount: float) -> FloatArray:
    """Sum discount^t Pr(pair at time t) over t < steps, for each policy: shape (K, n)."""
    steps = min(steps, cmp.horizon or steps)
    visits = np.zeros(policies.shape)
    current = policies * cmp.start[cmp.pair_state]
    for t in range(1, steps):
        if current.sum() <= 1e-12:
            break
        visits = visits + current
        previous = current
        current = discount * policies * (current @ cmp.transitions)[:, cmp.pair_state]
        left = steps - 1 - t
        if left and t >= _MOST_FOLLOWED_STEPS:  # The rest is a geometric series.
            mass, previous_mass = (one.sum(axis=1, keepdims=True) for one in (current, previous))
            rates = np.minimum(mass / (previous_mass + TINY), 1 - 1e-15)
            return visits + current * (1 - rates**left) / (1 - rates) + current * rates**left
    return visits + current


def _errors_of_one_step(cells: Cells, target: SolvedPolicy) -> FloatArray:
    """Terms whose squares sum, within each cell, to the variance of one step's influence.

    First comes a term for each reward cell: the noise of its rewards, apart from the transition.
    Then comes one for each transition: the root of its probability, times its influence.
    """
    cmp, transitions = cells.cmp, cells.transitions
    rewards = cells.centred(transitions.reward, transitions.weight)
    future = cells.centred(target.future, transitions.weight)
    transition_cell = cells.transition_cell[cells.first_pair]
    # At the last time of a horizon no transition counts, so all of a reward's variance is noise.
    is_last = cmp.steps[cmp.pair_state[cells.first_pair]] + 1 == cmp.horizon
    noise = cells.sum_by_cell(transitions.weight * transitions.variance)[transition_cell]
    noise += is_last * cells.sum_by_cell(transitions.weight * rewards**2)[transition_cell]
    if cmp.step_variance is not None:
        logged = cmp.step_variance[cells.first_pair]
        noise = np.where(is_last & ~np.isnan(logged), logged, noise)
    visits = np.bincount(transition_cell, target.reward_weights * ~is_last)
    influence = future + rewards * visits[transitions.pair]
    of_rewards = target.reward_weights * np.sqrt(noise)
    return np.append(of_rewards, np.sqrt(transitions.weight) * influence)
