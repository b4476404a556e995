"""PSCA's cover game (Eq. 2): the leader's gradient descent against a follower's replies.

Each row of theta holds the parameters of one of the leader's policies, called a component.

A local follower that only went on from its last reply would lose sight of every other local
maximum, and the leader would uncover targets unnoticed. So past replies are kept, the worst covered
of them start the follower again at each epoch, and fresh starts join them at intervals.
"""

import math
from collections.abc import Callable
from dataclasses import replace
from logging import getLogger
from typing import Any

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.types import FloatArray
from psc_opt.certificates.bracket import Bracket
from psc_opt.certificates.enclosure import Enclosure, enclose
from psc_opt.certificates.surrogate import Weigh, surrogate_bound
from psc_opt.certificates.tree import UpperBound
from psc_opt.certificates.witness import witness_of
from psc_opt.local.softmax_gradients import Softmax
from psc_opt.local.successive_lp import LocalMaxima, local_maxima
from psc_opt.local.witnesses import WitnessPool
from psc_opt.mdp.occupancy import divergences, occupancy_of
from psc_opt.methods.followers import Follower
from psc_opt.methods.psca.policy_space import PolicySpace
from psc_opt.methods.task import MethodResult, Task

log = getLogger(__name__)

_WARM_STARTS = 3
"""Past replies that are starts at each epoch. A small step can only promote a runner-up."""
_FRESH_STARTS = 16
_RESTART_EVERY = 20
"""Fresh starts then cost about a quarter of what the warm ones do."""
_MEMORY = 256
"""Replies kept. Every epoch ranks them all."""
_SECOND_OPINIONS = 8
"""Replies that successive LPs improve for the history. Each costs several LPs."""
_RECORD_EVERY = 100
_RECORD_EARLY = 5, 10, 20, 35, 50, 75
"""A row of the history costs several LPs. Z falls fastest at first, so rows are closer there."""
_LEAST_GAIN = 1e-3
_LEAST_APPROACH = 0.1
_PATIENCE = 150
"""The leader has converged once so many epochs gain less than the first share of its value, or than
the second share of the way to sigma."""
_NOISE = 0.1
"""Enough, in the logits, to tell a new component from its parent and keep what that has gained."""
_MAX_MOVE = 0.25
"""No logit moves further in one epoch: the gradient is as large as Z, which has no bound."""
_MOMENTUM = 0.9
"""Each step keeps this share of its component's last one, which averages out the zigzags."""
_MARGIN = 0.01
"""A proof is tried once the follower is this share of sigma - 1 under sigma, as for set cover."""
_PROVING_SHARE = 0.2

Callback = Callable[[int, FloatArray, float], object]
"""Hears each epoch's number, the leader's policies, and the value that the follower reached."""


class Game:
    """One run of the game. It keeps the follower's replies and the history, across all K."""

    def __init__(
        self,
        task: Task,
        space: PolicySpace,
        follower: Follower,
        rule: str,
        weigh: Weigh,
        trace: bool,
        callback: Callback | None,
    ) -> None:
        self._task = task
        self._space = space
        self._follower = follower
        self._rule = rule
        self._weigh = weigh
        self._trace = trace
        self._callback = callback
        self.proven: Bracket | None = None
        """A bracket under sigma, once a descent has ended on one."""
        self._replies = WitnessPool(np.empty((0, task.cmp.n_pairs)))
        self._history: list[dict[str, Any]] = []

    def with_new_component(self, theta: FloatArray) -> FloatArray:
        """Start from the uniform policy, and later split the active component in two.

        A component drawn at random is seldom the nearest to any best response, and never moves.
        """
        parent = self._space.clipped(np.zeros(self._space.dimension))
        if len(theta):
            d = self._space.softmax(theta).occupancies
            parent = theta[divergences(self._replies.worst(d), d).argmin()]
        noise = self._space.shortened(self._task.rng.normal(size=len(parent)), _NOISE)
        return np.vstack([theta, self._space.clipped(parent + noise)])

    def descend(self, theta: FloatArray, alpha: float, epochs: int, budget: Budget) -> FloatArray:
        """Descend from `theta` with step `alpha`, for one K, and return the best parameters met.

        If sigma is proven on the way, the descent ends there and `proven` holds the bracket.
        """
        space = self._space
        replies = self._replies
        theta = theta.copy()
        leader = space.softmax(theta)
        best_theta = theta.copy()
        best = leader
        milestone = 0
        milestone_d = leader.occupancies
        next_proof = 0
        steps = np.zeros(theta.shape)
        for epoch in range(epochs + 1):
            d = leader.occupancies
            self._respond(leader, budget, restart=epoch % _RESTART_EVERY == 0)
            if self._callback:
                self._callback(epoch, leader.policies.copy(), replies.value(d))
            if epoch >= next_proof and self._is_under_sigma(d):
                self._record(leader, epoch, budget)
                bracket = self.guarantee(theta, self._task.budget.share(_PROVING_SHARE))
                if bracket.upper <= (self._task.sigma or 0):
                    self.proven = bracket
                    return theta
                # The follower now knows any counterexample. An open bracket needs more room.
                next_proof = 2 * epoch + _RESTART_EVERY if self._is_under_sigma(d) else 0
            if replies.value(d) < replies.value(best.occupancies):
                best_theta = theta.copy()
                best = leader
            if replies.value(d) < self._next_milestone(replies.value(milestone_d)):
                milestone = epoch
                milestone_d = d
            if epoch in (epochs, milestone + _PATIENCE) or budget.spent:
                break
            if epoch % _RECORD_EVERY == 0 or epoch in _RECORD_EARLY:
                self._record(leader, epoch, budget)

            [w] = replies.worst(d)
            k = divergences(w, d).argmin()
            step = _MOMENTUM * steps[k] + alpha * space.gradient(theta[k], w)
            steps[k] = space.shortened(step, _MAX_MOVE)
            theta[k] = space.clipped(theta[k] - steps[k])
            leader = space.softmax(theta)
        self._record(best, epoch, budget)
        return best_theta

    def _next_milestone(self, value: float) -> float:
        """What the leader must get under, from this value, to count as making progress."""
        way = value - (self._task.sigma or value)
        return value - max(_LEAST_GAIN * value, _LEAST_APPROACH * way)

    def _is_under_sigma(self, d: FloatArray) -> bool:
        """Whether the rule is "exact" and every known reply is clearly under sigma."""
        sigma = self._task.sigma if self._rule == "exact" else None
        return sigma is not None and self._replies.value(d) <= sigma - _MARGIN * (sigma - 1)

    def may_reach_sigma(self, theta: FloatArray) -> bool:
        """Whether no known reply is above sigma, so that a guarantee is worth computing."""
        sigma = self._task.sigma
        d = self._space.softmax(theta).occupancies
        return sigma is not None and self._replies.value(d) <= sigma

    def guarantee(self, theta: FloatArray, budget: Budget) -> Bracket:
        """Bracket the Z of `theta`'s policies, by the certifier or by the surrogate."""
        task = self._task
        leader = self._space.softmax(theta)
        d = leader.occupancies
        if self._rule == "exact":
            bracket = task.certifier.bracket(leader.policies, sigma=task.sigma, budget=budget)
            if self._replies.value(d) > bracket.lower:
                reply = task.targets.policy_near(self._replies.worst(d)[0])
                witness = witness_of(task.targets, reply, bracket.witness.against)
                if witness.value > bracket.lower:
                    bracket = replace(bracket, witness=witness)
            self._remember(bracket.witness.occupancy, d)
        else:
            enclosure = enclose(task.cmp, leader.policies)
            bound = self._surrogate(enclosure, budget)
            reply = task.targets.policy_near(self._second_opinion(d, budget).highest)
            bracket = Bracket(witness_of(task.targets, reply, enclosure), bound)
        self._note(bracket)
        return bracket

    def outcome(self, bracket: Bracket, message: str, theta: FloatArray) -> MethodResult:
        """The method's result. It holds `theta` only if the policies have features."""
        thetas = theta if isinstance(self._space.features, np.ndarray) else None
        return MethodResult(bracket, self._history, message, self._replies, thetas=thetas)

    def _respond(self, leader: Softmax, budget: Budget, restart: bool) -> None:
        """Store the follower's replies from the worst past ones and, on `restart`, new starts."""
        targets = self._task.targets
        source = self._task.certifier.starts
        d = leader.occupancies
        if budget.spent and len(self._replies):
            return
        starts = targets.policy_near(self._replies.worst(d, _WARM_STARTS))
        if restart:
            starts = np.vstack([starts, source.policies(min(_FRESH_STARTS, source.width), budget)])
        replies = self._follower(targets, leader.policies, starts, budget)
        self._remember(occupancy_of(targets.cmp, replies.policies), d)

    def _remember(self, replies: FloatArray, d: FloatArray) -> None:
        self._replies.add(replies)
        self._replies.thin(d, _MEMORY)

    def _second_opinion(self, d: FloatArray, budget: Budget) -> LocalMaxima:
        """Local maxima by successive LPs from the worst replies. They do not affect the game."""
        return local_maxima(self._task.targets, d, self._replies.worst(d, _SECOND_OPINIONS), budget)

    def _surrogate(self, enclosure: Enclosure, budget: Budget) -> UpperBound | None:
        targets = self._task.targets
        certifier = self._task.certifier
        if targets.is_convex:
            return surrogate_bound(
                targets.outer, enclosure, certifier.max_occupancy, budget, self._weigh
            )
        return None

    def _record(self, leader: Softmax, epoch: int, budget: Budget) -> None:
        """Append a row to the history."""
        task = self._task
        d = leader.occupancies
        k = len(leader.policies)
        seen = self._replies.value(d)
        log.info("K = %d, epoch %d: the follower reaches %.5g", k, epoch, seen)
        lower = max(seen, self._second_opinion(d, budget).values.max())
        surrogate = self._surrogate(enclose(task.cmp, leader.policies), task.budget)
        figures = {"follower": seen, "surrogate": surrogate.value if surrogate else math.inf}
        self._history.append(task.row(k, epoch, lower, math.inf) | figures)
        if self._trace:
            self._note(task.certifier.bracket(leader.policies, gap=0.01, budget=budget.share(0.1)))

    def _note(self, bracket: Bracket) -> None:
        """Add what a bracket says to the last row of the history."""
        row = self._history[-1]
        upper = min(bracket.upper, row["z_upper"] or math.inf)
        row["z_lower"] = max(row["z_lower"], bracket.lower)
        row["z_upper"] = upper if math.isfinite(upper) else None
