"""Find the least Z of one policy to within 1%, by exchanging witnesses with the certifier.

The policy whose lifted bound is least is not the policy whose Z is least. The latter is the centre
of the witnesses, and its bound comes from branching.
"""

import math

from psc_opt._util.budget import Budget
from psc_opt._util.tolerances import LEAST_GAP
from psc_opt._util.types import FloatArray
from psc_opt.local.restricted_master import RestrictedMaster
from psc_opt.methods.counterexamples import Proposal, propose_and_certify
from psc_opt.methods.single.exchange import exchange_witnesses
from psc_opt.methods.single.policy import SinglePolicy
from psc_opt.methods.task import Task

_MAX_TURNS = 100


def least_single(task: Task, budget: Budget) -> SinglePolicy:
    """Improve the single policy until sigma is decided or, without one, Z*_1 is known to 1%."""
    single = task.single
    certifier = task.certifier
    sigma = task.sigma
    master = single.master or RestrictedMaster(
        task.targets, task.logging, single.enclosure.above[0]
    )
    claim = math.inf

    def propose(_: FloatArray | None) -> Proposal | None:
        nonlocal single, claim
        enough = sigma or single.lower_bound.value * (1 + LEAST_GAP)
        if single.upper <= enough or single.lower_bound.value > enough or budget.spent:
            return None
        found = exchange_witnesses(master, certifier, budget.share(0.3))
        single = single.raised_by(master, certifier, budget.share(0.3))
        if sigma and single.lower_bound.value > sigma:
            return None
        claim = sigma or max(
            single.lower_bound.value * (1 + LEAST_GAP), found * (1 + LEAST_GAP / 2)
        )
        policy = task.logging.policy_near(master.occupancy[None])
        return Proposal(policy, claim, budget.share(0.9), sigma=claim)

    # A claim that is proven may still be too far above the lower bound, so the loop starts again.
    for _ in range(_MAX_TURNS):
        proven = False
        for bracket in propose_and_certify(certifier, propose, _MAX_TURNS):
            single = single.improved_by(bracket.bound)
            proven = bracket.upper <= claim
        if not proven:
            break
    return single
