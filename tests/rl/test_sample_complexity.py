"""The worst-case sample sizes of Theorem 6.1."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from psc_opt import rl
from psc_opt.errors import InputError
from psc_opt.rl.estimators.importance import ImportanceSampler
from tests.processes import bandit

SETTING = {"r_max": 1, "gamma": 0.9, "delta": 0.1}


def test_the_samples_needed_give_chebyshev_s_radius_and_one_fewer_does_not():
    samples, radii = rl.samples_needed(0.7, sigma=2, **SETTING), []
    for draws in samples, samples - 1:
        log = rl.sample_draws(bandit(2), "uniform", [1, 0], draws=draws)
        radii.append(ImportanceSampler(log, np.array([1.0, 0]), nearest=True).chebyshev_radius(0.1))
    assert radii[0] <= 0.7 < radii[1]


@given(st.floats(1.01, 100), st.floats(0.01, 1), st.sampled_from([None, 200]))
def test_samples_needed_and_sigma_needed_are_inverse(sigma, error, steps):
    samples = rl.samples_needed(error, sigma=sigma, steps=steps, **SETTING)
    assert sigma * (1 - 1e-9) <= rl.sigma_needed(error, samples=samples, steps=steps, **SETTING)
    assert rl.sigma_needed(error, samples=samples - 2, steps=steps, **SETTING) < sigma


def test_a_cut_off_that_no_sample_size_cures_names_the_least_length():
    least = next(steps for steps in range(999) if 10 * np.sqrt(4 * 0.9**steps) < 0.5)
    with pytest.raises(InputError, match=f"at least {least} steps"):
        rl.samples_needed(0.5, sigma=4, steps=least - 1, **SETTING)
    assert rl.samples_needed(0.5, sigma=4, steps=least, **SETTING) > 10**6


def test_a_budget_that_no_sigma_meets_names_the_error_it_can_reach():
    with pytest.raises(InputError, match=r"guarantee only 3\.162"):
        rl.sigma_needed(1, samples=100, **SETTING)
