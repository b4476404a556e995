"""Find the best of K policies online, as a bandit, by OPTIMIST (Papini et al., ICML 2019).

After t episodes, whose occupancies have the mixture Phi, a policy with occupancy d has the index

    MIS estimate with ratios cut at sqrt(t D / L)  +  B (sqrt 2 + 4/3) sqrt(D L / t),

where MIS is multiple importance sampling, D = D2(d||Phi), L = log(1 / delta_t), delta_t =
3 delta / (pi^2 t^2 K), and B = Rmax / (1 - gamma). The policy with the highest index plays the next
batch. If episodes end, d and Phi count the visits of an episode, and B is Rmax times the longest
expected episode.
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
    """The course of a run of `optimist`.

    Attributes
    ----------
    played : ndarray of shape (iterations,)
        The index of the policy that each iteration played.
    returns : ndarray of shape (iterations,)
        That policy's exact return, which the algorithm does not see.
    estimates : ndarray of shape (K,)
        Each policy's estimated return after the last iteration.

    Examples
    --------
    >>> import psc_opt as psc
    >>> from psc_opt import rl
    >>> trace = rl.optimist(psc.load("inventory"), "uniform", iterations=3, episodes=5, steps=20)
    >>> trace.played.tolist()
    [0, 0, 0]
    """

    played: IntArray
    returns: FloatArray
    estimates: FloatArray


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
    """Learn online which of some policies is best, by OPTIMIST (Papini et al., ICML 2019).

    The first policy is drawn at random. Each later iteration simulates a batch of episodes of the
    policy with the highest sum of a truncated importance sampling estimate and an exploration
    bonus. No bound on the loss is reported.

    Parameters
    ----------
    cmp : CMP
        The MDP.
    policies : policy or list of policies
        The K policies to choose among.
    reward : mapping or array, optional
        In any form that `sample_episodes` takes. By default, the MDP's expected rewards.
    iterations : int
        The number of batches.
    episodes : int
        The episodes in each batch.
    steps : int, optional
        Where episodes are cut off, as in `sample_episodes`.
    delta : float, default 0.05
        The probability with which the confidence bounds behind the bonus may fail.
    exploration : float, default 1.0
        A factor on the bonus, at least 0. At 1, the theory's value, the bonus allows for returns as
        large as Rmax / (1 - gamma), and can outweigh the estimates for a long time.
    seed : int or numpy.random.Generator, default 0
        The source of randomness.

    Returns
    -------
    Trace
        The policy of each iteration, its exact return, and the final estimates.

    Examples
    --------
    >>> import psc_opt as psc
    >>> from psc_opt import rl
    >>> policies = [dict.fromkeys(range(6), {"up": p, "down": 1 - p}) for p in (0.5, 0.9)]
    >>> river, reward = psc.load("river-swim"), {5: {"up": 100}}
    >>> trace = rl.optimist(river, policies, reward, iterations=8, episodes=20, exploration=0.01)
    >>> print(trace.played[-1], f"{trace.returns[-1]:.1f}")
    1 124.3
    """
    vectors = as_vectors(cmp, policies)
    function = as_reward(cmp, reward)
    simulator = Simulator(cmp, vectors, function)
    rng = np.random.default_rng(seed)
    visits = visits_of(cmp, vectors)
    longest = visits.sum(axis=1).max()
    occupancies = visits / longest
    bonus = exploration * _BONUS * np.abs(function).max() * longest

    # Ratios depend on the pair alone, so these two sums by pair are sufficient statistics.
    occupancy_sums, reward_sums = np.zeros((2, cmp.n_pairs))
    played = []
    choice = int(rng.integers(len(vectors)))
    for iteration in range(1, iterations + 1):
        played.append(choice)
        batch = simulator.run(np.full(episodes, choice), steps, rng)
        occupancy_sums += episodes * occupancies[choice]
        discounts = cmp.live_share * cmp.gamma**batch.step
        reward_sums += np.bincount(batch.pair, discounts * batch.reward, cmp.n_pairs)

        t = iteration * episodes
        mixture = occupancy_sums / t
        divergence = divergences(occupancies, mixture)
        confidence = math.log(math.pi**2 * t**2 * len(vectors) / (3 * delta))
        ratios = occupancies / np.where(mixture > 0, mixture, np.inf)
        largest_ratio = np.sqrt(t * divergence / confidence)
        estimates = np.minimum(ratios, largest_ratio[:, None]) @ reward_sums / t
        widths = np.sqrt(divergence * confidence / t)
        indices = estimates + bonus * widths if bonus else estimates  # A width may be infinite.
        choice = int(np.argmax(indices))
    returns = visits @ function
    return Trace(played=np.array(played), returns=returns[played], estimates=estimates)
