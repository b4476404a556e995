"""One move of all K leaders against a pool of witnesses."""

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
    """Move the occupancies d_k by factors r_k, so as to cover the witnesses w_j better.

        minimise    z
        subject to  sum_k lambda_jk D2(w_j || r_k d_k) <= z    for each witness j
                    r_k d_k in Omega, or in `logging`          for each leader k
                    1 / radius <= r <= radius

    With the multipliers lambda_j of a local maximum w_j, the left side follows that maximum's value
    to first order as the leaders move. The program is convex. Its variable `ratio` is r.
    """
    import cvxpy as cp

    if not (given := as_set(cmp, logging, "logging")).is_convex:
        raise InputError("leaders can move only in a convex set: near, forbid or limits")
    omega = given.outer
    occupancies = checked_array("occupancies", occupancies, None, cmp.n_pairs)
    witnesses = checked_array("witnesses", witnesses, None, cmp.n_pairs)
    multipliers = checked_array("multipliers", multipliers, len(witnesses), len(occupancies))
    ratio = cp.Variable(occupancies.shape, name="ratio")
    z = cp.Variable(name="z")
    terms = multipliers[:, :, None] * witnesses[:, None, :] ** 2 / occupancies
    covered = terms.reshape(len(witnesses), -1) @ cp.vec(cp.inv_pos(ratio), order="C") <= z
    in_omega = constraints_cvxpy(omega, cp.multiply(occupancies, ratio), scale=occupancies)
    return cp.Problem(cp.Minimize(z), [covered, *in_omega, ratio >= 1 / radius, ratio <= radius])
