"""A return constraint on logging policies in an estimated MDP holds in the real MDP."""

from functools import cache

import numpy as np
import pandas as pd
import pytest

import psc_opt as psc
from benchmarks.claims import floor_kept
from benchmarks.worlds import frame_of
from psc_opt import rl
from tests.rl.cases import LEVELS, SHOP, dense_return

pytestmark = pytest.mark.filterwarnings("ignore::psc_opt.InputWarning")


@pytest.fixture(autouse=True)
def _without_resampling(monkeypatch):
    """The bootstrap of Z comes after the policies are chosen, and takes most of a run's time."""
    monkeypatch.setattr("psc_opt.api.reporting.z_resampled", lambda *_, **__: None)


def estimated(cmp, policies, seed=0, episodes=300):
    old = rl.sample_episodes(cmp, policies, episodes=episodes, steps=60, seed=seed)
    return psc.load(frame_of(old), gamma=cmp.gamma, untried="pool")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("form", "least", "most"), [("relative", 9, 10), ("absolute", 8, 10), ("on the estimate", 0, 2)]
)
def test_the_manual_s_minimum_return_is_kept_in_the_real_shop(form, least, most):
    assert least <= sum(floor_kept(SHOP, 0.99, form, seed)["kept"] for seed in range(10)) <= most


@cache
def random_mdp_and_its_estimate(seed):
    without_rewards = psc.load(f"random:6:3:{seed}")
    transitions = without_rewards.transitions.toarray().reshape(6, 3, 6)
    rewards = np.random.default_rng(seed).normal(size=(6, 3, 6))
    cmp = psc.CMP.from_arrays(transitions, without_rewards.start, 0.9, rewards=rewards)
    return cmp, estimated(cmp, "uniform", seed, episodes=30)


@pytest.mark.parametrize(("side", "sign"), [("at_least", 1), ("at_most", -1)])
def test_minimum_and_maximum_returns_are_kept_in_random_mdps(side, sign):
    """The targets need every pair, so the logging policy is pulled against the constraint."""
    targets = [dict.fromkeys(range(6), action) for action in range(3)]
    kept = []
    for seed in range(12):
        cmp, model = random_mdp_and_its_estimate(seed)
        value = dense_return(cmp, "uniform") + sign
        logging = psc.PolicySet(limits=[{side: value}])
        [policy] = psc.compress(model, k=1, targets=targets, logging=logging).policies
        kept.append(sign * (dense_return(cmp, policy) - value) >= 0)
    assert sum(kept) >= 11


def test_a_minimum_return_that_the_dataset_cannot_support_is_refused_with_one_that_it_can():
    model = estimated(SHOP, LEVELS, episodes=30)

    def compressed(minimum):
        logging = psc.PolicySet(limits=[{"at_least": minimum}])
        return psc.compress(model, k=1, targets=LEVELS, logging=logging)

    minimum = rl.expected_return(model, LEVELS[1])
    with pytest.raises(psc.InputError, match="the most that can be promised") as refusal:
        compressed(minimum)
    promised = float(str(refusal.value).split()[-1])
    assert 0.85 * minimum < promised < minimum
    assert "in the real process, at 95%" in compressed(promised - 0.5).logging


@pytest.mark.parametrize("extra", [{"delta": 0.1}, {"on_estimate": True}])
def test_a_level_is_refused_where_the_mdp_is_stated(extra):
    with pytest.raises(psc.InputError, match="only for logging policies in an estimated process"):
        psc.compress(SHOP, k=1, logging=psc.PolicySet(limits=[{"at_least": 150, **extra}]))


def test_a_relative_minimum_return_in_a_stated_mdp_is_exact():
    logging = psc.PolicySet(limits=[{"at_least": -2, "relative_to": LEVELS[1]}])
    [policy] = psc.compress(SHOP, k=1, logging=logging, targets=LEVELS).policies
    assert dense_return(SHOP, policy) == pytest.approx(dense_return(SHOP, LEVELS[1]) - 2, abs=0.01)


def test_a_plan_on_an_estimate_bounds_the_real_cost():
    model = estimated(SHOP, "uniform", episodes=100)
    found = rl.plan(model, LEVELS, LEVELS, error=3)
    returns = [dense_return(SHOP, level) for level in LEVELS]
    real = found.episodes * (max(returns) - np.mean(returns))
    assert max(real, found.cost) < found.cost_upper < 10 * real


def rare_losses(rng):
    """The second action fails more often, but its ten steps may not show that."""
    action = np.repeat([0, 1], [1000, 10])
    reward = 1.0 * (rng.random(1010) < np.where(action, 0.85, 0.95))
    return pd.DataFrame({"state": 0, "action": action, "reward": reward}), {"horizon": 1}, 0.1


def store_effects(rng):
    """Each store has its own level of sales, and four of them take the second action."""
    store, level = np.arange(20).repeat(50), rng.normal(size=20)
    action = 1 * (store >= 16)
    reward = level[store] + rng.normal(0, 0.3, 1000) - 0.3 * action
    steps = pd.DataFrame({"episode": store, "state": 0, "action": action, "reward": reward})
    return steps, {"gamma": 0.9}, 3


@pytest.mark.slow
@pytest.mark.parametrize("world", [rare_losses, store_effects])
def test_a_minimum_return_allows_for_what_a_few_steps_or_stores_hide(world):
    broken = 0
    for seed in range(40):
        steps, options, loss = world(np.random.default_rng(seed))
        logging = psc.PolicySet(limits=[{"at_least": -loss / 5, "relative_to": {0: 0}}])
        [policy] = psc.compress(
            psc.load(steps, **options), k=1, targets=[{0: 0}, {0: 1}], logging=logging
        ).policies
        broken += next(iter(policy.values()))["1"] > 1 / 5
    assert broken <= 4
