"""The policy that some given policies cover worst, by a solver of the user's choice."""

import math
from dataclasses import dataclass, field

import numpy as np

from psc_opt.budget import Budget
from psc_opt.certification.followers import Replies, follower_named
from psc_opt.certification.starts import starting_policies
from psc_opt.checks import check_run, check_whole
from psc_opt.limits import (
    DEFAULT_TIME_LIMIT,
    MAX_BASELINE_PAIRS,
    MAX_POLICIES,
    MAX_STARTS,
    check_size,
)
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.occupancy import divergences, floored_occupancy, uniform_policy
from psc_opt.mdp.policy import PoliciesLike, Policy, as_vectors, labelled
from psc_opt.result import Stop, why_stopped
from psc_opt.tolerances import GLOBAL_GAP, ROUNDING


@dataclass(frozen=True)
class BestResponse:
    value: float
    """min_k D2(policy||policy k), recomputed from `policy`. Z is at least this."""
    is_global: bool
    """Whether the solver proved that Z is within 0.01% of `value`. A local one never does."""
    solver: str
    stopped: Stop
    seconds: float
    policy: Policy = field(repr=False)


def best_response(
    cmp: CMP,
    policies: PoliciesLike,
    solver: str = "scip",
    *,
    starts: int = 1,
    time_limit: float = DEFAULT_TIME_LIMIT,
    seed: int = 0,
) -> BestResponse:
    """Maximise min_k D2(w||d_k) over every policy of the process.

    "gradient" (the paper's ascent), "successive-lp" and "ipopt" are local, and keep the best of
    `starts` runs; with one seed they all start from the same policies. "scip" is global, and so
    is "enumeration", for one policy on a small process. Use `certify` for a bound on Z.
    """
    check_run(cmp, time_limit, seed)
    follower, given = follower_named(solver), as_vectors(cmp, policies)
    check_size(cmp.n_pairs, MAX_BASELINE_PAIRS, "state-action pairs", "use certify")
    check_size(len(given), MAX_POLICIES, "policies", "use fewer")
    check_whole("starts", starts, least=1)
    check_size(starts, MAX_STARTS, "starts", "use fewer, and several seeds")
    budget, rng = Budget(time_limit), np.random.default_rng(seed)

    # A policy without full support covers only a face of Omega, which any step inwards leaves.
    leader, inside = given[np.all(given > 0, axis=1)], uniform_policy(cmp)
    with budget.catching_ctrl_c():
        if len(leader):
            replies = follower(cmp, leader, starting_policies(cmp, starts, rng, budget), budget)
        else:
            replies = Replies(inside[None])
    step = ROUNDING if len(leader) < len(given) else 0.0
    found = (1 - step) * replies.policies + step * inside

    w, d = (floored_occupancy(cmp, rows) for rows in (found, given))
    values = divergences(w, d).min(axis=1)
    value = float(values.max())
    return BestResponse(
        value=value,
        # A bound under a value that is truly reached would be a solver's error.
        is_global=math.isinf(value) or value <= replies.bound <= (1 + GLOBAL_GAP) * value,
        solver=solver,
        stopped=why_stopped(budget),
        seconds=budget.elapsed,
        policy=labelled(cmp, found[values.argmax()]),
    )
