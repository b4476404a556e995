"""A benchmark instance: build its model, and check a solver's answer against proven bounds."""

import math
from dataclasses import dataclass, field
from functools import cached_property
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
from psc_opt.mdp.occupancy import divergences, positive_occupancy
from psc_opt.models import (
    exact_qcqp,
    exact_qcqp_cvxpy,
    lp_surrogate,
    lp_surrogate_cvxpy,
    set_cover,
    set_cover_cvxpy,
)

SOLVER_TOLERANCE = 1e-3
"""The relative error allowed in a solver's claims, since its points are only nearly feasible."""
CLOSED = 1e-5
"""The relative gap between the bounds at which the optimum counts as known."""

_BUILDERS: dict[str, dict[str, Any]] = {
    "pyomo": {"exact": exact_qcqp, "surrogate": lp_surrogate, "set-cover": set_cover},
    "cvxpy": {
        "exact": exact_qcqp_cvxpy,
        "surrogate": lp_surrogate_cvxpy,
        "set-cover": set_cover_cvxpy,
    },
}


@dataclass(frozen=True)
class Check:
    """What `Instance.check` found of a solver's answer. A check is true if there is no `fault`.

    Attributes
    ----------
    value : float or None
        The objective at the point, recomputed. None if the point is missing or infeasible.
    gap : float
        A proven bound on the distance from `value` to the optimum, relative to the smaller of them.
    fault : str
        What is wrong with the answer, if anything.

    Examples
    --------
    >>> from psc_opt import library
    >>> instance = library.get("exact-river-swim6-k1")
    >>> check = instance.check(instance.point)
    >>> bool(check), round(check.value, 2), check.gap < 1e-5
    (True, 78.45, True)
    """

    value: float | None
    gap: float
    fault: str = ""

    def __bool__(self) -> bool:
        return not self.fault


@dataclass(frozen=True, kw_only=True, eq=False)
class Instance:
    """One program to solve, with proven bounds on its optimum. `get` and `make` return these.

    Attributes
    ----------
    name : str
        The name in tables of results.
    model : {"exact", "surrogate", "set-cover"}
        The program. The exact QCQP and the LP surrogate are maximised, and the set cover minimised.
    cmp : CMP
        The MDP.
    policies : list of Policy
        The logging policies. For a set cover, they are both the targets and the candidates.
    lower, upper : float
        Proven bounds on the optimum.
    optimum : float or None
        The objective at `point`, if the bounds are within a relative 1e-5 of each other.
    point : ndarray
        The best known value of the variable `w`, shape (pairs,), or for a set cover of `x`, shape
        (policies,).
    grade : str
        `"trivial"`, `"easy"`, `"hard"` or `"unsolved"`, for the best known formulation. It is empty
        for an instance from `make`.
    sigma : float or None
        For a set cover, the divergence within which a candidate covers a target.
    covers : ndarray of bool, shape (policies, policies)
        For a set cover, whether each target (row) is covered by each candidate (column).
    arguments : tuple
        What a model builder takes: `(cmp, policies)`, or for a set cover `(covers,)`.

    Examples
    --------
    >>> from psc_opt import library
    >>> instance = library.get("set-cover-river-swim4-sigma2")
    >>> instance.covers.shape, instance.optimum
    ((16, 16), 2.0)
    """

    name: str
    model: str
    cmp: CMP = field(repr=False)
    policies: list[Policy] = field(repr=False)
    lower: float
    upper: float
    point: FloatArray = field(repr=False)
    grade: str = ""
    sigma: float | None = None

    @property
    def optimum(self) -> float | None:
        """The objective at `point`, if the bounds are within a relative 1e-5 of each other."""
        return self.check(self.point).value if self.upper <= (1 + CLOSED) * self.lower else None

    @cached_property
    def covers(self) -> BoolArray:
        """A set cover's table, with a row for each target and a column for each candidate."""
        if self.sigma is None:
            raise InputError(f"{self.name} is no set cover")
        return divergence_table(self.cmp, self.policies, self.policies) <= self.sigma

    @property
    def arguments(self) -> tuple[Any, ...]:
        """What a model builder takes: `(cmp, policies)`, or for a set cover `(covers,)`."""
        return (self.covers,) if self._is_cover else (self.cmp, self.policies)

    def build(self, library: str = "pyomo") -> Any:
        """Build the program as the paper states it.

        Parameters
        ----------
        library : {"pyomo", "cvxpy"}, default "pyomo"
            The modelling library.

        Returns
        -------
        pyomo.environ.ConcreteModel or cvxpy.Problem
            A new, unsolved model.

        Examples
        --------
        >>> from psc_opt import library
        >>> len(library.get("exact-river-swim6-k1").build().w)
        12
        """
        if library not in ("pyomo", "cvxpy"):
            raise InputError(f'library must be "pyomo" or "cvxpy", not {library!r}')
        return _BUILDERS[library][self.model](*self.arguments)

    @public
    def write(self, path: PathLike) -> None:
        """Write the program of `build` to a file, for any solver.

        Parameters
        ----------
        path : path
            The file. Its suffix, `.mps`, `.lp` or `.nl`, chooses the format.

        Examples
        --------
        >>> from psc_opt import library
        >>> library.get("exact-river-swim6-k1").write("river.lp")
        """
        from psc_opt.models.writing import write_model  # It imports Pyomo, which is slow.

        write_model(self.build(), path)

    def check(self, point: Any, value: float | None = None, bound: float | None = None) -> Check:
        """Check a solver's answer against the MDP and the proven bounds, to within 0.1%.

        Parameters
        ----------
        point : model, variable, array or None
            A solved Pyomo model or cvxpy problem, its variable `w` (`x` for a set cover), or that
            variable's values. With None, only the claims are checked.
        value : float, optional
            The objective that the solver claims for the point.
        bound : float, optional
            The bound that the solver claims on the optimum.

        Returns
        -------
        Check
            The objective that the point really has, its proven gap, and any fault.

        Examples
        --------
        >>> from psc_opt import library
        >>> instance = library.get("set-cover-river-swim4-sigma2")
        >>> instance.check(instance.point, value=1).fault
        'it claims 1, but its point reaches 2'
        """
        try:
            reached = self._objective(point)
        except InputError as error:
            return Check(None, math.inf, str(error))
        gap = math.inf
        if reached is not None:
            proven = self.lower if self._is_cover else self.upper
            gap = max(reached, proven) / min(reached, proven) - 1
        return Check(reached, gap, self._fault(reached, value, bound))

    @property
    def _is_cover(self) -> bool:
        return self.model == "set-cover"

    def _objective(self, point: Any) -> float | None:
        """The objective at a point, or None without one. An infeasible point is an `InputError`."""
        if hasattr(point, "var_dict") or hasattr(point, "component"):  # a cvxpy or a Pyomo model
            name = "x" if self._is_cover else "w"
            attribute = getattr(point, name, None)
            point = getattr(point, "var_dict", {}).get(name, attribute)
        if point is None:
            return None
        if self._is_cover:
            chosen = solved_values(point) > 0.5
            fits = chosen.shape == (len(self.policies),)
            if not (fits and self.covers[:, chosen].any(axis=1).all()):
                raise InputError("the point is no cover")
            return float(chosen.sum())
        w = occupancy(self.cmp, policy_from_occupancy(self.cmp, point))
        if np.abs(w - solved_values(point)).sum() > SOLVER_TOLERANCE:
            raise InputError("the point does not keep the flow equations")
        d = positive_occupancy(self.cmp, as_vectors(self.cmp, self.policies))
        by_policy = divergences(w, d) if self.model == "exact" else d**-0.5 @ w
        return float(by_policy.min())

    def _fault(self, reached: float | None, value: float | None, bound: float | None) -> str:
        """How a claimed `value` or `bound` contradicts what is `reached` or proven, if it does."""
        if self._is_cover:
            sign, best_known, proven = -1, self.upper, self.lower
        else:
            sign, best_known, proven = 1, self.lower, self.upper

        def beats(one: float, other: float) -> bool:
            return sign * (one - other) > SOLVER_TOLERANCE * abs(other)

        if value is not None and reached is not None and beats(value, reached):
            return f"it claims {value:.9g}, but its point reaches {reached:.9g}"
        if value is not None and beats(value, proven):
            return f"it claims {value:.9g}, but no point beats {proven:.9g}"
        for known in best_known, reached:
            if bound is not None and known is not None and beats(known, bound):
                return f"its bound is {bound:.9g}, but {known:.9g} is reached"
        return ""


@public
def make(
    cmp: CMP,
    policies: PoliciesLike,
    *,
    name: str | None = None,
    gap: float = CLOSED,
    time_limit: float = DEFAULT_TIME_LIMIT,
) -> Instance:
    """Make an instance of the exact QCQP from any MDP, with the bounds that `certify` proves.

    Parameters
    ----------
    cmp : CMP
        The MDP.
    policies : policy or list of policies
        The logging policies.
    name : str, optional
        The name in tables of results, by default `exact-SOURCE-kK`.
    gap : float, default 1e-5
        The relative gap between the bounds at which `certify` stops.
    time_limit : float, default 60
        Seconds after which the bounds so far are taken.

    Returns
    -------
    Instance
        An instance for `bench.run`. Its `upper` is infinite if no bound was proven.

    Examples
    --------
    >>> import psc_opt as psc
    >>> from psc_opt import library
    >>> instance = library.make(psc.load("random:1:3"), "uniform")  # one state and three actions
    >>> round(instance.optimum, 4)
    3.0
    """
    found = certify(cmp, policies, gap=gap, time_limit=time_limit)
    return Instance(
        name=name or f"exact-{cmp.name}-k{found.k}",
        model="exact",
        cmp=cmp,
        policies=found.policies,
        lower=found.z_lower,
        upper=math.inf if found.z_upper is None else found.z_upper,
        point=occupancy(cmp, found.worst_policy),
    )
