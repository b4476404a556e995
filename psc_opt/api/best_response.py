"""The policy that some given policies cover worst, by a solver of the user's choice."""

import math
from dataclasses import dataclass, field

import numpy as np

from psc_opt._util.arguments import public
from psc_opt._util.budget import Budget
from psc_opt._util.limits import (
    DEFAULT_TIME_LIMIT,
    MAX_BASELINE_PAIRS,
    MAX_POLICIES,
    MAX_STARTS,
    check_size,
)
from psc_opt._util.tolerances import GLOBAL_GAP, ROUNDING
from psc_opt._util.types import FloatArray
from psc_opt.io import SetLike, as_targets
from psc_opt.local.starts import StartingPoints
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.policies import Policy, as_vectors, labelled
from psc_opt.mdp.labelled.policy_forms import PoliciesLike
from psc_opt.mdp.occupancy import divergences, floored_occupancy, may_underflow
from psc_opt.methods.followers import FollowerLike, Replies, follower_for
from psc_opt.result import Stop, why_stopped
from psc_opt.sets.base import PolicyClass
from psc_opt.sets.support import full_support_rows
from psc_opt.solvers.solution import name_of

_OWN_STREAM = (1,)
"""The caller may have drawn the given policies from the same seed."""


@dataclass(frozen=True)
class BestResponse:
    value: float
    """min_k D2(policy||policy k), recomputed from `policy`. Z is at least this."""
    is_global: bool
    """Whether a global solver found Z to be within 0.01% of `value`. Only `certify` proves."""
    solver: str
    stopped: Stop
    seconds: float
    policy: Policy = field(repr=False)


@public
def best_response(
    cmp: CMP,
    policies: PoliciesLike,
    solver: FollowerLike = "scip",
    *,
    starts: int = 1,
    time_limit: float = DEFAULT_TIME_LIMIT,
    seed: int = 0,
    targets: SetLike = None,
) -> BestResponse:
    """Maximise min_k D2(w||d_k) over the `targets`, by default every policy of the process.

    "gradient" (the paper's ascent), "successive-lp" and "ipopt" are local, and keep the best of
    `starts` runs; with one seed they all start from the same policies. "scip" is global, and so
    is "enumeration", for one policy on a small process. Use `certify` for a bound on Z. A list
    is enumerated, and a softmax class is searched locally, whichever the solver.

    Any other solver that `solvers.solve` takes is given the exact QCQP. A function is called as
    `solver(cmp, policies, starts, seconds)`, and returns one policy or several.
    """
    budget = Budget(time_limit)
    covered, given = as_targets(cmp, targets, budget), as_vectors(cmp, policies, MAX_POLICIES)
    check_size(cmp.n_pairs, MAX_BASELINE_PAIRS, "state-action pairs", "use certify")
    check_size(starts, MAX_STARTS, "starts", "use fewer, and several seeds")
    d = floored_occupancy(cmp, given)
    follower = follower_for(solver, covered, budget)

    leader, inside = (
        given[full_support_rows(covered, d)],
        covered.policy_near(covered.outer.slater_point),
    )
    with budget.catching_ctrl_c():
        if len(leader):
            covered.refine(lambda points: divergences(points, d).min(axis=1), budget)
            rng = np.random.default_rng(np.random.SeedSequence(seed, spawn_key=_OWN_STREAM))
            first = _off_the_minima(covered, d, StartingPoints(covered, rng), starts, budget)
            replies = follower(covered, leader, first, budget)
        else:
            replies = Replies(inside[None])
    found = replies.policies
    if covered.is_convex and len(leader) < len(given):
        found = (1 - ROUNDING) * found + ROUNDING * inside  # off the faces that the others cover

    w = floored_occupancy(cmp, found)
    values = divergences(w, d).min(axis=1)
    value = float(values.max())
    # A bound under a value that is truly reached would be a solver's error.
    closed = value <= replies.bound <= (1 + GLOBAL_GAP) * value
    underflows = may_underflow(floored_occupancy(cmp, inside), d).any()
    return BestResponse(
        value=value,
        is_global=math.isinf(value) or bool(closed and not underflows),
        solver=name_of(solver),
        stopped=why_stopped(budget),
        seconds=budget.elapsed,
        policy=labelled(cmp, found[values.argmax()]),
    )


def _off_the_minima(
    targets: PolicyClass, d: FloatArray, source: StartingPoints, count: int, budget: Budget
) -> FloatArray:
    """Starting policies. D2 is stationary at a given policy, so a start there is drawn again."""
    starts = source.policies(count, budget)
    if budget.spent:
        return starts
    stuck = divergences(floored_occupancy(targets.cmp, starts), d).min(axis=1) < 1 + ROUNDING
    if stuck.any():
        starts[stuck] = source.policies(int(stuck.sum()), budget)
    return starts
