"""ADMM on the lifted LP of one policy, for an MDP of thousands of pairs, in tiles on all threads.

It maximises reward.diag(Y) as `admm` does, on the whole polytope. The subspace is H x = 0, where x
lists y and the slack of each rule, and H is sparse. With G = H H', the projection of M is

    M - H'W - W'H,    where W = A - (A H' inv(G)) H / 2  and  A = inv(G) H M.

So a step costs one solve with G for each column, and a few passes over the matrix. On a grid the
iterates circle their limit, so the multipliers are taken from a running mean of the states.
"""

from itertools import combinations_with_replacement

import numpy as np
from scipy import sparse

from psc_opt._util.budget import Budget
from psc_opt._util.types import FloatArray, IntArray
from psc_opt.mdp.linalg.elimination import breadth_first
from psc_opt.mdp.linalg.envelope import EnvelopeFactors
from psc_opt.relaxations.lifted import LiftedRelaxation
from psc_opt.relaxations.projection import to_float32

_OVER_RELAXATION = 1.7
_TILE = 384
"""A few squares of this side fit in the processor's cache."""
_RIDGE = 1e-9
"""Added to the unit diagonal of G, which rounding could make singular."""
_MEAN_EVERY = 4
_RECENCY = 3
"""The mean takes in every fourth state, and weighs the t-th like t^2."""
_FLUSH = np.float32(1e-3)
"""Adding and subtracting this clears tiny entries, whose products would be slow subnormals."""


class TiledAdmm:
    """The state is one symmetric matrix: its positive part is Y, and the rest is -N / penalty."""

    def __init__(self, lifted: LiftedRelaxation, penalty: float, budget: Budget) -> None:
        self._lifted = lifted
        self._penalty = penalty
        self._budget = budget
        cuts = lifted.rules[:, lifted.pairs] * lifted.root / lifted.rule_units[:, None]
        slacks = -sparse.eye_array(len(cuts))
        rows = sparse.block_array([[lifted.equations, None], [cuts, slacks]], format="csr")
        rows = sparse.csr_array(rows / np.sqrt((rows * rows).sum(axis=1))[:, None])
        gram = sparse.csr_array(rows @ rows.T + _RIDGE * sparse.eye_array(rows.shape[0]))
        order = breadth_first(gram)
        self._factors = EnvelopeFactors(gram[order][:, order])
        self._rows = rows[order].astype(np.float32)
        self._columns = self._rows.T.tocsr()
        self._root = to_float32(np.append(lifted.root, np.zeros(len(cuts))))
        inside = self._root - self._columns @ self._factors.solve(self._rows @ self._root)
        self._inside = to_float32(inside)
        """The projection of u, by which u'Y u is read off before Y is projected."""

        size = len(inside)
        self._tiles = [slice(first, min(first + _TILE, size)) for first in range(0, size, _TILE)]
        self._squares = list(combinations_with_replacement(range(len(self._tiles)), 2))
        # The last column adds the multiple of u u' that keeps u'Y u = 1.
        spreading = sparse.hstack([self._columns, self._inside[:, None]], format="csr")
        self._spreading = [_OVER_RELAXATION * spreading[tile] for tile in self._tiles]
        start = to_float32(np.append(lifted.mean, np.maximum(cuts @ lifted.mean, 0)))
        self._state = np.outer(start, start)
        self._mean = self._state.copy()
        self._reward = np.zeros(size)
        self._mean_reward = np.zeros(size)
        self.steps = 0
        self.work = 6e-5 * self._factors.entries * (size + rows.shape[0]) + 0.01 * size**2
        """Of one step, in units of about a microsecond."""

    def moments(self) -> FloatArray:
        """diag(Y) over the pairs, in the running mean."""
        positive = np.maximum(self._mean.diagonal() + self._mean_reward / self._penalty, 0)
        return positive[: self._lifted.n_pairs]

    def response(self, reward: FloatArray) -> tuple[FloatArray, FloatArray]:
        """The next step's diag(Y) under this reward, and the part of it that the reward adds."""
        added = reward / self._penalty
        return np.maximum(self._state.diagonal()[: len(reward)] + added, 0), added

    def columns(self, indices: IntArray) -> FloatArray:
        """These columns of Y as rows over the pairs, roughly."""
        return np.maximum(self._mean[indices, : self._lifted.n_pairs], 0)

    def step(self, reward: FloatArray) -> None:
        """Take one over-relaxed step towards the most of reward.diag(Y)."""
        self._reward[: len(reward)] = reward
        diagonal = self._state.diagonal().astype(float)
        positive = np.maximum(diagonal + self._reward / self._penalty, 0)

        def reflected(tile: slice) -> FloatArray:
            part = np.abs(self._state[:, tile])
            np.fill_diagonal(part[tile], (2 * positive - diagonal)[tile])
            return part

        parts = self._budget.map(lambda tile: self._normal_part(reflected(tile)), self._tiles)
        normal = np.hstack([part for part, _ in parts])
        total = np.concatenate([along for _, along in parts]) @ self._inside
        normal[-1] = self._inside * (total - 1) / (2 * float(self._inside @ self._inside) ** 2)
        n_rows = self._rows.shape[0]
        bands = [slice(first, min(first + _TILE, n_rows)) for first in range(0, n_rows, _TILE)]
        self._budget.map(lambda band: self._halve_overlap(normal[band]), bands)

        self.steps += 1
        halves = self._budget.map(lambda tile: normal[:, tile].copy(), self._tiles)
        extra = to_float32(_OVER_RELAXATION * (positive - np.maximum(diagonal, 0)))
        self._budget.map(lambda square: self._move(*square, halves, extra), self._squares)
        if self.steps % _MEAN_EVERY == 0:
            self._mean_reward += self.share_of_mean * (self._reward - self._mean_reward)

    @property
    def share_of_mean(self) -> float:
        """The weight that the running mean gave to the last step."""
        count, rest = divmod(self.steps, _MEAN_EVERY)
        return 0.0 if rest else _RECENCY / (count + _RECENCY - 1)

    def form(self) -> tuple[FloatArray, float]:
        """B for `certificates.lifted`, as `lifted_dual.skew_form` derives it, and the level t."""
        lifted = self._lifted
        n = lifted.n_pairs
        diagonal = self._mean.diagonal().astype(float)
        own = self._penalty * np.maximum(-diagonal, self._mean_reward / self._penalty)

        def rest(tile: slice) -> FloatArray:
            part = np.maximum(-self._penalty * self._mean[:, tile], 0)
            np.fill_diagonal(part[tile], own[tile])
            return part

        parts = self._budget.map(lambda tile: self._normal_part(rest(tile)), self._tiles)
        total = np.concatenate([along for _, along in parts]) @ self._inside
        level = float(total / (self._inside @ self._inside) ** 2)
        normal_root = level * self._factors.solve(self._rows @ self._root)
        halves = [
            part[:-1] - np.outer(normal_root, self._root[tile]).astype(np.float32)
            for (part, _), tile in zip(parts, self._tiles, strict=True)
        ]
        scale = np.concatenate([lifted.root, lifted.rule_units])
        form = np.empty(self._state.shape)

        def fill(square: tuple[int, int]) -> None:
            i, j = square
            rows, columns = self._tiles[i], self._tiles[j]
            skew = self._columns[rows] @ halves[j] - (self._columns[columns] @ halves[i]).T
            form[rows, columns] = skew / np.outer(scale[rows], scale[columns])
            if i != j:
                form[columns, rows] = -form[rows, columns].T

        self._budget.map(fill, self._squares)
        form[n:] += self._penalty * np.maximum(-self._mean[n:], 0) / np.outer(scale[n:], scale)
        return form, level

    def _normal_part(self, part: FloatArray) -> tuple[FloatArray, FloatArray]:
        """inv(G) H M with a spare last row, and the projected u times M, for some columns of M."""
        normal = np.empty((self._rows.shape[0] + 1, part.shape[1]), dtype=np.float32)
        normal[:-1] = self._factors.solve(self._rows @ part)
        return normal, self._inside @ part

    def _halve_overlap(self, band: FloatArray) -> None:
        """Turn some rows of A into those of W, in place."""
        overlap = self._factors.solve(self._rows @ np.ascontiguousarray(band.T))
        band -= (self._columns @ (0.5 * overlap)).T

    def _move(self, i: int, j: int, halves: list[FloatArray], extra: FloatArray) -> None:
        """Update one square of the state and its mirror image. `extra` is the reward's pull."""
        rows, columns = self._tiles[i], self._tiles[j]
        square = self._state[rows, columns]
        move = self._spreading[i] @ halves[j]
        move += (self._spreading[j] @ halves[i]).T
        move += _OVER_RELAXATION * np.minimum(square, 0)
        np.subtract(square, move, out=move)
        if i == j:
            np.fill_diagonal(move, move.diagonal() + extra[rows])
        if share := self.share_of_mean:
            move += _FLUSH
            move -= _FLUSH
            mean = self._mean[rows, columns]
            mean += np.float32(share) * (move - mean)
            self._mean[columns, rows] = mean.T
        self._state[rows, columns] = move
        self._state[columns, rows] = move.T
