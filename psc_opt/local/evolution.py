"""Search for the worst-covered target of one policy on a large MDP, by an evolving population."""

from collections.abc import Iterator

import numpy as np
from scipy import sparse

from psc_opt._util.budget import Budget
from psc_opt._util.types import FloatArray
from psc_opt.local.pricing import Known, Pricing, divergences_of

_POPULATION = 64
_BLOCKS = 2


def evolved(
    pricing: Pricing, d: FloatArray, first: FloatArray, budget: Budget
) -> Iterator[sparse.csr_array]:
    """After each round of pricing, the targets that `d` covers worst so far, the worst first.

    `first` holds some to begin with. Each round starts from the last one's survivors and new peaks.
    """
    population = sparse.csr_array(first)
    while not budget.spent:
        size = population.shape[0]
        known = Known(population, np.full(size, 1 / size))
        new = pricing.sample(d, 1.0, known, _BLOCKS, min(pricing.block, _POPULATION), budget)
        population = sparse.vstack([population, new], format="csr")
        # Equal values are all but always copies of one target.
        values = divergences_of(population, d).astype(np.float32)
        _, distinct = np.unique(-values, return_index=True)
        population = population[distinct[:_POPULATION]]
        yield population
