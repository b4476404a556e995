"""`SoftmaxClass`, the softmax policies over some features, with their parameters in a box."""

from __future__ import annotations

import itertools
from functools import cached_property

import numpy as np
from scipy import sparse

from psc_opt._util.budget import Budget
from psc_opt._util.limits import MAX_BRANCHED_PARAMETERS, MAX_SET_ENTRIES
from psc_opt._util.tolerances import EPSILON
from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.occupancy import per_state, positive_occupancy
from psc_opt.sets.base import Parameters, Points, PolicyClass, Score
from psc_opt.sets.finite import FiniteSet
from psc_opt.sets.polytope import Polytope
from psc_opt.sets.restriction import Restriction

_SAMPLE = 1_000
_SAMPLE_ENTRIES = 200_000
_LEAST_SAMPLE = 27
"""The first sample has about `_SAMPLE` policies, fewer in a large MDP, and at least 3 x 3 x 3."""
_HALVINGS = 12
_MAX_ROUNDS = 60
"""A pattern search ends once its step has been halved so often, or after so many rounds."""


class SoftmaxClass(PolicyClass):
    """pi(a|s) is in proportion to exp(features(s,a).theta), for theta from `low` to `high`.

    With p parameters, `features` has shape (n, p). The searches see only `sample`, a list of
    members that grows where they need it to.
    """

    def __init__(self, cmp: CMP, features: FloatArray, low: FloatArray, high: FloatArray) -> None:
        self.cmp = cmp
        self.features = features
        self.low = low
        self.high = high
        self.parameters = Parameters(features, low, high)
        thetas = low + (high - low) * _unit_cube_sample(len(low), cmp.n_pairs)
        self._sample = FiniteSet(cmp, self.policies_at(thetas), thetas)
        if len(low) > MAX_BRANCHED_PARAMETERS:
            box = f"a box of {len(low)} dimensions"
        else:
            box = " x ".join(f"[{a:g}, {b:g}]" for a, b in zip(low, high, strict=True))
        self.name = f"every softmax policy with theta in {box}"

    @cached_property
    def support(self) -> BoolArray:
        """Every pair, since a softmax takes every action."""
        return np.ones(self.cmp.n_pairs, dtype=bool)

    @cached_property
    def outer(self) -> Polytope:
        """A polytope of minimum probabilities that contains the class."""
        return self.containing(self.low, self.high)

    @property
    def sample(self) -> FiniteSet:
        """The members that the searches see."""
        return self._sample

    def provable(self, keep_certificate: bool) -> PolicyClass:
        """The class itself, if branching on theta can bound it, or else `outer`.

        The checker has no rule for boxes of theta, and many parameters need too many boxes.
        """
        return self.outer if keep_certificate or len(self.low) > MAX_BRANCHED_PARAMETERS else self

    def maximise(self, rewards: FloatArray, budget: Budget | None = None) -> Points:
        """For each row r of `rewards`, the member of the sample with the highest r.w."""
        return self.sample.maximise(rewards, budget)

    def policy_near(self, weights: FloatArray) -> FloatArray:
        """The member of the sample whose occupancy is nearest to each row of weights."""
        return self.sample.policy_near(weights)

    def point_near(self, weights: FloatArray) -> FloatArray:
        """The occupancy of `policy_near(weights)`."""
        return self.sample.point_near(weights)

    def within(self, policies: FloatArray) -> FloatArray:
        """For each policy, the member of the sample with the nearest occupancy."""
        return self.sample.within(policies)

    def random_policies(self, count: int, rng: np.random.Generator) -> FloatArray:
        """Random members of the sample, shape (count, n)."""
        return self.sample.random_policies(count, rng)

    def random_vertices(self, count: int, rng: np.random.Generator) -> Points:
        """Random members of the sample, with their occupancies."""
        return self.sample.random_vertices(count, rng)

    def policies_at(self, thetas: FloatArray) -> FloatArray:
        """The policies, shape (m, n), with these parameters, shape (m, p)."""
        cmp = self.cmp
        logits = thetas @ self.features.T
        highest = np.maximum.reduceat(logits, cmp.first_pair, axis=1)
        weights = np.exp(logits - highest[:, cmp.pair_state])
        return weights / per_state(cmp, weights)[:, cmp.pair_state]

    def containing(self, low: FloatArray, high: FloatArray) -> Polytope:
        """A polytope that holds the policies of this box, and shrinks to a point with the box.

        1 / pi(a|s) sums exp((features(s,b) - features(s,a)).theta) over b, and each term is largest
        at a corner. That gives a minimum probability, less all that rounding could have added.
        """
        cmp = self.cmp
        pair, differences = self._feature_differences
        largest = np.maximum(differences * low, differences * high).sum(axis=1)
        size = (np.abs(self.features) @ np.maximum(-low, high)).max()
        rounding = 8 * EPSILON * ((len(low) + 4) * size + np.bincount(cmp.pair_state).max() + 4)
        floor = (1 - rounding) / np.bincount(pair, np.exp(largest))
        return Polytope(cmp, Restriction(cmp, floor, 1 - per_state(cmp, floor), self.support))

    def add(self, thetas: FloatArray) -> None:
        """Put the policies with these parameters into the sample, unless the sample is full."""
        if self.sample.policies.size < MAX_SET_ENTRIES:
            self.sample.extend(self.policies_at(thetas), thetas)

    def refine(self, score: Score, budget: Budget) -> None:
        """Maximise the score by a pattern search from the sample's best member, and add the end."""

        def score_at(thetas: FloatArray) -> FloatArray:
            return score(positive_occupancy(self.cmp, self.policies_at(thetas)))

        scores = score(self.sample.occupancies)
        assert self.sample.thetas is not None
        first = theta = self.sample.thetas[scores.argmax()]
        best = scores.max()
        halvings = 0
        moves = np.vstack([np.diag(self.high - self.low), np.diag(self.low - self.high)]) / 4
        for _ in range(_MAX_ROUNDS):
            if halvings == _HALVINGS or budget.spent:
                break
            trials = np.clip(theta + moves / 2**halvings, self.low, self.high)
            scores = score_at(trials)
            if len(theta) > 1:  # Also try all the moves that gain, at once.
                together = theta + (trials - theta)[scores > best].sum(axis=0)
                trials = np.vstack([trials, np.clip(together, self.low, self.high)])
                scores = np.append(scores, score_at(trials[-1:]))
            if scores.max() > best:
                theta = trials[scores.argmax()]
                best = scores.max()
            else:
                halvings += 1
        if theta is not first:
            self.add(theta[None])

    @cached_property
    def _feature_differences(self) -> tuple[IntArray, FloatArray]:
        """For every two pairs i and j of one state, i and `features[j] - features[i]`."""
        cmp = self.cmp
        owners = sparse.csr_array((np.ones(cmp.n_pairs), (cmp.pair_state, np.arange(cmp.n_pairs))))
        pair, rival = (owners.T @ owners).nonzero()
        return pair, self.features[rival] - self.features[pair]


def _unit_cube_sample(dimensions: int, n_pairs: int) -> FloatArray:
    """A grid or, in many dimensions, the centre with fixed random corners and inner points."""
    count = int(np.clip(_SAMPLE_ENTRIES // n_pairs, _LEAST_SAMPLE, _SAMPLE))
    if dimensions <= MAX_BRANCHED_PARAMETERS:
        per_side = round(count ** (1 / dimensions)) | 1  # odd, to include the centre
        side = np.linspace(0, 1, per_side)
        return np.array(list(itertools.product(side, repeat=dimensions)))
    points = np.random.default_rng(0).random((count, dimensions))
    points[0] = 0.5
    points[1::2] = points[1::2].round()
    return points
