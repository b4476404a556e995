import gymnasium as gym
import numpy as np
import pytest
from gymnasium import wrappers

from psc_opt.errors import InputError
from psc_opt.io import load

pytestmark = pytest.mark.filterwarnings("error")


def lake():
    return gym.make("FrozenLake-v1")


@pytest.mark.parametrize(
    ("name", "pairs"), [("FrozenLake-v1", 45), ("CliffWalking-v1", 149), ("Taxi-v4", 2401)]
)
def test_the_paper_s_reading_has_one_last_absorbing_state(name, pairs):
    assert load(f"gym:{name}").n_pairs == pairs - 1
    cmp = load(f"gym:{name}", episodic=False)
    assert (cmp.name, cmp.n_pairs, cmp.gamma) == (f"gym:{name}", pairs, 0.95)
    assert cmp.pairs[-1] == ("terminal", "stay")
    assert (cmp.first_pair[-1], cmp.transitions[-1, -1], cmp.rewards[-1]) == (pairs - 1, 1, 0)


def test_the_mdp_matches_the_steps_of_the_environment():
    env, cmp = lake().unwrapped, load(lake(), episodic=False)
    env.reset(seed=0)
    counts, rewards = np.zeros(cmp.n_states), []
    for _ in range(4000):
        env.s = 14
        state, reward, terminated, *_ = env.step(1)
        counts[cmp.states.index("terminal" if terminated else str(state))] += 1
        rewards.append(reward)
    pair = cmp.pairs.index(("14", "1"))
    assert cmp.transitions.toarray()[pair] == pytest.approx(counts / 4000, abs=0.03)
    assert cmp.rewards[pair] == pytest.approx(np.mean(rewards), abs=0.03)


def test_wrappers_that_watch_or_change_rewards_are_followed():
    env = wrappers.RecordEpisodeStatistics(wrappers.TransformReward(lake(), lambda r: r + 1))
    cmp, plain = load(wrappers.TransformReward(env, lambda r: 3 * r)), load("gym:FrozenLake-v1")
    assert cmp.fingerprint == plain.fingerprint
    assert cmp.rewards == pytest.approx(3 * (plain.rewards + 1))


def test_a_wrapper_with_a_step_of_its_own_is_refused():
    class Windy(gym.Wrapper):
        def step(self, action):
            return super().step(3 - action)

    with pytest.raises(InputError, match=r"Windy has its own step.*env\.unwrapped"):
        load(Windy(lake()))


class Paying(gym.RewardWrapper):
    def __init__(self, env, pay):
        super().__init__(env)
        self.pay, self.rng = pay, np.random.default_rng(0)

    def reward(self, reward):
        return self.pay(self, reward)


class Fading(gym.RewardWrapper):
    scale = 1

    def reward(self, reward):
        self.scale *= 0.99
        return self.scale * reward


@pytest.mark.parametrize("started", [False, True])
@pytest.mark.parametrize(
    "wrap",
    [
        lambda env: Paying(env, lambda self, r: r + self.unwrapped.s),
        lambda env: Paying(env, lambda self, r: r + (self.unwrapped.s == 14)),
        lambda env: Paying(env, lambda self, r: r + getattr(self.unwrapped, "s", 0)),
        lambda env: Paying(env, lambda self, r: r - self.get_wrapper_attr("_elapsed_steps")),
        lambda env: Paying(env, lambda self, r: r + self.rng.normal()),
        lambda env: wrappers.TransformReward(env, lambda r: r + (env.unwrapped.s in {5, 7})),
        lambda env: wrappers.TransformReward(env, lambda r: r + np.random.default_rng().normal()),
        Fading,
    ],
)
def test_a_reward_wrapper_that_needs_the_state_is_refused(wrap, started):
    env = wrap(lake())
    if started:
        env.reset(seed=0)
    before = dict(vars(env.unwrapped))
    with pytest.raises(InputError, match=r"needs more than a reward.*env\.unwrapped"):
        load(wrappers.TransformReward(env, lambda r: 2 * r))
    assert vars(env.unwrapped).keys() == before.keys()
    assert all(getattr(env.unwrapped, name) is value for name, value in before.items())


def test_a_reward_wrapper_may_read_settings():
    env = Paying(wrappers.ClipReward(lake(), 0, 0.5), lambda self, r: r * self.factor)
    env.factor = 4
    assert load(env).rewards == pytest.approx(2 * load(lake()).rewards)


def test_a_start_is_over_the_states_of_the_environment():
    assert load(lake(), start="uniform", episodic=False).start == pytest.approx([1 / 16] * 16 + [0])
    assert load(lake(), start="uniform").live_share == 11 / 16
    assert load(lake(), start=np.eye(16)[4]).fingerprint == load(lake(), start=4).fingerprint


def without_end_flags():
    env = lake()
    env.unwrapped.P[0][0] = [(1.0, 0, 0.0)]
    return env


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (lambda: wrappers.FlattenObservation(lake()), "FlattenObservation changes"),
        (lambda: wrappers.FrameStackObservation(lake(), 2), "FrameStackObservation changes"),
        (lambda: wrappers.StickyAction(lake(), 0.5), "StickyAction changes"),
        (lambda: gym.make("Taxi-v4", fickle_passenger=True), "fickle_passenger"),
        (lambda: gym.make_vec("FrozenLake-v1", 2), "no transition table"),
        (lambda: "gym:Blackjack-v1", "no transition table"),
        (lambda: "gym:Nowhere-v0", "cannot make 'Nowhere-v0'"),
        (without_end_flags, "must list"),
    ],
)
def test_an_environment_that_its_table_does_not_describe_is_refused(source, cause):
    with pytest.raises(InputError, match=cause):
        load(source())
