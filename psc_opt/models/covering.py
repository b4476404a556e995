"""The given policies' occupancies d_k as the coefficients of a program for Z.

Each such program has a row z <= sum_i c_ki x_i for each policy k, where c is 1 / d or 1 / sqrt(d).
The coefficients are a mutable parameter, so that `set_policies` can put other policies into a model
that the user has changed.
"""

from __future__ import annotations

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
from psc_opt.mdp.occupancy import positive_occupancy
from psc_opt.models.polytope import explicit_set
from psc_opt.sets.base import PolicyClass
from psc_opt.sets.finite import FiniteSet
from psc_opt.sets.support import full_support_rows, uncovered
from psc_opt.solvers.programs import Library, written_in

if TYPE_CHECKING:
    import cvxpy as cp
    import pyomo.environ as pyo


@dataclass(frozen=True)
class Covering:
    """The data of a program for Z: the target policies, and the K given policies' occupancies."""

    targets: PolicyClass
    d: FloatArray
    """Shape (K, n), and positive. A policy that cannot lower Z has a row that never binds."""
    places: list[int]
    """The indices of the policies that can lower Z."""

    @property
    def inverse_d(self) -> FloatArray:
        """1 / d, shape (K, n)."""
        return 1 / self.d

    @property
    def inverse_root_d(self) -> FloatArray:
        """1 / sqrt(d), shape (K, n)."""
        return 1 / np.sqrt(self.d)


def covering(cmp: CMP, policies: PoliciesLike, targets: SetLike) -> Covering:
    """Read a builder's policies and targets. Refuse a model that is too large, or an infinite Z."""
    target_set = explicit_set(cmp, targets)
    vectors = as_vectors(cmp, policies)
    listed = target_set.sample
    n_listed = 0 if listed is None else len(listed.policies)
    entries = cmp.transitions.nnz + (1 + len(vectors) + n_listed) * cmp.n_pairs
    check_size(
        entries, MAX_MODEL_ENTRIES, "coefficients in a model", "use certify, which needs none"
    )
    d = positive_occupancy(cmp, vectors)
    if cause := uncovered(target_set, d):
        raise InputError(f"Z is infinite, since {cause}")
    places = full_support_rows(target_set, d)
    if listed is not None:
        d = _without_zeros(d, listed)
    # At a pair that no target takes, w is 0 and any positive d serves.
    useful = np.where(target_set.support, d[places], 1)
    # A smaller d has larger coefficients, so a fraction of a useful row never binds.
    rows = np.tile(useful[0] / 4, (len(d), 1))
    rows[places] = useful
    return Covering(target_set, rows, places.tolist())


def _without_zeros(d: FloatArray, targets: FiniteSet) -> FloatArray:
    """Replace each 0 in d, shape (K, n), by a number too small to change the optimum.

    Against a list of targets, a policy that misses a pair can still cover the targets that miss it
    too. Let Zbar be the surrogate's optimum. The replacement makes w_i^2 / d_ki >= 2 Zbar^2 > Z for
    every target that takes pair i, so that policy k is not the nearest to that target.
    """
    w = targets.occupancies
    is_missed = (w > 0) @ (d == 0).T  # targets by policies
    inverse_root_d = np.where(d > 0, d, np.inf).T ** -0.5
    surrogate = np.where(is_missed, np.inf, w @ inverse_root_d).min(axis=1).max()
    least_positive = np.where(w > 0, w, 1).min(axis=0)
    return np.where(d > 0, d, np.maximum((least_positive / surrogate) ** 2 / 2, TINY))


def pyomo_parameter(model: pyo.Block, coefficients: FloatArray) -> pyo.Param:
    """A mutable parameter over the model's sets `policies` and `pairs`, from shape (K, n)."""
    import pyomo.environ as pyo

    values = coefficients.tolist()
    return pyo.Param(
        model.policies, model.pairs, initialize=lambda _, k, i: values[k][i], mutable=True
    )


def cvxpy_parameter(name: str, coefficients: FloatArray) -> cp.Parameter:
    """A named non-negative parameter that holds the coefficients, shape (K, n)."""
    import cvxpy as cp

    return cp.Parameter(coefficients.shape, name=name, value=coefficients, nonneg=True)


@public
def set_policies(model: Any, cmp: CMP, policies: PoliciesLike, *, targets: SetLike = None) -> None:
    """Replace the policies in a program for Z, in place. Whatever you added to the model stays.

    This refills the parameter `inverse_d`, or `inverse_root_d` in the surrogate.

    Parameters
    ----------
    model : pyomo.environ.ConcreteModel or cvxpy.Problem
        From `exact_qcqp`, `lp_surrogate`, their cvxpy forms, `coverability_lp`, `lifted_lp` or
        `lifted_qcqp`.
    cmp : CMP
        The MDP that the model was built for.
    policies : policy or list of policies
        As many policies as the model was built with.
    targets : PolicySet, path or list of policies, optional
        The targets that the model was built with.

    Raises
    ------
    InputError
        If the model's rows do not fit the policies. A Pyomo model has no row for a policy that
        could not lower Z, so that place cannot take a policy that can.

    Examples
    --------
    >>> import psc_opt as psc
    >>> from psc_opt.models import exact_qcqp, set_policies
    >>> from psc_opt.solvers import solve
    >>> cmp = psc.load("random:1:2")  # one state, two actions
    >>> model = exact_qcqp(cmp, "uniform")
    >>> round(solve(model).value, 2)
    2.0
    >>> set_policies(model, cmp, [0.2, 0.8])
    >>> round(solve(model).value, 2)
    5.0
    """
    cover = covering(cmp, policies, targets)
    is_pyomo = written_in(model) is Library.PYOMO
    parameters = model.component_map() if is_pyomo else model.param_dict
    if "inverse_d" in parameters:
        parameter, values = parameters["inverse_d"], cover.inverse_d
    elif "inverse_root_d" in parameters:
        parameter, values = parameters["inverse_root_d"], cover.inverse_root_d
    else:
        raise InputError("model must be a program for Z from psc_opt.models")

    if is_pyomo:
        rows, n_pairs = list(model.policies), len(model.pairs)
    else:
        rows, n_pairs = list(range(parameter.shape[0])), parameter.shape[1]
    every_row_has_a_policy = max(rows) < len(values)
    every_useful_policy_has_a_row = set(cover.places) <= set(rows)
    if not (n_pairs == cmp.n_pairs and every_row_has_a_policy and every_useful_policy_has_a_row):
        raise InputError(
            f"the model has rows for the policies {rows} on {n_pairs} pairs, and these need "
            f"{cover.places} on {cmp.n_pairs}: build it again"
        )

    if is_pyomo:
        parameter.store_values({(k, i): float(values[k, i]) for k, i in parameter})
    else:
        parameter.value = values[rows]
