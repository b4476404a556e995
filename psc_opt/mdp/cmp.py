"""The controlled Markov process."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy import sparse

from psc_opt._util.arguments import public
from psc_opt._util.display import describe_ends, describe_process, html_table
from psc_opt._util.limits import MAX_GAMMA
from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.errors import InputError, printable
from psc_opt.mdp.arrays import Layout, dynamics_of
from psc_opt.mdp.distributions import StartLike, normalisers, start_vector
from psc_opt.mdp.dynamics import (
    Dynamics,
    absorbing,
    check_dimensions,
    normalised,
    reachable,
    selected,
    stopped_in,
    successors,
    unpaid,
    with_absorbing_ends,
)
from psc_opt.mdp.labels import some_of
from psc_opt.mdp.linalg.elimination import Elimination, Factors, plan_elimination
from psc_opt.mdp.transitions import ANY, unused

_DENSE_ENTRIES = 100_000


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class CMP(Dynamics):
    """A tabular process without its unreachable parts. Build one with `load` or `from_arrays`.

    Pair i is action `actions[pair_action[i]]` in state `states[pair_state[i]]`, and leads to
    the next states in row i of `transitions`. Pairs are sorted by state. `rewards`, if the source
    had any, holds each pair's expected reward.

    If the process is `episodic`, its terminal states are left out, and a row of `transitions` sums
    to 1 less the pair's `ending`. With a `horizon`, its states are STATE@STEP, sorted by step.
    """

    start: FloatArray
    gamma: float
    name: str
    declared_states: tuple[str, ...]
    """Every state of the source, reachable or not, in the source's order."""
    ending: FloatArray | None = None
    """The chance that each pair ends the episode."""
    terminal: tuple[str, ...] = ()
    horizon: int | None = None
    live_share: float = 1.0
    """The share of episodes that take a step. The others start in a terminal state, and return 0.
    `start` is that of the first kind."""
    step_variance: FloatArray | None = None
    """With a horizon, the variance of the reward at each pair that does not pay as its base pair
    does, and NaN at the others."""
    with_terminal_states: CMP | None = None

    @classmethod
    @public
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
        episodic: bool | None = None,
    ) -> CMP:
        """Build a process from arrays. An all-zero row is an action that its state lacks.

        Args:
            transitions: An array of shape (S, A, S) or (A, S, S); a list of A sparse S x S
                matrices, as in pymdptoolbox; or a dense or sparse matrix with a row for each pair,
                as in QuantEcon.
            start: A state, "uniform", `{state: probability}`, or a vector over the states.
            gamma: The discount. For 1, a horizon or more terminal states, pass the result to
                `load`.
            layout: "sas" or "ass". The shape settles it unless S = A.
            s_indices: With a row for each pair, the state of each row.
            a_indices: With a row for each pair, the action of each row.
            rewards: Of shape (S, A), (S,) or that of `transitions`; with a row for each pair,
                one for each row. Minus infinity marks an action that its state lacks.
            states: The states' labels, by default 0 to S - 1.
            actions: The actions' labels, by default 0 to A - 1.
            episodic: An episode ends in a state that no action leaves and that pays nothing. With
                False, time goes on there, as in the paper.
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
        base = assemble(dynamics, start_vector(start, dynamics.states), gamma, "arrays")
        ends = idle_states(base)
        return ending_in(base, ends) if episodic is not False and ends.any() else base

    @property
    def base(self) -> CMP:
        """The same process with its terminal states and without steps, and with any discount."""
        return self.with_terminal_states or self

    @property
    def n_states(self) -> int:
        return len(self.states)

    @property
    def n_pairs(self) -> int:
        return len(self.pair_state)

    @property
    def episodic(self) -> bool:
        return self.ending is not None

    @property
    def scope(self) -> str:
        """The process in words, for a claim that is about it."""
        steps = self.estimate.steps if self.estimate else None
        return describe_process(self.name, self.gamma, self.episodic, self.horizon, steps)

    @property
    def any_action(self) -> str | None:
        """The label that stands for any action, in a state where the logs took none."""
        if self.estimate is None:
            return None
        return unused(ANY, self.estimate.counts.actions)

    @cached_property
    def stopping(self) -> FloatArray:
        """tau, the chance that each pair's step is the last. Discounting counts as stopping."""
        ending = np.zeros(self.n_pairs) if self.ending is None else self.ending
        return (1 - self.gamma) + self.gamma * ending

    @cached_property
    def base_states(self) -> tuple[str, ...]:
        """The states without their steps."""
        return tuple(s.rpartition("@")[0] for s in self.states) if self.horizon else self.states

    @cached_property
    def steps(self) -> IntArray:
        """The step of each state, which is 0 if there is no horizon."""
        return np.array([int(s.rpartition("@")[2]) if self.horizon else 0 for s in self.states])

    @cached_property
    def pair_index(self) -> dict[tuple[str, str], int]:
        return {pair: position for position, pair in enumerate(self.pairs)}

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
        """b = (1 - gamma) mu, which F w equals unless the process is episodic."""
        return (1 - self.gamma) * self.start

    @cached_property
    def fingerprint(self) -> str:
        """A digest of labels, transitions, ends, start and discount, to single precision."""
        matrix = self.transitions.sorted_indices()
        digest = hashlib.sha256(json.dumps([self.pairs, self.gamma]).encode())
        for indices in (matrix.indptr, matrix.indices):
            digest.update(indices.astype("<i8").tobytes())
        for numbers in (matrix.data, self.start, *([] if self.ending is None else [self.ending])):
            digest.update(numbers.astype("<f4").tobytes())
        return digest.hexdigest()[:16]

    @cached_property
    def elimination(self) -> Elimination:
        """How its chains are solved. Like `kernel`, this is for the package's own use."""
        return plan_elimination(successors(self), triangular=self.horizon is not None)

    @cached_property
    def kernel(self) -> FloatArray | sparse.csr_array:
        """`transitions` in the form that multiplies fastest."""
        small = self.n_pairs * self.n_states <= _DENSE_ENTRIES
        dense = small and self.elimination.factors is Factors.DENSE
        return self.transitions.toarray() if dense else self.transitions

    def __repr__(self) -> str:
        return (
            f"CMP({self.name!r}, {self.n_states} states, {self.n_pairs} pairs, "
            f"gamma={self.gamma:g}{describe_ends(self.episodic, self.horizon)}"
            f"{f', estimated from {self.estimate.steps:,} steps' if self.estimate else ''})"
        )

    def _repr_html_(self) -> str:
        facts = {
            "CMP": self.name,
            "states": f"{self.n_states:,}: {some_of(self.states)}",
            "actions": some_of(self.actions),
            "pairs": f"{self.n_pairs:,}",
            "transitions": f"{self.transitions.nnz:,}",
            "starts in": some_of([self.states[state] for state in np.flatnonzero(self.start)]),
            "gamma": f"{self.gamma:g}{describe_ends(self.episodic, self.horizon)}",
        }
        if self.estimate:
            facts["estimated from"] = f"{self.estimate.steps:,} steps"
        return html_table(facts | ({"ends in": some_of(self.terminal)} if self.terminal else {}))


def assemble(
    dynamics: Dynamics, start: FloatArray, gamma: float, name: str, terminal: Collection[str] = ()
) -> CMP:
    """The base process: a source's checked transitions, as far as they can be reached.

    Its `terminal` states are absorbing, and time goes on in them.
    """
    check_gamma(gamma)
    check_dimensions(len(dynamics.states), len(dynamics.pair_state), dynamics.transitions.nnz)
    if not np.all(start >= 0):
        raise InputError("the start distribution has a negative or missing probability")
    normalisers(start, np.zeros(len(start), dtype=int), 1, lambda _: "the start distribution")
    start, dynamics = start / start.sum(), normalised(stopped_in(dynamics, terminal))
    reached = reachable(successors(dynamics), start)
    dynamics = with_absorbing_ends(dynamics, reached, expected=terminal)
    order = np.lexsort((dynamics.pair_action, dynamics.pair_state))
    kept = selected(dynamics, order[reached[dynamics.pair_state[order]]])
    return CMP(
        states=tuple(kept.states[state] for state in np.flatnonzero(reached)),
        actions=kept.actions,
        pair_state=(np.cumsum(reached) - 1)[kept.pair_state],
        pair_action=kept.pair_action,
        transitions=kept.transitions[:, reached],
        rewards=kept.rewards,
        table=kept.table,
        state_values=kept.state_values,
        final_states=kept.final_states.union(terminal),
        estimate=kept.estimate,
        start=start[reached],
        gamma=float(gamma),
        name=printable(name),
        declared_states=dynamics.states,
    )


def idle_states(base: CMP) -> BoolArray:
    """The states that no action leaves and that pay nothing.

    There are none if every episode would start in one: such a process is a bandit that goes on.
    """
    idle = absorbing(base) & unpaid(base)
    return idle & base.start[~idle].any()


def ending_in(base: CMP, ends: BoolArray) -> CMP:
    """The process whose episodes end in these states, which are left out."""
    names, kept = tuple(base.states[end] for end in np.flatnonzero(ends)), ~ends
    if not base.start[kept].any():
        raise InputError(f"every episode starts in a terminal state ({some_of(names)})")
    pairs = np.flatnonzero(kept[base.pair_state])
    moves, start = base.transitions[pairs], np.where(ends, 0, base.start)
    return replace(
        base,
        states=tuple(base.states[state] for state in np.flatnonzero(kept)),
        pair_state=(np.cumsum(kept) - 1)[base.pair_state[pairs]],
        pair_action=base.pair_action[pairs],
        transitions=moves[:, kept],
        ending=moves @ ends.astype(float),
        rewards=None if base.rewards is None else base.rewards[pairs],
        start=start[kept] / start.sum(),
        live_share=1 - float(base.start[ends].sum()),
        terminal=names,
        with_terminal_states=base,
    )


def check_gamma(gamma: object, episodic: bool = False) -> None:
    if episodic and isinstance(gamma, Real) and gamma == 1:
        return
    if not (isinstance(gamma, Real) and 0 < float(gamma) < 1):
        one = "or 1" if episodic else "unless episodes end"
        raise InputError(f"the discount gamma must be above 0 and under 1, {one}, not {gamma}")
    if float(gamma) > MAX_GAMMA:
        raise InputError(f"the discount {gamma} is past the limit of {MAX_GAMMA}: use a lower one")
