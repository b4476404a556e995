"""Bound Z on boxes l <= w <= u of target occupancies, and narrow the boxes, many at once.

The targets satisfy some linear rows, A w = b or A w >= b. Each row narrows a box, by interval
arithmetic. On a box each square lies under its secant, w^2 <= (l + u) w - l u. So for any weights
lambda >= 0 on the policies, and multipliers y of the rows that are at most 0 on the inequalities,

    min_k D2(w||d_k) <= y.b - sum q l u + rho.w,    rho = q (l + u) - A'y,

where q = sum_k lambda_k / d_k. That closes the box, or narrows it to where the right side could
still pass a cutoff. No box here is smaller than the checker's, and no bound is lower.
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
    """A box in each row, over the targets' support. It is empty if a lower end passes its upper."""

    lower: FloatArray
    upper: FloatArray


class BoxRules:
    """The rows A and b of some targets, for policies whose occupancies are at least those given.

    `rows` and `rhs` hold each state's flow equation, then sum w = 1, and then the set's
    inequalities. The first `equations` of them are equations. `inverses` holds each 1 / d_k. All
    columns are over the targets' support.
    """

    def __init__(self, targets: Polytope, occupancies: FloatArray) -> None:
        cmp = targets.cmp
        pairs = targets.equations.pairs
        flows, flow_errors = bellman_residuals(Restriction.none(cmp), np.eye(cmp.n_states))
        inflow = cmp.start * (1 - cmp.gamma)  # Added to both sides, it cancels most terms.
        rules = targets.equations.loosened_rules()
        rows = np.vstack([flows + inflow[:, None], np.ones(cmp.n_pairs), rules])[:, pairs]
        self.rhs = np.concatenate([inflow, [1], np.zeros(len(rules))])
        self.equations = cmp.n_states + 1
        self.inverses = 1 / occupancies[:, pairs]

        self._rounding = (sum(rows.shape) + len(occupancies) + 16) * EPSILON
        self._errors = self._rounding * (np.abs(rows) + self.rhs[:, None])
        self._errors[: cmp.n_states] += flow_errors[:, pairs]
        is_noise = np.abs(rows) < _NEGLIGIBLE * np.abs(self.rhs[:, None])
        self._errors += np.abs(rows) * is_noise
        self.rows = np.where(is_noise, 0, rows)

        # Each equation is two inequalities a.w >= b. A positive term of one may raise its pair's
        # lower end, and a negative term may reduce the upper end.
        inequalities = np.vstack([self.rows, -self.rows[: self.equations]])
        errors = np.vstack([self._errors, self._errors[: self.equations]])
        positive = np.maximum(inequalities, 0)
        self._negative = np.maximum(-inequalities, 0)
        self._positive_above = positive + errors
        self._least = np.append(self.rhs, -self.rhs[: self.equations])
        self._terms = _terms_by_pair(positive), _terms_by_pair(self._negative)

    def narrowed(self, boxes: Boxes) -> Boxes:
        """The boxes, less the parts that violate a row whatever the other pairs do.

        A term can fall short of its largest value only by the slack that its whole row has.
        """
        lower = boxes.lower.T.copy()
        upper = boxes.upper.T.copy()
        slack = self._positive_above @ upper - self._negative @ lower - self._least[:, None]
        slack += self._rounding * np.abs(self._least[:, None]) + UNDERFLOW
        falls, rises = ((slack[rows] * inverses).min(axis=0) for rows, inverses in self._terms)
        lower, upper = self._within(lower, upper, falls, rises)
        return Boxes(lower.T.copy(), upper.T.copy())

    def bounded(
        self, boxes: Boxes, weights: FloatArray, multipliers: FloatArray, cutoff: float
    ) -> tuple[FloatArray, Boxes]:
        """The secant bound on each of m boxes, and the part of each that may pass the cutoff.

        `weights` holds lambda, shape (m, K), and `multipliers` holds y, shape (m, rows). Where one
        has the wrong sign, the bound is infinite.
        """
        lower, upper = boxes.lower, boxes.upper
        rounding = self._rounding
        q = weights @ self.inverses / weights.sum(axis=1, keepdims=True) * (1 + rounding)
        slopes = q * (lower + upper) * (1 + rounding) - multipliers @ self.rows
        slopes += np.abs(multipliers) @ self._errors
        terms = np.maximum(slopes * lower, slopes * upper) - q * lower * upper
        sizes = (np.abs(slopes) + q * lower) * upper
        error = rounding * (sizes.sum(axis=1) + np.abs(multipliers) @ self.rhs)
        bounds = multipliers @ self.rhs + terms.sum(axis=1) + error + UNDERFLOW
        wrong_sign = (weights < 0).any(axis=1) | (multipliers[:, self.equations :] > 0).any(axis=1)
        bounds = np.where(np.isnan(bounds) | wrong_sign, np.inf, bounds)
        reach = (bounds - cutoff)[:, None] / np.abs(slopes)
        falls = np.where(slopes > 0, reach, np.inf)
        rises = np.where(slopes < 0, reach, np.inf)
        return bounds, Boxes(*self._within(lower, upper, falls, rises))

    def _within(
        self, lower: FloatArray, upper: FloatArray, falls: FloatArray, rises: FloatArray
    ) -> tuple[FloatArray, FloatArray]:
        """The new ends, if w is at most `falls` under its upper end and `rises` over its lower."""
        margin = self._rounding * upper + UNDERFLOW
        return np.fmax(lower, upper - falls - margin), np.fmin(upper, lower + rises + margin)


def _terms_by_pair(coefficients: FloatArray) -> tuple[IntArray, FloatArray]:
    """For each column, the rows of its nonzero coefficients, and 1 over those coefficients.

    The shapes are (t, n) and (t, n, 1), for the longest list t. A shorter list repeats its entries.
    """
    columns = sparse.csc_array(coefficients)
    counts = np.diff(columns.indptr)
    entries = columns.indptr[:-1] + np.arange(counts.max())[:, None] % counts
    return columns.indices[entries], 1 / columns.data[entries, None]
