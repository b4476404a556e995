"""The certificate of an upper bound on Z: a tree that splits the targets into bounded regions."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property

import numpy as np

from psc_opt._util.tolerances import EPSILON, ROUNDING, TINY
from psc_opt._util.types import FloatArray, IntArray
from psc_opt.certificates.dual_bound import require_non_negative
from psc_opt.certificates.enclosure import Enclosure
from psc_opt.certificates.max_occupancy import MaxOccupancy
from psc_opt.errors import InternalError
from psc_opt.sets.base import PolicyClass
from psc_opt.sets.support import full_support_rows


class LeafKind(IntEnum):
    """How a region is bounded. A proof file's `tree` holds these numbers, except for LISTED."""

    SPLIT = 0
    COVERABILITY = 1
    SURROGATE = 2
    LIFTED = 3
    LISTED = 4
    BOXES = 5
    UNWRITTEN = -1
    """A bound for which the checker has no rule. A run that writes a proof does not use one."""


@dataclass(frozen=True)
class BoxTree:
    """A tree of boxes, with a row for each box. The first box holds the whole region."""

    halves: IntArray
    """The row of the box's lower half, which the upper half follows, or 0 if it is not split."""
    pairs: IntArray
    places: FloatArray
    """The pair on which the box is split, and the occupancy at which it is."""
    weights: FloatArray
    values: FloatArray
    """The weights lambda on the policies, and the multipliers of the set's rows."""


@dataclass(frozen=True)
class Leaf:
    """A bound on Z over one region, with the numbers from which the checker finds it again."""

    kind: LeafKind
    bound: float
    weights: FloatArray
    """lambda, with a weight for each covering policy."""
    values: FloatArray
    """A row of multipliers for each dual bound. For a list of targets, each member's visits."""
    form: FloatArray = field(default_factory=lambda: np.empty(0))
    columns: FloatArray = field(default_factory=lambda: np.empty(0))
    """For a lifted leaf, the matrix B and the bound t_j on each column."""
    groups: IntArray | None = None
    """For a lifted leaf, each pair's group of duplicate actions. A group has one row of B."""
    boxes: BoxTree | None = None

    @property
    def size(self) -> int:
        """How many numbers the leaf adds to a proof, apart from any boxes."""
        return self.weights.size + self.values.size + self.form.size + self.columns.size


@dataclass
class Node:
    """A region. It is bounded by its own leaf or by its two halves, whichever is lower."""

    own_bound: float = math.inf
    leaf: Leaf | None = None
    """Left out, to save memory, from a tree that will not be written."""
    cut: FloatArray | None = None
    halves: tuple[Node, Node] | None = None
    """The parts where cut.w >= 0, and where cut.w <= 0."""
    by: str = ""
    """At a root, the name of the portfolio's relaxation that gave the tree."""

    @classmethod
    def of(cls, leaf: Leaf) -> Node:
        """The region that this leaf bounds."""
        return cls(leaf.bound, leaf)

    def split(self, cut: FloatArray) -> tuple[Node, Node]:
        """Split the region by a cut, shape (n,), and return the halves, which have no bound yet."""
        self.cut = cut
        self.halves = Node(), Node()
        return self.halves

    def bound(self) -> float:
        """The best upper bound on Z over the region that this subtree proves."""
        by_halves = max(half.bound() for half in self.halves) if self.halves else math.inf
        return min(self.own_bound, by_halves)

    def pruned(self, claim: float) -> Iterator[Leaf | FloatArray]:
        """The cuts and leaves, depth first, of the smallest subtree that proves the claim."""
        if self.leaf and self.own_bound <= claim:
            yield self.leaf
        elif self.halves and self.cut is not None:
            yield self.cut
            for half in self.halves:
                yield from half.pruned(claim)
        else:
            raise InternalError("a region of the proof has no bound")


@dataclass(frozen=True)
class UpperBound:
    """Z <= `value` for the policies of the enclosure, and for any list that starts with them."""

    name: str
    """What a result calls this kind of proof."""
    root: Node
    enclosure: Enclosure
    used: IntArray
    """The covering policies: the rows of the enclosure that the leaves weigh."""
    max_occupancy: MaxOccupancy

    @cached_property
    def value(self) -> float:
        """The tree's bound, with a margin for rounding in its last sums."""
        return float(self.root.bound() * (1 + ROUNDING))


def covering(targets: PolicyClass, enclosure: Enclosure) -> tuple[IntArray, FloatArray]:
    """The rows of the enclosure that can bound Z from above, and their occupancies from below.

    Except against a list, those occupancies are positive: TINY stands in where no target goes.
    """
    used = full_support_rows(targets, enclosure.below)
    below = enclosure.below[used]
    return used, below if targets.is_finite else np.maximum(below, TINY)


def mean_from_above(weights: FloatArray, rows: FloatArray) -> FloatArray:
    """At least the exact weighted mean of positive rows, each of which was rounded a few times.

    The weights, shape (K,), must not be negative, and need not sum to 1.
    """
    require_non_negative(weights, "weight")
    return weights @ rows / weights.sum() * (1 + (2 * len(weights) + 8) * EPSILON)
