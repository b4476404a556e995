"""The leader's policy space: softmax policies whose logits are linear in the parameters."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy import sparse

from psc_opt._util.types import FloatArray
from psc_opt.errors import InputError
from psc_opt.local.softmax_gradients import Softmax, leader_gradient
from psc_opt.sets.polytope import Polytope


@dataclass(frozen=True)
class PolicySpace:
    """logits = features @ theta, with a row of features for each pair."""

    omega: Polytope
    """The softmax is the choice of this set's policies."""
    features: FloatArray | sparse.csr_array
    low: FloatArray | float = -np.inf
    high: FloatArray | float = np.inf

    @classmethod
    def tabular(cls, omega: Polytope) -> PolicySpace:
        """The paper's space (section 7.1): a parameter for each action but a state's last."""
        free = np.flatnonzero(omega.restriction.free)
        varied = free[:-1][np.diff(omega.cmp.pair_state[free]) == 0]
        return cls(omega, sparse.eye_array(omega.cmp.n_pairs, format="csr")[:, varied])

    @classmethod
    def of_features(cls, omega: Polytope, features: ArrayLike) -> PolicySpace:
        """The space of a user's features, shape (n, dimension). Any other table is refused."""
        cmp = omega.cmp
        expected = f"space must be a table of finite numbers with {cmp.n_pairs} rows, one a pair"
        try:
            table = np.asarray(features, dtype=float)
        except (TypeError, ValueError):
            raise InputError(expected) from None
        if table.ndim != 2 or len(table) != cmp.n_pairs or not np.isfinite(table).all():
            raise InputError(f"{expected}; this one has shape {table.shape}")
        return cls(omega, table)

    @property
    def dimension(self) -> int:
        """The number of parameters of one policy."""
        return self.features.shape[1]

    def softmax(self, theta: FloatArray) -> Softmax:
        """A policy for each row of parameters."""
        return Softmax(self.omega, (self.features @ theta.T).T)

    def gradient(self, theta: FloatArray, w: FloatArray) -> FloatArray:
        """The gradient of D2(w||d_theta) in one policy's parameters (Proposition 5.2)."""
        return leader_gradient(self.softmax(theta[None]), w)[0] @ self.features

    def clipped(self, theta: FloatArray) -> FloatArray:
        """The nearest parameters between `low` and `high`."""
        return np.clip(theta, self.low, self.high)

    def shortened(self, step: FloatArray, longest: float) -> FloatArray:
        """A step in theta, scaled down if it would move some logit by more than `longest`."""
        return step * (longest / max(longest, np.abs(self.features @ step).max()))
