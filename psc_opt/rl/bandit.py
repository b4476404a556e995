"""OPTIMIST (Papini et al., ICML 2019) over a finite set of K policies.

After t episodes, drawn from the mixture Phi, a policy with occupancy d has the index

    MIS estimate with ratios cut at sqrt(t D / L)  +  B (sqrt 2 + 4/3) sqrt(D L / t),

where D = D2(d||Phi), L = log(1 / delta_t), delta_t = 3 delta / (pi^2 t^2 K), and
B = Rmax / (1 - gamma). The policy with the highest index plays the next batch. If episodes end, d
and Phi count the visits of an episode, and B is Rmax times the longest expected episode.
"""

import math
from dataclasses import dataclass

import numpy as np

from psc_opt._util.arguments import SEED_OR_GENERATOR, public_with
from psc_opt._util.limits import DEFAULT_DELTA
from psc_opt._util.types import FloatArray, IntArray
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.policies import as_vectors
from psc_opt.mdp.labelled.policy_forms import PoliciesLike
from psc_opt.mdp.labelled.rewards import RewardLike, as_reward
from psc_opt.mdp.occupancy import divergences, visits_of
from psc_opt.rl.sampling import Seed, Simulator

_BONUS = math.sqrt(2) + 4 / 3


@dataclass(frozen=True)
class Trace:
    """What `optimist` did."""

    played: IntArray
    """The policy of each iteration."""
    returns: FloatArray
    """Its exact return, which the algorithm does not see."""
    estimates: FloatArray
    """Each policy's estimated return after the last iteration."""


@public_with(seed=SEED_OR_GENERATOR)
def optimist(
    cmp: CMP,
    policies: PoliciesLike,
    reward: RewardLike | None = None,
    *,
    iterations: int,
    episodes: int,
    steps: int | None = None,
    delta: float = DEFAULT_DELTA,
    exploration: float = 1.0,
    seed: Seed = 0,
) -> Trace:
    """Learn which of the policies is best, from a batch of `episodes` in each iteration.

    The first policy is drawn at random. `exploration` scales the bonus: 1 is the theory's.
    """
    vectors, function = as_vectors(cmp, policies), as_reward(cmp, reward)
    simulator, rng = Simulator(cmp, vectors, function), np.random.default_rng(seed)
    visits = visits_of(cmp, vectors)
    longest = visits.sum(axis=1).max()
    occupancies, bonus = visits / longest, exploration * _BONUS * np.abs(function).max() * longest

    # Ratios depend on the pair alone, so these two sums hold all that the past has to say.
    sampled, earned = np.zeros(cmp.n_pairs), np.zeros(cmp.n_pairs)
    played, choice = [], int(rng.integers(len(vectors)))
    for iteration in range(1, iterations + 1):
        played.append(choice)
        batch = simulator.play(np.full(episodes, choice), steps, rng)
        sampled += episodes * occupancies[choice]
        discounts = cmp.live_share * cmp.gamma**batch.step
        earned += np.bincount(batch.pair, discounts * batch.reward, cmp.n_pairs)

        t = iteration * episodes
        mixture = sampled / t
        divergence = divergences(occupancies, mixture)
        confidence = math.log(math.pi**2 * t**2 * len(vectors) / (3 * delta))
        ratios = occupancies / np.where(mixture > 0, mixture, np.inf)
        estimates = np.minimum(ratios, np.sqrt(t * divergence / confidence)[:, None]) @ earned / t
        widths = np.sqrt(divergence * confidence / t)
        choice = int(np.argmax(estimates + bonus * widths if bonus else estimates))
    returns = visits @ function
    return Trace(np.array(played), returns[played], estimates)
