"""The worst-case divergence Z of given policies, as a nonconvex QCQP (Eq. 5, App. B.1).

The divergence D2(w||d_k) = sum_i w_i^2 / d_ki is convex in the target's occupancy w, and the
program maximises it. That makes the program hard: a local optimum is only a lower bound on Z.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from psc_opt._util.arguments import public
from psc_opt._util.types import FloatArray
from psc_opt.io import SetLike
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.policy_forms import PoliciesLike
from psc_opt.models.covering import covering, cvxpy_parameter, pyomo_parameter
from psc_opt.models.polytope import add_occupancy, max_occupancy_of, occupancy_cvxpy

if TYPE_CHECKING:
    import cvxpy as cp
    import pyomo.environ as pyo


@public
def exact_qcqp(
    cmp: CMP,
    policies: PoliciesLike,
    peaks: FloatArray | None = None,
    *,
    targets: SetLike = None,
    scaled: bool = False,
) -> pyo.ConcreteModel:
    """Build the nonconvex QCQP whose optimum is Z, in Pyomo, for a global solver (Eq. 5).

        maximise    z
        subject to  z <= sum_i w_i^2 / d_ki    for each policy k
                    w is the occupancy of a target policy

    The optimal w is the occupancy that the policies cover worst.

    Parameters
    ----------
    cmp : CMP
        The MDP.
    policies : policy or list of policies
        The K policies, with occupancies d_k, that are to cover the targets.
    peaks : array of shape (n,), optional
        Each pair's maximum occupancy m, as from `psc_opt.peaks`. It adds the bounds w <= m, which
        cut off no target and give a global solver a smaller box to branch on. Without it, the
        model is the paper's.
    targets : PolicySet, path or list of policies, optional
        The target policies, by default all. A softmax class is refused.
    scaled : bool, default False
        Write the program in u = w / m. Every variable then runs from 0 to 1, so that a solver's
        tolerances mean the same for each. If `peaks` is not given, it is computed.

    Returns
    -------
    pyomo.environ.ConcreteModel
        The model of `occupancy_polytope`, with the variable `z`, the parameter `inverse_d` and the
        constraints `divergence`. If `scaled`, the variable is `u`, and `w` is the expression m u.

    Examples
    --------
    >>> import psc_opt as psc
    >>> from psc_opt.models import exact_qcqp
    >>> from psc_opt.solvers import solve
    >>> cmp = psc.load("random:1:2")  # one state, two actions
    >>> model = exact_qcqp(cmp, [0.25, 0.75])
    >>> round(solve(model).value, 2)
    4.0
    >>> model.w[0].setub(0.5)  # only the targets that take action 0 at most half the time
    >>> round(solve(model).value, 2)
    1.33
    """
    import pyomo.environ as pyo

    cover = covering(cmp, policies, targets)
    if scaled and peaks is None:
        peaks = max_occupancy_of(cover.targets)

    model = pyo.ConcreteModel("exact_qcqp")
    add_occupancy(model, cover.targets, peaks, scaled=scaled)
    model.policies = pyo.Set(initialize=cover.places)
    model.inverse_d = pyomo_parameter(model, cover.inverse_d)
    model.z = pyo.Var()
    model.worst_case = pyo.Objective(expr=model.z, sense=pyo.maximize)

    @model.Constraint(model.policies)
    def divergence(model: pyo.ConcreteModel, k: int) -> pyo.Expression:
        return model.z <= pyo.quicksum(model.inverse_d[k, i] * model.w[i] ** 2 for i in model.pairs)

    return model


@public
def exact_qcqp_cvxpy(
    cmp: CMP, policies: PoliciesLike, peaks: FloatArray | None = None, *, targets: SetLike = None
) -> cp.Problem:
    """Build the QCQP of `exact_qcqp` in cvxpy, for a local solver such as Ipopt.

    Ipopt starts from the variables' values, and its optimum is a lower bound on Z.

    Parameters
    ----------
    cmp : CMP
        The MDP.
    policies : policy or list of policies
        The K policies, with occupancies d_k, that are to cover the targets.
    peaks : array of shape (n,), optional
        Each pair's maximum occupancy m, as from `psc_opt.peaks`. It adds the bounds w <= m.
    targets : PolicySet, path or list of policies, optional
        The target policies, by default all. A softmax class is refused. A list adds binary
        variables, which Ipopt does not take.

    Returns
    -------
    cvxpy.Problem
        It has the variables `w` and `z` in `var_dict`, and the parameter `inverse_d`. The first
        constraint has a row for each policy, and the others make w an occupancy.

    Examples
    --------
    >>> import psc_opt as psc
    >>> from psc_opt.models import exact_qcqp_cvxpy
    >>> from psc_opt.solvers import solvers_for
    >>> river = psc.load("river-swim")
    >>> problem = exact_qcqp_cvxpy(river, "uniform")
    >>> problem.var_dict["w"].value = psc.occupancy(river, ["up"] * 6)  # the starting point
    >>> solvers_for(problem)
    ['ipopt']
    """
    import cvxpy as cp

    cover = covering(cmp, policies, targets)
    w, is_occupancy = occupancy_cvxpy(cover.targets, peaks)
    inverse_d = cvxpy_parameter("inverse_d", cover.inverse_d)
    z = cp.Variable(name="z")
    return cp.Problem(cp.Maximize(z), [z <= inverse_d @ cp.square(w), *is_occupancy])
