"""The comparisons of the paper's methods."""

import numpy as np
import pytest

import psc_opt as psc
from psc_opt import bench

RIVER = psc.load("river-swim")


def test_the_follower_stands_beside_the_global_solve_at_each_epoch():
    found = bench.followers(RIVER, seeds=[0, 1], epochs=5)
    follower, solved = (found[found.contestant == name] for name in ("gradient", "certify"))
    assert follower.epoch.tolist() == solved.epoch.tolist() == [*range(6)] * 2
    assert (follower.value.to_numpy() <= solved.bound.to_numpy()).all()
    assert np.all(np.diff(solved.value[:6]) < 0)
    lazy = bench.followers(RIVER, seeds=[0], epochs=2, follower=lambda *_: "uniform")
    assert bench.table(lazy).most.max() < 0.05 < 0.9 < bench.table(found).least.min()


@pytest.mark.slow
def test_set_cover_and_psca_get_the_same_task():
    found = bench.compression(psc.load("random:1:2"), sigmas=[3, 1.5], seeds=[0], limit=20)
    assert found.contestant.tolist() == ["set-cover", "psca"] * 2
    assert found["size"].tolist() == [1, 1, 2, 2]  # Z is 2 for one policy, and 4/3 for two.
    assert found.needs_search.tolist() == [False, False, True, True]
    assert (found.value <= found.bound).all()
    assert (found.bound <= found.sigma).all()
    assert bench.table(found).solved.tolist() == ["1 of 1"] * 4
