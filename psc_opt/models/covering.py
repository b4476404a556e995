"""The covering policies' part of a program: a row z <= sum_i c_ki x_i for each policy k.

The coefficients c are 1 / d or 1 / sqrt(d). They are a mutable parameter, so that other policies
can be put into a model that has been changed by hand.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from psc_opt._util.arguments import public
from psc_opt._util.limits import MAX_MODEL_ENTRIES, check_size
from psc_opt._util.tolerances import TINY
from psc_opt._util.types import FloatArray
from psc_opt.errors import InputError
from psc_opt.io import SetLike
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.policies import as_vectors
from psc_opt.mdp.labelled.policy_forms import PoliciesLike
from psc_opt.mdp.occupancy import floored_occupancy
from psc_opt.models.polytope import explicit_set
from psc_opt.sets.base import PolicyClass
from psc_opt.sets.finite import FiniteSet
from psc_opt.sets.support import full_support_rows, uncovered

if TYPE_CHECKING:
    import cvxpy as cp
    import pyomo.environ as pyo

INVERSE, INVERSE_ROOT = "inverse_d", "inverse_root_d"
_OF_OCCUPANCY = {INVERSE: lambda d: 1 / d, INVERSE_ROOT: lambda d: 1 / np.sqrt(d)}


@dataclass(frozen=True)
class Covering:
    targets: PolicyClass
    d: FloatArray
    """A positive row for each given policy. One that cannot lower Z gets a row that never binds."""
    places: list[int]
    """The policies that can lower Z."""


def covering(cmp: CMP, policies: PoliciesLike, targets: SetLike) -> Covering:
    covered, vectors = explicit_set(cmp, targets), as_vectors(cmp, policies)
    listed = len(covered.sample.policies) if covered.sample else 0
    entries = cmp.transitions.nnz + (1 + len(vectors) + listed) * cmp.n_pairs
    check_size(
        entries, MAX_MODEL_ENTRIES, "coefficients in a model", "use certify, which needs none"
    )
    d = floored_occupancy(cmp, vectors)
    if cause := uncovered(covered, d):
        raise InputError(f"Z is infinite, since {cause}")
    places = full_support_rows(covered, d)
    kept = _penalised(covered.sample, d) if covered.sample and len(places) == len(d) else d
    kept = np.where(covered.support, kept[places], 1)
    rows = np.tile(kept[0] / 4, (len(d), 1))
    rows[places] = kept
    return Covering(covered, rows, places.tolist())


def _penalised(targets: FiniteSet, d: FloatArray) -> FloatArray:
    """In place of 0, an occupancy so small that no target that goes there picks this policy."""
    w = targets.occupancies
    sums = np.where((w > 0) @ (d == 0).T, np.inf, w @ np.where(d > 0, d, np.inf).T ** -0.5)
    least = np.where(w > 0, w, 1).min(axis=0)
    return np.where(d > 0, d, np.maximum((least / sums.min(axis=1).max()) ** 2 / 2, TINY))


def add_maximin(
    model: pyo.Block, cover: Covering, rows: str, parameter: str, x: Callable[[int], Any]
) -> None:
    """Give a model the set `policies`, the variable `z` to maximise, and the constraints `rows`."""
    import pyomo.environ as pyo

    values = _OF_OCCUPANCY[parameter](cover.d).tolist()
    model.policies = pyo.Set(initialize=cover.places)
    c = pyo.Param(
        model.policies, model.pairs, initialize=lambda _, k, i: values[k][i], mutable=True
    )
    model.add_component(parameter, c)
    model.z = pyo.Var()
    model.worst_case = pyo.Objective(expr=model.z, sense=pyo.maximize)

    def row(_: pyo.Block, k: int) -> pyo.Expression:
        return model.z <= pyo.quicksum(c[k, i] * x(i) for i in model.pairs)

    model.add_component(rows, pyo.Constraint(model.policies, rule=row))


def maximin_cvxpy(
    cover: Covering, parameter: str, x: cp.Expression, in_omega: list[cp.Constraint]
) -> cp.Problem:
    """The same in cvxpy. The first constraint has an entry for each given policy."""
    import cvxpy as cp

    c = cp.Parameter(cover.d.shape, parameter, _OF_OCCUPANCY[parameter](cover.d), nonneg=True)
    z = cp.Variable(name="z")
    return cp.Problem(cp.Maximize(z), [z <= c @ x, *in_omega])


@public
def set_policies(model: Any, cmp: CMP, policies: PoliciesLike, *, targets: SetLike = None) -> None:
    """Put as many other policies into a program for Z. Whatever you added to it stays.

    `cmp` and `targets` are those that it was built with.
    """
    cover, parameters = covering(cmp, policies, targets), getattr(model, "param_dict", None)
    own = getattr(model, "__dict__", {}) if parameters is None else parameters
    if (name := next((name for name in _OF_OCCUPANCY if name in own), None)) is None:
        raise InputError("model must be a program for Z from psc_opt.models")
    values = _OF_OCCUPANCY[name](cover.d)
    if parameters is not None:
        places, pairs = range(own[name].shape[0]), own[name].shape[1]
    else:
        places, pairs = model.policies, len(model.pairs)
    if values.shape != (max(places) + 1, pairs) or not {*cover.places} <= {*places}:
        raise InputError(
            f"the model has rows for the policies {[*places]} on {pairs} pairs, and these need "
            f"{cover.places} on {cmp.n_pairs}: build it again"
        )
    if parameters is not None:
        own[name].value = values
    else:
        own[name].store_values({(k, i): float(values[k, i]) for k, i in own[name]})
