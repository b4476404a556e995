import itertools

import numpy as np
import pytest

from psc_opt._util.budget import Budget
from psc_opt.errors import InputError
from psc_opt.mdp.labelled.policies import divergence
from psc_opt.mdp.occupancy import random_policies
from psc_opt.methods.set_cover.finite import cover_list, smallest_cover
from tests.processes import bandit, random_cmp


@pytest.mark.parametrize("seed", range(4))
def test_no_smaller_subset_covers_the_list(seed):
    cmp = random_cmp(seed)
    policies = random_policies(cmp, 9, np.random.default_rng(seed))
    table = np.array([[divergence(cmp, a, b) for b in policies] for a in policies])
    cover = cover_list(cmp, policies, 1.5)
    assert cover.is_smallest
    assert cover.worst_divergence == pytest.approx(table[:, cover.indices].min(axis=1).max())
    assert cover.worst_divergence <= 1.5
    for subset in itertools.combinations(range(9), len(cover.policies) - 1):
        assert table[:, subset].min(axis=1, initial=np.inf).max() > 1.5
    assert cover.relaxation - 1e-9 <= len(cover.indices) <= cover.greedy
    assert "listed targets only" in repr(cover)


def test_a_triangle_relaxes_to_one_and_a_half():
    cover = smallest_cover(~np.eye(3, dtype=bool), Budget())
    assert (len(cover.indices), cover.relaxation) == (2, pytest.approx(1.5))


def test_greed_is_misled_and_is_what_a_spent_budget_leaves():
    columns = [[1, 1, 0, 1, 1, 0], [1, 1, 1, 0, 0, 0], [0, 0, 0, 1, 1, 1]]
    covers = np.array(columns, dtype=bool).T
    cover = smallest_cover(covers, Budget())
    assert (cover.indices, cover.greedy) == ([1, 2], 3)
    hurried = smallest_cover(covers, Budget(0))
    assert (hurried.indices, hurried.is_smallest, hurried.relaxation) == ([0, 1, 2], False, None)


def test_targets_that_no_policy_covers_are_named():
    targets = [[0.5, 0.5], [1, 0], [0.6, 0.4], [0, 1]]
    with pytest.raises(InputError, match=r"target 1 \(nearest at 2\), 3 \(nearest at 2\)"):
        cover_list(bandit(2), "uniform", 1.5, targets=targets)


def test_deterministic_policies_cover_only_themselves():
    assert cover_list(bandit(3), [*np.eye(3), [1, 0, 0]], 100).greedy == 3


@pytest.mark.parametrize("sigma", [1, float("nan"), "2"])
def test_a_bad_sigma_is_refused(sigma):
    with pytest.raises(InputError, match="sigma must be"):
        cover_list(bandit(2), "uniform", sigma)
