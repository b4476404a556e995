import numpy as np

from psc_opt.local.witnesses import WitnessPool

UNIFORM = np.array([[0.5, 0.5]])


def points(*firsts):
    return np.array([[first, 1 - first] for first in firsts])


def test_the_worst_covered_come_first_and_one_policy_is_enough_to_cover():
    pool = WitnessPool(points(0.5, 1, 0.25))
    assert pool.worst(UNIFORM, 2).tolist() == points(1, 0.25).tolist()
    assert pool.value(UNIFORM) == 2
    assert pool.value(points(0.5, 0.8)) == 1.25


def test_a_full_pool_forgets_the_oldest():
    pool = WitnessPool(points(0, 0.25), capacity=3)
    pool.add(points(0.5, 1))
    assert pool.occupancies.tolist() == points(0.25, 0.5, 1).tolist()


def test_thinning_keeps_the_worst_of_near_repeats():
    pool = WitnessPool(points(0.8, 0.5, 0.801, 0.3))
    pool.thin(UNIFORM, 2)
    assert pool.occupancies.tolist() == points(0.801, 0.3).tolist()
