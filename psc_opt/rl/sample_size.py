"""`plan`: how many episodes a comparison of target policies needs, and what those episodes cost."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from psc_opt._util.arguments import checked_names, public
from psc_opt._util.limits import DEFAULT_DELTA, MAX_POLICIES
from psc_opt._util.tolerances import TINY
from psc_opt._util.types import FloatArray
from psc_opt.data.pessimism import pessimistic_bounds
from psc_opt.errors import InputError, printable, warn
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.policies import as_vectors
from psc_opt.mdp.labelled.policy_forms import PoliciesLike
from psc_opt.mdp.labelled.rewards import RewardLike, as_reward
from psc_opt.mdp.occupancy import uniform_policy, visits_of
from psc_opt.rl.estimators.cells import Cells
from psc_opt.rl.estimators.predicted_variance import (
    PredictedVariance,
    expected_counts,
    truncated_visits,
)
from psc_opt.rl.evaluation import NOTABLE_SHARE
from psc_opt.rl.sampling import default_steps

_CLEARLY_LESS = 0.9
"""Logging policies beat the equal split only if they need under this share of what it needs."""


@dataclass(frozen=True, kw_only=True)
class Plan:
    """The size and cost of an experiment, as the MDP predicts them, beside two simple alternatives.

    The alternatives are uniform logging, and an equal split: the targets themselves play, in equal
    shares. Every return stops after `steps` steps, if that was given. A plan prints as a table.

    Attributes
    ----------
    episodes : int
        The episodes needed in all, shared equally among the logging policies.
    logging_return : float
        The mean return of one of those episodes.
    cost : float
        What they all earn less than as many episodes of the best target.
    unseen : float
        The largest share of a target's steps that the log is expected to lack.
    uniform_episodes, uniform_return, uniform_cost : int or None, float, float or None
        The first three figures for uniform logging, with None if no number of episodes serves.
    split_episodes, split_return, split_cost : int or None, float, float or None
        The same for the equal split.
    cost_upper : float or None
        If the MDP is estimated, a generous bound on the real cost, at a level of about 1 - delta.
        `cost` is then too low, since optimised policies favour actions that the dataset overrates.
    names : list of str
        The targets' names.
    process : str
        The MDP in words.
    returns : list of float
        Each target's return.
    error, delta, steps : float, float, int or None
        The arguments of `plan`.

    Examples
    --------
    >>> import psc_opt as psc
    >>> from psc_opt import rl
    >>> levels = [{stock: max(level - stock, 0) for stock in range(13)} for level in (4, 6)]
    >>> found = rl.plan(psc.load("inventory"), "uniform", levels, error=2, steps=60)
    >>> found.episodes == found.uniform_episodes, found.gains
    (True, False)
    """

    episodes: int
    logging_return: float
    cost: float
    unseen: float
    uniform_episodes: int | None
    uniform_return: float
    uniform_cost: float | None
    split_episodes: int | None
    split_return: float
    split_cost: float | None
    cost_upper: float | None
    names: list[str]
    process: str
    returns: list[float]
    error: float
    delta: float
    steps: int | None

    @property
    def gains(self) -> bool:
        """Whether the logging policies need over a tenth fewer episodes than the equal split."""
        return self.split_episodes is None or self.episodes < _CLEARLY_LESS * self.split_episodes

    def __str__(self) -> str:
        best = int(np.argmax(self.returns))
        length = f" of {self.steps} steps" if self.steps else ""
        lines = [
            *self._table(),
            "",
            f"The process is {self.process}.",
            f"So many episodes{length} make each {100 * (1 - self.delta):.10g}% interval of "
            f"compare at most {self.error:g} on each side, by the model.",
            f"The cost is the return lost against target {printable(self.names[best])}, which "
            f"earns {self.returns[best]:.6g} an episode.",
            *self._remarks(),
        ]
        return "\n".join(lines)

    def _table(self) -> list[str]:
        """The lines of a table with a heading and a row for each way to log."""
        rows = [("", "episodes", "return of each", "cost")]
        for name, episodes, earned, cost in (
            ("these policies", self.episodes, self.logging_return, self.cost),
            ("equal split", self.split_episodes, self.split_return, self.split_cost),
            ("uniform", self.uniform_episodes, self.uniform_return, self.uniform_cost),
        ):
            if episodes is None:
                rows.append((name, "too many", f"{earned:.6g}", ""))
            else:
                rows.append((name, f"{episodes:,}", f"{earned:.6g}", _amount(cost or 0)))
        return ["{:14}{:>16}{:>16}{:>16}".format(*row).rstrip() for row in rows]

    def _remarks(self) -> Iterator[str]:
        if self.cost_upper is not None:
            yield f"In the real process, these policies may cost up to {_amount(self.cost_upper)}."
        if not self.gains:
            cheaper = self.cost < _CLEARLY_LESS * (self.split_cost or 0)
            but = " in episodes, but cost less" if cheaper else ""
            yield f"These policies gain nothing over an equal split among the targets{but}."


def _amount(value: float) -> str:
    """About six digits, with separators, and without an exponent for a large value."""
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
    """Predict the episodes that `compare` needs for a given accuracy, and what they cost.

    The prediction is for the estimator `"counts"`, from the variance of the MDP's transitions and
    their rewards. It leaves out noise that the MDP does not know of, and the allowances that
    `compare` makes for a thin log. Half the error takes four times the episodes. There is a warning
    if the log is expected to lack over 2% of some target's steps.

    Parameters
    ----------
    cmp : CMP
        The MDP, stated or estimated.
    policies : policy or list of policies
        The logging policies, which share the episodes equally.
    targets : policy or list of policies
        Up to 256 policies to compare. The first is the one that gains are measured from.
    reward : mapping or array, optional
        In any form that `sample_episodes` takes. Such a reward has no noise. By default, the MDP's
        rewards, with their variance.
    error : float
        The largest half-width of any empirical interval, those of the gains included. Above 0.
    steps : int, optional
        Where episodes are cut off, as in `sample_episodes`.
    delta : float, default 0.05
        The probability with which the intervals may fail.
    names : list of str, optional
        A distinct name for each target. By default, its index.

    Returns
    -------
    Plan
        The episodes and their cost, beside those of uniform logging and of an equal split.

    Raises
    ------
    InputError
        If a target reaches a state-action pair that the logging policies never do, or no number of
        episodes reaches the error.

    Examples
    --------
    >>> import psc_opt as psc
    >>> from psc_opt import rl
    >>> levels = [{stock: max(level - stock, 0) for stock in range(13)} for level in (4, 6, 9)]
    >>> found = rl.plan(psc.load("inventory"), levels, levels, error=2, steps=60)
    >>> round(found.episodes, -2), round(found.uniform_episodes, -2)
    (1900, 11600)
    """
    logging_policies = as_vectors(cmp, policies)
    target_policies = as_vectors(cmp, targets, MAX_POLICIES)
    labels = checked_names(names, len(target_policies))
    uniform = uniform_policy(cmp)[None]
    rewards = as_reward(cmp, reward)
    cells = Cells(cmp)
    variance = PredictedVariance(cells, target_policies, None if reward is None else rewards)
    length = default_steps(cmp) if steps is None else steps

    def episodes_of(players: FloatArray) -> int | None:
        counts = expected_counts(cells, players, length)
        return variance.episodes_needed(counts, len(players), error, delta)

    def returns_of(players: FloatArray, paid: FloatArray) -> FloatArray:
        if steps is None:
            return visits_of(cmp, players) @ paid
        return cmp.live_share * truncated_visits(cmp, players, steps, cmp.gamma) @ paid

    # By base pair: each target's visits, and the steps of one logged episode.
    visits = visits_of(cmp, target_policies)
    wanted = np.array([np.bincount(cells.transition_cell, row) for row in visits])
    counts = expected_counts(cells, logging_policies, length)
    taken = np.bincount(cells.transition_cell[cells.first_pair], counts[: cells.n_reward_cells])
    missed = (wanted.any(axis=0) & (taken == 0))[cells.transition_cell]
    if missed.any():
        in_time = f" in {steps} steps" if steps else ""
        raise InputError(
            f"a target reaches {cmp.describe_pair(int(missed.argmax()))}, and the logging "
            f"policies never do{in_time}: use policies from compress"
        )
    episodes = variance.episodes_needed(counts, len(logging_policies), error, delta)
    if episodes is None:
        raise InputError(f"no number of episodes reaches an error of {error:g}: log longer ones")
    unseen = float((wanted @ np.exp(-episodes * taken) / (wanted.sum(axis=1) + TINY)).max())
    if unseen > NOTABLE_SHARE:
        warn(
            f"so few episodes leave {unseen:.0%} of a target's steps to the model alone: "
            "log more, unless the model is trusted"
        )

    returns = returns_of(target_policies, rewards)
    best = float(returns.max())
    logging_return = float(returns_of(logging_policies, rewards).mean())
    uniform_episodes = episodes_of(uniform)
    uniform_return = float(returns_of(uniform, rewards)[0])
    split_episodes = episodes_of(target_policies)
    split_return = float(returns.mean())
    cost_upper = None
    if cmp.estimate is not None:
        pessimistic = pessimistic_bounds(
            cmp,
            rewards,
            logged=reward is None,
            delta=delta,
            policy=logging_policies.mean(axis=0),
            rivals=target_policies,
        )
        most = (returns + [bound.margin for bound in pessimistic]).max()
        least = returns_of(logging_policies, rewards - pessimistic[0].penalty).mean()
        cost_upper = episodes * float(most - least)
    return Plan(
        episodes=episodes,
        logging_return=logging_return,
        cost=episodes * (best - logging_return),
        unseen=unseen,
        uniform_episodes=uniform_episodes,
        uniform_return=uniform_return,
        uniform_cost=_cost(uniform_episodes, best - uniform_return),
        split_episodes=split_episodes,
        split_return=split_return,
        split_cost=_cost(split_episodes, best - split_return),
        cost_upper=cost_upper,
        names=labels,
        process=cmp.scope,
        returns=returns.tolist(),
        error=error,
        delta=delta,
        steps=steps,
    )


def _cost(episodes: int | None, loss_of_each: float) -> float | None:
    return None if episodes is None else episodes * loss_of_each
