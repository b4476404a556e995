"""Find the best single logging policy, with an upper bound on its Z and a lower bound on any's.

The start is the policy with the least coverability bound. Where the lifted LP is small enough, it
improves the policy: by one saddle problem if there are no rules, and else by the exchange method.
The witnesses met on the way, and more from pricing, give the lower bound. `large` takes over where
the LP cannot be branched on.
"""

import numpy as np

from psc_opt._util import heuristics
from psc_opt._util.budget import Budget
from psc_opt._util.limits import MAX_SPLIT_PAIRS
from psc_opt._util.progress import report_bracket
from psc_opt._util.tolerances import TINY
from psc_opt._util.types import FloatArray
from psc_opt.branching.certifier import Certifier, has_tight_bound
from psc_opt.certificates.best_single import by_max_occupancy
from psc_opt.certificates.enclosure import enclose
from psc_opt.certificates.max_occupancy import MaxOccupancy
from psc_opt.local.centre import centre
from psc_opt.local.column_generation import ColumnGeneration
from psc_opt.local.restricted_master import RestrictedMaster
from psc_opt.local.witnesses import WitnessPool
from psc_opt.methods.single.exchange import exchange_brackets
from psc_opt.methods.single.large import side_by_side
from psc_opt.methods.single.policy import ROUGH, Goal, SinglePolicy
from psc_opt.methods.single.saddle import Iterate, saddle_iterates
from psc_opt.sets.polytope import Polytope

_QUICK_PAIRS = 300
"""Up to this many pairs the lifted LP is so quick that it runs even if sigma is decided."""
_TOLERANCE_A_PAIR = 2e-6
"""The policy is final once its bound is this near the LP's estimate. It grows with the size, since
digits are cheap on a small MDP only."""
_COLUMN_ROUNDS = 8
"""The starts go from the LP's columns to noise in so many rounds. Most runs end sooner."""
_NEWTON_STEPS = 80
"""Newton's steps in one round."""
_PRICED_PAIRS = 100
"""Up to this many pairs, the searches from the lifted LP's columns leave nothing for pricing."""


def best_single(
    logging: Polytope,
    certifier: Certifier,
    rng: np.random.Generator,
    budget: Budget,
    sigma: float | None,
    max_k: int,
    thorough: bool,
) -> SinglePolicy:
    """Start from the coverability policy, and improve it if the size and the question allow.

    The question is to reach `sigma`, if there is one, with at most `max_k` policies. Only if
    `thorough` does a large MDP get all of the time that it can use.
    """
    n_pairs = logging.cmp.n_pairs
    goal = Goal(sigma, max_k, tolerance=min(_TOLERANCE_A_PAIR * n_pairs, ROUGH))
    single = _first_policy(logging, certifier, budget)
    single.report()
    is_optimal = single.upper < single.lower_bound.value * (1 + goal.tolerance)
    is_enough = goal.is_decided(single) and n_pairs > _QUICK_PAIRS
    if is_optimal or is_enough or budget.spent:
        return single

    # If no search with several policies can follow, nearly all of the time is spent here.
    is_last_stage = thorough and (max_k == 1 or not has_tight_bound(certifier.targets, 2))
    is_large = n_pairs > MAX_SPLIT_PAIRS
    budget = budget.share((0.93 if is_large else 0.97) if is_last_stage else 0.6)
    if is_large and thorough:
        return side_by_side(single, logging, certifier, goal, budget)
    if is_large:
        master = RestrictedMaster(certifier.targets, logging, single.enclosure.above[0])
    else:
        single, master = _by_lifted_lp(single, logging, certifier, goal, rng, budget)
        single = single.raised_by(master, certifier, budget)

    pricing_pays = is_last_stage and n_pairs > _PRICED_PAIRS
    has_witnesses = len(master.weights) > 0
    if (has_witnesses and not pricing_pays) or not heuristics.active.pricing:
        return single
    columns = ColumnGeneration(master, certifier.pricing)
    if thorough:
        _raise_by_pricing(columns, single, goal, budget.share(0.8))
    else:
        columns.advance(budget.share(0.3))
    return single.raised_by(master, certifier, budget)


def _by_lifted_lp(
    single: SinglePolicy,
    logging: Polytope,
    certifier: Certifier,
    goal: Goal,
    rng: np.random.Generator,
    budget: Budget,
) -> tuple[SinglePolicy, RestrictedMaster]:
    """Improve the policy or its bound by the lifted LP, in the way that the rules allow.

    Also returns a restricted master with the witnesses met, which may be none.
    """
    targets = certifier.targets
    max_occupancy = certifier.max_occupancy
    use_lp = has_tight_bound(targets, 1)
    use_saddle = logging.is_everything and targets.is_everything and heuristics.active.saddle_admm

    iterate = None
    if use_lp and use_saddle and single.bound:
        single, iterate = _by_saddle(single, logging, max_occupancy, goal, budget.share(0.9))
    master = RestrictedMaster(targets, logging, single.enclosure.above[0])

    if iterate and heuristics.active.lifted_columns:
        _raise_from_columns(master, iterate, goal.tolerance, rng, budget.share(0.4))
    elif use_lp and not use_saddle:
        for bracket in exchange_brackets(master, certifier, budget.share(0.8)):
            single = single.improved_by(bracket.bound)
    return single, master


def coverability_policy(logging: Polytope, max_occupancy: FloatArray, budget: Budget) -> FloatArray:
    """The policy with the least coverability bound, C = sum m: it maximises sum m log d."""
    return logging.policy_near(np.maximum(centre(logging, max_occupancy, 0, budget), TINY))


def _first_policy(logging: Polytope, certifier: Certifier, budget: Budget) -> SinglePolicy:
    """The coverability policy, or the Slater policy if that is better because time ran out."""
    max_occupancy = certifier.max_occupancy

    def bounded(policy: FloatArray) -> SinglePolicy:
        enclosure = enclose(logging.cmp, policy[None])
        bound = certifier.quick_bound(enclosure, budget)
        return SinglePolicy(
            enclosure=enclosure,
            bound=bound,
            lower_bound=by_max_occupancy(certifier.targets, max_occupancy),
            witnesses=WitnessPool(certifier.pool.occupancies),
        )

    if budget.spent:
        slater = bounded(logging.slater_policy)
        if slater.bound:
            return slater
    found = bounded(coverability_policy(logging, max_occupancy.above, budget.share(0.8)))
    if found.upper <= 1.01 * max_occupancy.above.sum():
        return found
    return min(found, bounded(logging.slater_policy), key=lambda single: single.upper)


def _by_saddle(
    single: SinglePolicy, omega: Polytope, max_occupancy: MaxOccupancy, goal: Goal, budget: Budget
) -> tuple[SinglePolicy, Iterate | None]:
    """Take the saddle problem's iterates until they converge. Also returns the last, if any."""
    first_bound = single.upper
    start = single.enclosure.above[0]
    steps_are_slow = omega.cmp.n_pairs > _QUICK_PAIRS
    iterate = None
    for iterate in saddle_iterates(omega, start, max_occupancy, budget.share(0.5), budget):
        gain = 1 - iterate.bound.value / single.upper
        stalled = single.upper < first_bound and 0 <= gain < 2 * goal.tolerance
        single = single.improved_by(iterate.bound)
        if goal.has_converged(iterate):
            break
        if steps_are_slow and (stalled or goal.is_decided(single)):
            break
    return single, iterate


def _raise_by_pricing(
    columns: ColumnGeneration, single: SinglePolicy, goal: Goal, budget: Budget
) -> None:
    """Add rounds of pricing until the lower bound nears the upper one, stalls, or decides.

    If sigma is already reached, one round is enough to say roughly how good the policy is.
    """
    master = columns.master
    while single.upper > (1 + ROUGH) * master.value and goal.may_rise(
        single, columns.values, budget
    ):
        columns.advance(budget)
        report_bracket(master.value, single.upper)
        if budget.spent or goal.is_met(single, master.value):
            break
    columns.settle(budget)


def _raise_from_columns(
    master: RestrictedMaster,
    lifted: Iterate,
    tolerance: float,
    rng: np.random.Generator,
    budget: Budget,
) -> None:
    """Add witnesses found from the lifted LP's columns, ever more perturbed, while they gain.

    This pays for one policy on any MDP without rules that is small enough to branch on.
    """
    for noise in np.linspace(0, 2, _COLUMN_ROUNDS):
        before = master.value
        starts = lifted.columns * rng.exponential(size=lifted.columns.shape) ** noise
        master.extend(starts, _NEWTON_STEPS, budget)
        gain = master.value / before
        room = lifted.bound.value / master.value
        if budget.spent or min(gain, room) < 1 + tolerance:
            break
