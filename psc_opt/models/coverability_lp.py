"""An upper bound on Z from each pair's peak m_i, its largest occupancy, as a linear program.

    maximise    z
    subject to  z <= sum_i m_i w_i / d_ki    for each policy k
                w in Omega, or in the `targets`

Since w_i <= m_i, each w_i^2 is at most m_i w_i. The bound is loose where the worst-covered policy
is far under the peaks of the pairs that it visits.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from psc_opt._util.arguments import checked_array, public
from psc_opt._util.types import FloatArray
from psc_opt.io import SetLike
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.policy_forms import PoliciesLike
from psc_opt.models.covering import INVERSE, add_maximin, covering
from psc_opt.models.polytope import add_set, max_occupancy_of

if TYPE_CHECKING:
    import pyomo.environ as pyo


@public
def coverability_lp(
    cmp: CMP, policies: PoliciesLike, peaks: FloatArray | None = None, *, targets: SetLike = None
) -> pyo.ConcreteModel:
    """max over w in Omega of min_k sum m w / d_k, in Pyomo. It finds any missing `peaks` m."""
    import pyomo.environ as pyo

    cover, model = covering(cmp, policies, targets), pyo.ConcreteModel("coverability_lp")
    peaks = max_occupancy_of(cover.targets) if peaks is None else peaks
    m = checked_array("peaks", peaks, cmp.n_pairs).tolist()
    add_set(model, cover.targets)
    add_maximin(model, cover, "coverability", INVERSE, lambda i: m[i] * model.w[i])
    return model
