import numpy as np
import pytest

from psc_opt.errors import InputError
from psc_opt.models import off_policy
from psc_opt.solvers import solve
from tests.processes import all_vertices, bandit, random_cmp


@pytest.mark.parametrize("sigma", [1.1, 1.5, 1.9])
def test_on_two_arms_the_optimum_has_divergence_sigma(sigma):
    value = solve(off_policy(bandit(2), "uniform", [1, 0], sigma)).value
    assert value == pytest.approx(10 * (1 + np.sqrt(sigma - 1)) / 2, rel=1e-6)


@pytest.mark.parametrize("seed", range(3))
def test_with_a_large_sigma_the_optimum_is_the_best_deterministic_policy(seed):
    cmp = random_cmp(seed)
    reward = np.random.default_rng(seed).normal(size=cmp.n_pairs)
    best = (all_vertices(cmp) @ reward).max() / (1 - cmp.gamma)
    assert solve(off_policy(cmp, "uniform", reward, 1e4)).value == pytest.approx(best, rel=1e-6)


@pytest.mark.parametrize(("rewards", "sigma"), [([1], 2), ([1, np.nan], 2), ([1, 0], 0.5)])
def test_wrong_rewards_or_sigma_are_refused(rewards, sigma):
    with pytest.raises(InputError):
        off_policy(bandit(2), "uniform", rewards, sigma)
