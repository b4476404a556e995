"""Lists of policies, and the table of their divergences, for covers that a user builds."""

import math

import numpy as np

from psc_opt._util.arguments import public
from psc_opt._util.limits import MAX_LISTED_POLICIES, MAX_POLICY_ENTRIES, check_size
from psc_opt._util.types import FloatArray
from psc_opt.mdp import occupancy
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.policies import Policy, as_vectors, labelled
from psc_opt.mdp.labelled.policy_forms import PoliciesLike
from psc_opt.methods.set_cover.finite import divergence_table


@public
def divergences(cmp: CMP, targets: PoliciesLike, candidates: PoliciesLike) -> FloatArray:
    """D2(target||candidate), with a row for each target. `set_cover` takes `table <= sigma`."""
    rows, columns = (as_vectors(cmp, own, MAX_LISTED_POLICIES) for own in (targets, candidates))
    return divergence_table(cmp, math.inf, columns, rows)


@public
def random_policies(cmp: CMP, count: int, *, seed: int = 0) -> list[Policy]:
    """Policies whose probabilities are drawn uniformly from each state's simplex."""
    check_size(count * cmp.n_pairs, MAX_POLICY_ENTRIES, "probabilities", "draw fewer policies")
    drawn = occupancy.random_policies(cmp, count, np.random.default_rng(seed))
    return [labelled(cmp, policy) for policy in drawn]
