"""One trust-region step of the minimax method: move K policies to cover some targets better.

The K policies are the leader's move in the paper's game. A witness is a target that they cover
badly: a local maximum of min_k D2(w||d_k) over the occupancies w.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from psc_opt._util.arguments import checked_array, public
from psc_opt._util.types import FloatArray
from psc_opt.errors import InputError
from psc_opt.io import SetLike, as_set
from psc_opt.mdp.cmp import CMP
from psc_opt.models.polytope import constraints_cvxpy

if TYPE_CHECKING:
    import cvxpy as cp


@public
def leader_step(
    cmp: CMP,
    occupancies: FloatArray,
    witnesses: FloatArray,
    multipliers: FloatArray,
    radius: float,
    *,
    logging: SetLike = None,
) -> cp.Problem:
    """Build the convex program that moves K policies to cover some witnesses better, in cvxpy.

        minimise    z
        subject to  sum_k lambda_jk sum_i w_ji^2 / (r_ki d_ki) <= z    for each witness j
                    r_k d_k is the occupancy of a logging policy       for each policy k
                    1 / radius <= r <= radius

    Each occupancy d_ki is multiplied by a ratio r_ki. A witness w_j is a target that is covered
    badly. If it is a local maximum of min_k D2(w||d_k), with the multipliers lambda_j, the left
    side follows that maximum's value to first order as the policies move.

    Parameters
    ----------
    cmp : CMP
        The MDP, with n state-action pairs.
    occupancies : array of shape (K, n)
        The current policies' occupancies d, which must be positive.
    witnesses : array of shape (J, n)
        The witnesses' occupancies w.
    multipliers : array of shape (J, K)
        The weights lambda of the policies for each witness. Each row should sum to 1.
    radius : float
        The largest factor by which an occupancy may change. Under 1, no step is feasible.
    logging : PolicySet or path, optional
        The logging policies to choose from, by default all. The set must be convex.

    Returns
    -------
    cvxpy.Problem
        A second-order cone program, with the variables `ratio`, shape (K, n), and `z`.

    Examples
    --------
    One policy moves towards the action that it neglects, as far as the radius allows.

    >>> import psc_opt as psc
    >>> from psc_opt.models import leader_step
    >>> from psc_opt.solvers import solve
    >>> cmp = psc.load("random:1:2")  # one state, two actions
    >>> problem = leader_step(cmp, [[0.2, 0.8]], [[1, 0]], multipliers=[[1]], radius=1.25)
    >>> round(solve(problem).value, 2)  # 1 / 0.25, down from 1 / 0.2
    4.0
    """
    import cvxpy as cp

    logging_set = as_set(cmp, logging, "logging")
    if not logging_set.is_convex:
        raise InputError("leaders can move only in a convex set: near, forbid or limits")
    d = checked_array("occupancies", occupancies, shape=(None, cmp.n_pairs))
    w = checked_array("witnesses", witnesses, shape=(None, cmp.n_pairs))
    multipliers = checked_array("multipliers", multipliers, shape=(len(w), len(d)))
    # lambda_jk w_ji^2 / d_ki, with a row for each j and a column for each (k, i).
    terms = (multipliers[:, :, None] * w[:, None, :] ** 2 / d).reshape(len(w), -1)

    ratio = cp.Variable(d.shape, name="ratio")
    z = cp.Variable(name="z")
    covered = terms @ cp.vec(cp.inv_pos(ratio), order="C") <= z
    are_occupancies = constraints_cvxpy(logging_set.outer, cp.multiply(d, ratio), scale=d)
    trust_region = [ratio >= 1 / radius, ratio <= radius]
    return cp.Problem(cp.Minimize(z), [covered, *are_occupancies, *trust_region])
