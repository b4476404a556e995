"""Policies that are proven to lie in a set. A lower bound may rest on no others."""

from dataclasses import dataclass

from psc_opt._types import FloatArray
from psc_opt.bounds.enclosure import Enclosure, enclose
from psc_opt.errors import InternalError
from psc_opt.mdp.policy_sets import Policies


@dataclass(frozen=True)
class Member:
    """The one policy `floor + spare * choice`, in exact arithmetic."""

    choice: FloatArray
    enclosure: Enclosure

    @property
    def policy(self) -> FloatArray:
        return self.enclosure.policies[0]

    @property
    def below(self) -> FloatArray:
        return self.enclosure.below[0]


def member_near(targets: Policies, point: FloatArray) -> Member:
    """The set's policy near this occupancy. It is solved afresh, so the point may be anything."""
    return member_of(targets, targets.policy_near(point))


def member_of(targets: Policies, policy: FloatArray) -> Member:
    """For a policy that the set gave. If it is too near a limit, the inner one stands in."""
    omega = targets.outer
    mixing = omega.mixing
    for tried in policy, omega.inner_policy:
        choice = tried if mixing.is_identity else mixing.choices(tried)
        enclosure = enclose(omega.cmp, mixing.policy(choice)[None], mixing.rounding)
        if omega.limits.are_kept(enclosure.below, enclosure.above):
            return Member(mixing.placed(choice), enclosure)
    raise InternalError("no policy could be proven to keep the limits")
