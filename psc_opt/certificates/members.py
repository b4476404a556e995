"""Policies that are proven to lie in a set. A lower bound may rest on no others."""

from dataclasses import dataclass

from psc_opt._util.types import FloatArray
from psc_opt.certificates.enclosure import Enclosure, enclose
from psc_opt.errors import InternalError
from psc_opt.sets.base import PolicyClass
from psc_opt.sets.polytope import Polytope


@dataclass(frozen=True)
class CertifiedMember:
    """The one policy `floor + spare * choice`, in exact arithmetic."""

    choice: FloatArray
    enclosure: Enclosure

    @property
    def policy(self) -> FloatArray:
        return self.enclosure.policies[0]

    @property
    def below(self) -> FloatArray:
        return self.enclosure.below[0]


def member_near(targets: PolicyClass, point: FloatArray) -> CertifiedMember:
    """The set's policy near this occupancy. It is solved afresh, so the point may be anything."""
    return member_of(targets, targets.policy_near(point))


def member_of(targets: PolicyClass, policy: FloatArray) -> CertifiedMember:
    return members_of(targets, policy[None])[0]


def members_of(targets: PolicyClass, policies: FloatArray) -> list[CertifiedMember]:
    """For policies that the set gave. For one that is too near a limit, the inner one stands in."""
    omega, members = targets.outer, []
    for member in _enclosed(omega, policies):
        if not _keeps_limits(omega, member):
            [member] = _enclosed(omega, omega.slater_policy[None])
        if not _keeps_limits(omega, member):
            raise InternalError("no policy could be proven to keep the limits")
        members.append(member)
    return members


def _enclosed(omega: Polytope, policies: FloatArray) -> list[CertifiedMember]:
    restriction = omega.restriction
    choices = policies if restriction.is_identity else restriction.choices(policies)
    enclosure = enclose(omega.cmp, restriction.policy(choices), restriction.rounding)
    return [
        CertifiedMember(choice, enclosure[j : j + 1])
        for j, choice in enumerate(restriction.scatter(choices))
    ]


def _keeps_limits(omega: Polytope, member: CertifiedMember) -> bool:
    own = member.enclosure
    return not len(omega.return_constraints) or omega.return_constraints.are_kept(
        own.below, own.above
    )
