"""`CMP`, the type of a tabular MDP, and its assembly from checked transitions."""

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
from psc_opt.mdp.distributions import StartLike, checked_sums, start_vector
from psc_opt.mdp.dynamics import (
    Dynamics,
    absorbing,
    check_dimensions,
    normalised,
    reachable,
    successors,
    unpaid,
    with_absorbing_dead_ends,
    with_absorbing_states,
    with_pairs,
)
from psc_opt.mdp.labels import some_of
from psc_opt.mdp.linalg.elimination import Elimination, Factors, plan_elimination
from psc_opt.mdp.transitions import ANY, unused

_DENSE_ENTRIES = 100_000
"""Up to this many pairs times states, a dense matrix of transitions multiplies faster."""


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class CMP(Dynamics):
    """A controlled Markov process: a tabular MDP that needs no rewards.

    Build one with `load` or `CMP.from_arrays`. It holds the S states that the start can reach, and
    their n state-action pairs, sorted by state. Labels are strings.

    Attributes
    ----------
    states : tuple of str
        The labels of the reachable states, without terminal ones. With a horizon, each state has a
        copy `STATE@STEP` for each step at which it can be met, from step 0, sorted by step.
    actions : tuple of str
        The labels of all actions.
    pairs : tuple of (str, str)
        The state and action of each pair. Every vector over the pairs has this order.
    n_states, n_pairs : int
        S and n.
    pair_state, pair_action : ndarray of int, shape (n,)
        Each pair's index into `states` and into `actions`.
    transitions : scipy.sparse.csr_array, shape (n, S)
        The probability of each next state. A row sums to 1, less the pair's `ending`.
    start : ndarray, shape (S,)
        The start distribution mu, of the episodes that take a step.
    gamma : float
        The discount.
    rewards : ndarray of shape (n,), or None
        Each pair's expected reward, if the source had rewards.
    flow : scipy.sparse.csr_array, shape (S, n)
        The matrix F of the flow equations. Unless `episodic`, the occupancies of all policies are
        the `w >= 0` with `flow @ w == inflow`.
    inflow : ndarray, shape (S,)
        `(1 - gamma) * start`.
    episodic : bool
        Whether episodes end, in terminal states or at a horizon.
    terminal : tuple of str
        The states in which episodes end.
    horizon : int or None
        The most steps of an episode.
    ending : ndarray of shape (n,), or None
        If `episodic`, the chance that each pair ends the episode.
    live_share : float
        The share of episodes that take a step. The others start in a terminal state and return 0.
    declared_states : tuple of str
        Every state of the source, reachable or not, in the source's order.
    name : str
        What summaries and results call the MDP.
    fingerprint : str
        A digest of the pairs, transitions, start and discount, to single precision. It catches a
        mix-up of two MDPs. A proof compares the numbers themselves.
    table, estimate, state_values, final_states, step_variance, with_terminal_states
        For the package's own use: what the source said beyond the transitions.

    Examples
    --------
    >>> import psc_opt as psc
    >>> river = psc.load("river-swim:3")
    >>> river.n_states, river.n_pairs, river.gamma
    (3, 6, 0.95)
    >>> river.pairs[:2]
    (('0', 'down'), ('0', 'up'))
    >>> river.transitions.toarray()[1].round(2).tolist()
    [0.7, 0.3, 0.0]
    """

    start: FloatArray
    gamma: float
    name: str
    declared_states: tuple[str, ...]
    ending: FloatArray | None = None
    terminal: tuple[str, ...] = ()
    horizon: int | None = None
    live_share: float = 1.0
    step_variance: FloatArray | None = None
    """With a horizon, the variance of the reward at each pair whose reward depends on the step, and
    NaN at the other pairs."""
    with_terminal_states: CMP | None = None
    """The `base` of an episodic MDP."""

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
        """Build an MDP with S states and A actions from arrays. Sparse input is never made dense.

        States that the start cannot reach are dropped. A row of zeros is an action that its state
        lacks, and a state without actions becomes absorbing, with a warning. A distribution within
        1e-6 of summing to 1 is rescaled. One within 0.01 is rescaled with a warning, if the
        rounding of its digits explains the sum.

        Parameters
        ----------
        transitions : array_like, sparse array or list of sparse matrices
            The probabilities, with the next state last. Either of shape (S, A, S) or (A, S, S); a
            list of A sparse S x S matrices, as in pymdptoolbox; or of shape (pairs, S) with
            `s_indices` and `a_indices`, as in QuantEcon.
        start : label, mapping or array_like
            A state, `"uniform"`, `{state: probability}`, or a vector over the S states.
        gamma : float
            The discount, above 0 and at most 0.999999. For a discount of 1, a horizon or further
            terminal states, pass the result to `load`.
        layout : {"sas", "ass"}, optional
            Whether states or actions come first. The shape settles it unless S = A.
        s_indices, a_indices : array_like of int, optional
            With a row of `transitions` for each pair, each row's state and action.
        rewards : array_like, optional
            Of shape (S, A) or (S,), or laid out as `transitions` is. With a row for each pair, of
            shape (pairs,) or (pairs, S). Minus infinity marks an action that its state lacks.
        states, actions : list, optional
            Distinct labels, which keep their order. The default is the numbers from 0.
        episodic : bool, optional
            By default, an episode ends in a state that no action leaves and that pays nothing,
            unless every episode starts in such a state. With False, time goes on there, as in the
            paper.

        Returns
        -------
        CMP
            The MDP, with the name `"arrays"`.

        Raises
        ------
        InputError
            If the shapes disagree; if a row or the start is no distribution; if S = A, no `layout`
            is given and the two layouts differ; or past 100,000 states, 1,000,000 pairs or
            20,000,000 transitions.

        Examples
        --------
        >>> import numpy as np
        >>> import psc_opt as psc
        >>> transitions = np.full((3, 2, 3), 1 / 3)
        >>> psc.CMP.from_arrays(transitions, "uniform", 0.9, actions=["wait", "sell"])
        CMP('arrays', 3 states, 6 pairs, gamma=0.9)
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
        """The MDP with its terminal states kept, and without a horizon. Its discount may differ."""
        return self.with_terminal_states or self

    @property
    def n_states(self) -> int:
        """S, the number of states."""
        return len(self.states)

    @property
    def n_pairs(self) -> int:
        """n, the number of state-action pairs."""
        return len(self.pair_state)

    @property
    def episodic(self) -> bool:
        """Whether episodes end, in terminal states or at a horizon."""
        return self.ending is not None

    @property
    def scope(self) -> str:
        """The MDP in words, to say what a claim is about."""
        steps = self.estimate.steps if self.estimate else None
        return describe_process(self.name, self.gamma, self.episodic, self.horizon, steps)

    @property
    def any_action(self) -> str | None:
        """In an estimated MDP, the label of the one action of a state where no step was logged."""
        if self.estimate is None:
            return None
        return unused(ANY, self.estimate.counts.actions)

    @cached_property
    def stopping(self) -> FloatArray:
        """tau = 1 - gamma + gamma `ending`: the chance that each pair's step is the last."""
        ending = np.zeros(self.n_pairs) if self.ending is None else self.ending
        return (1 - self.gamma) + self.gamma * ending

    @cached_property
    def base_states(self) -> tuple[str, ...]:
        """Each state's label without its `@STEP`."""
        if not self.horizon:
            return self.states
        return tuple(state.rpartition("@")[0] for state in self.states)

    @cached_property
    def steps(self) -> IntArray:
        """The step of each state, shape (S,). Without a horizon it is 0."""
        if not self.horizon:
            return np.zeros(self.n_states, dtype=int)
        return np.array([int(state.rpartition("@")[2]) for state in self.states])

    @cached_property
    def pair_index(self) -> dict[tuple[str, str], int]:
        """The index of each (state, action) in `pairs`."""
        return {pair: position for position, pair in enumerate(self.pairs)}

    @cached_property
    def pairs(self) -> tuple[tuple[str, str], ...]:
        """The (state, action) labels of each pair."""
        indices = zip(self.pair_state.tolist(), self.pair_action.tolist(), strict=True)
        return tuple((self.states[state], self.actions[action]) for state, action in indices)

    @cached_property
    def first_pair(self) -> IntArray:
        """The index of each state's first pair, shape (S,)."""
        return np.searchsorted(self.pair_state, np.arange(self.n_states))

    @cached_property
    def flow(self) -> sparse.csr_array:
        """F, of shape (S, n): (F w)(s) = sum_a w(s,a) - gamma sum P(s|s',a') w(s',a')."""
        leaving = sparse.eye_array(self.n_states, format="csr")[self.pair_state]
        return (leaving - self.gamma * self.transitions).T.tocsr()

    @property
    def inflow(self) -> FloatArray:
        """b = (1 - gamma) mu, which equals F w for each occupancy w unless the MDP is episodic."""
        return (1 - self.gamma) * self.start

    @cached_property
    def fingerprint(self) -> str:
        """A digest of the pairs, transitions, start and discount, to single precision."""
        matrix = self.transitions.sorted_indices()
        digest = hashlib.sha256(json.dumps([self.pairs, self.gamma]).encode())
        for indices in (matrix.indptr, matrix.indices):
            digest.update(indices.astype("<i8").tobytes())
        for numbers in (matrix.data, self.start, self.ending):
            if numbers is not None:
                digest.update(numbers.astype("<f4").tobytes())
        return digest.hexdigest()[:16]

    @cached_property
    def elimination(self) -> Elimination:
        """Internal: how the linear systems of the MDP's Markov chains are factorised."""
        return plan_elimination(successors(self), triangular=self.horizon is not None)

    @cached_property
    def kernel(self) -> FloatArray | sparse.csr_array:
        """Internal: `transitions`, dense or sparse, whichever multiplies faster."""
        small = self.n_pairs * self.n_states <= _DENSE_ENTRIES
        dense = small and self.elimination.factors is Factors.DENSE
        return self.transitions.toarray() if dense else self.transitions

    def __repr__(self) -> str:
        ends = describe_ends(self.episodic, self.horizon)
        source = f", estimated from {self.estimate.steps:,} steps" if self.estimate else ""
        return (
            f"CMP({self.name!r}, {self.n_states} states, {self.n_pairs} pairs, "
            f"gamma={self.gamma:g}{ends}{source})"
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
        if self.terminal:
            facts["ends in"] = some_of(self.terminal)
        return html_table(facts)


def assemble(
    dynamics: Dynamics, start: FloatArray, gamma: float, name: str, terminal: Collection[str] = ()
) -> CMP:
    """Check and normalise a source's transitions and start, and keep what the start can reach.

    The result is a base MDP: its `terminal` states are absorbing, and time goes on in them.
    """
    check_gamma(gamma)
    check_dimensions(len(dynamics.states), len(dynamics.pair_state), dynamics.transitions.nnz)
    if not np.all(start >= 0):
        raise InputError("the start distribution has a negative or missing probability")
    checked_sums(start, np.zeros(len(start), dtype=int), 1, lambda _: "the start distribution")
    start = start / start.sum()
    dynamics = normalised(with_absorbing_states(dynamics, terminal))
    reached = reachable(successors(dynamics), start)
    dynamics = with_absorbing_dead_ends(dynamics, reached, expected=terminal)
    order = np.lexsort((dynamics.pair_action, dynamics.pair_state))
    kept = with_pairs(dynamics, order[reached[dynamics.pair_state[order]]])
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
    """Which states are absorbing and pay nothing, shape (S,). By default, episodes end in them.

    No state counts if every episode would start in one: such an MDP is a bandit that goes on.
    """
    idle = absorbing(base) & unpaid(base)
    return idle & base.start[~idle].any()


def ending_in(base: CMP, ends: BoolArray) -> CMP:
    """The episodic MDP whose terminal states are flagged in `ends`. Those states are left out."""
    names = tuple(base.states[end] for end in np.flatnonzero(ends))
    kept = ~ends
    if not base.start[kept].any():
        raise InputError(f"every episode starts in a terminal state ({some_of(names)})")
    pairs = np.flatnonzero(kept[base.pair_state])
    transitions = base.transitions[pairs]
    start = np.where(ends, 0, base.start)
    return replace(
        base,
        states=tuple(base.states[state] for state in np.flatnonzero(kept)),
        pair_state=(np.cumsum(kept) - 1)[base.pair_state[pairs]],
        pair_action=base.pair_action[pairs],
        transitions=transitions[:, kept],
        ending=transitions @ ends.astype(float),
        rewards=None if base.rewards is None else base.rewards[pairs],
        start=start[kept] / start.sum(),
        live_share=1 - float(base.start[ends].sum()),
        terminal=names,
        with_terminal_states=base,
    )


def check_gamma(gamma: object, episodic: bool = False) -> None:
    """Refuse a discount outside (0, `MAX_GAMMA`]. An episodic MDP may also have exactly 1."""
    if episodic and isinstance(gamma, Real) and gamma == 1:
        return
    if not (isinstance(gamma, Real) and 0 < float(gamma) < 1):
        one = "or 1" if episodic else "unless episodes end"
        raise InputError(f"the discount gamma must be above 0 and under 1, {one}, not {gamma}")
    if float(gamma) > MAX_GAMMA:
        raise InputError(f"the discount {gamma} is past the limit of {MAX_GAMMA}: use a lower one")
