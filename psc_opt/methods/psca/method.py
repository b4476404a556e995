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

The guarantee is a certified bound on Z or, as in the paper, the surrogate Zbar^2. With the
certified bound, the descent ends as soon as sigma is proven.
"""

import math
from functools import partial
from numbers import Real

import numpy as np
from numpy.typing import ArrayLike

from psc_opt._util.arguments import whole
from psc_opt._util.limits import MAX_BASELINE_PAIRS, check_size
from psc_opt._util.types import FloatArray
from psc_opt.errors import InputError
from psc_opt.local.policy_weights import weights_by_matrices, weights_by_model
from psc_opt.local.softmax_ascent import BETA
from psc_opt.methods.followers import FollowerLike, follower_for, gradient
from psc_opt.methods.presolve import out_of_reach
from psc_opt.methods.psca.game import Callback, Game
from psc_opt.methods.psca.policy_space import PolicySpace
from psc_opt.methods.psca.surrogate_minimum import surrogate_minimum
from psc_opt.methods.task import MethodResult, Task
from psc_opt.sets.polytope import Polytope
from psc_opt.solvers.routes import SolverLike

ALPHA = 0.005
"""The paper's step size (App. C)."""
_SEARCH_SHARE = 0.8
"""The rest of the time is kept for the last guarantee."""


def psca(
    task: Task,
    *,
    space: ArrayLike | None = None,
    rule: str = "exact",
    follower: FollowerLike = "gradient",
    alpha: float = ALPHA,
    beta: float = BETA,
    epochs: int = 10_000,
    trace: bool = False,
    lp_solver: SolverLike | None = None,
    callback: Callback | None = None,
) -> MethodResult:
    """Run the paper's Algorithm 1.

    The leader plays tabular softmax policies, or a softmax over the features in `space`, a row for
    each pair. The `follower`, any solver of `best_response`, plays the targets. `rule` is
    "exact" or "surrogate". `alpha` and `beta` are the two players' step sizes, and `epochs` is the
    most for each K. With `trace`, each row of the history gets a proven bracket on Z. With
    `lp_solver`, the surrogate rule solves `models.lp_surrogate` on that solver. A `callback` is
    called at each epoch, with its number, the leader's policies and the follower's value.
    """
    _check(task, rule, follower, alpha, beta, epochs)
    if lp_solver is not None and rule != "surrogate":
        raise InputError("only the surrogate rule has an LP: choose it, or leave out the LP solver")
    if callback is not None and not callable(callback):
        raise InputError(f"callback must be a function, not {callback!r}")
    sigma = task.sigma
    policy_space = _space(task, space)
    respond = follower_for(follower, task.targets, task.budget)
    weigh = weights_by_matrices if lp_solver is None else weights_by_model(lp_solver, task.budget)
    if respond is gradient:
        respond = partial(gradient, beta=beta)
    refutation = out_of_reach(task) if task.logging_set.is_convex else None
    if refutation:
        return refutation
    game = Game(task, policy_space, respond, rule, weigh, trace, callback)
    theta: FloatArray = np.empty((0, policy_space.dimension))
    minimum = 0.0
    if rule == "surrogate" and sigma and task.targets.is_everything:
        minimum = surrogate_minimum(task.targets.outer, task.budget)
    if sigma and sigma < minimum:
        theta = game.descend(game.with_new_component(theta), alpha, epochs=0, budget=task.budget)
        why = f"no policies bring the surrogate under {minimum:.6g} on this MDP"
        bracket = game.guarantee(theta, task.budget)
        return game.outcome(bracket, f'{why}: raise sigma or use rule="exact"', theta)

    last_k = 1 if follower == "enumeration" else task.k or task.max_k
    search = task.budget.share(_SEARCH_SHARE)
    while True:
        theta = game.with_new_component(theta)
        budget = search if sigma else search.share(1 / (last_k - len(theta) + 1))
        theta = game.descend(theta, alpha, epochs, budget)
        if game.proven:
            return game.outcome(game.proven, "", theta)
        final = len(theta) == last_k or search.spent
        if not (final or game.may_reach_sigma(theta)):
            continue
        bracket = game.guarantee(theta, task.budget if final else task.budget.share(0.5))
        if sigma and bracket.upper <= sigma:
            return game.outcome(bracket, "", theta)
        if final:
            short = sigma and len(theta) == last_k
            return game.outcome(bracket, f"PSCA ended at K = {last_k}" if short else "", theta)


def _space(task: Task, features: ArrayLike | None) -> PolicySpace:
    """The leader's policy space: the logging class's features, the given ones, or the tabular."""
    if parameters := task.logging_set.parameters:
        if features is not None:
            raise InputError("the logging policies already have features: leave out space")
        return PolicySpace(Polytope(task.cmp), *parameters)
    if features is None:
        return PolicySpace.tabular(task.logging)
    return PolicySpace.of_features(task.logging, features)


def _check(
    task: Task, rule: str, follower: FollowerLike, alpha: float, beta: float, epochs: int
) -> None:
    """Refuse an MDP that is too large, and options that are invalid or do not go together."""
    check_size(task.cmp.n_pairs, MAX_BASELINE_PAIRS, "pairs for PSCA", "use the minimax method")
    if rule not in ("exact", "surrogate"):
        raise InputError(f'rule must be "exact" or "surrogate", not {rule!r}')
    if rule == "surrogate" and not task.targets.is_convex:
        raise InputError('the surrogate is an LP, and takes no list or class: use rule="exact"')
    if follower == "enumeration" and (task.k or 1) > 1:
        raise InputError("enumeration answers one policy only: use k=1, or another follower")
    for name, step in (("alpha", alpha), ("beta", beta)):
        if not (isinstance(step, Real) and 0 < step < math.inf):
            raise InputError(f"the step size {name} must be a positive number, not {step!r}")
    whole(1).check("epochs", epochs)
