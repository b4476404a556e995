"""Check a proof file in exact arithmetic. The claims about its numbers rest on this folder alone.

The checker imports nothing from the rest of the package, calls no solver and has no tolerance. A
stored double stands for the rational that it equals. The bulk of a large proof is first tried in
doubles, with every rounding counted against the claim. docs/reference/proof-format.md specifies
the format and derives each rule. Z is the largest D2(w||d) = sum w^2 / d from a target's occupancy
w to the nearest of the proof's policies.

    reading           the shapes and sizes that a file must have before a number in it is read
    exact             rational arrays, and rounding in a chosen direction
    doubles           sums of products in doubles, with a bound on their errors
    filter            a set's dual bounds for many rows at once, in such doubles
    workers           threads and a solver, which a caller may lend, and which are not trusted
    process           the MDP, and the bounds on a policy's occupancy
    sets              the targets and the logging policies, and the dual bound on a reward
    max_occupancy     the largest occupancy of each state-action pair
    certificate_rows  the rows that the nodes of a tree take in turn
    upper             the tree of regions, which proves z_upper
    boxes             the tree of boxes, which is one kind of leaf of that tree
    lower             the witnesses, which prove z_lower, z_best_lower and k_lower
    sub_flows         the sparse witnesses of a large MDP
"""

import math
from dataclasses import dataclass

import numpy as np

from psc_opt.checker import lower, upper
from psc_opt.checker.exact import Refused, require
from psc_opt.checker.filter import Filter
from psc_opt.checker.max_occupancy import MaxOccupancy
from psc_opt.checker.process import Process
from psc_opt.checker.reading import PROCESS, ROLES, Arrays, NotAProof, can_check_exactly, read
from psc_opt.checker.sets import PolicySet
from psc_opt.checker.workers import Workers

__all__ = ["Arrays", "Claims", "NotAProof", "Refused", "Workers", "check", "read"]


@dataclass(frozen=True)
class Claims:
    """What a proof of K policies has been found to prove. None stands for no claim.

    z_lower <= Z <= z_upper. No K logging policies have a Z under z_best_lower, and fewer than
    k_lower of them cannot reach sigma.
    """

    z_upper: float | None
    z_lower: float
    z_best_lower: float | None
    sigma: float | None
    k_lower: int | None


def check(proof: Arrays, expected: Arrays | None = None, workers: Workers | None = None) -> Claims:
    """Check every claim of the arrays that `read` gave, or raise `Refused`.

    `expected` holds arrays of an MDP or of its sets of policies, which the proof's own must equal.
    """
    for name, array in (expected or {}).items():
        other = "another process" if name in PROCESS else "another set of policies"
        require(np.array_equal(proof[name], array), f"it is about {other}, which differs in {name}")
    process = Process(proof)
    targets, logging = (PolicySet(process, proof, role) for role in ROLES)
    below, above = np.empty((2, *proof["policies"].shape), dtype=object)
    for k, policy in enumerate(proof["policies"]):
        below[k], above[k] = process.occupancy(process.policy(policy), proof["policy_visits"][k])
        logging.check_logging_policy(policy, below[k], above[k])
    doubles = Filter(targets)
    lent = workers or Workers()

    def check_bounds(m: MaxOccupancy) -> None:
        upper.check_z_upper(targets, below, m.above, proof, doubles, lent)
        lower.check_z_lower(targets, above, proof)
        lower.check_z_best_and_k_lower(targets, logging, m.below, proof, lent)

    with np.errstate(all="ignore"):
        try:
            check_bounds(MaxOccupancy(targets, proof, doubles, lent))
        except Refused:
            # A claim may hold by less than doubles have lost of the maximum occupancies.
            if not can_check_exactly(proof):
                raise
            check_bounds(MaxOccupancy(targets, proof, None, lent))
    z_upper = float(proof["z_upper"])
    k_lower = int(proof["k_lower"])
    return Claims(
        z_upper=z_upper if z_upper < math.inf else None,
        z_lower=float(proof["z_lower"]),
        z_best_lower=float(proof["z_best_lower"]) or None,
        sigma=float(proof["sigma"]) if k_lower else None,
        k_lower=k_lower or None,
    )
