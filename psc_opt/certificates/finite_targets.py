"""An upper bound on Z for a list of targets: each one's divergence from its nearest policy."""

from weakref import WeakKeyDictionary

import numpy as np

from psc_opt._util.types import FloatArray
from psc_opt.certificates.enclosure import Enclosure, enclose
from psc_opt.certificates.tree import Leaf, LeafKind
from psc_opt.mdp.occupancy import divergences
from psc_opt.sets.finite import FiniteSet

_ENCLOSURES: WeakKeyDictionary[FiniteSet, Enclosure] = WeakKeyDictionary()
"""A list's occupancies are bounded once, however many policies are tried against the list."""


def listed_leaf(targets: FiniteSet, occupancies: FloatArray) -> Leaf:
    """max_j min_k D2(w_j||d_k) from above, if each d_k is at least its row of `occupancies`."""
    members = _ENCLOSURES.get(targets)
    if members is None or len(members.policies) != len(targets.policies):  # A list can grow.
        members = _ENCLOSURES[targets] = enclose(targets.cmp, targets.policies)
    bound = float(divergences(members.above, occupancies).min(axis=1).max())
    return Leaf(LeafKind.LISTED, bound, np.ones(len(occupancies)), members.visits)
