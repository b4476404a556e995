"""The one policy that covers some witnesses best."""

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
    """The occupancy d that is nearest to the furthest of the witnesses w_j, one occupancy a row.

        minimise    z
        subject to  sum_i w_ji^2 / d_i <= z    for each witness j
                    d in Omega, or in `logging`

    The program is convex. No policy that must cover these witnesses has a Z under its value.
    """
    import cvxpy as cp

    if not (given := as_set(cmp, logging, "logging")).is_convex:
        raise InputError("a centre lies only in a convex set: near, forbid or limits")
    omega = given.outer
    witnesses = checked_array("witnesses", witnesses, None, cmp.n_pairs)
    d, z = cp.Variable(cmp.n_pairs, name="d", nonneg=True), cp.Variable(name="z")
    (visited,) = np.nonzero(witnesses.any(axis=0))
    covered = witnesses[:, visited] ** 2 @ cp.inv_pos(d[visited]) <= z
    return cp.Problem(cp.Minimize(z), [covered, *constraints_cvxpy(omega, d)])
