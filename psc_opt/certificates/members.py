"""Policies that are proven to lie in a set of targets. A lower bound may rest on no others."""

from dataclasses import dataclass

from psc_opt._util.types import FloatArray
from psc_opt.certificates.enclosure import Enclosure, enclose
from psc_opt.errors import InternalError
from psc_opt.sets.base import PolicyClass
from psc_opt.sets.polytope import Polytope


@dataclass(frozen=True)
class CertifiedMember:
    """The policy `floor + free_mass * choice` of a set's `Restriction`, in exact arithmetic.

    `choice` has shape (n,), and `enclosure` bounds the occupancy of this one policy.
    """

    choice: FloatArray
    enclosure: Enclosure

    @property
    def policy(self) -> FloatArray:
        """The policy in floating point, shape (n,)."""
        return self.enclosure.policies[0]

    @property
    def below(self) -> FloatArray:
        """The policy's occupancy from below, shape (n,)."""
        return self.enclosure.below[0]


def member_near(targets: PolicyClass, point: FloatArray) -> CertifiedMember:
    """The member near a point, shape (n,). It is solved afresh, so the point may be anything."""
    return member_of(targets, targets.policy_near(point))


def member_of(targets: PolicyClass, policy: FloatArray) -> CertifiedMember:
    """`members_of` for one policy, shape (n,)."""
    return members_of(targets, policy[None])[0]


def members_of(targets: PolicyClass, policies: FloatArray) -> list[CertifiedMember]:
    """Certify policies, shape (m, n), that the set itself gave, as by `policy_near`.

    The set's Slater policy stands in for any that cannot be proven to meet the return constraints.
    Membership of a list or of a softmax class is not checked here.
    """
    omega = targets.outer
    members = []
    for member in _enclosed(omega, policies):
        if not _meets_constraints(omega, member):
            [member] = _enclosed(omega, omega.slater_policy[None])
        if not _meets_constraints(omega, member):
            raise InternalError("no policy could be proven to meet the return constraints")
        members.append(member)
    return members


def _enclosed(omega: Polytope, policies: FloatArray) -> list[CertifiedMember]:
    """The restriction's policy near each row, with its occupancy bounded."""
    restriction = omega.restriction
    choices = policies if restriction.is_identity else restriction.choices(policies)
    enclosure = enclose(omega.cmp, restriction.policy(choices), restriction.rounding)
    return [
        CertifiedMember(choice, enclosure[j : j + 1])
        for j, choice in enumerate(restriction.scatter(choices))
    ]


def _meets_constraints(omega: Polytope, member: CertifiedMember) -> bool:
    constraints = omega.return_constraints
    bounds = member.enclosure
    return not len(constraints) or constraints.are_kept(bounds.below, bounds.above)
