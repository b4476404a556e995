"""Find the best single policy for any targets and logging policies, by the exchange method.

The best logging policy against some weighted witnesses solves a convex problem. The targets that it
covers worst then join the witnesses, until there are no worse ones.
"""

from collections.abc import Iterator

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.types import FloatArray
from psc_opt.branching.certifier import Certifier
from psc_opt.certificates.bracket import Bracket
from psc_opt.local.restricted_master import RestrictedMaster
from psc_opt.local.successive_lp import local_maxima
from psc_opt.methods.counterexamples import Proposal, propose_and_certify

_GAP = 1e-3
"""The exchange ends once the worst target found is this near the lower bound."""
_ROUNDS = 12
_STEPS = 250
"""Newton's steps in a round. Witnesses that overlap much need hundreds to find their weights."""
_PROOFS = 4
"""The certifier may find targets that the search missed. It gets so many turns."""


def exchange_brackets(
    master: RestrictedMaster, certifier: Certifier, budget: Budget
) -> Iterator[Bracket]:
    """Yield the brackets of ever better policies. Counterexamples come through the pool."""

    def propose(counterexample: FloatArray | None) -> Proposal | None:
        if counterexample is not None and budget.spent:
            return None
        expected = exchange_witnesses(master, certifier, budget.share(0.5))
        policy = master.logging.policy_near(master.occupancy[None])
        return Proposal(policy, (1 + 2 * _GAP) * expected, budget.share(0.6), gap=2 * _GAP)

    return propose_and_certify(certifier, propose, _PROOFS)


def exchange_witnesses(master: RestrictedMaster, certifier: Certifier, budget: Budget) -> float:
    """Alternate local search and the master's update, until no clearly worse target is found.

    Returns the largest divergence found from the master's last occupancy.
    """
    starts = certifier.starts
    pool = certifier.pool
    for turn in range(_ROUNDS + 1):
        d = master.occupancy[None]
        points = starts.against(d, pool, starts.width, budget)
        found = local_maxima(master.targets, d, points, budget).distinct(6)
        worse = found.occupancies[: max(np.count_nonzero(found.values >= master.value), 1)]
        pool.add(worse)
        if turn == _ROUNDS or budget.spent or found.values[0] <= (1 + _GAP) * master.value:
            break
        master.exchange(worse, _STEPS, _GAP / 2, budget)
    return float(found.values[0])
