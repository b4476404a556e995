"""With one policy there is one cluster, and so no branching: only an exchange with the certifier.

The policy whose lifted bound is least is not that whose Z is. This one is the centre of the
witnesses, and its bound comes from branching.
"""

from psc_opt._util.budget import Budget
from psc_opt._util.tolerances import LEAST_GAP
from psc_opt.local.restricted_master import WitnessDual
from psc_opt.methods.single.best import Single
from psc_opt.methods.single.exchange import settle
from psc_opt.methods.task import Task

_MAX_TURNS = 100


def least_single(task: Task, budget: Budget) -> Single:
    """Until sigma is decided for one policy or, without a sigma, the least Z is known to 1%."""
    single, certifier, sigma = task.single, task.certifier, task.sigma
    dual = single.dual or WitnessDual(task.targets, task.logging, single.enclosure.above[0])
    for _ in range(_MAX_TURNS):
        claim = sigma or single.best.value * (1 + LEAST_GAP)
        if single.upper <= claim or single.best.value > claim or budget.spent:
            break
        found = settle(dual, certifier, budget.share(0.3))
        single = single.raised_by(dual, certifier, budget.share(0.3))
        if single.best.value > claim and sigma:
            break
        claim = sigma or max(single.best.value * (1 + LEAST_GAP), found * (1 + LEAST_GAP / 2))
        policy = task.logging.policy_near(dual.occupancy[None])
        bracket = certifier.bracket(policy, sigma=claim, budget=budget.share(0.9))
        single = single.improved_by(bracket.bound)
        if bracket.lower <= claim < bracket.upper:  # The certifier can do no more.
            break
    return single
