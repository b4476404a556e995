"""`explore` calls an environment as Gymnasium's documentation asks."""

import time

import gymnasium
import numpy as np
import pytest

import psc_opt as psc
from psc_opt.exploration import rounds, states
from tests.exploration.environments import Chain, explore, random_moves, ring


@pytest.mark.parametrize("steps", [1, 99, 1234])
def test_the_log_holds_exactly_the_steps_that_were_asked_for(steps):
    env = Chain(random_moves(), rewards=np.arange(8).reshape(4, 2), ends=[3], limit=5, first=-1)
    found = explore(env, steps)
    assert found.error is None
    assert list(zip(found.log.state, found.log.action + 1, strict=True)) == env.taken
    assert len(env.taken) == steps
    assert list(found.log.reward) == [2 * state + action for state, action in env.taken]
    assert found.log.episode.nunique() == len(env.seeds)
    assert list(found.log.terminated) == list(found.log.next_state == 3)


def test_only_the_first_reset_is_seeded_and_a_seed_repeats():
    env = Chain(random_moves())
    first, again, other = (explore(env, 400, seed=seed).log for seed in (7, 7, 8))
    assert [seed for seed in env.seeds if seed is not None] == [7, 7, 8]
    assert len(env.seeds) > 3
    assert first.equals(again)
    assert not first.equals(other)


def test_a_time_limit_cuts_an_episode_off_and_does_not_end_it():
    found = explore(Chain(ring(2), limit=3), 300, gamma=0.9)
    assert found.log.truncated[found.log.step == 2].all()
    assert found.cmp.transitions.toarray() == pytest.approx(ring(2).reshape(4, 2))


def test_episodes_stop_at_the_horizon():
    found = explore(Chain(ring(9)), 300, horizon=3)
    assert set(found.log.groupby("episode").size()) == {3}
    assert (found.cmp.horizon, found.cmp.gamma) == (3, 1)


def test_episodes_last_twice_the_effective_horizon():
    log = explore(Chain(ring(2)), 20_000, gamma=0.8).log
    assert len(log) / log.episode.nunique() == pytest.approx(1 / (1 - 0.8**0.5), rel=0.06)


def test_a_masked_action_is_never_taken_and_no_policy_has_it():
    masks = np.array([[1, 1, 0], [0, 1, 1], [0, 0, 1]], dtype=np.int8)
    env = Chain(random_moves(states=3, actions=3), masks=masks)
    found = explore(env, 500)
    allowed = {(state, action) for state, action in np.argwhere(masks).tolist()}
    assert set(env.taken) == allowed == {(int(s), int(a)) for s, a in found.cmp.pairs}
    assert found.result.estimate["masked"] == 4
    assert "4 of the pairs" in str(found)


def test_the_mask_of_a_final_observation_allows_nothing_more():
    masks = np.array([[0, 1, 1], [0, 0, 0]], dtype=np.int8)
    env = Chain(random_moves(states=2, actions=3), masks=masks, ends=[1], show=lambda _: "same")
    assert list(explore(env, 200).cmp.pairs) == [("same", "1"), ("same", "2")]


def test_a_mask_that_varies_within_a_state_is_obeyed_and_reported():
    env = Chain(random_moves(states=2), masks=np.array([[1, 1], [0, 1]], dtype=np.int8))
    with pytest.warns(psc.InputWarning, match="masked only at times"):
        explore(env, 300, state=lambda _: 0)
    assert (1, 0) not in env.taken


@pytest.mark.parametrize("final", [lambda: None, time.perf_counter_ns], ids=["none", "unique"])
def test_final_observations_need_not_be_states(final, monkeypatch):
    monkeypatch.setattr(states, "MAX_EXPLORED_STATES", 5)
    found = explore(Chain(ring(2), ends=[1], show=lambda state: final() if state else 0), 300)
    assert list(found.cmp.ending) == [0, 1]


def test_an_environment_that_resets_itself_gives_the_final_observation_in_its_dict():
    class SameStep(Chain):
        def step(self, action):
            state, reward, terminated, truncated, info = super().step(action)
            if truncated:
                state, info = 0, {"final_obs": state}
            return state, reward, terminated, truncated, info

    found = explore(SameStep(ring(3), limit=4), 500)
    assert found.cmp.transitions.toarray() == pytest.approx(ring(3).reshape(6, 3))


def test_the_step_of_the_old_gym_is_refused():
    env = Chain(ring(2))
    env.step = lambda _: (0, 0.0, False, {})
    with pytest.raises(psc.InputError, match="terminated, truncated"):
        explore(env, 10)


@pytest.mark.parametrize(
    "show",
    [
        lambda s: s / 4,
        lambda s: np.int8(s - 2),
        lambda s: (s // 2, bool(s % 2), "x"),
        lambda s: np.array([[s], [-s]]),
        ["x ", " x", "", "NA"].__getitem__,
        [0.5, 2**60, 2**60 + 1, 2**64].__getitem__,
        [True, 2, 3, 4].__getitem__,
        [("a", "b"), "ab", 3, (4,)].__getitem__,
    ],
)
def test_how_states_are_shown_does_not_change_the_estimate(show, tmp_path):
    plain = explore(Chain(random_moves()), 300).cmp
    shown = explore(Chain(random_moves(), show=show), 300, save=tmp_path / "log.parquet").cmp
    assert shown.n_states == 4
    assert np.sort(shown.transitions.data) == pytest.approx(np.sort(plain.transitions.data))


def test_an_observation_that_is_changed_in_place_is_copied():
    board = np.zeros(1, dtype=int)

    def show(state):
        board[0] = state
        return board

    assert set(explore(Chain(ring(3), show=show), 200).log.state) == {(0,), (1,), (2,)}


def test_a_function_makes_states_of_other_observations():
    def leaning(observation):
        return tuple(observation[2:] > 0)

    found = explore(gymnasium.make("CartPole-v1"), 500, state=leaning)
    assert found.cmp.n_pairs == 8


def test_the_simulator_s_time_is_not_on_the_clock():
    def slowly(state):
        time.sleep(0.01)
        return state

    found = explore(Chain(ring(2), show=slowly), 150, time_limit=1)
    assert (len(found.log), found.result.stopped) == (150, "finished")


@pytest.mark.parametrize("progress", [True, False])
def test_a_long_run_shows_progress(progress, monkeypatch, capsys):
    monkeypatch.setattr(rounds, "_PROGRESS_SECONDS", 0)
    explore(Chain(ring(2)), 150, progress=progress)
    assert ("explored 150 of 150 steps" in capsys.readouterr().err) == progress


@pytest.mark.parametrize(
    "space",
    [gymnasium.spaces.Box(0, 1), gymnasium.spaces.MultiBinary(3)],
    ids=["box", "binary"],
)
def test_actions_that_are_not_discrete_are_refused(space):
    env = Chain(ring(2))
    env.action_space = space
    with pytest.raises(psc.InputError, match="Discrete"):
        explore(env, 10)
