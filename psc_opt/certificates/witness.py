"""A lower bound on Z from a witness: one target that is far from all the given policies."""

from dataclasses import dataclass

from psc_opt._util.tolerances import ROUNDING
from psc_opt._util.types import FloatArray
from psc_opt.certificates.enclosure import Enclosure
from psc_opt.certificates.members import CertifiedMember, member_of
from psc_opt.mdp.occupancy import divergences
from psc_opt.sets.base import PolicyClass


@dataclass(frozen=True)
class Witness:
    """Z >= `value` for the policies `against`, by the occupancy of the target `own`."""

    value: float
    targets: PolicyClass
    own: CertifiedMember
    against: Enclosure

    @property
    def policy(self) -> FloatArray:
        """The witness's policy, shape (n,)."""
        return self.own.policy

    @property
    def occupancy(self) -> FloatArray:
        """The witness's occupancy from above, shape (n,)."""
        return self.own.enclosure.above[0]


def witness_of(targets: PolicyClass, policy: FloatArray, against: Enclosure) -> Witness:
    """Certify a policy that the set gave, with min_k D2(w||d_k) from below, and at least 1."""
    own = member_of(targets, policy)
    value = float(divergences(own.below, against.above).min()) * (1 - ROUNDING)
    return Witness(max(value, 1.0), targets, own, against)
