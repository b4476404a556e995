"""Solve again for the rows of maximum occupancies that a large proof leaves out.

The checker takes the rows as it would take stored ones, so a fault here can only refuse a proof.
"""

import numpy as np
from scipy import sparse

from psc_opt._util.budget import Budget
from psc_opt._util.types import IntArray
from psc_opt.checker import Arrays
from psc_opt.checker.workers import Receive
from psc_opt.local.max_occupancy.blocks import solve_in_blocks
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.dynamics import distances
from psc_opt.sets.restriction import Restriction


def solve_left_out(proof: Arrays, budget: Budget, states: IntArray, receive: Receive) -> None:
    """Pass the rows of these states to `receive`, for a proof whose MDP and sets were checked."""
    order = np.argsort(proof["pair_state"], kind="stable")
    cmp = _process(proof, order)
    floor, free_mass = proof["targets_floor"][order], proof["targets_spare"]
    totals = np.bincount(cmp.pair_state, floor) + free_mass
    free = proof["targets_free"][order] > 0
    restriction = Restriction(cmp, floor / totals[cmp.pair_state], free_mass / totals, free)
    solve_in_blocks(restriction, receive, budget, wanted=states)


def _process(proof: Arrays, order: IntArray) -> CMP:
    """The proof's MDP, with its pairs in this order and its states named by number."""
    state = proof["pair_state"].astype(int)
    shape = len(state), len(proof["start"])
    ends = proof["move_pair"], proof["move_state"]
    moves = sparse.csr_array((proof["move_probability"], ends), shape)
    totals = moves.sum(axis=1) + proof["ending"]
    steps = _steps(proof)
    names = tuple(f"{s}@{step}" for s, step in enumerate(steps.tolist()))
    return CMP(
        states=names,
        actions=("",),
        pair_state=state[order],
        pair_action=np.zeros(len(state), dtype=int),
        transitions=sparse.csr_array(sparse.diags_array(1 / totals) @ moves)[order],
        start=proof["start"] / proof["start"].sum(),
        gamma=float(proof["gamma"]),
        name="proof",
        declared_states=names,
        ending=(proof["ending"] / totals)[order] if proof["ending"].any() else None,
        horizon=int(steps[-1]) + 1 if steps.any() else None,
    )


def _steps(proof: Arrays) -> IntArray:
    """Each state's step, if the states are sorted into the layers of a horizon, and else zeros."""
    n_states = len(proof["start"])
    ends = proof["pair_state"][proof["move_pair"]], proof["move_state"]
    graph = sparse.csr_array((np.ones(len(ends[0])), ends), (n_states, n_states))
    steps = distances(graph, proof["start"])
    is_layered = np.isfinite(steps).all() and np.all(steps[ends[1]] == steps[ends[0]] + 1)
    if len(proof["horizon"]) and is_layered and np.all(np.diff(steps) >= 0):
        return steps.astype(int)
    return np.zeros(n_states, dtype=int)
