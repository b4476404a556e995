"""The one policy that best covers a few given targets, as a convex program."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from psc_opt._util.arguments import checked_array, public
from psc_opt._util.types import FloatArray
from psc_opt.errors import InputError
from psc_opt.io import SetLike, as_set
from psc_opt.mdp.cmp import CMP
from psc_opt.models.polytope import constraints_cvxpy

if TYPE_CHECKING:
    import cvxpy as cp


@public
def witness_centre(cmp: CMP, witnesses: FloatArray, *, logging: SetLike = None) -> cp.Problem:
    """Build the convex program for the one policy that best covers some witnesses, in cvxpy.

        minimise    z
        subject to  sum_i w_ji^2 / d_i <= z    for each witness j
                    d is the occupancy of a logging policy

    A witness w_j is any target that the policy must cover. So the optimum is a lower bound on the
    Z of every single logging policy.

    Parameters
    ----------
    cmp : CMP
        The MDP, with n state-action pairs.
    witnesses : array of shape (J, n)
        The witnesses' occupancies w.
    logging : PolicySet or path, optional
        The logging policies to choose from, by default all. The set must be convex.

    Returns
    -------
    cvxpy.Problem
        A second-order cone program, with the variables `d`, shape (n,), and `z`.

    Examples
    --------
    >>> import psc_opt as psc
    >>> from psc_opt.models import witness_centre
    >>> from psc_opt.solvers import solve
    >>> cmp = psc.load("random:1:2")  # one state, two actions
    >>> problem = witness_centre(cmp, [[1, 0], [0, 1]])
    >>> round(solve(problem).value, 2)
    2.0
    >>> problem.var_dict["d"].value.round(2).tolist()
    [0.5, 0.5]
    """
    import cvxpy as cp

    logging_set = as_set(cmp, logging, "logging")
    if not logging_set.is_convex:
        raise InputError("a centre lies only in a convex set: near, forbid or limits")
    w = checked_array("witnesses", witnesses, shape=(None, cmp.n_pairs))
    visited = np.flatnonzero(w.any(axis=0))  # Elsewhere d may be 0.

    d = cp.Variable(cmp.n_pairs, name="d", nonneg=True)
    z = cp.Variable(name="z")
    covered = w[:, visited] ** 2 @ cp.inv_pos(d[visited]) <= z
    return cp.Problem(cp.Minimize(z), [covered, *constraints_cvxpy(logging_set.outer, d)])
