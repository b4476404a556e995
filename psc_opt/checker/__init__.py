"""Checks a proof file in exact arithmetic. The claims about its numbers rest on this alone.

It imports nothing from the rest of the package, calls no solver and has no tolerance. A stored
double stands for the rational number that it equals. docs/proofs.md specifies the format and
derives each rule.

    reading     what a file must look like before a number in it is read
    exact       rational arrays, and rounding in a chosen direction
    process     the rules on one process: visits, peaks and the step
    upper       the tree of regions, which proves z_upper
    lower       the witnesses, which prove z_lower, z_best_lower and k_lower
"""

import math
from dataclasses import dataclass

import numpy as np

from psc_opt.checker import lower, upper
from psc_opt.checker.exact import Refused, require
from psc_opt.checker.process import Process
from psc_opt.checker.reading import PROCESS, Arrays, NotAProof, read

__all__ = ["Arrays", "Claims", "NotAProof", "Refused", "check", "read"]


@dataclass(frozen=True)
class Claims:
    """What a proof has been found to prove. None stands for no claim."""

    z_upper: float | None
    z_lower: float
    z_best_lower: float | None
    sigma: float | None
    k_lower: int | None


def check(proof: Arrays, expected: Arrays | None = None) -> Claims:
    """Check every claim, or raise `Refused`. `expected` is the process that it should be about."""
    for name in PROCESS if expected else ():
        same = expected is not None and np.array_equal(proof[name], expected[name])
        require(same, f"it is about another process, which differs in {name}")
    process = Process(proof)
    upper.check_z_upper(process, proof)
    lower.check_z_lower(process, proof)
    lower.check_the_best_possible(process, proof)
    z_upper, z_best_lower = float(proof["z_upper"]), float(proof["z_best_lower"])
    k_lower = int(proof["k_lower"])
    return Claims(
        z_upper=z_upper if z_upper < math.inf else None,
        z_lower=float(proof["z_lower"]),
        z_best_lower=z_best_lower or None,
        sigma=float(proof["sigma"]) if k_lower else None,
        k_lower=k_lower or None,
    )
