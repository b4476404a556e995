"""The lower confidence bound by betting."""

import numpy as np
import pytest

from psc_opt.rl.intervals.betting import mean_at_least


@pytest.mark.parametrize(
    "draw",
    [
        lambda rng, size: rng.random(size) < 0.02,
        lambda rng, size: rng.exponential(size=size),
        lambda rng, size: 1 + 1e-3 * rng.choice([-1, 1], size),
        lambda rng, size: rng.random(size) < 0.999,
    ],
)
def test_a_betting_bound_fails_no_more_often_than_it_may_at_any_time(draw):
    rng = np.random.default_rng(0)
    truth, samples = draw(rng, 4_000_000).mean(), draw(rng, (400, 1000)).astype(float)
    n = np.arange(1, 1001)
    means = samples.cumsum(axis=1) / n
    bounds = mean_at_least(n, means, np.maximum((samples**2).cumsum(axis=1) / n - means**2, 0), 0.3)
    assert (bounds > truth).any(axis=1).mean() < 0.3
    assert np.median(bounds[:, -1]) > truth - 4 * samples.std() / np.sqrt(1000) - 0.01 * truth


def test_a_betting_bound_is_where_the_gambler_s_wealth_is_high_enough():
    sample = np.random.default_rng(0).gamma(2, size=300)
    bound = mean_at_least(300, sample.mean(), sample.var(), 0.05)
    stakes = np.linspace(0.01, 0.9, 90)[:, None]
    wealth = np.log1p(stakes * (sample / bound - 1)).sum(axis=1).max()
    assert np.log(12 / 0.05) <= wealth < 2 * np.log(12 / 0.05)
