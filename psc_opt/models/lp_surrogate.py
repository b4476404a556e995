"""The paper's surrogate: a linear program whose optimum, squared, is at least Z (Eq. 6).

For non-negative terms, a sum of squares is at most the square of the sum. So
sum_i w_i^2 / d_i <= (sum_i w_i / sqrt(d_i))^2, and the sum on the right is linear in w.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from psc_opt._util.arguments import public
from psc_opt.io import SetLike
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.policy_forms import PoliciesLike
from psc_opt.models.covering import covering, cvxpy_parameter, pyomo_parameter
from psc_opt.models.polytope import add_occupancy, occupancy_cvxpy

if TYPE_CHECKING:
    import cvxpy as cp
    import pyomo.environ as pyo


@public
def lp_surrogate(cmp: CMP, policies: PoliciesLike, *, targets: SetLike = None) -> pyo.ConcreteModel:
    """Build the paper's surrogate LP, in Pyomo (Eq. 6).

        maximise    z
        subject to  z <= sum_i w_i / sqrt(d_ki)    for each policy k
                    w is the occupancy of a target policy

    The square of the optimum is at least Z (Theorem 5.3). That bound is loose where the
    worst-covered target spreads over many pairs.

    Parameters
    ----------
    cmp : CMP
        The MDP.
    policies : policy or list of policies
        The K policies, with occupancies d_k, that are to cover the targets.
    targets : PolicySet, path or list of policies, optional
        The target policies, by default all. A softmax class is refused.

    Returns
    -------
    pyomo.environ.ConcreteModel
        The model of `occupancy_polytope`, with the variable `z`, the parameter `inverse_root_d` and
        the constraints `surrogate`, whose multipliers are weights on the policies.

    Examples
    --------
    >>> import psc_opt as psc
    >>> from psc_opt.models import lp_surrogate
    >>> from psc_opt.solvers import solve
    >>> model = lp_surrogate(psc.load("river-swim"), "uniform")
    >>> round(solve(model).value ** 2, 1)  # Z is 78.5
    231.2
    """
    import pyomo.environ as pyo

    cover = covering(cmp, policies, targets)

    model = pyo.ConcreteModel("lp_surrogate")
    add_occupancy(model, cover.targets)
    model.policies = pyo.Set(initialize=cover.places)
    model.inverse_root_d = pyomo_parameter(model, cover.inverse_root_d)
    model.z = pyo.Var()
    model.worst_case = pyo.Objective(expr=model.z, sense=pyo.maximize)

    @model.Constraint(model.policies)
    def surrogate(model: pyo.ConcreteModel, k: int) -> pyo.Expression:
        return model.z <= pyo.quicksum(model.inverse_root_d[k, i] * model.w[i] for i in model.pairs)

    return model


@public
def lp_surrogate_cvxpy(cmp: CMP, policies: PoliciesLike, *, targets: SetLike = None) -> cp.Problem:
    """Build the LP of `lp_surrogate` in cvxpy. The square of its optimum is at least Z.

    Parameters
    ----------
    cmp : CMP
        The MDP.
    policies : policy or list of policies
        The K policies, with occupancies d_k, that are to cover the targets.
    targets : PolicySet, path or list of policies, optional
        The target policies, by default all. A softmax class is refused.

    Returns
    -------
    cvxpy.Problem
        It has the variables `w` and `z` in `var_dict`, and the parameter `inverse_root_d`. The
        first constraint has a row for each policy, and the others make w an occupancy.

    Examples
    --------
    >>> import psc_opt as psc
    >>> from psc_opt.models import lp_surrogate_cvxpy
    >>> from psc_opt.solvers import solve
    >>> problem = lp_surrogate_cvxpy(psc.load("random:1:2"), [[0.2, 0.8], [0.8, 0.2]])
    >>> round(solve(problem).value, 3)
    1.677
    >>> problem.constraints[0].dual_value.round(2).tolist()  # a weight on each policy
    [0.5, 0.5]
    """
    import cvxpy as cp

    cover = covering(cmp, policies, targets)
    w, is_occupancy = occupancy_cvxpy(cover.targets)
    inverse_root_d = cvxpy_parameter("inverse_root_d", cover.inverse_root_d)
    z = cp.Variable(name="z")
    return cp.Problem(cp.Maximize(z), [z <= inverse_root_d @ w, *is_occupancy])
