"""Followers: the ways to find a best response, a target that the leader's policies cover badly.

A follower takes the targets, the leader's policies (each of full support, shape (K, n)), policies
to start from, and a budget. A local follower replies with a policy for each start that it has time
for. A global one replies with one policy and a bound on Z, which is no proof.
"""

import inspect
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import Any

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.limits import MAX_ENUMERATED
from psc_opt._util.tolerances import GLOBAL_GAP, ROUNDING, SCIP_LENGTH, SCIP_ZERO, TINY
from psc_opt._util.types import FloatArray
from psc_opt.errors import InputError, SolverWarning, warn
from psc_opt.local.max_occupancy.blocks import bound_max_occupancy
from psc_opt.local.softmax_ascent import BETA, ascend
from psc_opt.local.successive_lp import local_maxima
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.policies import as_vectors
from psc_opt.mdp.labelled.policy_forms import PoliciesLike
from psc_opt.mdp.linalg.chains import batches
from psc_opt.mdp.occupancy import divergences, occupancy_of, positive_occupancy
from psc_opt.mdp.planning import longest_episodes
from psc_opt.models import exact_qcqp, exact_qcqp_cvxpy
from psc_opt.sets.base import PolicyClass
from psc_opt.sets.polytope import Polytope
from psc_opt.solvers import Solution, solve
from psc_opt.solvers.programs import Library
from psc_opt.solvers.routes import SolverLike, UnknownSolverError, library_for
from psc_opt.solvers.solution import WITHOUT_A_POINT, name_of

_BATCH = 512
"""Vertices enumerated at once: enough to share the cost of a call, and soon solved."""

_SECONDS_A_TERM = 1e-5
"""Pyomo takes about so long to build a model and pass it on, and cannot be stopped meanwhile."""

_STAY_NEAR = {"mu_strategy": "monotone", "mu_init": 1e-3, "bound_push": 1e-6, "max_iter": 500}
"""Ipopt's large first barrier would pull every start to the middle of Omega, and to one optimum."""


@dataclass(frozen=True)
class Replies:
    """Target policies, shape (m, n), and a global solver's unproven upper bound on Z."""

    policies: FloatArray
    bound: float = math.inf


Follower = Callable[[Any, FloatArray, FloatArray, Budget], Replies]

Respond = Callable[[CMP, FloatArray, FloatArray, float], PoliciesLike]
"""A user's best response: from the MDP, the policies to answer, those to start from and the
seconds left, to one policy or several. Each given policy is a row over `CMP.pairs`."""

FollowerLike = SolverLike | Respond


def gradient(
    targets: Polytope, leader: FloatArray, starts: FloatArray, budget: Budget, beta: float = BETA
) -> Replies:
    """Reply by the paper's gradient ascent on a softmax policy, with first step size `beta`."""
    d = _positive(targets.cmp, leader)
    groups = _while_time_lasts(targets, starts, budget)
    return Replies(np.vstack([ascend(targets, d, group, budget, beta) for group in groups]))


def successive_lp(
    targets: Polytope, leader: FloatArray, starts: FloatArray, budget: Budget
) -> Replies:
    """Reply by successive linearisation: maximise the tangents of D2, again and again."""
    d = positive_occupancy(targets.cmp, leader)
    found = []
    for group in _while_time_lasts(targets, starts, budget):
        found.append(local_maxima(targets, d, occupancy_of(targets.cmp, group), budget).occupancies)
    return Replies(targets.policy_near(np.vstack(found)))


def on_cvxpy_model(
    solver: SolverLike, targets: Polytope, leader: FloatArray, starts: FloatArray, budget: Budget
) -> Replies:
    """Reply by a local solver on the exact QCQP in cvxpy, from each start."""
    with budget.importing():
        import_module("cvxpy")
    cmp = targets.cmp
    options = _STAY_NEAR if name_of(solver).lower() == "ipopt" else {}
    problem = exact_qcqp_cvxpy(cmp, leader, targets=targets)
    d = positive_occupancy(cmp, leader)
    w = problem.var_dict["w"]
    z = problem.var_dict["z"]
    replies = []
    for start in starts:
        w.value = occupancy_of(cmp, start)
        z.value = divergences(w.value, d).min()
        _warn_of_failure(solver, solve(problem, solver, budget=budget, options=options))
        # Even an unfinished iterate names a policy.
        replies.append(start if w.value is None else targets.policy_near(w.value))
        if budget.spent:
            break
    return Replies(np.array(replies))


def on_pyomo_model(
    solver: SolverLike, targets: Polytope, leader: FloatArray, starts: FloatArray, budget: Budget
) -> Replies:
    """Reply by a solver on the exact QCQP in Pyomo, from each start until it gives a bound."""
    if budget.lacks(_SECONDS_A_TERM * leader.size):
        return Replies(starts[:1])
    with budget.importing():
        import_module("pyomo.environ")
    cmp = targets.cmp
    max_occupancy = bound_max_occupancy(targets, budget).above
    model = exact_qcqp(cmp, leader, max_occupancy, targets=targets)
    d = _positive(cmp, leader)
    replies = []
    for start in starts:
        w = np.minimum(occupancy_of(cmp, start), max_occupancy)
        model.w.set_values(dict(enumerate(w.tolist())))
        model.z.value = float(divergences(w, d).min())
        solution = solve(model, solver, budget=budget, gap=GLOBAL_GAP / 10)
        _warn_of_failure(solver, solution)
        point = np.array([entry.value for entry in model.w.values()])
        replies.append(start if solution.value is None else targets.policy_near(point))
        if solution.bound is not None or solution.termination in WITHOUT_A_POINT or budget.spent:
            break
    if solution.bound is None or longest_episodes(cmp).max() > SCIP_LENGTH:
        return Replies(np.array(replies))
    # SCIP takes a square under SCIP_ZERO for 0, so every solver's bound allows for such terms.
    unseen = (np.minimum(max_occupancy**2, SCIP_ZERO) / d).sum(axis=1).max()
    return Replies(np.array(replies), solution.bound * (1 + GLOBAL_GAP / 10) + float(unseen))


def by_function(
    respond: Respond, targets: Polytope, leader: FloatArray, starts: FloatArray, budget: Budget
) -> Replies:
    """Reply by the user's function. It gets copies, and its replies are moved into the targets."""
    replies = respond(targets.cmp, leader.copy(), starts.copy(), budget.remaining)
    try:
        return Replies(targets.policy_near(as_vectors(targets.cmp, replies)))
    except InputError as error:
        raise InputError(f"the reply of {name_of(respond)}: {error}") from None


def enumeration(
    targets: Polytope, leader: FloatArray, starts: FloatArray, budget: Budget
) -> Replies:
    """Try every deterministic policy. Against one policy D2 is convex, so one of them is best."""
    if len(leader) > 1:
        raise InputError("enumeration answers one policy only: against more, the best randomises")
    if len(targets.return_constraints):
        raise InputError("enumeration takes no return constraints: under them, the best randomises")
    if targets.count_vertices() > MAX_ENUMERATED:
        raise InputError(
            f"the MDP has more than {MAX_ENUMERATED:,} deterministic policies, "
            "too many to enumerate: use scip"
        )
    d = positive_occupancy(targets.cmp, leader)[0]
    best = starts[:1]
    highest = -math.inf
    for vertices in targets.all_vertices(_BATCH):
        if budget.spent:
            return Replies(best)
        values = divergences(vertices.occupancies(), d)
        if values.max() > highest:
            best = vertices.policies()[[values.argmax()]]
            highest = float(values.max())
    return Replies(best, highest * (1 + ROUNDING))


def _through_the_list(
    targets: PolicyClass, leader: FloatArray, starts: FloatArray, budget: Budget
) -> Replies:
    """Enumerate the sample of a nonconvex set. Only for a list does that bound Z."""
    sample = targets.sample
    assert sample is not None
    values = divergences(sample.occupancies, positive_occupancy(targets.cmp, leader)).min(axis=1)
    highest = float(values.max()) * (1 + ROUNDING) if targets.is_finite else math.inf
    return Replies(sample.policies[[values.argmax()]], highest)


def _positive(cmp: CMP, leader: FloatArray) -> FloatArray:
    """The leader's occupancies, each entry at least TINY."""
    return np.maximum(positive_occupancy(cmp, leader), TINY)


def _while_time_lasts(
    targets: Polytope, starts: FloatArray, budget: Budget
) -> Iterator[FloatArray]:
    """The starts, in groups that are best solved together. The first always comes."""
    for rows in batches(targets.cmp, len(starts)):
        yield starts[rows]
        if budget.spent:
            return


def _warn_of_failure(solver: SolverLike, solution: Solution) -> None:
    """The QCQP always has an optimum, so a solver that finds none has failed."""
    if solution.termination in WITHOUT_A_POINT:
        message = f"{name_of(solver)} failed, so its reply is a mere start: {solution.message}"
        warn(message, SolverWarning)


FOLLOWERS: dict[str, Follower] = {
    "gradient": gradient,
    "successive-lp": successive_lp,
    "ipopt": partial(on_cvxpy_model, "ipopt"),
    "scip": partial(on_pyomo_model, "scip"),
    "enumeration": enumeration,
}


def follower_for(choice: FollowerLike, targets: PolicyClass, budget: Budget) -> Follower:
    """The follower for a name, solver or function.

    A nonconvex set's sample is enumerated instead.
    """
    follower = _chosen(choice, budget)
    return _through_the_list if targets.sample else follower


def _chosen(choice: FollowerLike, budget: Budget) -> Follower:
    if isinstance(choice, str) and choice in FOLLOWERS:
        return FOLLOWERS[choice]
    if callable(choice):
        try:
            inspect.signature(choice).bind("cmp", "policies", "starts", "seconds")
        except TypeError:
            raise InputError(
                f"a best response takes (cmp, policies, starts, seconds), unlike {name_of(choice)}"
            ) from None
        return partial(by_function, choice)
    try:
        library = library_for(choice, budget)
    except UnknownSolverError:
        raise InputError(
            f"unknown best response {choice!r}: choose from {', '.join(FOLLOWERS)}, or give a "
            "solver that Pyomo or cvxpy knows"
        ) from None
    return partial(on_pyomo_model if library is Library.PYOMO else on_cvxpy_model, choice)
