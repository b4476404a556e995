"""The controlled Markov process."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy import sparse

from psc_opt._types import FloatArray, IntArray
from psc_opt.display import html_table
from psc_opt.errors import InputError
from psc_opt.limits import MAX_GAMMA
from psc_opt.mdp.arrays import Layout, dynamics_of
from psc_opt.mdp.distributions import StartLike, normalisers, start_vector
from psc_opt.mdp.dynamics import (
    Dynamics,
    check_dimensions,
    normalised,
    reachable,
    selected,
    successors,
    with_absorbing_ends,
)
from psc_opt.mdp.elimination import Elimination, Factors, plan_elimination
from psc_opt.mdp.labels import some_of

_DENSE_ENTRIES = 100_000


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class CMP(Dynamics):
    """A tabular process without its unreachable parts. Build one with `load` or `from_arrays`.

    Pair i is action `actions[pair_action[i]]` in state `states[pair_state[i]]`, and leads to
    the next states in row i of `transitions`. Pairs are sorted by state. `rewards`, if the source
    had any, holds each pair's expected reward; compression never looks at it.
    """

    start: FloatArray
    gamma: float
    name: str
    declared_states: tuple[str, ...]
    """Every state of the source, reachable or not, in the source's order."""

    @classmethod
    def from_arrays(
        cls,
        transitions: Any,
        start: StartLike,
        gamma: float,
        *,
        layout: Layout | None = None,
        s_indices: ArrayLike | None = None,
        a_indices: ArrayLike | None = None,
        rewards: Any = None,
        states: Collection[object] | None = None,
        actions: Collection[object] | None = None,
    ) -> CMP:
        """Build a process from arrays. An all-zero row is an action that its state lacks.

        Args:
            transitions: An array of shape (S, A, S) or (A, S, S); a list of A sparse S x S
                matrices, as in pymdptoolbox; or a dense or sparse matrix with a row for each pair,
                as in QuantEcon.
            start: A state, "uniform", `{state: probability}`, or a vector over the states.
            gamma: The discount.
            layout: "sas" or "ass". The shape settles it unless S = A, where the default is "sas".
            s_indices: With a row for each pair, the state of each row.
            a_indices: With a row for each pair, the action of each row.
            rewards: Of shape (S, A), (S,) or that of `transitions`; with a row for each pair,
                one for each row. Minus infinity marks an action that its state lacks.
            states: The states' labels, by default 0 to S - 1.
            actions: The actions' labels, by default 0 to A - 1.
        """
        dynamics = dynamics_of(
            transitions,
            layout=layout,
            s_indices=s_indices,
            a_indices=a_indices,
            rewards=rewards,
            states=states,
            actions=actions,
        )
        return assemble(dynamics, start_vector(start, dynamics.states), gamma, "arrays")

    @property
    def n_states(self) -> int:
        return len(self.states)

    @property
    def n_pairs(self) -> int:
        return len(self.pair_state)

    @cached_property
    def pairs(self) -> tuple[tuple[str, str], ...]:
        """The (state, action) labels of each pair."""
        indices = zip(self.pair_state.tolist(), self.pair_action.tolist(), strict=True)
        return tuple((self.states[state], self.actions[action]) for state, action in indices)

    @cached_property
    def first_pair(self) -> IntArray:
        """The index of each state's first pair."""
        return np.searchsorted(self.pair_state, np.arange(self.n_states))

    @cached_property
    def flow(self) -> sparse.csr_array:
        """F, of shape (S, n): (F w)(s) = sum_a w(s,a) - gamma sum P(s|s',a') w(s',a')."""
        leaving = sparse.eye_array(self.n_states, format="csr")[self.pair_state]
        return (leaving - self.gamma * self.transitions).T.tocsr()

    @property
    def inflow(self) -> FloatArray:
        """b = (1 - gamma) mu."""
        return (1 - self.gamma) * self.start

    @cached_property
    def fingerprint(self) -> str:
        """A digest of labels, transitions, start and discount, to single precision."""
        matrix = self.transitions.sorted_indices()
        digest = hashlib.sha256(json.dumps([self.pairs, self.gamma]).encode())
        for indices in (matrix.indptr, matrix.indices):
            digest.update(indices.astype("<i8").tobytes())
        for numbers in (matrix.data, self.start):
            digest.update(numbers.astype("<f4").tobytes())
        return digest.hexdigest()[:16]

    @cached_property
    def elimination(self) -> Elimination:
        """How its chains are solved. Like `kernel`, this is for the package's own use."""
        return plan_elimination(successors(self))

    @cached_property
    def kernel(self) -> FloatArray | sparse.csr_array:
        """`transitions` in the form that multiplies fastest."""
        small = self.n_pairs * self.n_states <= _DENSE_ENTRIES
        dense = small and self.elimination.factors is Factors.DENSE
        return self.transitions.toarray() if dense else self.transitions

    def __repr__(self) -> str:
        return (
            f"CMP({self.name!r}, {self.n_states} states, {self.n_pairs} pairs, "
            f"gamma={self.gamma:g})"
        )

    def _repr_html_(self) -> str:
        facts = {
            "CMP": self.name,
            "states": f"{self.n_states:,}: {some_of(self.states)}",
            "actions": some_of(self.actions),
            "pairs": f"{self.n_pairs:,}",
            "transitions": f"{self.transitions.nnz:,}",
            "starts in": some_of([self.states[state] for state in np.flatnonzero(self.start)]),
            "gamma": f"{self.gamma:g}",
        }
        return html_table(facts)


def assemble(dynamics: Dynamics, start: FloatArray, gamma: float, name: str) -> CMP:
    """Check a source's transitions and start, and keep what can be reached."""
    check_gamma(gamma)
    check_dimensions(len(dynamics.states), len(dynamics.pair_state), dynamics.transitions.nnz)
    if not np.all(start >= 0):
        raise InputError("the start distribution has a negative or missing probability")
    start = start / normalisers(start.sum(keepdims=True), lambda _: "the start distribution")
    dynamics = normalised(dynamics)
    reached = reachable(successors(dynamics), start)
    dynamics = with_absorbing_ends(dynamics, reached)
    order = np.lexsort((dynamics.pair_action, dynamics.pair_state))
    kept = selected(dynamics, order[reached[dynamics.pair_state[order]]])
    return CMP(
        states=tuple(kept.states[state] for state in np.flatnonzero(reached)),
        actions=kept.actions,
        pair_state=(np.cumsum(reached) - 1)[kept.pair_state],
        pair_action=kept.pair_action,
        transitions=kept.transitions[:, reached],
        rewards=kept.rewards,
        start=start[reached],
        gamma=float(gamma),
        name=name,
        declared_states=dynamics.states,
    )


def check_gamma(gamma: object) -> None:
    if not (isinstance(gamma, Real) and 0 < float(gamma) < 1):
        raise InputError(f"the discount gamma must be above 0 and under 1, not {gamma}")
    if float(gamma) > MAX_GAMMA:
        raise InputError(f"the discount {gamma} is past the limit of {MAX_GAMMA}: use a lower one")
