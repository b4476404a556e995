"""The lower bounds: on the Z of these policies, on that of any, and on how many reach sigma.

By Cauchy and Schwarz, for witnesses w_j with weights p_j, q = sum_j p_j w_j^2 and prices c >= 0,

    max_j D2(w_j||d) >= sum q / d >= (sum sqrt(q c))^2 / c.d.                           (dual)
"""

from itertools import combinations

import numpy as np

from psc_opt.checker.exact import (
    Exact,
    exact,
    normalised,
    require,
    root_rounded_down,
    rounded_down,
)
from psc_opt.checker.peaks import peaks_below
from psc_opt.checker.reading import Arrays
from psc_opt.checker.sets import PolicySet


def check_z_lower(targets: PolicySet, above: Exact, proof: Arrays) -> None:
    """The witness is at least z_lower from each policy. No divergence is under 1."""
    w = targets.member(proof["witness"], proof["witness_visits"])
    claim, fault = proof["z_lower"], "the witness is nearer than z_lower to some policy"
    for d in above:
        if np.any(w[d == 0] > 0):  # The divergence is infinite.
            continue
        divergence = rounded_down(w[d > 0] ** 2 / d[d > 0]).sum()
        require(claim < np.inf and exact(claim) <= max(divergence, 1), fault)


def check_the_best_possible(targets: PolicySet, logging: PolicySet, proof: Arrays) -> None:
    """No K policies have a Z under z_best_lower, and fewer than k_lower do not reach sigma."""
    peaks = peaks_below(targets, proof)  # m_i^2 <= Z d_i at each pair, and d sums to 1.
    single = max(peaks @ peaks, _dual(targets, logging, proof))

    def lead(k: int, z: Exact) -> Exact:
        """Its sign is that of L - z, for a lower bound L on the Z of any k policies.

        L = single / (t k^(1/t)) is such a bound for each t, but on a list only for t = 1.
        """
        last = 1 if len(targets.listed) else k.bit_length()
        return max(single**t - (z * t) ** t * k for t in range(1, last + 1))

    z, k, sigma = proof["z_best_lower"], int(proof["k_lower"]), exact(proof["sigma"])
    holds = z <= 1 or lead(len(proof["policies"]), exact(z)) >= 0
    require(holds, "z_best_lower is more than its reasons prove")
    holds = k <= max(_clique(targets, proof, sigma), 1) or lead(k - 1, sigma) > 0
    require(holds, "k_lower is more than its reasons prove")


def _dual(targets: PolicySet, logging: PolicySet, proof: Arrays) -> Exact:
    """(dual), with c.d bounded by the step."""
    if not len(proof["dual_weights"]):
        return exact(0)
    weights = rounded_down(normalised(proof["dual_weights"], "the witnesses' weights"))
    witnesses = zip(weights, proof["dual_policies"], proof["dual_visits"], strict=True)
    q = sum(p * targets.member(choice, visits) ** 2 for p, choice, visits in witnesses)
    prices = exact(proof["dual_prices"])
    most = logging.step(prices, proof["dual_values"])
    require(most > 0, "the prices are all 0")
    return root_rounded_down(q * prices).sum() ** 2 / most


def _clique(targets: PolicySet, proof: Arrays, sigma: Exact) -> int:
    """How many witnesses need a policy each: (dual), with c = 1, passes sigma for every two."""
    members = zip(proof["clique_policies"], proof["clique_visits"], strict=True)
    squares = [targets.member(*member) ** 2 for member in members]
    for i, j in combinations(range(len(squares)), 2):
        p = exact(proof["clique_weights"][i, j])
        require(p <= 1, "a weight in the clique is above 1")
        roots = root_rounded_down(p * squares[i] + (1 - p) * squares[j])
        require(roots.sum() ** 2 > sigma, "one policy might cover two members of the clique")
    return len(squares)
