"""The best single policy for any targets and logging policies, by exchange.

The best reply to some weighted witnesses is convex to find. The targets that it covers worst then
join the witnesses, until there are no worse ones.
"""

from collections.abc import Iterator

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt.branching.certifier import Bracket, Certifier
from psc_opt.local.restricted_master import WitnessDual
from psc_opt.local.successive_lp import climb

_GAP = 1e-3
"""The exchange rests once the worst target found is this near the lower bound."""
_ROUNDS = 12
_STEPS = 250
"""Newton's steps in a round. Witnesses that overlap much need hundreds to find their weights."""
_PROOFS = 4
"""The certifier may find targets that the search missed. It gets so many turns."""


def exchanged(dual: WitnessDual, certifier: Certifier, budget: Budget) -> Iterator[Bracket]:
    """The brackets of ever better policies."""
    for _ in range(_PROOFS):
        expected = settle(dual, certifier, budget.share(0.5))
        policy = dual.logging.policy_near(dual.occupancy[None])
        yield (bracket := certifier.bracket(policy, gap=2 * _GAP, budget=budget.share(0.6)))
        if bracket.lower <= (1 + 2 * _GAP) * expected or budget.spent:
            return


def settle(dual: WitnessDual, certifier: Certifier, budget: Budget) -> float:
    """Exchange until it rests. Returns the worst divergence found from the last reply."""
    starts, pool = certifier.starts, certifier.pool
    for turn in range(_ROUNDS + 1):
        d = dual.occupancy[None]
        found = climb(
            dual.targets, d, starts.against(d, pool, starts.width, budget), budget
        ).distinct(6)
        worse = found.occupancies[: max(np.count_nonzero(found.values >= dual.value), 1)]
        pool.add(worse)
        if turn == _ROUNDS or budget.spent or found.values[0] <= (1 + _GAP) * dual.value:
            break
        dual.exchange(worse, _STEPS, _GAP / 2, budget)
    return float(found.values[0])
