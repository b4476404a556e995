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
    lifted_columns: bool = True
    pricing: bool = True
    witness_pricing: bool = True
    attempts: bool = True
    boxes: bool = True
    lifted_simplex: bool = True
    forecast: bool = True
    work_estimates: bool = True
    deferred_proofs: bool = True
    ratio_cuts: bool = True
    covariance_cuts: bool = True
    mixed_starts: bool = True
    midpoint_starts: bool = True
    pair_starts: bool = True
    value_iteration: bool = True
    gauss_seidel: bool = True
    inner_sweeps: bool = True
    single_precision: bool = True
    neighbour_blocks: bool = True
    uniform_guess: bool = True
    sparse_projection: bool = True
    merged_duplicates: bool = True
    cliques: bool = True
    cluster_candidates: bool = True
    blend_candidates: bool = True
    neighbour_candidates: bool = True
    rough_factors: bool = True
    front_probes: bool = True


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
