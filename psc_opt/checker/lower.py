"""The lower bounds: on the Z of these policies, on that of any, and on how many reach sigma.

By Cauchy and Schwarz, for witnesses w_j with weights p_j, q = sum_j p_j w_j^2 and prices c >= 0,

    max_j D2(w_j||d) >= sum q / d >= (sum sqrt(q c))^2 / c.d.                           (dual)

K policies must share any witnesses out among them, so a tree of the ways to do that bounds their Z.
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
from psc_opt.checker.max_occupancy import max_occupancy_below
from psc_opt.checker.reading import MAX_DEPTH, Arrays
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
    max_occupancy = max_occupancy_below(
        targets, proof
    )  # m_i^2 <= Z d_i at each pair, and d sums to 1.
    single = max(max_occupancy @ max_occupancy, _single(targets, logging, proof))
    trees = _cluster_trees(targets, logging, proof)

    def lead(k: int, z: Exact) -> Exact:
        """Its sign is that of L - z, for a lower bound L on the Z of any k policies.

        L = single / (t k^(1/t)) is such a bound for each t, but on a list only for t = 1.
        """
        last = 1 if len(targets.listed) else k.bit_length()
        leads = [single**t - (z * t) ** t * k for t in range(1, last + 1)]
        return max(leads + [bound - z for most, bound in trees if most >= k])

    z, k, sigma = proof["z_best_lower"], int(proof["k_lower"]), exact(proof["sigma"])
    holds = z <= 1 or lead(len(proof["policies"]), exact(z)) >= 0
    require(holds, "z_best_lower is more than its reasons prove")
    holds = k <= max(_clique(targets, proof, sigma), 1) or lead(k - 1, sigma) > 0
    require(holds, "k_lower is more than its reasons prove")


def _dual(logging: PolicySet, squares: Any, weights: Any, prices: Any, values: Any) -> Exact:
    """(dual), with c.d bounded by the step."""
    shares = rounded_down(normalised(weights, "the witnesses' weights"))
    q = sum(p * square for p, square in zip(shares, squares, strict=True) if p)
    most = logging.step(exact(prices), values)
    require(most > 0, "the prices are all 0")
    return root_rounded_down(q * exact(prices)).sum() ** 2 / most


def _squares(targets: PolicySet, proof: Arrays, name: str) -> Iterator[Exact]:
    for member in zip(proof[f"{name}_policies"], proof[f"{name}_visits"], strict=True):
        yield targets.member(*member) ** 2


def _single(targets: PolicySet, logging: PolicySet, proof: Arrays) -> Exact:
    if not len(proof["dual_weights"]):
        return exact(0)
    certificate = (proof[f"dual_{name}"] for name in ("weights", "prices", "values"))
    return _dual(logging, _squares(targets, proof, "dual"), *certificate)


def _cluster_trees(
    targets: PolicySet, logging: PolicySet, proof: Arrays
) -> list[tuple[int, Exact]]:
    """For each tree a count K, and a lower bound on the Z of any K policies.

    A node has given some witnesses to each policy. Either it gives out one more, in each possible
    way, or (dual) bounds the cluster that grew last, which is listed first.
    """
    squares, found = list(_squares(targets, proof, "cluster")), []
    names = [f"cluster_{name}" for name in ("tree", "weights", "prices", "values")]
    certificate = CertificateRows(proof, *names)
    for k in proof["cluster_k"].tolist():
        waiting: list[list[list[int]]] = [[]]
        bounds = []
        while waiting:
            clusters, [node] = waiting.pop(), certificate.take("cluster_tree").tolist()
            require(k > 0 and node + len(clusters) > 0, "a tree of clusters is empty")
            require(node <= len(squares), "a cluster takes a witness that is not there")
            require(sum(map(len, clusters)) <= MAX_DEPTH, f"a tree is more than {MAX_DEPTH} deep")
            if node:
                takers = clusters + [[]] * (len(clusters) < k)  # Empty clusters are alike.
                for j, taker in reversed(list(enumerate(takers))):
                    waiting.append([[*taker, node - 1], *clusters[:j], *clusters[j + 1 :]])
            else:
                weights = certificate.take("cluster_weights", len(clusters[0]))
                [prices], [values] = (
                    certificate.take("cluster_prices"),
                    certificate.take("cluster_values"),
                )
                own = (squares[witness] for witness in clusters[0])
                bounds.append(_dual(logging, own, weights, prices, values))
        found.append((k, min(bounds)))
    certificate.require_all_taken()
    return found


def _clique(targets: PolicySet, proof: Arrays, sigma: Exact) -> int:
    """How many witnesses need a policy each: (dual), with c = 1, passes sigma for every two."""
    squares = list(_squares(targets, proof, "clique"))
    for i, j in combinations(range(len(squares)), 2):
        p = exact(proof["clique_weights"][i, j])
        require(p <= 1, "a weight in the clique is above 1")
        roots = root_rounded_down(p * squares[i] + (1 - p) * squares[j])
        require(roots.sum() ** 2 > sigma, "one policy might cover two members of the clique")
    return len(squares)
