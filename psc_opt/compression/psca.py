"""PSCA, the paper's Algorithm 1: gradient descent against a follower's best response.

    K = 0
    while the cover guarantee exceeds sigma:
        K = K + 1
        initialise the leader theta = (theta_1, ..., theta_K)
        for each epoch, until convergence:
            compute the best response to theta
            identify the leader's active component k
            theta_k = theta_k - alpha grad_k f(theta, best response)
        compute the cover guarantee

The guarantee is a certified bound on Z or, as in the paper, the surrogate Zbar^2.
"""

import logging
import math
from dataclasses import dataclass, field, replace
from functools import partial
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from psc_opt._types import FloatArray
from psc_opt.budget import Budget
from psc_opt.certification.ascent import BETA
from psc_opt.certification.certifier import Bracket
from psc_opt.certification.climb import climb
from psc_opt.certification.enclosure import enclose
from psc_opt.certification.followers import follower_named, gradient
from psc_opt.certification.goal import witness_value
from psc_opt.certification.surrogate import squared_surrogate, surrogate_floor
from psc_opt.checks import check_whole
from psc_opt.compression.opponent import Opponent
from psc_opt.compression.policy_space import PolicySpace
from psc_opt.compression.reach import out_of_reach
from psc_opt.compression.task import Outcome, Task
from psc_opt.errors import InputError
from psc_opt.limits import MAX_BASELINE_PAIRS, check_size
from psc_opt.mdp.occupancy import divergences, policy_of
from psc_opt.tolerances import DESCENT, ROUNDING

log = logging.getLogger(__name__)

ALPHA = 0.005
"""The paper's step size (App. C)."""

_RESTART_EVERY = 20
_RECORD_EVERY = 100
_RECORD_EARLY = 5, 10, 20, 35, 50, 75
_PATIENCE = 200
_NOISE = 0.1
_MAX_MOVE = 0.25
"""No logit moves further in one epoch: the gradient is as large as Z, which has no bound."""


def psca(
    task: Task,
    *,
    space: ArrayLike | None = None,
    rule: str = "exact",
    follower: str = "gradient",
    alpha: float = ALPHA,
    beta: float = BETA,
    epochs: int = 10_000,
    trace: bool = False,
) -> Outcome:
    """Algorithm 1.

    The leader plays tabular softmax policies, or a softmax over the features in `space`, a row for
    each pair. The `follower`, any solver of `best_response`, always plays every policy. `rule` is
    "exact" or "surrogate". `alpha` and `beta` are the two players' step sizes, and `epochs` is the
    most for each K. With `trace`, each row of the history gets a proven bracket on Z.
    """
    _check(task, rule, follower, alpha, beta, epochs)
    cmp, sigma = task.cmp, task.sigma
    respond = partial(gradient, beta=beta) if follower == "gradient" else follower_named(follower)
    game = _Game(
        task,
        PolicySpace.tabular(cmp) if space is None else PolicySpace.of_features(cmp, space),
        Opponent(cmp, respond, task.rng),
        rule,
        trace,
    )
    if hopeless := out_of_reach(task):
        return hopeless
    theta: FloatArray = np.empty((0, game.space.dimension))
    if rule == "surrogate" and sigma and sigma < (floor := surrogate_floor(cmp, task.budget)):
        theta = game.descend(game.with_new_component(theta), alpha, 0, task.budget)
        why = f"no policies bring the surrogate under {floor:.6g} on this process"
        return game.outcome(theta, game.guarantee(theta), f'{why}: raise sigma or use rule="exact"')

    last_k = 1 if follower == "enumeration" else task.k or task.max_k
    search = task.budget.share(0.8)
    while True:
        theta = game.with_new_component(theta)
        budget = search if sigma else search.share(1 / (last_k - len(theta) + 1))
        theta = game.descend(theta, alpha, epochs, budget)
        final = len(theta) == last_k or search.spent
        if not (final or game.may_reach_sigma(theta)):
            continue
        bracket = game.guarantee(theta, task.budget if final else task.budget.share(0.5))
        if sigma and bracket.upper <= sigma:
            return game.outcome(theta, bracket, "")
        if final:
            short = sigma and len(theta) == last_k
            return game.outcome(theta, bracket, f"PSCA ended at K = {last_k}" if short else "")


@dataclass
class _Game:
    """The cover game (Eq. 2). Each row of theta holds the parameters of one leader's policy."""

    task: Task
    space: PolicySpace
    opponent: Opponent
    rule: str
    trace: bool
    history: list[dict[str, Any]] = field(default_factory=list)

    def with_new_component(self, theta: FloatArray) -> FloatArray:
        """Start from the uniform policy, and later split the active component in two.

        A component drawn at random is seldom the nearest to any best response, and never moves.
        """
        parent = np.zeros(self.space.dimension)
        if len(theta):
            d = self.space.softmax(theta).occupancies
            parent = theta[divergences(self.opponent.best(d)[1], d).argmin()]
        noise = self.space.shortened(self.task.rng.normal(size=len(parent)), _NOISE)
        return np.vstack([theta, parent + noise])

    def descend(self, theta: FloatArray, alpha: float, epochs: int, budget: Budget) -> FloatArray:
        """The leader's descent for one K. With a fixed step it zigzags, so the best is kept."""
        opponent, theta = self.opponent, theta.copy()
        best, best_d = theta.copy(), self.space.softmax(theta).occupancies
        milestone, milestone_d = 0, best_d
        for epoch in range(epochs + 1):
            leader = self.space.softmax(theta)
            d = leader.occupancies
            opponent.respond(leader.policies, d, budget, restart=epoch % _RESTART_EVERY == 0)
            if opponent.value(d) < opponent.value(best_d):
                best, best_d = theta.copy(), d
            if opponent.value(d) < (1 - DESCENT) * opponent.value(milestone_d):
                milestone, milestone_d = epoch, d
            if epoch in (epochs, milestone + _PATIENCE) or budget.spent:
                break
            if epoch % _RECORD_EVERY == 0 or epoch in _RECORD_EARLY:
                self._record(theta, epoch, budget)

            _, w = opponent.best(d)
            k = divergences(w, d).argmin()
            theta[k] -= self.space.shortened(alpha * self.space.gradient(theta[k], w), _MAX_MOVE)
        self._record(best, epoch, budget)
        return best

    def may_reach_sigma(self, theta: FloatArray) -> bool:
        """If the follower has already passed sigma, no guarantee need be computed."""
        sigma = self.task.sigma
        d = self.space.softmax(theta).occupancies
        return sigma is not None and self.opponent.value(d) <= sigma

    def guarantee(self, theta: FloatArray, budget: Budget | None = None) -> Bracket:
        task, leader = self.task, self.space.softmax(theta)
        budget = budget or task.budget
        above = enclose(task.cmp, leader.policies).above
        if self.rule == "exact":
            bracket = task.certifier.bracket(leader.policies, sigma=task.sigma, budget=budget)
            self.opponent.remember(bracket.witness[None], leader.occupancies)
            witness, _ = self.opponent.best(leader.occupancies)
            if (seen := witness_value(task.cmp, witness, above)) > bracket.lower:
                bracket = replace(bracket, lower=seen, witness=witness)
        else:
            upper = squared_surrogate(task.cmp, leader.policies, budget)
            _, witness = self._climb(leader.occupancies, budget)
            lower = witness_value(task.cmp, witness, above)
            bracket = Bracket(lower, upper, witness, "LP surrogate", ROUNDING)
        self._note(bracket)
        return bracket

    def outcome(self, theta: FloatArray, bracket: Bracket, message: str) -> Outcome:
        return Outcome(
            policies=self.space.softmax(theta).policies,
            bracket=bracket,
            history=self.history,
            message=message,
            witnesses=self.opponent.occupancies,
        )

    def _climb(self, d: FloatArray, budget: Budget) -> tuple[float, FloatArray]:
        """A second opinion on Z, from successive LPs. The players never hear of it."""
        found = climb(self.task.cmp, d, self.opponent.worst_covered(d, 8), budget)
        best = found.values.argmax()
        return float(found.values[best]), policy_of(self.task.cmp, found.occupancies[best])

    def _record(self, theta: FloatArray, epoch: int, budget: Budget) -> None:
        task, leader = self.task, self.space.softmax(theta)
        seen = self.opponent.value(leader.occupancies)
        log.info("K = %d, epoch %d: the follower reaches %.5g", len(theta), epoch, seen)
        lower = max(seen, self._climb(leader.occupancies, budget)[0])
        surrogate = squared_surrogate(task.cmp, leader.policies, task.budget)
        row = task.row(len(theta), epoch, lower, math.inf)
        self.history.append(row | {"follower": seen, "surrogate": surrogate})
        if self.trace:
            self._note(task.certifier.bracket(leader.policies, gap=0.01, budget=budget.share(0.1)))

    def _note(self, bracket: Bracket) -> None:
        """Add what a bracket says to the last row of the history."""
        row = self.history[-1]
        upper = min(bracket.upper, row["z_upper"] or math.inf)
        row["z_lower"] = max(row["z_lower"], bracket.lower)
        row["z_upper"] = upper if math.isfinite(upper) else None


def _check(task: Task, rule: str, follower: str, alpha: float, beta: float, epochs: int) -> None:
    check_size(task.cmp.n_pairs, MAX_BASELINE_PAIRS, "pairs for PSCA", "use the minimax method")
    if rule not in ("exact", "surrogate"):
        raise InputError(f'rule must be "exact" or "surrogate", not {rule!r}')
    if follower == "enumeration" and (task.k or 1) > 1:
        raise InputError("enumeration answers one policy only: use k=1, or another follower")
    for name, step in (("alpha", alpha), ("beta", beta)):
        if not (isinstance(step, Real) and 0 < step < math.inf):
            raise InputError(f"the step size {name} must be a positive number, not {step!r}")
    check_whole("epochs", epochs, least=1)
