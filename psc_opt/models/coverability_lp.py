"""An upper bound on Z from each pair's maximum occupancy m_i, as a linear program.

Every target's occupancy has w_i <= m_i, and so w_i^2 <= m_i w_i, which is linear in w.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from psc_opt._util.arguments import checked_array, public
from psc_opt._util.types import FloatArray
from psc_opt.io import SetLike
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.policy_forms import PoliciesLike
from psc_opt.models.covering import covering, pyomo_parameter
from psc_opt.models.polytope import add_occupancy, max_occupancy_of

if TYPE_CHECKING:
    import pyomo.environ as pyo


@public
def coverability_lp(
    cmp: CMP, policies: PoliciesLike, peaks: FloatArray | None = None, *, targets: SetLike = None
) -> pyo.ConcreteModel:
    """Build the coverability LP, whose optimum is at least Z, in Pyomo.

        maximise    z
        subject to  z <= sum_i m_i w_i / d_ki    for each policy k
                    w is the occupancy of a target policy

    Here m_i is the maximum occupancy of pair i. The bound is loose where the worst-covered target
    stays far under m at the pairs that it visits.

    Parameters
    ----------
    cmp : CMP
        The MDP.
    policies : policy or list of policies
        The K policies, with occupancies d_k, that are to cover the targets.
    peaks : array of shape (n,), optional
        Upper bounds m on the occupancies, as from `psc_opt.peaks`. By default they are computed.
    targets : PolicySet, path or list of policies, optional
        The target policies, by default all. A softmax class is refused.

    Returns
    -------
    pyomo.environ.ConcreteModel
        The model of `occupancy_polytope`, with the variable `z`, the parameter `inverse_d` and the
        constraints `coverability`.

    Examples
    --------
    >>> import psc_opt as psc
    >>> from psc_opt.models import coverability_lp
    >>> from psc_opt.solvers import solve
    >>> model = coverability_lp(psc.load("river-swim"), "uniform")
    >>> round(solve(model).value, 1)  # Z is 78.5
    87.1
    """
    import pyomo.environ as pyo

    cover = covering(cmp, policies, targets)
    if peaks is None:
        peaks = max_occupancy_of(cover.targets)
    m = checked_array("peaks", peaks, shape=(cmp.n_pairs,)).tolist()

    model = pyo.ConcreteModel("coverability_lp")
    add_occupancy(model, cover.targets)
    model.policies = pyo.Set(initialize=cover.places)
    model.inverse_d = pyomo_parameter(model, cover.inverse_d)
    model.z = pyo.Var()
    model.worst_case = pyo.Objective(expr=model.z, sense=pyo.maximize)

    @model.Constraint(model.policies)
    def coverability(model: pyo.ConcreteModel, k: int) -> pyo.Expression:
        terms = (model.inverse_d[k, i] * (m[i] * model.w[i]) for i in model.pairs)
        return model.z <= pyo.quicksum(terms)

    return model
