"""A bracket on the Z of some policies: a witness from below, and a tree from above."""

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
    """What kept the bracket from answering the question, if not the clock."""

    def __post_init__(self) -> None:
        if not self.lower <= self.upper:
            raise InternalError(f"a policy at {self.lower:.9g} breaks the bound {self.upper:.9g}")

    @property
    def policies(self) -> FloatArray:
        """Those whose Z it is."""
        return self.witness.against.policies

    @cached_property
    def lower(self) -> float:
        """Infinite if each policy misses a pair, even one too far away for a witness to show."""
        witness = self.witness
        return math.inf if uncovered(witness.targets, witness.against.above) else witness.value

    @property
    def upper(self) -> float:
        return self.bound.value if self.bound else math.inf
