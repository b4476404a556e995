"""Five ways to find a policy that the leader's policies cover badly, behind one signature.

A follower takes the targets, the leader's policies (each `useful`), policies to start
from, and a budget. A local one replies with a policy for each start that it has time for. A global
one ignores the starts, and replies with one policy and a bound on Z, which is no proof.
"""

import math
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib import import_module
from typing import Any

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.bounds.peaks import bound_peaks
from psc_opt.budget import Budget
from psc_opt.errors import InputError, SolverWarning
from psc_opt.limits import MAX_ENUMERATED
from psc_opt.mdp.chains import batches
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.listed import Listed
from psc_opt.mdp.occupancy import divergences, floored_occupancy, occupancy_of
from psc_opt.mdp.policy_sets import Policies, is_finite
from psc_opt.mdp.polytope import Polytope, longest_episodes
from psc_opt.models import exact_qcqp, exact_qcqp_cvxpy
from psc_opt.search.softmax_ascent import BETA, ascend
from psc_opt.search.successive_lp import climb
from psc_opt.solvers import Solution, Termination, solve
from psc_opt.tolerances import GLOBAL_GAP, ROUNDING, SCIP_LENGTH, SCIP_ZERO, TINY

_BATCH = 512
"""Vertices enumerated at once: enough to share the cost of a call, and soon solved."""


@dataclass(frozen=True)
class Replies:
    policies: FloatArray
    bound: float = math.inf


Follower = Callable[[Any, FloatArray, FloatArray, Budget], Replies]


def gradient(
    targets: Polytope, leader: FloatArray, starts: FloatArray, budget: Budget, beta: float = BETA
) -> Replies:
    """The paper's gradient ascent."""
    d, groups = _positive(targets.cmp, leader), _while_time_lasts(targets, starts, budget)
    return Replies(np.vstack([ascend(targets, d, group, budget, beta) for group in groups]))


def successive_lp(
    targets: Polytope, leader: FloatArray, starts: FloatArray, budget: Budget
) -> Replies:
    """Maximise the tangents of D2 over Omega, again and again."""
    d, found = floored_occupancy(targets.cmp, leader), []
    for group in _while_time_lasts(targets, starts, budget):
        found.append(climb(targets, d, occupancy_of(targets.cmp, group), budget).occupancies)
    return Replies(targets.policy_near(np.vstack(found)))


def ipopt(targets: Polytope, leader: FloatArray, starts: FloatArray, budget: Budget) -> Replies:
    """Ipopt on the exact QCQP."""
    with budget.importing():
        import_module("cvxpy")
    cmp = targets.cmp
    problem, d = exact_qcqp_cvxpy(cmp, leader, targets=targets), floored_occupancy(cmp, leader)
    w, z = problem.var_dict["w"], problem.var_dict["z"]
    # A large first barrier would pull every start to the middle of Omega, and so to one optimum.
    options = {"mu_strategy": "monotone", "mu_init": 1e-3, "bound_push": 1e-6, "max_iter": 500}
    replies = []
    for start in starts:
        w.value = occupancy_of(cmp, start)
        z.value = divergences(w.value, d).min()
        _warn_of_failure("Ipopt", solve(problem, "ipopt", budget=budget, options=options))
        replies.append(targets.policy_near(w.value))  # even an unfinished iterate names a policy
        if budget.spent:
            break
    return Replies(np.array(replies))


def scip(targets: Polytope, leader: FloatArray, starts: FloatArray, budget: Budget) -> Replies:
    """SCIP's global solve of the exact QCQP."""
    with budget.importing():
        import_module("pyomo.environ")
    cmp, peaks = targets.cmp, bound_peaks(targets, budget).above
    model = exact_qcqp(cmp, leader, peaks, targets=targets)
    solution = solve(model, "scip", budget=budget, gap=GLOBAL_GAP / 10)
    _warn_of_failure("SCIP", solution)
    if solution.value is None:
        return Replies(starts[:1])
    reply = targets.policy_near(np.array([[w.value for w in model.w.values()]]))
    if solution.bound is None or longest_episodes(cmp).max() > SCIP_LENGTH:
        return Replies(reply)
    unseen = (np.minimum(peaks**2, SCIP_ZERO) / _positive(cmp, leader)).sum(axis=1).max()
    return Replies(reply, solution.bound * (1 + GLOBAL_GAP / 10) + float(unseen))


def enumeration(
    targets: Polytope, leader: FloatArray, starts: FloatArray, budget: Budget
) -> Replies:
    """Try every deterministic policy. Against one policy D2 is convex, so one of them is best."""
    if len(leader) > 1:
        raise InputError("enumeration answers one policy only: against more, the best randomises")
    if len(targets.limits):
        raise InputError("enumeration takes no limits: under them, the best randomises")
    if targets.count_vertices() > MAX_ENUMERATED:
        raise InputError(
            f"the process has more than {MAX_ENUMERATED:,} deterministic policies, "
            "too many to enumerate: use scip"
        )
    d = floored_occupancy(targets.cmp, leader)[0]
    best, highest = starts[:1], -math.inf
    for vertices in targets.all_vertices(_BATCH):
        if budget.spent:
            return Replies(best)
        values = divergences(vertices.occupancies(), d)
        if values.max() > highest:
            best, highest = vertices.policies()[[values.argmax()]], float(values.max())
    return Replies(best, highest * (1 + ROUNDING))


def _through_the_list(
    targets: Listed, leader: FloatArray, starts: FloatArray, budget: Budget
) -> Replies:
    """Every solver's stand-in for a list, and for a softmax class, of which it sees a list."""
    values = divergences(targets.occupancies, floored_occupancy(targets.cmp, leader)).min(axis=1)
    highest = float(values.max()) * (1 + ROUNDING) if is_finite(targets) else math.inf
    return Replies(targets.policies[[values.argmax()]], highest)


def _positive(cmp: CMP, leader: FloatArray) -> FloatArray:
    return np.maximum(floored_occupancy(cmp, leader), TINY)


def _while_time_lasts(
    targets: Polytope, starts: FloatArray, budget: Budget
) -> Iterator[FloatArray]:
    """The starts, in groups that are best solved together. The first always comes."""
    for rows in batches(targets.cmp, len(starts)):
        yield starts[rows]
        if budget.spent:
            return


def _warn_of_failure(solver: str, solution: Solution) -> None:
    if solution.termination is Termination.FAILURE:
        message = f"{solver} failed, so its reply is a mere start: {solution.message}"
        warnings.warn(message, SolverWarning, 3)


FOLLOWERS: dict[str, Follower] = {
    "gradient": gradient,
    "successive-lp": successive_lp,
    "ipopt": ipopt,
    "scip": scip,
    "enumeration": enumeration,
}


def follower_named(name: str, targets: Policies) -> Follower:
    if not isinstance(name, str) or name not in FOLLOWERS:
        raise InputError(f"unknown best response {name!r}: choose from {', '.join(FOLLOWERS)}")
    return _through_the_list if isinstance(targets, Listed) else FOLLOWERS[name]
