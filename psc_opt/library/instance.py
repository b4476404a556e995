"""One instance: its model, what is known of its optimum, and the check of an answer."""

import math
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from typing import Any

import numpy as np

from psc_opt._util.arguments import public
from psc_opt._util.files import PathLike
from psc_opt._util.limits import DEFAULT_TIME_LIMIT
from psc_opt._util.types import BoolArray, FloatArray
from psc_opt.api.compression import certify
from psc_opt.api.divergences import divergences as divergence_table
from psc_opt.errors import InputError
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.policies import (
    Policy,
    as_vectors,
    occupancy,
    policy_from_occupancy,
    solved_values,
)
from psc_opt.mdp.labelled.policy_forms import PoliciesLike
from psc_opt.mdp.occupancy import divergences, floored_occupancy
from psc_opt.models import (
    exact_qcqp,
    exact_qcqp_cvxpy,
    lp_surrogate,
    lp_surrogate_cvxpy,
    set_cover,
    set_cover_cvxpy,
)

SOLVER_TOLERANCE = 1e-3
"""How far a solver's claims may be from the truth: its points are only nearly feasible."""
CLOSED = 1e-5
"""A bracket this narrow gives the optimum."""


@dataclass(frozen=True)
class Check:
    """An answer, judged without the solver's word. It is true if there is no `fault`."""

    value: float | None
    """What the point really reaches."""
    gap: float
    """At most how far that is from the optimum, as a share of the smaller."""
    fault: str = ""

    def __bool__(self) -> bool:
        return not self.fault


@dataclass(frozen=True, kw_only=True, eq=False)
class Instance:
    name: str
    model: str
    """"exact" and "surrogate" are maximised, and "set-cover" is minimised."""
    cmp: CMP = field(repr=False)
    policies: list[Policy] = field(repr=False)
    """The covering policies. For a set cover, they are both the targets and the candidates."""
    lower: float
    upper: float
    """The optimum is proven to lie between these."""
    point: FloatArray = field(repr=False)
    """The best known value of the variable `w`, or for a set cover of `x`."""
    grade: str = ""
    """"trivial", "easy", "hard" or "unsolved", for the best formulation that we know."""
    sigma: float | None = None

    @property
    def optimum(self) -> float | None:
        """The value of `point`, if the bracket is within 1e-5."""
        return self.check(self.point).value if self.upper <= (1 + CLOSED) * self.lower else None

    @cached_property
    def covers(self) -> BoolArray:
        """A set cover's table, with a row for each target."""
        if self.sigma is None:
            raise InputError(f"{self.name} is no set cover")
        return divergence_table(self.cmp, self.policies, self.policies) <= self.sigma

    @property
    def arguments(self) -> tuple[Any, ...]:
        """What a builder gets: `(cmp, policies)`, or for a set cover `(covers,)`."""
        return (self.covers,) if self.model == "set-cover" else (self.cmp, self.policies)

    def build(self, library: str = "pyomo") -> Any:
        """The paper's program, as a Pyomo model or, with "cvxpy", as a cvxpy problem."""
        if library not in ("pyomo", "cvxpy"):
            raise InputError(f'library must be "pyomo" or "cvxpy", not {library!r}')
        return _BUILDERS[self.model][library == "cvxpy"](*self.arguments)

    @public
    def write(self, path: PathLike) -> None:
        """Write that program as .mps, .lp or .nl."""
        import_module("psc_opt.models.writing").write_model(self.build(), path)

    def check(self, point: Any, value: float | None = None, bound: float | None = None) -> Check:
        """Judge a point, and any `value` and `bound` that a solver claims with it.

        The point is a solved model, its variable `w` or `x`, or a vector. It may be None.
        """
        try:
            reached = self._reached(point)
        except InputError as error:
            return Check(None, math.inf, str(error))
        ends = () if reached is None else (reached, self.lower if self.sigma else self.upper)
        gap = max(ends) / min(ends) - 1 if ends else math.inf
        return Check(reached, gap, self._fault(reached, value, bound))

    def _reached(self, point: Any) -> float | None:
        name = "x" if self.sigma else "w"
        if hasattr(point, "var_dict") or hasattr(point, "component"):
            point = getattr(point, "var_dict", {}).get(name, getattr(point, name, None))
        if point is None:
            return None
        if self.sigma:
            chosen = solved_values(point) > 0.5
            if (
                chosen.shape != (len(self.policies),)
                or not self.covers[:, chosen].any(axis=1).all()
            ):
                raise InputError("the point is no cover")
            return float(chosen.sum())
        w = occupancy(self.cmp, policy_from_occupancy(self.cmp, point))
        if np.abs(w - solved_values(point)).sum() > SOLVER_TOLERANCE:
            raise InputError("the point does not keep the flow equations")
        d = floored_occupancy(self.cmp, as_vectors(self.cmp, self.policies))
        return float((divergences(w, d) if self.model == "exact" else d**-0.5 @ w).min())

    def _fault(self, reached: float | None, value: float | None, bound: float | None) -> str:
        sign, best, proven = (
            (-1, self.upper, self.lower) if self.sigma else (1, self.lower, self.upper)
        )

        def beats(one: float, other: float) -> bool:
            return sign * (one - other) > SOLVER_TOLERANCE * abs(other)

        if value is not None and reached is not None and beats(value, reached):
            return f"it claims {value:.9g}, but its point reaches {reached:.9g}"
        if value is not None and beats(value, proven):
            return f"it claims {value:.9g}, but no point beats {proven:.9g}"
        for known in best, best if reached is None else reached:
            if bound is not None and beats(known, bound):
                return f"its bound is {bound:.9g}, but {known:.9g} is reached"
        return ""


_BUILDERS: dict[str, tuple[Any, Any]] = {
    "exact": (exact_qcqp, exact_qcqp_cvxpy),
    "surrogate": (lp_surrogate, lp_surrogate_cvxpy),
    "set-cover": (set_cover, set_cover_cvxpy),
}


@public
def make(
    cmp: CMP,
    policies: PoliciesLike,
    *,
    name: str | None = None,
    gap: float = CLOSED,
    time_limit: float = DEFAULT_TIME_LIMIT,
) -> Instance:
    """An exact QCQP of your own, or a larger one of a family. `certify` gives its bracket."""
    found = certify(cmp, policies, gap=gap, time_limit=time_limit)
    return Instance(
        name=name or f"exact-{cmp.name}-k{found.k}",
        model="exact",
        cmp=cmp,
        policies=found.policies,
        lower=found.z_lower,
        upper=found.z_upper or math.inf,
        point=occupancy(cmp, found.worst_policy),
    )
