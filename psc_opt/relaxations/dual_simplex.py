"""Solve hundreds of small LPs at once, by the dual simplex method.

A pivot of one such LP costs less than a call into a solver, so all take theirs together. Every
variable has two bounds. Any basis is then dual feasible, with each other variable at the bound that
its reduced cost points to, and so each LP can start from that of a similar one.
"""

from dataclasses import dataclass

import numpy as np

from psc_opt._util.types import FloatArray, IntArray

_MAX_PIVOTS = 40
"""From a neighbour's basis a handful do. An LP that is cut short still gives a weaker bound."""
_FEASIBLE = 1e-8
_PIVOT = 1e-7
"""A smaller entry of the pivot row counts as zero, which keeps the basis invertible."""


@dataclass(frozen=True)
class Programs:
    """Maximise costs.x with lower <= x <= upper, shared @ x = rhs[:m] and own @ x = rhs[m:].

    All but `costs` and `shared` have a first axis over the programs.
    """

    costs: FloatArray
    shared: FloatArray
    own: FloatArray
    rhs: FloatArray
    lower: FloatArray
    upper: FloatArray

    def __getitem__(self, rows: IntArray) -> "Programs":
        parts = self.own, self.rhs, self.lower, self.upper
        return Programs(self.costs, self.shared, *(part[rows] for part in parts))

    def times(self, x: FloatArray) -> FloatArray:
        """A x for each program's matrix A and row of x."""
        return np.hstack([x @ self.shared.T, np.einsum("bkj,bj->bk", self.own, x)])

    def transposed_times(self, y: FloatArray) -> FloatArray:
        """A'y for each program's matrix A and row of multipliers y."""
        m = len(self.shared)
        return y[:, :m] @ self.shared + np.einsum("bk,bkj->bj", y[:, m:], self.own)

    def columns(self, index: IntArray) -> FloatArray:
        """For each program, these columns as rows."""
        own = self.own[np.arange(len(index))[:, None], :, index]
        return np.concatenate([self.shared.T[index], own], axis=2)


@dataclass(frozen=True)
class Vertices:
    """For each program, a row of each: the last point, its multipliers and its basic columns."""

    points: FloatArray
    multipliers: FloatArray
    bases: IntArray
    pivots: int
    """The pivots of all programs together."""


def solve_all(programs: Programs, bases: IntArray, cutoff: float) -> Vertices:
    """Solve from `bases`.

    A program stops early once its multipliers prove a value under `cutoff`.
    """
    points = np.empty(programs.lower.shape)
    multipliers = np.empty(programs.rhs.shape)
    final = bases.copy()
    going = np.arange(len(bases))
    pivots = 0
    bases, inverses = bases.copy(), np.linalg.inv(programs.columns(bases).mT)
    for _ in range(_MAX_PIVOTS):
        each = np.arange(len(going))
        pivots = pivots + len(going)
        basic = each[:, None], bases
        y = np.einsum("bi,bij->bj", programs.costs[bases], inverses)
        reduced = programs.costs - programs.transposed_times(y)
        x = np.where(reduced > 0, programs.upper, programs.lower)
        x[basic] = 0
        basic_values = np.einsum("bij,bj->bi", inverses, programs.rhs - programs.times(x))
        x[basic] = basic_values
        points[going] = x
        multipliers[going] = y
        final[going] = bases
        excess = basic_values - np.clip(basic_values, programs.lower[basic], programs.upper[basic])
        steepest = np.where(abs(excess) > _FEASIBLE, excess**2, 0)
        leaving = (steepest / np.einsum("bij,bij->bi", inverses, inverses)).argmax(axis=1)
        excess = excess[each, leaving]
        values = x @ programs.costs
        ray = inverses[each, leaving] * np.sign(excess)[:, None]
        row = programs.transposed_times(ray)
        row[basic] = 0
        entering, length, left = _ratio_test(programs, reduced, row, abs(excess))
        unsolved = (abs(excess) > _FEASIBLE) & (values > cutoff)
        # Where nothing can enter there is no point, and along the ray the value falls for good.
        empty = unsolved & (left > 0)
        far = length[empty] + 2 * (values[empty] - cutoff) / left[empty]
        multipliers[going[empty]] -= far[:, None] * ray[empty]
        (kept,) = np.nonzero(unsolved & ~empty)
        if not kept.size:
            break
        going = going[kept]
        programs = programs[kept]
        bases = bases[kept]
        inverses = inverses[kept]
        _pivot(inverses, programs.columns(entering[kept, None])[:, 0], leaving[kept])
        bases[np.arange(len(kept)), leaving[kept]] = entering[kept]
    return Vertices(points, multipliers, final, pivots)


def _ratio_test(
    programs: Programs, reduced: FloatArray, row: FloatArray, excess: FloatArray
) -> tuple[IntArray, FloatArray, FloatArray]:
    """The long step: variables flip to their other bounds until one takes up the excess.

    Returns the entering variable, the step's length, and the excess that is left if none does.
    """
    each = np.arange(len(row))[:, None]
    helps = np.where(reduced > 0, row, -row) < -_PIVOT
    sizes = np.where(helps, abs(row), 0)
    ratios = np.where(helps, abs(reduced) / np.maximum(sizes, _PIVOT), np.inf)
    order = ratios.argsort(axis=1)
    taken = (sizes * (programs.upper - programs.lower))[each, order].cumsum(axis=1)
    place = np.minimum((taken < excess[:, None]).sum(axis=1), helps.sum(axis=1) - 1)
    entering = order[each[:, 0], place]
    length = np.nan_to_num(ratios[each[:, 0], entering], posinf=0)
    return entering, length, excess - taken[:, -1]


def _pivot(inverses: FloatArray, columns: FloatArray, leaving: IntArray) -> None:
    """Update each basis inverse in place, as its column replaces the one at `leaving`."""
    each = np.arange(len(leaving))
    direction = np.einsum("bij,bj->bi", inverses, columns)
    row = inverses[each, leaving] / direction[each, leaving, None]
    inverses -= np.einsum("bi,bj->bij", direction, row)
    inverses[each, leaving] = row
