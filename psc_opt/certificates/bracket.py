"""Lower and upper bounds on the Z of given policies: a witness, and a tree of regions."""

import math
from dataclasses import dataclass
from functools import cached_property

from psc_opt._util.types import FloatArray
from psc_opt.certificates.tree import UpperBound
from psc_opt.certificates.witness import Witness
from psc_opt.errors import InternalError
from psc_opt.sets.support import uncovered


@dataclass(frozen=True)
class Bracket:
    """lower <= Z <= upper, each with its certificate."""

    witness: Witness
    bound: UpperBound | None
    obstacle: str = ""
    """Why the bracket is no tighter, if the cause is not the time limit."""

    def __post_init__(self) -> None:
        if not self.lower <= self.upper:
            raise InternalError(f"a policy at {self.lower:.9g} breaks the bound {self.upper:.9g}")

    @property
    def policies(self) -> FloatArray:
        """The policies whose Z is bracketed, shape (K, n)."""
        return self.witness.against.policies

    @cached_property
    def lower(self) -> float:
        """The witness's value, or infinity if the policies miss pairs that a target visits.

        Such a pair may be too rare for the witness's own value to show it.
        """
        witness = self.witness
        return math.inf if uncovered(witness.targets, witness.against.above) else witness.value

    @property
    def upper(self) -> float:
        """The proven upper bound, or infinity if there is none."""
        return self.bound.value if self.bound else math.inf
