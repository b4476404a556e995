"""Check Z <= z_upper: a tree splits the targets' occupancies into regions, and a leaf bounds each.

A region is {w : C w >= 0}, for some cuts C. A leaf has weights lambda on the policies, and uses
that min_k D2(w||d_k) is at most the average sum_k lambda_k D2(w||d_k) = sum_i q_i w_i^2. A list of
targets needs no tree.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from psc_opt.checker.boxes import check_boxes
from psc_opt.checker.certificate_rows import CertificateRows
from psc_opt.checker.doubles import doubles_above
from psc_opt.checker.exact import (
    Exact,
    exact,
    normalised,
    require,
    root_rounded_down,
    rounded_up,
    sums,
)
from psc_opt.checker.filter import Filter
from psc_opt.checker.reading import MAX_DEPTH, Arrays
from psc_opt.checker.sets import PolicySet
from psc_opt.checker.workers import Workers

SPLIT = 0
BOXES = 5
"""The nodes of a tree that are not in `RULES`."""


@dataclass(frozen=True)
class Leaf:
    """What a rule is given to bound one region. The rule takes its own rows from `certificate`."""

    targets: PolicySet
    max_occupancy: Exact
    cuts: Exact
    weights: Exact
    inverses: Exact
    """At least 1 / d_k, a row for each policy. Like the cuts, the rows are over the support."""
    groups: Any
    """For each pair of the support a number, from 0 and with none skipped."""
    certificate: CertificateRows
    doubles: Filter
    workers: Workers

    def dual_bound(self, rewards: Exact, multipliers: Any) -> Exact:
        """At least r.w for every target, for rewards r over the support."""
        on_all_pairs = exact(np.zeros(len(self.max_occupancy)))
        on_all_pairs[self.targets.support] = rewards
        return self.targets.dual_bound(on_all_pairs, multipliers, self.max_occupancy)


def coverability(leaf: Leaf) -> Exact:
    """The bound from w_i^2 <= m_i w_i, for the maximum occupancies m."""
    rewards = leaf.weights @ leaf.inverses * leaf.max_occupancy[leaf.targets.support]
    return leaf.dual_bound(rewards, leaf.certificate.take("values")[0])


def surrogate(leaf: Leaf) -> Exact:
    """The bound from D2(w||d) <= (sum w / sqrt(d))^2. The least sum is at most their average."""
    roots = rounded_up(1 / root_rounded_down(1 / leaf.inverses))
    return leaf.dual_bound(leaf.weights @ roots, leaf.certificate.take("values")[0]) ** 2


def lifted(leaf: Leaf) -> Exact:
    """The bound from a matrix B for which no entry of B + B' is negative.

    Let x list the sum of w in each group, and then C w. On the region x >= 0, so x'Bx >= 0. Let Q
    be B with each group's largest q added on the diagonal. If t_j >= Q[:, j].x for every target,

        sum q w^2 <= x'Qx = sum_j x_j Q[:, j].x <= t.x.
    """
    n_groups = leaf.groups.max() + 1
    size = n_groups + len(leaf.cuts)
    form = leaf.certificate.take("forms", size * size).reshape(size, size)
    require(form >= -form.T, "a leaf's form could be negative")  # Doubles compare exactly.
    diagonal = exact(np.zeros(size))
    np.maximum.at(diagonal, leaf.groups, leaf.weights @ leaf.inverses)
    column_bounds = leaf.certificate.take("columns", size)
    values = leaf.certificate.take("values", size + 1)
    cut, pair = np.nonzero(leaf.cuts)

    def most(coefficients: Exact, multipliers: Any) -> Exact:
        """At least coefficients.x for every target."""
        by_cuts = sums(coefficients[n_groups + cut] * leaf.cuts[cut, pair], pair, len(leaf.groups))
        return leaf.dual_bound(coefficients[leaf.groups] + by_cuts, multipliers)

    holds = _column_bounds_in_doubles(leaf, form, diagonal, values) <= column_bounds
    for j in np.flatnonzero(~holds):
        column = exact(form[:, j])
        column[j] += diagonal[j]
        bound = most(column, values[j])
        require(bound <= exact(column_bounds[j]), "a column passes its stated bound")
    return most(exact(column_bounds), values[size])


def _column_bounds_in_doubles(leaf: Leaf, form: Any, diagonal: Exact, values: Any) -> Any:
    """At least the dual bound of each column of Q."""
    doubles = leaf.doubles
    n_states = leaf.targets.process.n_states
    # A group's entry of x is never negative, so a larger diagonal can only raise a bound.
    on_diagonal = doubles_above(diagonal + exact(form.diagonal()))
    on_diagonal = np.where(diagonal > 0, on_diagonal, form.diagonal())
    rewards_map = doubles.rewards_map(leaf.groups, leaf.cuts)
    shares = doubles.most_shares(leaf.max_occupancy)

    def bounds(first: int) -> Any:
        js = np.arange(first, min(first + doubles.block, len(form)))
        multipliers = values[js].T
        coefficients = np.vstack([form[:, first : js[-1] + 1], multipliers[n_states:]])
        coefficients[js, js - first] = on_diagonal[js]
        return doubles.dual_bounds(rewards_map.times(coefficients), multipliers, shares)

    return np.concatenate(leaf.workers.map(bounds, range(0, len(form), doubles.block)))


RULES: dict[int, Callable[[Leaf], Exact]] = {1: coverability, 2: surrogate, 3: lifted}
"""By a leaf's number in the tree, the function that bounds Z on its region."""


def check_z_upper(
    targets: PolicySet,
    below: Exact,
    max_occupancy: Exact,
    proof: Arrays,
    doubles: Filter,
    workers: Workers,
) -> None:
    """Require Z <= z_upper, for policies whose occupancies are at least the rows of `below`."""
    if proof["z_upper"] == np.inf:
        return
    d = below[proof["cover_policy"]]
    if len(targets.listed):
        _check_each_target(targets, d, exact(proof["z_upper"]), proof)
    else:
        _check_tree(targets, d[:, targets.support], max_occupancy, proof, doubles, workers)


def _check_each_target(targets: PolicySet, below: Exact, claim: Exact, proof: Arrays) -> None:
    """Require that each listed target is within the claim of some policy."""
    process = targets.process
    require(len(proof["listed_visits"]) == len(targets.listed), "a listed target has no visits")
    for place, policy in enumerate(targets.listed):
        _, w = process.occupancy(process.policy(policy), proof["listed_visits"][place])
        covers = (d for d in below[:, w > 0] if np.all(d > 0))
        near = any(rounded_up(w[w > 0] ** 2 / d).sum() <= claim for d in covers)
        require(near, f"target {place} is further than z_upper from every policy")


def _check_tree(
    targets: PolicySet,
    d: Exact,
    max_occupancy: Exact,
    proof: Arrays,
    doubles: Filter,
    workers: Workers,
) -> None:
    """Require that the tree's leaves hold all targets, and that each is bounded by the claim."""
    require(len(d) > 0 and np.all(d > 0), "a covering policy may miss some pair")
    inverses = rounded_up(1 / d)
    claim = exact(proof["z_upper"])
    certificate = CertificateRows(proof, "cuts", "weights", "values", "forms", "columns")
    rules = exact(proof["rules"])  # Cuts that the whole set satisfies.
    for rule, multipliers in zip(rules, proof["rule_values"], strict=True):
        require(targets.dual_bound(-rule, multipliers) <= 0, "the targets may break a stated rule")
    groups = proof["groups"] if len(proof["groups"]) else np.arange(len(max_occupancy))
    require(len(groups) == len(max_occupancy), "some pair has no group")
    groups = np.unique(groups[targets.support], return_inverse=True)[1]
    require(np.count_nonzero(proof["tree"] == BOXES) <= 1, "two leaves use the same boxes")

    regions = [rules[:, targets.support]]  # The cuts of each region that is still to be bounded.
    for place, node in enumerate(proof["tree"]):
        require(len(regions) > 0, "the tree goes on after its last leaf")
        cuts = regions.pop()
        if node == SPLIT:
            require(len(cuts) - len(rules) < MAX_DEPTH, f"the tree is more than {MAX_DEPTH} deep")
            cut = exact(certificate.take("cuts")[:, targets.support])
            regions += [np.vstack([cuts, -cut]), np.vstack([cuts, cut])]
        elif node == BOXES:
            check_boxes(targets, max_occupancy, cuts, inverses, proof)
        else:
            require(node in RULES, f"there is no rule {node}")
            weights = normalised(certificate.take("weights")[0], "a leaf's weights")
            leaf = Leaf(
                targets,
                max_occupancy,
                cuts,
                weights,
                inverses,
                groups,
                certificate,
                doubles,
                workers,
            )
            bound = RULES[node](leaf)
            require(bound <= claim, f"the bound at node {place} of the tree is above z_upper")
    require(not regions, "a leaf is missing, so some policies are not bounded")
    certificate.require_all_taken()
