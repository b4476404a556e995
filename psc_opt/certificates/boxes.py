"""What can be proven of a box l <= w <= u, for many boxes at once, with rounding allowed for.

The targets keep some rows, as equations or from below. A row narrows a box, by interval arithmetic.
And on a box w^2 <= (l + u) w - l u, so for any weights lambda and multipliers y of the rows,

    min_k D2(w||d_k) <= y.b - sum q l u + rho.w,    rho = q (l + u) - A'y,

where q = sum_k lambda_k / d_k. That closes the box, or narrows it to where the right side could
still pass the target. No box here is smaller than the checker's, and no bound is lower.
"""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from psc_opt._util.tolerances import EPSILON, UNDERFLOW
from psc_opt._util.types import FloatArray, IntArray
from psc_opt.certificates.dual_bound import bellman_residuals
from psc_opt.sets.polytope import Polytope
from psc_opt.sets.restriction import Restriction

_NEGLIGIBLE = 1e-12
"""What rounding left of a zero in a row counts as an error, and narrows nothing."""


@dataclass(frozen=True)
class Boxes:
    """One a row, over the targets' support. A box is empty if some lower end is above its upper."""

    lower: FloatArray
    upper: FloatArray


class BoxRules:
    """The rows are each state's flow, the sum, and then the set's rules."""

    def __init__(self, targets: Polytope, occupancies: FloatArray) -> None:
        cmp, pairs = targets.cmp, targets.equations.pairs
        drift, error = bellman_residuals(Restriction.none(cmp), np.eye(cmp.n_states))
        inflow = cmp.start * (1 - cmp.gamma)  # Without ends, this makes the rows sparse.
        rules = targets.equations.loosened_rules()
        rows = np.vstack([drift + inflow[:, None], np.ones(cmp.n_pairs), rules])[:, pairs]
        self.rhs = np.concatenate([inflow, [1], np.zeros(len(rules))])
        self.equations = cmp.n_states + 1
        self._rounding = (sum(rows.shape) + len(occupancies) + 16) * EPSILON
        self._errors = self._rounding * (np.abs(rows) + self.rhs[:, None])
        self._errors[: cmp.n_states] += error[:, pairs]
        noise = np.abs(rows) < _NEGLIGIBLE * np.abs(self.rhs[:, None])
        self._errors += np.abs(rows) * noise
        self.rows = np.where(noise, 0, rows)
        self.inverses = 1 / occupancies[:, pairs]
        # Each equation is two inequalities a.w >= b. A term of one may narrow one end of its pair.
        self._sides = np.vstack([self.rows, -self.rows[: self.equations]])
        self._gains, self._losses = np.maximum(self._sides, 0), np.maximum(-self._sides, 0)
        self._least = np.append(self.rhs, -self.rhs[: self.equations])
        self._gains_above = self._gains + np.vstack([self._errors, self._errors[: self.equations]])
        self._terms = [_by_pair(part) for part in (self._gains, self._losses)]

    def narrowed(self, boxes: Boxes) -> Boxes:
        """A term can fall short of its most only by the room that its whole row has."""
        lower, upper = boxes.lower.T.copy(), boxes.upper.T.copy()
        room = self._gains_above @ upper - self._losses @ lower - self._least[:, None]
        room += self._rounding * np.abs(self._least[:, None]) + UNDERFLOW
        falls, rises = ((room[rows] * scales).min(axis=0) for rows, scales in self._terms)
        lower, upper = self._within(lower, upper, falls, rises)
        return Boxes(lower.T.copy(), upper.T.copy())

    def bounded(
        self, boxes: Boxes, weights: FloatArray, multipliers: FloatArray, target: float
    ) -> tuple[FloatArray, Boxes]:
        """Each box's bound, and the part of it that may be above the target."""
        lower, upper, rounding = boxes.lower, boxes.upper, self._rounding
        q = weights @ self.inverses / weights.sum(axis=1, keepdims=True) * (1 + rounding)
        slopes = q * (lower + upper) * (1 + rounding) - multipliers @ self.rows
        slopes += np.abs(multipliers) @ self._errors
        terms = np.maximum(slopes * lower, slopes * upper) - q * lower * upper
        sizes = (np.abs(slopes) + q * lower) * upper
        error = rounding * (sizes.sum(axis=1) + np.abs(multipliers) @ self.rhs)
        bounds = multipliers @ self.rhs + terms.sum(axis=1) + error + UNDERFLOW
        bounds = np.where(np.isnan(bounds), np.inf, bounds)
        reach = (bounds - target)[:, None] / np.abs(slopes)
        falls, rises = np.where(slopes > 0, reach, np.inf), np.where(slopes < 0, reach, np.inf)
        return bounds, Boxes(*self._within(lower, upper, falls, rises))

    def _within(
        self, lower: FloatArray, upper: FloatArray, falls: FloatArray, rises: FloatArray
    ) -> tuple[FloatArray, FloatArray]:
        """The ends, if w is at most `falls` under its upper end and `rises` over its lower."""
        margin = self._rounding * upper + UNDERFLOW
        return np.fmax(lower, upper - falls - margin), np.fmin(upper, lower + rises + margin)


def _by_pair(sizes: FloatArray) -> tuple[IntArray, FloatArray]:
    """For each pair, the rows in which it has a size, and 1 over those. Short lists repeat."""
    columns = sparse.csc_array(sizes)
    counts = np.diff(columns.indptr)
    entries = columns.indptr[:-1] + np.arange(counts.max())[:, None] % counts
    return columns.indices[entries], 1 / columns.data[entries, None]
