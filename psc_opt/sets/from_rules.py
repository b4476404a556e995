"""The polytope of the policies that keep some rules, or the reason why there are none."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.display import rounded_down, rounded_up
from psc_opt._util.types import BoolArray, FloatArray
from psc_opt.errors import InputError, warn
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.dynamics import sustainable
from psc_opt.mdp.occupancy import length_of, per_state
from psc_opt.mdp.planning import greedy, vertex_policies
from psc_opt.sets.polytope import Polytope
from psc_opt.sets.restriction import Restriction
from psc_opt.sets.return_constraints import ReturnConstraints

_RATIO_STEPS = 12
"""Dinkelbach's method converges faster than linearly."""


@dataclass(frozen=True)
class ReturnConstraint:
    """The return under `reward` is at least `value` if `sign` is 1, and at most if it is -1.

    It is enforced as that the return under `row`, less `offset`, is. Those differ from the reward
    and 0 for a limit that is relative to a baseline, or that allows for the errors of an estimate.
    """

    name: str
    reward: FloatArray
    value: float
    sign: int
    row: FloatArray
    offset: float
    scope: str

    @property
    def least(self) -> float:
        """The least return under `sign * row`."""
        return self.sign * (self.value + self.offset)

    def __str__(self) -> str:
        return f"{'at least' if self.sign > 0 else 'at most'} {self.value:.10g}{self.scope}"


def keeping(
    cmp: CMP,
    baseline: FloatArray,
    epsilon: float,
    allowed: BoolArray,
    return_constraints: Sequence[ReturnConstraint],
    budget: Budget | None = None,
) -> Polytope:
    """(1 - epsilon) baseline + epsilon anything on the allowed pairs, within the limits."""
    restriction = _mixing(cmp, baseline, epsilon, allowed)
    omega = Polytope(cmp, restriction)
    for limit in (
        return_constraints
    ):  # One that says "no such cost at all" has no room, but is a ban on pairs.
        if limit.least == 0 and np.all(limit.sign * limit.row <= 0):
            unpaid = restriction.means(np.abs(limit.row)) == 0
            if (without := _avoiding(restriction, unpaid)) is None:
                raise InputError(_out_of_reach(omega, limit))
            omega = Polytope(cmp, restriction := without)
    for limit in return_constraints:
        if not (limit.least <= 0 and np.all(limit.sign * limit.row[omega.support] >= 0)):
            omega = _with_limit(omega, limit, budget)
    return omega


def _mixing(cmp: CMP, baseline: FloatArray, epsilon: float, allowed: BoolArray) -> Restriction:
    if epsilon == 0:  # A state's likeliest action stands for its spare part.
        free = vertex_policies(cmp, greedy(cmp, baseline[None]))[0] > 0
        return Restriction(cmp, baseline * ~free, baseline[free], free)
    barred = (per_state(cmp, 1.0 * allowed) == 0)[cmp.pair_state]
    restriction = Restriction(
        cmp, (1 - epsilon) * baseline, np.full(cmp.n_states, epsilon), allowed | barred
    )
    if not (barred & restriction.support).any():
        return restriction
    state = cmp.states[cmp.pair_state[np.argmax(barred & restriction.support)]]
    cause = f"every action of state {state!r} is forbidden"
    if (avoiding := _avoiding(restriction, allowed[restriction.free])) is None:
        raise InputError(
            f"the set is empty: {cause}, and no policy can stay out of all such states"
        )
    warn(f"{cause}, so the actions that may lead there are too")
    return avoiding


def _avoiding(restriction: Restriction, allowed: BoolArray) -> Restriction | None:
    """Those of its policies that only ever make allowed choices, if there are any."""
    cmp, kept = (
        restriction.cmp,
        restriction.scatter(1.0 * sustainable(restriction.process, allowed)),
    )
    lost = per_state(cmp, kept) == 0
    if cmp.start[lost].any():
        return None
    return Restriction(
        cmp, restriction.floor, restriction.free_mass, (kept > 0) | lost[cmp.pair_state]
    )


def _with_limit(omega: Polytope, limit: ReturnConstraint, budget: Budget | None) -> Polytope:
    """Add a limit, and move the inner point until it has half the room that any point has."""
    rewards = np.vstack([omega.return_constraints.rewards, limit.sign * limit.row])
    least = limit.least / omega.cmp.live_share  # of the episodes that take a step
    return_constraints = ReturnConstraints(
        omega.cmp, rewards, np.append(omega.return_constraints.least, least)
    )
    row = Polytope(omega.cmp, omega.restriction, return_constraints).strict_rows[-1]
    inner = best = omega.slater_point
    if not (budget and budget.spent):
        best = omega.point_near(omega.maximise(row[None], budget).occupancies()[0])
    room, most = row @ inner, row @ best
    if not most > 0 and budget and budget.spent:
        if room > 0:
            return Polytope(omega.cmp, omega.restriction, return_constraints, inner)
        raise InputError(
            f"the time ran out before a policy was found that keeps {limit.name}: raise time_limit"
        )
    if not most > 0:
        raise InputError(_out_of_reach(omega, limit))
    share = (most / 2 - room) / (most - room) if room < most / 2 else 0
    return Polytope(
        omega.cmp, omega.restriction, return_constraints, (1 - share) * inner + share * best
    )


def _out_of_reach(omega: Polytope, limit: ReturnConstraint) -> str:
    best = limit.sign * highest_return(omega, limit.sign * limit.row) - limit.offset
    others = "" if omega.is_everything else " under the other rules"
    word, shown = ("most", rounded_down(best)) if limit.sign > 0 else ("least", rounded_up(best))
    fault = (
        "leaves no room, so loosen it" if np.isclose(best, limit.value) else "leaves the set empty"
    )
    verb = "had" if limit.row is limit.reward else "promised from this history"
    within_reach = f"the {word} that can be {verb}{others} is {shown}"
    return f"{limit.name}, a return of {limit}, {fault}: {within_reach}"


def highest_return(omega: Polytope, reward: FloatArray) -> float:
    """The best policy for r - J tau has a higher return than J, unless J is the highest."""
    highest = -np.inf
    for step in range(_RATIO_STEPS):
        charged = reward - (highest if step else 0) / omega.cmp.live_share * omega.cmp.stopping
        [point] = omega.maximise(charged[None]).occupancies()
        if (found := float(point @ reward * length_of(omega.cmp, point))) <= highest:
            break
        highest = found
    return highest
