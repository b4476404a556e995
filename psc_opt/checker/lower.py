"""Check the lower bounds: on the Z of these policies, on that of any, and on how many reach sigma.

A witness is a target that is covered badly. By Cauchy and Schwarz, for witnesses w_j with weights
p_j, q = sum_j p_j w_j^2 and prices c >= 0, any occupancy d has

    max_j D2(w_j||d) >= sum q / d >= (sum sqrt(q c))^2 / c.d.                           (dual)

K policies must split any witnesses into K clusters, so a tree of the ways to do that bounds Z.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import Any

import numpy as np

from psc_opt.checker.certificate_rows import CertificateRows
from psc_opt.checker.exact import (
    Exact,
    exact,
    normalised,
    require,
    root_rounded_down,
    rounded_down,
)
from psc_opt.checker.reading import MAX_DEPTH, Arrays
from psc_opt.checker.sets import PolicySet
from psc_opt.checker.sub_flows import mean_squares
from psc_opt.checker.workers import Workers


def check_z_lower(targets: PolicySet, above: Exact, proof: Arrays) -> None:
    """Require that the witness is at least z_lower from each policy. No divergence is under 1.

    `above` holds the policies' occupancies from above.
    """
    w = targets.member(proof["witness"], proof["witness_visits"])
    claim = proof["z_lower"]
    for d in above:
        if np.any(w[d == 0] > 0):  # The divergence is infinite.
            continue
        divergence = rounded_down(w[d > 0] ** 2 / d[d > 0]).sum()
        holds = claim < np.inf and exact(claim) <= max(divergence, 1)
        require(holds, "the witness is nearer than z_lower to some policy")


def check_z_best_and_k_lower(
    targets: PolicySet, logging: PolicySet, max_occupancy: Exact, proof: Arrays, workers: Workers
) -> None:
    """Require that no K policies have a Z under z_best_lower, and that sigma needs k_lower."""
    # One policy has m_i^2 <= Z d_i at each pair, for m from below, and d sums to 1.
    by_witnesses = _single_policy_bound(targets, logging, proof, workers)
    single = max(max_occupancy @ max_occupancy, by_witnesses)
    trees = _cluster_trees(targets, logging, proof)

    def lead(k: int, z: Exact) -> Exact:
        """A number with the sign of L - z, for the best lower bound L on the Z of any k policies.

        L = single / (t k^(1/t)) is such a bound for each t, but on a list only for t = 1.
        """
        last = 1 if len(targets.listed) else k.bit_length()
        by_single = [single**t - (z * t) ** t * k for t in range(1, last + 1)]
        by_trees = [bound - z for most, bound in trees if most >= k]
        return max(by_single + by_trees)

    z = proof["z_best_lower"]
    holds = z <= 1 or lead(len(proof["policies"]), exact(z)) >= 0
    require(holds, "z_best_lower is more than its certificate proves")
    k = int(proof["k_lower"])
    sigma = exact(proof["sigma"])
    holds = k <= max(_clique_size(targets, proof, sigma), 1) or lead(k - 1, sigma) > 0
    require(holds, "k_lower is more than its certificate proves")


def _mean(squares: Any, weights: Any) -> Exact:
    """q from below."""
    shares = rounded_down(normalised(weights, "the witnesses' weights"))
    return sum(p * square for p, square in zip(shares, squares, strict=True) if p)


def _dual(logging: PolicySet, q: Exact, prices: Any, values: Any) -> Exact:
    """(dual) from below, for every logging policy. The multipliers `values` bound c.d."""
    most = logging.dual_bound(exact(prices), values)
    require(most > 0, "the prices are all 0")
    return root_rounded_down(q * exact(prices)).sum() ** 2 / most


def _squares(targets: PolicySet, proof: Arrays, name: str) -> Iterator[Exact]:
    """w^2 from below for each witness in the named arrays, once it is proven to be a target."""
    for choice, visits in zip(proof[f"{name}_policies"], proof[f"{name}_visits"], strict=True):
        yield targets.member(choice, visits) ** 2


def _single_policy_bound(
    targets: PolicySet, logging: PolicySet, proof: Arrays, workers: Workers
) -> Exact:
    """The lower bound (dual) on the Z of any one policy, or 0 if it has no witnesses."""
    means = []
    if len(proof["dual_weights"]):
        means.append(_mean(_squares(targets, proof, "dual"), proof["dual_weights"]))
    if len(proof["flow_weights"]):
        means.append(mean_squares(targets, proof, workers))
    bounds = (_dual(logging, q, proof["dual_prices"], proof["dual_values"]) for q in means)
    return max(bounds, default=exact(0))


def _cluster_trees(
    targets: PolicySet, logging: PolicySet, proof: Arrays
) -> list[tuple[int, Exact]]:
    """For each tree a count K, and a lower bound on the Z of any K policies.

    A node has assigned some witnesses to each policy. Either it assigns one more, in each possible
    way, or (dual) bounds the cluster that grew last, which is listed first.
    """
    squares = list(_squares(targets, proof, "cluster"))
    certificate = CertificateRows(
        proof, "cluster_tree", "cluster_weights", "cluster_prices", "cluster_values"
    )
    found = []
    for k in proof["cluster_k"].tolist():
        waiting: list[list[list[int]]] = [[]]
        bounds = []
        while waiting:
            clusters = waiting.pop()
            [node] = certificate.take("cluster_tree").tolist()
            require(k > 0 and node + len(clusters) > 0, "a tree of clusters is empty")
            require(node <= len(squares), "a cluster takes a witness that is not there")
            require(sum(map(len, clusters)) <= MAX_DEPTH, f"a tree is more than {MAX_DEPTH} deep")
            if node:
                # Empty clusters are alike, so one stands for all.
                takers = [*clusters, []] if len(clusters) < k else clusters
                for j, taker in reversed(list(enumerate(takers))):
                    waiting.append([[*taker, node - 1], *clusters[:j], *clusters[j + 1 :]])
            else:
                weights = certificate.take("cluster_weights", len(clusters[0]))
                [prices] = certificate.take("cluster_prices")
                [values] = certificate.take("cluster_values")
                own = [squares[witness] for witness in clusters[0]]
                bounds.append(_dual(logging, _mean(own, weights), prices, values))
        found.append((k, min(bounds)))
    certificate.require_all_taken()
    return found


def _clique_size(targets: PolicySet, proof: Arrays, sigma: Exact) -> int:
    """How many witnesses need a policy each: (dual), with c = 1, passes sigma for every two."""
    squares = list(_squares(targets, proof, "clique"))
    for i, j in combinations(range(len(squares)), 2):
        p = exact(proof["clique_weights"][i, j])
        require(p <= 1, "a weight in the clique is above 1")
        roots = root_rounded_down(p * squares[i] + (1 - p) * squares[j])
        require(roots.sum() ** 2 > sigma, "one policy might cover two members of the clique")
    return len(squares)
