"""The certificate of an upper bound on Z: a tree of regions, with a reason at each leaf."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property

import numpy as np

from psc_opt._util.tolerances import EPSILON, ROUNDING, TINY
from psc_opt._util.types import FloatArray, IntArray
from psc_opt.certificates.enclosure import Enclosure
from psc_opt.certificates.max_occupancy import MaxOccupancy
from psc_opt.errors import InternalError
from psc_opt.sets.base import PolicyClass
from psc_opt.sets.support import full_support_rows


class LeafKind(IntEnum):
    """The numbers are those of `checker.upper`."""

    SPLIT = 0
    COVERABILITY = 1
    SURROGATE = 2
    LIFTED = 3
    LISTED = 4
    BOXES = 5
    UNWRITTEN = -1
    """The checker has no rule for it, so it is not used in a run that writes a proof."""


@dataclass(frozen=True)
class BoxTree:
    """A row for each box, the whole set's first."""

    halves: IntArray
    """The row of its lower half, which the upper one follows, or 0 if it is not split."""
    pairs: IntArray
    places: FloatArray
    """Where it is split."""
    weights: FloatArray
    values: FloatArray
    """lambda, and the multipliers of the set's rows."""


@dataclass(frozen=True)
class Leaf:
    """A bound on one region, and what the checker's rule needs to find it again."""

    kind: LeafKind
    bound: float
    weights: FloatArray
    """lambda, over the covering policies."""
    values: FloatArray
    """The multipliers of each step, one a row. For a list, each member's visits."""
    form: FloatArray = field(default_factory=lambda: np.empty(0))
    columns: FloatArray = field(default_factory=lambda: np.empty(0))
    groups: IntArray | None = None
    """For each pair, the row of the form that stands for it."""
    boxes: BoxTree | None = None

    @property
    def size(self) -> int:
        """How many numbers it adds to a proof."""
        return self.weights.size + self.values.size + self.form.size + self.columns.size


@dataclass
class Node:
    """A region. It is bounded by its own leaf or by its two halves, whichever is lower."""

    own_bound: float = math.inf
    leaf: Leaf | None = None
    """Left out, to save memory, from a tree that will not be written."""
    cut: FloatArray | None = None
    halves: tuple[Node, Node] | None = None
    """Where cut.w >= 0, and where cut.w <= 0."""
    by: str = ""
    """At a root, the relaxation that won a race."""

    @classmethod
    def of(cls, leaf: Leaf) -> Node:
        return cls(leaf.bound, leaf)

    def split(self, cut: FloatArray) -> tuple[Node, Node]:
        self.cut, self.halves = cut, (Node(), Node())
        return self.halves

    def bound(self) -> float:
        by_halves = max(half.bound() for half in self.halves) if self.halves else math.inf
        return min(self.own_bound, by_halves)

    def pruned(self, claim: float) -> Iterator[Leaf | FloatArray]:
        """The leaves and cuts of the smallest tree that proves the claim, each cut first."""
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
    """Z <= `value`, for any policies whose first are those of the enclosure."""

    name: str
    root: Node
    enclosure: Enclosure
    used: IntArray
    """The rows of the enclosure that the leaves weigh."""
    max_occupancy: MaxOccupancy

    @cached_property
    def value(self) -> float:
        return float(self.root.bound() * (1 + ROUNDING))


def covering(targets: PolicyClass, enclosure: Enclosure) -> tuple[IntArray, FloatArray]:
    """The rows that an upper bound on Z can use, and their occupancies from below.

    Except against a list, these are positive: TINY stands in where no target goes.
    """
    used = full_support_rows(targets, enclosure.below)
    below = enclosure.below[used]
    return used, below if targets.is_finite else np.maximum(below, TINY)


def mean_from_above(weights: FloatArray, rows: FloatArray) -> FloatArray:
    """At least the exact weighted mean of positive rows, each of which was rounded a few times."""
    return weights @ rows / weights.sum() * (1 + (2 * len(weights) + 8) * EPSILON)
