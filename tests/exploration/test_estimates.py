"""What `explore` concludes, against the MDP that the simulator hides."""

import numpy as np
import pandas as pd
import pytest

import psc_opt as psc
from psc_opt import rl
from psc_opt.data.estimation import resampled
from psc_opt.local import resampling
from tests.exploration.environments import Chain, explore, lock, random_moves, ring
from tests.processes import enumerated_z, from_dense


def true_z(cmp, policy):
    """By enumeration. In a state that the policy lacks, it acts at random."""
    actions = len(cmp.actions)
    return enumerated_z(
        cmp, np.array([policy[s][a] if s in policy else 1 / actions for s, a in cmp.pairs])
    )


@pytest.mark.parametrize("seed", range(3))
def test_the_policy_for_a_river_is_nearly_as_good_as_with_its_table(seed):
    moves = psc.load("river-swim:8").transitions.toarray().reshape(8, 2, 8)
    river = from_dense(moves, np.eye(8)[0], 0.95)
    found = psc.explore(Chain(moves), 4000, seed=seed, threads=1)
    assert true_z(river, found.result.policies[0]) < 1.25 * psc.compress(river, k=1).z_upper


@pytest.mark.parametrize("seed", range(3))
def test_a_combination_lock_is_opened(seed):
    """Random actions would take about 4 ** 11 steps."""
    assert explore(Chain(lock(12, 4)), 5000, seed=seed).cmp.n_states == 12


def test_steps_go_to_the_pairs_that_are_little_tried():
    env = Chain(ring(2))
    log = explore(env, 800).log
    stays = log[:1].assign(action=0, next_state=0, truncated=True).loc[[0] * 2000]
    lopsided = pd.concat([stays.assign(episode=range(-2000, 0)), log], ignore_index=True)
    new = explore(env, 500, log=lopsided).log[2800:]
    assert np.mean((new.state == 0) & (new.action == 0)) < 0.1


def test_the_range_of_z_mostly_holds_the_true_z():
    held = []
    for seed in range(12):
        moves = random_moves(seed)
        result = psc.explore(Chain(moves), 400, gamma=0.9, seed=seed, threads=1).result
        spread = result.estimate["z_resampled"]
        z = true_z(from_dense(moves, np.eye(4)[0], 0.9), result.policies[0])
        held.append(spread["low"] <= z <= spread["high"] < 1.5 * z)
    assert sum(held) >= 10


def test_the_log_evaluates_a_policy_that_was_never_played():
    moves, rewards = random_moves(), np.arange(8.0).reshape(4, 2)
    found = explore(Chain(moves, rewards=rewards, ends=[3], limit=4), 5000, gamma=0.9)
    true = np.linalg.solve(np.eye(3) - 0.9 * moves[:3, 1, :3], rewards[:3, 1])[0]
    value = rl.evaluate(rl.read_log(found.cmp, None, found.log), lambda state: 1)
    assert 0.9 * true < value.empirical_lower <= true <= value.empirical_upper < 1.1 * true


@pytest.mark.filterwarnings("ignore:.*read as a log")
@pytest.mark.parametrize("options", [{"gamma": 0.9}, {"horizon": 3}])
def test_loading_the_log_gives_the_same_mdp(options):
    found = explore(Chain(random_moves(), ends=[3], show=lambda s: (s, "a")), 500, **options)
    assert psc.load(found.log, **options).fingerprint == found.cmp.fingerprint


def test_the_result_says_what_the_log_lacks():
    found = explore(Chain(ring(50)), 12)
    estimate, log = found.result.estimate, found.log
    untried = {(s, a) for s in set(log.state) for a in (0, 1)}
    untried -= set(zip(log.state, log.action, strict=True))
    assert untried
    listed = {(int(s), int(a)) for s, actions in estimate["never_tried"].items() for a in actions}
    assert listed == untried
    assert "for the estimated process only" in str(found)
    assert "never seen" in found._repr_html_()


def test_the_chance_of_a_new_state_is_near_the_true_one():
    chances = 1 / np.arange(1, 301)
    chances /= chances.sum()
    found = explore(Chain(np.broadcast_to(chances, (300, 1, 300))), 600)
    unseen = 1 - chances[found.log.next_state.unique()].sum()
    assert found.result.estimate["new_state_chance"] == pytest.approx(unseen, rel=0.3)


def test_a_resampled_mdp_s_z_is_found_though_the_policy_was_fitted_to_the_witnesses(monkeypatch):
    moves = psc.load("gridworld:8").transitions.toarray().reshape(64, 4, 64)
    estimate = explore(Chain(moves), 8000).cmp
    other = resampled(estimate, estimate.estimate, np.random.default_rng(0))
    monkeypatch.setattr(resampling, "resampled", lambda *_: other)
    monkeypatch.setattr(resampling, "_RESAMPLES", 3)
    result = psc.compress(estimate, k=1, threads=1)
    proven = psc.certify(other, [dict(result.policies[0])], gap=0.02, threads=1)
    assert result.estimate["z_resampled"]["median"] == pytest.approx(proven.z_upper, rel=0.03)


@pytest.mark.parametrize(("count", "has_range"), [(2, False), (3, True)])
def test_few_resamples_give_a_wide_range_or_none(count, has_range, monkeypatch):
    estimate = explore(Chain(random_moves()), 400).cmp
    usual = psc.compress(estimate, k=1).estimate["z_resampled"]
    monkeypatch.setattr(resampling, "_RESAMPLES", count)
    few = psc.compress(estimate, k=1).estimate["z_resampled"]
    assert bool(few) == has_range
    assert not few or few["high"] - few["low"] > usual["high"] - usual["low"]
