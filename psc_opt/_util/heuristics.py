"""Switches for the heuristics, so that a benchmark can measure what each one gains.

No switch affects whether a bound is true. The switches hold for the whole process, and are meant
for the ablation suite and the tests. Each heuristic's own docstring says where it pays.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Heuristics:
    """Whether each heuristic is in use."""

    saddle_admm: bool = True
    """Find the best single policy by ADMM on the lifted LP's saddle problem."""
    lifted_columns: bool = True
    """Start the searches for one policy's witnesses from the lifted LP's columns."""
    pricing: bool = True
    """Raise the lower bound for one policy by rounds of randomised pricing."""
    sweep_planner: bool = True
    """Price by value iteration and sparse forward passes, in place of policy iteration."""
    action_changes: bool = True
    """Price by a tangent that also values the actions that a witness does not take."""
    recombination: bool = True
    """Start pricing from several peaks and from known witnesses, as well as from single peaks."""
    witness_pricing: bool = True
    """Improve the witness by randomised pricing where the upper bound cannot fall."""
    attempts: bool = True
    """Restart the placement of K policies several times."""
    annealings: bool = True
    """Begin each placement from the best of several annealings."""
    boxes: bool = True
    """Run the tree of boxes beside the lifted LP's tree."""
    lifted_simplex: bool = True
    """Solve small lifted LPs by the simplex method, in place of ADMM."""
    forecast: bool = True
    """Give more work to the tree that is predicted to finish first."""
    work_estimates: bool = True
    """Share the time between the trees by estimated work, in place of equal turns."""
    deferred_proofs: bool = True
    """Put off proving the bound of a region that will stay open."""
    ratio_cuts: bool = True
    """Try splitting a region along the policies' log-likelihood ratio."""
    covariance_cuts: bool = True
    """Try splitting a region along what covaries with the difference of the divergences."""
    mixed_starts: bool = True
    """Start local searches from interior points and blends, as well as from vertices."""
    midpoint_starts: bool = True
    """Start the set cover's local searches from midpoints of known witnesses."""
    far_starts: bool = True
    """Blend vertices that a policy covers badly, in place of random vertices."""
    pair_starts: bool = True
    """Start from vertices that maximise one pair's occupancy, in place of random vertices."""
    value_iteration: bool = True
    """Find the maximum occupancies of a large MDP by value iteration."""
    gauss_seidel: bool = True
    """Sweep the states in order of their distance from the goals."""
    inner_sweeps: bool = True
    """Give the states nearest to the goals extra early sweeps."""
    single_precision: bool = True
    """Run the first sweeps in single precision."""
    neighbour_blocks: bool = True
    """Solve for neighbouring goal states together."""
    uniform_guess: bool = True
    """Start policy iteration for the maximum occupancies from the uniform policy's values."""
    layered_centre: bool = True
    """Find a centre under a horizon by backward and forward passes, in place of Newton's method."""
    sparse_projection: bool = True
    """Project ADMM's iterate through the sparse equations, in place of a dense basis."""
    merged_duplicates: bool = True
    """Merge duplicate actions in the lifted LP of one policy."""
    cliques: bool = True
    """Bound K from below by a clique of witnesses of which no two can share a policy."""
    cluster_candidates: bool = True
    """Add the centres of k-means clusters to the set cover's candidates."""
    blend_candidates: bool = True
    """Add several blends for each uncovered target to the candidates, in place of one."""
    neighbour_candidates: bool = True
    """Add the centre of each listed target and its nearest neighbours to the candidates."""
    rough_factors: bool = True
    """Try rough incomplete factorisations as preconditioners before finer ones."""
    front_probes: bool = True
    """Probe the elimination front at several places, in place of halfway only."""


active = Heuristics()


@contextmanager
def without(*names: str) -> Iterator[None]:
    """Switch the named heuristics off for the duration."""
    global active
    before = active
    active = replace(active, **dict.fromkeys(names, False))
    try:
        yield
    finally:
        active = before
