"""Z from above for a list of targets: each member's divergence from its nearest policy."""

from weakref import WeakKeyDictionary

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt.branching.question import Question
from psc_opt.certificates.enclosure import Enclosure, enclose
from psc_opt.certificates.tree import Leaf, Node, Rule
from psc_opt.mdp.occupancy import divergences
from psc_opt.sets.finite import Listed

_ENCLOSURES: WeakKeyDictionary[Listed, Enclosure] = WeakKeyDictionary()
"""A list is solved once, however many policies are tried against it."""


def by_listing(question: Question[Listed], _: Node, budget: Budget) -> Node:
    targets = question.targets
    if targets not in _ENCLOSURES:
        _ENCLOSURES[targets] = enclose(targets.cmp, targets.policies)
    members = _ENCLOSURES[targets]
    bound = float(divergences(members.above, question.occupancies).min(axis=1).max())
    return Node.of(Leaf(Rule.LISTED, bound, np.ones(len(question.occupancies)), members.visits))
