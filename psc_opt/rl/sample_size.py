"""How many episodes `compare` needs, by the variance that the model predicts, and what they cost.

The variance is that of `fitting`, with each cell's count N taken as Poisson around its mean m.
Then E 1 / (N + 1/2) = 2 D(sqrt m) / sqrt m, where D is Dawson's integral.
"""

import math
import warnings
from bisect import bisect_left
from dataclasses import dataclass

import numpy as np
from scipy.special import dawsn, ndtri

from psc_opt._types import FloatArray
from psc_opt.checks import check_delta, check_process, check_whole
from psc_opt.errors import InputError, InputWarning
from psc_opt.limits import DEFAULT_DELTA, MAX_POLICIES, check_size
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.occupancy import uniform_policy, visits_of
from psc_opt.mdp.policy import PoliciesLike, as_vectors
from psc_opt.mdp.rewards import RewardLike, as_reward
from psc_opt.mdp.transitions import Transitions
from psc_opt.rl.evaluation import NOTABLE_SHARE
from psc_opt.rl.fitting import Cells, Counts, Fit
from psc_opt.rl.sampling import default_steps
from psc_opt.tolerances import TINY

_MOST_EPISODES = 10**15
_FOLLOWED_STEPS = 20_000
"""Past so many steps, an episode is taken to go on as it then does, and to end at that rate."""


@dataclass(frozen=True, kw_only=True)
class Plan:
    """An experiment, and the same with uniform logging. All of it is the model's prediction."""

    episodes: int
    """In all, shared equally among the policies."""
    logging_return: float
    """The mean return of one of those episodes."""
    cost: float
    """What they all earn less than as many episodes of the best target."""
    unseen: float
    """The largest share of a target's steps that the log is expected to lack."""
    uniform_episodes: int | None
    """None if no number would do."""
    uniform_return: float
    uniform_cost: float | None
    returns: list[float]
    """Each target's, over as many steps."""
    error: float
    delta: float
    steps: int | None

    def __str__(self) -> str:
        rows = [("", "episodes", "return of each", "cost")]
        for name, episodes, earned, cost in (
            ("these policies", self.episodes, self.logging_return, self.cost),
            ("uniform", self.uniform_episodes, self.uniform_return, self.uniform_cost),
        ):
            figures = ("too many", "") if episodes is None else (f"{episodes:,}", f"{cost:,.6g}")
            rows.append((name, figures[0], f"{earned:.6g}", figures[1]))
        best, length = int(np.argmax(self.returns)), f" of {self.steps} steps" * bool(self.steps)
        return "\n".join(
            [
                *(f"{a:14}{b:>16}{c:>16}{d:>16}".rstrip() for a, b, c, d in rows),
                "",
                f"So many episodes{length} make each {100 * (1 - self.delta):.10g}% interval of "
                f"compare at most {self.error:g} on each side, by the model.",
                f"The cost is the return lost against target {best}, which earns "
                f"{self.returns[best]:.6g} an episode.",
            ]
        )


def plan(
    cmp: CMP,
    policies: PoliciesLike,
    targets: PoliciesLike,
    reward: RewardLike | None = None,
    *,
    error: float,
    steps: int | None = None,
    delta: float = DEFAULT_DELTA,
) -> Plan:
    """The episodes of `policies` that make the widest of `compare`'s intervals `error` a side.

    Episodes are cut off after `steps` steps, as in `sample_episodes`. The reward defaults to the
    source's, with the variance of its transitions.
    """
    check_process(cmp)
    check_delta(delta)
    if not 0 < error < math.inf:
        raise InputError(f"the error must be positive and finite, not {error}")
    length = default_steps(cmp) if steps is None else steps
    check_whole("steps", length, least=1)
    loggers, candidates = as_vectors(cmp, policies), as_vectors(cmp, targets)
    check_size(len(candidates), MAX_POLICIES, "targets", "compare fewer")
    means, cells = as_reward(cmp, reward), Cells(cmp)
    nothing = Counts(cells, Transitions.of(np.arange(0), 0))
    fit = Fit(cells, nothing, None if reward is None else means)
    noise, uniform = _Noise(fit, candidates), uniform_policy(cmp)[None]
    wanted = np.array([np.bincount(cells.of_move, row) for row in visits_of(cmp, candidates)])
    allowed, counts = (error / ndtri(delta / 2)) ** 2, _expected_counts(cells, loggers, length)
    taken = np.bincount(cells.of_move[cells.first_pair], counts[: cells.reward_cells])
    if (missed := (wanted.any(axis=0) & (taken == 0))[cells.of_move]).any():
        raise InputError(
            f"a target reaches {cmp.describe_pair(int(missed.argmax()))}, and the logging "
            f"policies never do{f' in {steps} steps' * bool(steps)}: use policies from compress"
        )
    if (episodes := noise.episodes(counts, allowed)) is None:
        raise InputError(f"no number of episodes reaches an error of {error:g}: log longer ones")
    episodes = math.ceil(episodes / len(loggers)) * len(loggers)
    unseen = float((wanted @ np.exp(-episodes * taken) / (wanted.sum(axis=1) + TINY)).max())
    if unseen > NOTABLE_SHARE:
        message = f"so few episodes leave {unseen:.0%} of a target's steps to the model alone"
        warnings.warn(f"{message}: log more, unless the model is trusted", InputWarning, 2)
    uniform_episodes = noise.episodes(_expected_counts(cells, uniform, length), allowed)

    def logged_returns(rows: FloatArray) -> FloatArray:
        if steps is None:
            return visits_of(cmp, rows) @ means
        return cmp.live_share * _followed(cmp, rows, steps, cmp.gamma) @ means

    returns, [uniform_return] = logged_returns(candidates), logged_returns(uniform).tolist()
    earned, best = float(logged_returns(loggers).mean()), float(returns.max())
    return Plan(
        episodes=episodes,
        logging_return=earned,
        cost=episodes * (best - earned),
        unseen=unseen,
        uniform_episodes=uniform_episodes,
        uniform_return=uniform_return,
        uniform_cost=uniform_episodes and uniform_episodes * (best - uniform_return),
        returns=returns.tolist(),
        error=error,
        delta=delta,
        steps=steps,
    )


class _Noise:
    """The variance that one step or start adds, for each target and each gain over the first."""

    def __init__(self, fit: Fit, targets: FloatArray) -> None:
        cmp, first = fit.cells.cmp, fit.solve(targets[0])
        drawn = bool(cmp.estimate and cmp.estimate.episodes)
        by_cell, by_start = [], []
        for solved in map(fit.solve, targets):
            by_cell.append(_variances(fit, solved.weights, solved.ahead))
            by_cell.append(
                _variances(fit, solved.weights - first.weights, solved.ahead - first.ahead)
            )
            for values in solved.values, solved.values - first.values:
                by_start.append(drawn * cmp.start @ (values - cmp.start @ values) ** 2)
        self._by_cell, self._by_start = np.array(by_cell), np.array(by_start)

    def episodes(self, counts: FloatArray, allowed: float) -> int | None:
        """The fewest that keep every variance within `allowed`, if one has these `counts`."""

        def enough(episodes: int) -> bool:
            root = np.sqrt(np.maximum(episodes * counts, 1e-12))
            by_steps = self._by_cell @ (2 * dawsn(root) / root)
            return bool((by_steps + self._by_start / episodes).max() <= allowed)

        fewest = 1 + bisect_left(range(1, _MOST_EPISODES), True, key=enough)
        return fewest if fewest < _MOST_EPISODES else None


def _variances(fit: Fit, weights: FloatArray, ahead: FloatArray) -> FloatArray:
    """What one step adds to the variance, for each cell of rewards and then for each of moves."""
    cells, moves, cmp = fit.cells, fit.cells.moves, fit.cells.cmp
    paid = moves.reward - cells.by_move(moves.weight * moves.reward)[moves.pair]
    gained = ahead - cells.by_move(moves.weight * ahead)[moves.pair]
    cell = cells.of_move[cells.first_pair]
    spread = cells.by_move(moves.weight * (paid**2 + moves.variance))[cell]
    if cmp.step_variance is not None:
        own = cmp.step_variance[cells.first_pair]
        spread = np.where(np.isnan(own), spread, own)
    moving = cmp.steps[cmp.pair_state[cells.first_pair]] + 1 != cmp.horizon
    together = 2 * paid * np.bincount(cell, weights * moving)[moves.pair]
    return np.append(
        weights**2 * spread, cells.by_move(moves.weight * gained * (gained + together))
    )


def _expected_counts(cells: Cells, policies: FloatArray, steps: int) -> FloatArray:
    """An episode's steps in each cell of rewards, and then in each cell of moves."""
    cmp = cells.cmp
    taken = _followed(cmp, policies, steps, 1).mean(axis=0)
    told = taken * (cmp.steps[cmp.pair_state] + 1 != cmp.horizon)
    return np.append(np.bincount(cells.of_reward, taken), np.bincount(cells.of_move, told))


def _followed(cmp: CMP, policies: FloatArray, steps: int, discount: float) -> FloatArray:
    """Each policy's visits in the first so many steps."""
    steps, pairs = min(steps, cmp.horizon or steps), policies * cmp.start[cmp.pair_state]
    before, left = np.zeros(policies.shape), steps - 1
    while left and pairs.sum() > 1e-12:
        before, left, earlier = before + pairs, left - 1, pairs
        pairs = discount * policies * (pairs @ cmp.transitions)[:, cmp.pair_state]
        if left and steps - left > _FOLLOWED_STEPS:
            rates = pairs.sum(axis=1, keepdims=True) / (earlier.sum(axis=1, keepdims=True) + TINY)
            rates = np.minimum(rates, 1 - 1e-15)
            before, pairs, left = (
                before + pairs * (1 - rates**left) / (1 - rates),
                pairs * rates**left,
                0,
            )
    return before + pairs
