"""How many episodes `compare` needs, by the variance that the model predicts, and what they cost.

The variance is that of `fitting`, with each cell's count N taken as Poisson around its mean m.
Then E 1 / (N + 1/2) = 2 D(sqrt m) / sqrt m, where D is Dawson's integral.
"""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import dawsn, ndtri

from psc_opt._util.arguments import checked_names, public
from psc_opt._util.limits import DEFAULT_DELTA, MAX_POLICIES
from psc_opt._util.tolerances import TINY
from psc_opt._util.types import FloatArray
from psc_opt.data.caution import caution_against
from psc_opt.errors import InputError, printable, warn
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.policies import as_vectors
from psc_opt.mdp.labelled.policy_forms import PoliciesLike
from psc_opt.mdp.labelled.rewards import RewardLike, as_reward
from psc_opt.mdp.occupancy import uniform_policy, visits_of
from psc_opt.mdp.transitions import Transitions
from psc_opt.rl.estimators.estimates import critical_value, difference_variances
from psc_opt.rl.estimators.fitting import Cells, Counts, Fit, Solved
from psc_opt.rl.evaluation import NOTABLE_SHARE
from psc_opt.rl.sampling import default_steps

_CLEAR_SHARE = 0.9
"""A design that needs more than this share of what a rival does has gained nothing."""
_MOST_EPISODES = 10**15
_FOLLOWED_STEPS = 20_000
"""Past so many steps, an episode is taken to go on as it then does, and to end at that rate."""


@dataclass(frozen=True, kw_only=True)
class Plan:
    """An experiment, beside uniform logging and an equal split among the targets.

    All of it is the model's prediction.
    """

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
    split_episodes: int | None
    """If the targets themselves played, in equal shares."""
    split_return: float
    split_cost: float | None
    cost_upper: float | None
    """If the process is estimated, what the real cost may be, at the level 1 - delta."""
    names: list[str]
    process: str
    returns: list[float]
    """Each target's, over as many steps."""
    error: float
    delta: float
    steps: int | None

    def __str__(self) -> str:
        rows = [("", "episodes", "return of each", "cost")]
        for name, episodes, earned, cost in (
            ("these policies", self.episodes, self.logging_return, self.cost),
            ("equal split", self.split_episodes, self.split_return, self.split_cost),
            ("uniform", self.uniform_episodes, self.uniform_return, self.uniform_cost),
        ):
            figures = (
                ("too many", "") if episodes is None else (f"{episodes:,}", _amount(cost or 0))
            )
            rows.append((name, figures[0], f"{earned:.6g}", figures[1]))
        best, length = int(np.argmax(self.returns)), f" of {self.steps} steps" * bool(self.steps)
        return "\n".join(
            [
                *(f"{a:14}{b:>16}{c:>16}{d:>16}".rstrip() for a, b, c, d in rows),
                "",
                f"The process is {self.process}.",
                f"So many episodes{length} make each {100 * (1 - self.delta):.10g}% interval of "
                f"compare at most {self.error:g} on each side, by the model.",
                f"The cost is the return lost against target {printable(self.names[best])}, which "
                f"earns {self.returns[best]:.6g} an episode.",
                *self._remarks(),
            ]
        )

    @property
    def gains(self) -> bool:
        """Whether these policies need clearly fewer episodes than the equal split."""
        return self.split_episodes is None or self.episodes < _CLEAR_SHARE * self.split_episodes

    def _remarks(self) -> Iterator[str]:
        if self.cost_upper is not None:
            yield f"In the real process, these policies may cost up to {_amount(self.cost_upper)}."
        if not self.gains:
            cheaper = self.cost < _CLEAR_SHARE * (self.split_cost or 0)
            but = " in episodes, but cost less" if cheaper else ""
            yield f"These policies gain nothing over an equal split among the targets{but}."


def _amount(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 1e5 else f"{value:,.6g}"


@public
def plan(
    cmp: CMP,
    policies: PoliciesLike,
    targets: PoliciesLike,
    reward: RewardLike | None = None,
    *,
    error: float,
    steps: int | None = None,
    delta: float = DEFAULT_DELTA,
    names: Sequence[str] | None = None,
) -> Plan:
    """The episodes of `policies` that make the widest of `compare`'s intervals `error` a side.

    Episodes are cut off after `steps` steps, as in `sample_episodes`. The reward defaults to the
    source's, with the variance of its transitions.
    """
    length = default_steps(cmp) if steps is None else steps
    loggers, candidates = as_vectors(cmp, policies), as_vectors(cmp, targets, MAX_POLICIES)
    labels = checked_names(names, len(candidates))
    means, cells = as_reward(cmp, reward), Cells(cmp)
    nothing = Counts(cells, Transitions.of(np.arange(0), 0))
    fit = Fit(cells, nothing, None if reward is None else means)
    noise, uniform = _Noise(fit, candidates, error, delta), uniform_policy(cmp)[None]
    wanted = np.array([np.bincount(cells.of_move, row) for row in visits_of(cmp, candidates)])
    counts = _expected_counts(cells, loggers, length)
    taken = np.bincount(cells.of_move[cells.first_pair], counts[: cells.reward_cells])
    if (missed := (wanted.any(axis=0) & (taken == 0))[cells.of_move]).any():
        raise InputError(
            f"a target reaches {cmp.describe_pair(int(missed.argmax()))}, and the logging "
            f"policies never do{f' in {steps} steps' * bool(steps)}: use policies from compress"
        )
    if (episodes := noise.episodes(counts, len(loggers))) is None:
        raise InputError(f"no number of episodes reaches an error of {error:g}: log longer ones")
    unseen = float((wanted @ np.exp(-episodes * taken) / (wanted.sum(axis=1) + TINY)).max())
    if unseen > NOTABLE_SHARE:
        message = f"so few episodes leave {unseen:.0%} of a target's steps to the model alone"
        warn(f"{message}: log more, unless the model is trusted")
    uniform_episodes = noise.episodes(_expected_counts(cells, uniform, length), 1)
    split_episodes = noise.episodes(_expected_counts(cells, candidates, length), len(candidates))

    def logged_returns(rows: FloatArray, paid: FloatArray = means) -> FloatArray:
        if steps is None:
            return visits_of(cmp, rows) @ paid
        return cmp.live_share * _followed(cmp, rows, steps, cmp.gamma) @ paid

    returns, [uniform_return] = logged_returns(candidates), logged_returns(uniform).tolist()
    earned, best = float(logged_returns(loggers).mean()), float(returns.max())
    cost_upper = None
    if cmp.estimate is not None:
        doubts = caution_against(
            cmp, means, reward is None, delta, loggers.mean(axis=0), candidates
        )
        most = (returns + [doubt.margin for doubt in doubts]).max()
        least = logged_returns(loggers, means - doubts[0].penalty).mean()
        cost_upper = episodes * float(most - least)
    return Plan(
        episodes=episodes,
        logging_return=earned,
        cost=episodes * (best - earned),
        unseen=unseen,
        uniform_episodes=uniform_episodes,
        uniform_return=uniform_return,
        uniform_cost=uniform_episodes and uniform_episodes * (best - uniform_return),
        split_episodes=split_episodes,
        split_return=float(returns.mean()),
        split_cost=split_episodes and split_episodes * float(best - returns.mean()),
        cost_upper=cost_upper,
        names=labels,
        process=cmp.scope,
        returns=returns.tolist(),
        error=error,
        delta=delta,
        steps=steps,
    )


class _Noise:
    """The errors that one step in each cell, or one start, gives each target."""

    def __init__(self, fit: Fit, targets: FloatArray, error: float, delta: float) -> None:
        self._error, self._delta, cmp = error, delta, fit.cells.cmp
        solved = [fit.solve(target) for target in targets]
        self._errors = np.array([_errors(fit, one) for one in solved]).T
        rewards = fit.cells.reward_cells
        self._cells = np.append(np.arange(rewards), rewards + fit.cells.moves.pair)
        gaps = np.array([one.values - cmp.start @ one.values for one in solved])
        self._of_starts = bool(cmp.estimate and cmp.estimate.episodes) * gaps * cmp.start @ gaps.T

    def episodes(self, counts: FloatArray, players: int) -> int | None:
        """The fewest, in equal shares, that keep each interval within the error.

        One episode has these `counts`. The gains' level depends little on the number of episodes.
        """
        single = -float(ndtri(self._delta / 2))
        first = self._fewest(counts, single, single)
        together = first and critical_value(self._covariance(first, counts), self._delta)
        fewest = together and self._fewest(counts, single, together)
        return math.ceil(fewest / players) * players if fewest else None

    def _covariance(self, episodes: int, counts: FloatArray) -> FloatArray:
        weighed = self._errors.T * _inverse_counts(episodes * counts)[self._cells]
        return weighed @ self._errors + self._of_starts / episodes

    def _fewest(self, counts: FloatArray, single: float, together: float) -> int | None:
        errors, starts = self._errors, np.diag(self._of_starts)
        by_row = np.hstack([single * errors, together * (errors - errors[:, :1])]) ** 2
        by_start = np.append(
            single**2 * starts, together**2 * difference_variances(self._of_starts)[0]
        )

        def enough(episodes: int) -> bool:
            squares = _inverse_counts(episodes * counts)[self._cells] @ by_row + by_start / episodes
            return bool(np.sqrt(squares.max()) <= self._error)

        fewest = 1 + bisect_left(range(1, _MOST_EPISODES), True, key=enough)
        return fewest if fewest < _MOST_EPISODES else None


def _inverse_counts(means: FloatArray) -> FloatArray:
    root = np.sqrt(np.maximum(means, 1e-12))
    return 2 * dawsn(root) / root


def _errors(fit: Fit, solved: Solved) -> FloatArray:
    """For each cell of rewards, their noise apart from the moves. Then each move's own error."""
    cells, moves, cmp = fit.cells, fit.cells.moves, fit.cells.cmp
    paid = moves.reward - cells.by_move(moves.weight * moves.reward)[moves.pair]
    gained = solved.ahead - cells.by_move(moves.weight * solved.ahead)[moves.pair]
    cell = cells.of_move[cells.first_pair]
    last = cmp.steps[cmp.pair_state[cells.first_pair]] + 1 == cmp.horizon
    noise = cells.by_move(moves.weight * moves.variance)[cell]
    noise += last * cells.by_move(moves.weight * paid**2)[cell]
    if cmp.step_variance is not None:
        own = cmp.step_variance[cells.first_pair]
        noise = np.where(last & ~np.isnan(own), own, noise)
    moved = gained + paid * np.bincount(cell, solved.weights * ~last)[moves.pair]
    return np.append(solved.weights * np.sqrt(noise), np.sqrt(moves.weight) * moved)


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
