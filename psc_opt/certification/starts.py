"""Where a local follower starts."""

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.budget import Budget
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.occupancy import random_policies
from psc_opt.mdp.planning import pair_rewards, plan, vertex_policies

_SOFTENING = 0.1


def pair_seekers(cmp: CMP, count: int, rng: np.random.Generator, budget: Budget) -> FloatArray:
    """For up to `count` random pairs, the deterministic policy that visits the pair most."""
    rewards = pair_rewards(cmp, rng.permutation(cmp.n_pairs)[:count])
    return vertex_policies(cmp, plan(cmp, rewards, budget=budget).choices)


def starting_policies(cmp: CMP, count: int, rng: np.random.Generator, budget: Budget) -> FloatArray:
    """Random policies, of which up to half lean towards a pair: chance seldom finds a far one."""
    starts = random_policies(cmp, count, rng)
    if count > 1:
        seekers = pair_seekers(cmp, count // 2, rng, budget)
        starts[-len(seekers) :] = (1 - _SOFTENING) * seekers + _SOFTENING * starts[-len(seekers) :]
    return starts
