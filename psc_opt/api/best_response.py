"""`best_response`: find the target that given policies cover worst, with a chosen solver."""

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
from psc_opt.mdp.occupancy import divergences, may_underflow, positive_occupancy
from psc_opt.methods.followers import FollowerLike, Replies, follower_for
from psc_opt.result import Stop, why_stopped
from psc_opt.sets.base import PolicyClass
from psc_opt.sets.support import full_support_rows
from psc_opt.solvers.solution import name_of

_OWN_STREAM = (1,)
"""Keeps the starts apart from given policies that the caller drew with the same seed."""


@dataclass(frozen=True)
class BestResponse:
    """The worst-covered target that `best_response` found.

    Attributes
    ----------
    value : float
        The divergence D2 from `policy` to the nearest given policy. It is recomputed from `policy`,
        so Z is at least this.
    is_global : bool
        Whether a global solver found Z to be within 0.01% of `value`. This is the solver's word,
        and only `certify` gives a proof.
    solver : str
        The name of the solver.
    stopped : str
        `"finished"`, `"time limit"` or `"interrupted"`.
    seconds : float
        The time taken.
    policy : Policy
        The target.

    Examples
    --------
    >>> import psc_opt as psc
    >>> response = psc.best_response(psc.load("river-swim"), "uniform", "enumeration")
    >>> response.policy["0"]
    {'down': 0.0, 'up': 1.0}
    """

    value: float
    is_global: bool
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
    """Find the target policy that the given policies cover worst.

    This maximises min_k D2(w||d_k) over the targets' occupancies w, where d_k is the occupancy of
    given policy k. The maximum is Z. Any answer is a lower bound on Z: use `certify` for a proven
    upper bound. If a solver fails, a warning says so, and a starting policy stands in.

    Parameters
    ----------
    cmp : CMP
        The MDP, with at most 20,000 state-action pairs.
    policies : policy or list of policies
        Up to 256 logging policies.
    solver : str, solver object or callable, default "scip"
        - `"scip"`: SCIP on the exact QCQP. It is global, and from about 45 pairs may not finish.
        - `"enumeration"`: every deterministic policy, up to 2^20 of them. It is global, and takes
          one given policy and no return constraints.
        - `"gradient"`: the paper's gradient ascent on a softmax policy. It is local.
        - `"successive-lp"`: successive linearisation of D2. It is local.
        - `"ipopt"`: Ipopt on the exact QCQP. It is local. cvxpy makes the flow equations dense for
          it, which takes 24 bytes per state and pair, and cannot be interrupted.
        - Any other solver that `solvers.solve` takes, on the exact QCQP: in Pyomo if Pyomo can run
          the solver, and else in cvxpy.
        - A function `solver(cmp, policies, starts, seconds)` that returns one policy or several.
          Its `policies` and `starts` are arrays with a column for each of `cmp.pairs`.
    starts : int, default 1
        A local solver keeps the best of this many runs, from 1 to 1,000.
    time_limit : float, default 60
        Seconds after which the best answer so far is returned, as it is on Ctrl-C.
    seed : int, default 0
        Seeds the starting policies. With one seed, all local solvers get the same starts.
    targets : PolicySet, path or list of policies, optional
        The policies to search, by default all. Whichever the solver, a list is enumerated and a
        softmax class is searched locally.

    Returns
    -------
    BestResponse
        The target as `policy`, and its divergence as `value`.

    Examples
    --------
    >>> import psc_opt as psc
    >>> response = psc.best_response(psc.load("river-swim"), "uniform", "enumeration")
    >>> round(response.value, 2), response.is_global
    (78.45, True)
    """
    budget = Budget(time_limit)
    target_set = as_targets(cmp, targets, budget)
    given = as_vectors(cmp, policies, MAX_POLICIES)
    check_size(cmp.n_pairs, MAX_BASELINE_PAIRS, "state-action pairs", "use certify")
    check_size(starts, MAX_STARTS, "starts", "use fewer, and several seeds")
    d = positive_occupancy(cmp, given)
    follower = follower_for(solver, target_set, budget)

    # A policy that misses a pair covers only a face of the targets, and so cannot lower Z.
    leader = given[full_support_rows(target_set, d)]
    interior = target_set.policy_near(target_set.outer.slater_point)
    with budget.catching_ctrl_c():
        if len(leader):
            target_set.refine(lambda points: divergences(points, d).min(axis=1), budget)
            rng = np.random.default_rng(np.random.SeedSequence(seed, spawn_key=_OWN_STREAM))
            first = _starting_policies(target_set, d, starts, rng, budget)
            replies = follower(target_set, leader, first, budget)
        else:
            replies = Replies(interior[None])
    found = replies.policies
    if target_set.is_convex and len(leader) < len(given):
        found = (1 - ROUNDING) * found + ROUNDING * interior  # a step off those faces

    w = positive_occupancy(cmp, found)
    values = divergences(w, d).min(axis=1)
    value = float(values.max())
    # A bound under a value that is truly reached would be a solver's error.
    closed = value <= replies.bound <= (1 + GLOBAL_GAP) * value
    underflows = may_underflow(positive_occupancy(cmp, interior), d).any()
    return BestResponse(
        value=value,
        is_global=math.isinf(value) or bool(closed and not underflows),
        solver=name_of(solver),
        stopped=why_stopped(budget),
        seconds=budget.elapsed,
        policy=labelled(cmp, found[values.argmax()]),
    )


def _starting_policies(
    targets: PolicyClass, d: FloatArray, count: int, rng: np.random.Generator, budget: Budget
) -> FloatArray:
    """Draw up to `count` targets, as rows over the pairs.

    The gradient of D2 vanishes at each given occupancy in `d`, so a start there is drawn again.
    """
    source = StartingPoints(targets, rng)
    starts = source.policies(count, budget)
    if budget.spent:
        return starts
    stuck = divergences(positive_occupancy(targets.cmp, starts), d).min(axis=1) < 1 + ROUNDING
    if stuck.any():
        starts[stuck] = source.policies(int(stuck.sum()), budget)
    return starts
