"""Z from above for a list of targets: each member's divergence from its nearest policy."""

from weakref import WeakKeyDictionary

import numpy as np

from psc_opt._util.types import FloatArray
from psc_opt.certificates.enclosure import Enclosure, enclose
from psc_opt.certificates.tree import Leaf, LeafKind
from psc_opt.mdp.occupancy import divergences
from psc_opt.sets.finite import FiniteSet

_ENCLOSURES: WeakKeyDictionary[FiniteSet, Enclosure] = WeakKeyDictionary()
"""A list is solved once, however many policies are tried against it."""


def listed_leaf(targets: FiniteSet, occupancies: FloatArray) -> Leaf:
    """max_j min_k D2(w_j||d_k) from above, for policies whose occupancies are at least these."""
    if targets not in _ENCLOSURES:
        _ENCLOSURES[targets] = enclose(targets.cmp, targets.policies)
    members = _ENCLOSURES[targets]
    bound = float(divergences(members.above, occupancies).min(axis=1).max())
    return Leaf(LeafKind.LISTED, bound, np.ones(len(occupancies)), members.visits)
