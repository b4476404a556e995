"""Build a `Polytope` from a user's rules: a baseline, forbidden pairs and return constraints."""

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
"""The most steps of Dinkelbach's method, which converges faster than linearly."""


@dataclass(frozen=True)
class ReturnConstraint:
    """The return under `reward` is at least `value` if `sign` is 1, and at most if it is -1.

    What is enforced is that bound on the return under `row`, less `offset`. Those two differ from
    `reward` and 0 if the constraint is relative to a baseline, or allows for an estimate's errors.
    """

    name: str
    reward: FloatArray
    value: float
    sign: int
    row: FloatArray
    offset: float
    scope: str
    """Words that follow the value in a message, such as " over a baseline's"."""

    @property
    def least(self) -> float:
        """The minimum return under `sign * row`."""
        return self.sign * (self.value + self.offset)

    def __str__(self) -> str:
        return f"{'at least' if self.sign > 0 else 'at most'} {self.value:.10g}{self.scope}"


def polytope_from_rules(
    cmp: CMP,
    baseline: FloatArray,
    epsilon: float,
    allowed: BoolArray,
    return_constraints: Sequence[ReturnConstraint],
    budget: Budget | None = None,
) -> Polytope:
    """The policies (1 - epsilon) baseline + epsilon choice that meet the return constraints.

    The choice is any policy on the `allowed` pairs. Raises `InputError` if the set is empty, or if
    no policy meets the return constraints with room to spare.
    """
    omega = Polytope(cmp, _restriction(cmp, baseline, epsilon, allowed))
    # "No such cost at all" has no Slater point, so it is enforced by forbidding the costly pairs.
    for constraint in return_constraints:
        if constraint.least == 0 and np.all(constraint.sign * constraint.row <= 0):
            costless = omega.restriction.means(np.abs(constraint.row)) == 0
            narrower = _using_only(omega.restriction, costless)
            if narrower is None:
                raise InputError(_why_infeasible(omega, constraint))
            omega = Polytope(cmp, narrower)
    for constraint in return_constraints:
        rewards = constraint.sign * constraint.row[omega.support]
        always_holds = constraint.least <= 0 and np.all(rewards >= 0)
        if not always_holds:
            omega = _with_constraint(omega, constraint, budget)
    return omega


def highest_return(omega: Polytope, reward: FloatArray) -> float:
    """The highest return of a policy of the set under `reward`, by Dinkelbach's method.

    The best policy for r - J tau has a higher return than J, unless J is the highest.
    """
    cmp = omega.cmp
    highest = -np.inf
    charged = reward
    for _ in range(_RATIO_STEPS):
        [point] = omega.maximise(charged[None]).occupancies()
        found = float(point @ reward * length_of(cmp, point))
        if found <= highest:
            break
        highest = found
        charged = reward - highest / cmp.live_share * cmp.stopping
    return highest


def _restriction(cmp: CMP, baseline: FloatArray, epsilon: float, allowed: BoolArray) -> Restriction:
    """The policies (1 - epsilon) baseline + epsilon choice, with the choice on allowed pairs.

    A state without an allowed action must be avoided, so the pairs that may lead to it are dropped.
    """
    if epsilon == 0:  # Each state needs a free pair. Its likeliest action serves.
        free = vertex_policies(cmp, greedy(cmp, baseline[None]))[0] > 0
        return Restriction(cmp, floor=baseline * ~free, free_mass=baseline[free], free=free)
    barred = (per_state(cmp, allowed.astype(float)) == 0)[cmp.pair_state]
    restriction = Restriction(
        cmp,
        floor=(1 - epsilon) * baseline,
        free_mass=np.full(cmp.n_states, epsilon),
        free=allowed | barred,
    )
    reached_and_barred = barred & restriction.support
    if not reached_and_barred.any():
        return restriction
    state = cmp.states[cmp.pair_state[reached_and_barred.argmax()]]
    cause = f"every action of state {state!r} is forbidden"
    narrower = _using_only(restriction, allowed[restriction.free])
    if narrower is None:
        raise InputError(
            f"the set is empty: {cause}, and no policy can stay out of all such states"
        )
    warn(f"{cause}, so the actions that may lead there are too")
    return narrower


def _using_only(restriction: Restriction, allowed: BoolArray) -> Restriction | None:
    """The restriction's policies that never need a choice other than the allowed ones, if any.

    `allowed` has an entry for each free pair.
    """
    cmp = restriction.cmp
    kept = restriction.scatter(sustainable(restriction.derived_mdp, allowed).astype(float))
    lost = per_state(cmp, kept) == 0
    if cmp.start[lost].any():
        return None
    free = (kept > 0) | lost[cmp.pair_state]  # A lost state is never reached, but needs a choice.
    return Restriction(cmp, restriction.floor, restriction.free_mass, free)


def _with_constraint(
    omega: Polytope, constraint: ReturnConstraint, budget: Budget | None
) -> Polytope:
    """Add a return constraint, and move the Slater point to at least half the largest slack."""
    cmp = omega.cmp
    least = constraint.least / cmp.live_share  # of the episodes that take a step
    constraints = ReturnConstraints(
        cmp,
        rewards=np.vstack([omega.return_constraints.rewards, constraint.sign * constraint.row]),
        least=np.append(omega.return_constraints.least, least),
    )
    row = Polytope(cmp, omega.restriction, constraints).strict_rows[-1]
    inner = best = omega.slater_point
    if not (budget and budget.spent):
        best = omega.point_near(omega.maximise(row[None], budget).occupancies()[0])
    slack = row @ inner
    best_slack = row @ best
    if best_slack > 0:
        share = (best_slack / 2 - slack) / (best_slack - slack) if slack < best_slack / 2 else 0
        return Polytope(cmp, omega.restriction, constraints, (1 - share) * inner + share * best)
    if not (budget and budget.spent):
        raise InputError(_why_infeasible(omega, constraint))
    if slack > 0:
        return Polytope(cmp, omega.restriction, constraints, inner)
    raise InputError(
        f"the time ran out before a policy was found that keeps {constraint.name}: raise time_limit"
    )


def _why_infeasible(omega: Polytope, constraint: ReturnConstraint) -> str:
    """The message for a constraint that no policy meets with slack. It gives the best return."""
    sign = constraint.sign
    best = sign * highest_return(omega, sign * constraint.row) - constraint.offset
    if np.isclose(best, constraint.value):
        fault = "leaves no room, so loosen it"
    else:
        fault = "leaves the set empty"
    extreme = "most" if sign > 0 else "least"
    verb = "had" if constraint.row is constraint.reward else "promised from this dataset"
    others = "" if omega.is_everything else " under the other rules"
    shown = rounded_down(best) if sign > 0 else rounded_up(best)
    return (
        f"{constraint.name}, a return of {constraint}, {fault}: "
        f"the {extreme} that can be {verb}{others} is {shown}"
    )
