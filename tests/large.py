"""Run the algorithms for large MDPs on small ones, whose answers can be enumerated."""

from contextlib import contextmanager

import pytest

import psc_opt as psc
from psc_opt.branching import lifted_tree
from psc_opt.certificates import max_occupancy
from psc_opt.local import planners, pricing
from psc_opt.mdp.linalg import envelope
from psc_opt.methods.single import best, policy
from psc_opt.relaxations import tiled_admm

ENDINGS = {
    "discount": lambda: psc.load("river-swim", gamma=0.8),
    "terminal": lambda: psc.load("river-swim", gamma=0.9, terminal=[0, 5], start=2),
    "horizon": lambda: psc.load("river-swim", horizon=3),
}


@contextmanager
def as_if_large():
    """Every MDP counts as large, and is cut into several tiles and bands."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(best, "MAX_SPLIT_PAIRS", 0)
        patch.setattr(lifted_tree, "MAX_SPLIT_PAIRS", 0)
        patch.setattr(planners, "SWEEP_FROM_STATES", 0)
        patch.setattr(max_occupancy, "MAX_STORED_STATES", 0)
        patch.setattr(pricing, "_BLOCK", 8)
        patch.setattr(tiled_admm, "_TILE", 7)
        patch.setattr(envelope, "_BAND", 3)
        patch.setattr(policy, "_WIDE", 1e9)
        patch.setattr(policy, "ROUGH", 0.01)
        yield
