"""A log is simulated in plain Python, written as each library writes it, and read back."""

from collections import defaultdict

import gymnasium
import numpy as np
import pandas as pd
import pytest
from gymnasium.vector import AutoresetMode

import psc_opt as psc
from psc_opt import rl

pytestmark = pytest.mark.filterwarnings("ignore::psc_opt.InputWarning")
STATES, ACTIONS, LIMIT, STEPS = 3, 2, 5, 2_000
GOLDEN_RATIO = (1 + 5**0.5) / 2
FINAL = STATES
ENDINGS = {
    "never": {"gamma": 0.8},
    "terminal state": {"gamma": 0.8},
    "undiscounted": {"gamma": 1},
    "horizon": {"horizon": LIMIT},
    "horizon and terminal state": {"horizon": LIMIT},
}


class World:
    """A random MDP with a time limit. Under a horizon its last step pays a bonus.

    Its draws follow golden-ratio sequences, whose frequencies converge like 1/n and not like
    1/sqrt(n). So a short log pins the MDP down more tightly than a long random one would.
    """

    def __init__(self, ending, seed):
        self.rng, self.options = np.random.default_rng(seed), ENDINGS[ending]
        self.moves = self.rng.dirichlet(np.full(STATES + 1, 2), (STATES, ACTIONS))
        self.moves[..., FINAL] *= ending not in ("never", "horizon")
        self.moves /= self.moves.sum(axis=2, keepdims=True)
        self.rewards = self.rng.uniform(1, 2, (STATES, ACTIONS))
        self.bonus = self.rng.uniform(1, 2, STATES) * ("horizon" in self.options)
        self.start = self.rng.dirichlet(np.full(STATES, 2))
        self.target = self.rng.dirichlet(np.ones(ACTIONS), STATES)
        self.phases = defaultdict(self.rng.random)
        self.episodes = []
        n_steps = 0
        while n_steps < STEPS:
            self.episodes.append(list(self.play()))
            n_steps += len(self.episodes[-1])

    def draw(self, probabilities, sequence):
        self.phases[sequence] = (self.phases[sequence] + GOLDEN_RATIO) % 1
        return int(probabilities.cumsum().searchsorted(self.phases[sequence]))

    def play(self):
        state = self.draw(self.start, "start")
        for t in range(LIMIT):
            action = self.rng.integers(ACTIONS)
            after = self.draw(self.moves[state, action], (state, action, t))
            reward = self.rewards[state, action] + self.bonus[state] * (t == LIMIT - 1)
            yield state, action, reward, after, after == FINAL, t == LIMIT - 1
            if after == FINAL:
                return
            state = after

    def true_return(self):
        values, gamma = np.zeros(STATES), self.options.get("gamma", 1)
        for sweep in range(self.options.get("horizon", 2000)):
            ahead = self.rewards + gamma * self.moves[..., :FINAL] @ values
            values = (self.target * ahead).sum(axis=1) + self.bonus * (sweep == 0)
        return self.start @ values


def gymnasium_flags(episodes):
    rows = [(s, a, r, ended, cut) for steps in episodes for s, a, r, _, ended, cut in steps]
    return pd.DataFrame(rows, columns=["obs", "action", "reward", "terminated", "truncated"]), {}


def shuffled_with_own_headings(episodes):
    days = pd.date_range("2026-01-30", periods=LIMIT, freq="2D").strftime("%Y-%m-%d").tolist()
    rows = [
        (f"p{number}", days[t], s, a, -r, ended)
        for number, steps in enumerate(episodes)
        for t, (s, a, r, _, ended, _) in enumerate(steps)
    ]
    roles = "episode", "step", "state", "action", "cost", "terminated"
    headings = "Patient", "Visit", "Stage", "Drug", "Bill", "Discharged"
    table = pd.DataFrame(rows, columns=headings).sample(frac=1, random_state=0)
    return table, {"columns": dict(zip(roles, headings, strict=True))}


def rlds(episodes):
    rows = []
    for steps in episodes:
        rows += [(s, a, r, t == 0, False, False) for t, (s, a, r, *_) in enumerate(steps)]
        rows.append((steps[-1][3], 0, 99, False, True, steps[-1][4]))
    columns = ["observation", "action", "reward", "is_first", "is_last", "is_terminal"]
    return pd.DataFrame(rows, columns=columns), {}


def scope_rl(episodes):
    rows = []
    for steps in episodes:
        block = [(s, a, r, ended) for s, a, r, _, ended, _ in steps]
        block += [(FINAL, 1, 7, True)] * (LIMIT - len(steps))
        rows += [
            (*row[:3], row[3] or t == LIMIT - 1, t == LIMIT - 1) for t, row in enumerate(block)
        ]
    columns = ["state", "action", "reward", "done", "terminal"]
    return pd.DataFrame(rows, columns=columns).astype(float), {"convention": "scope-rl"}


def autoreset(episodes, mode):
    streams = [[], [], []]
    for number, steps in enumerate(episodes):
        rows = streams[number % 3]
        if rows and mode == "next-step":
            rows.append([rows[-1][3], 0, 0, steps[0][0], False, False])
        elif rows:
            rows[-1][3] = steps[0][0]
        rows += map(list, steps)
    rows = [(env, *row) for turn in zip(*streams, strict=False) for env, row in enumerate(turn)]
    columns = ["env", "obs", "action", "reward", "next_obs", "terminated", "truncated"]
    return pd.DataFrame(rows, columns=columns), {"convention": mode}


def padded(episodes):
    rows = []
    for number, steps in enumerate(episodes):
        block = [(s, a, r, ended) for s, a, r, _, ended, _ in steps]
        block += [(FINAL, 0, 0, True)] * (LIMIT - len(steps))
        rows += [(number, t, *row) for t, row in enumerate(block)]
    return pd.DataFrame(rows, columns=["episode", "t", "s", "a", "r", "terminated"]), {}


WRITERS = {
    "flags": gymnasium_flags,
    "own headings": shuffled_with_own_headings,
    "rlds": rlds,
    "scope-rl": scope_rl,
    "next-step": lambda episodes: autoreset(episodes, "next-step"),
    "same-step": lambda episodes: autoreset(episodes, "same-step"),
    "padded": padded,
}


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("ending", ENDINGS)
def test_each_convention_gives_the_mdp_and_its_return_again(ending, seed, tmp_path):
    world = World(ending, [seed, len(ending)])
    truth = pytest.approx(world.true_return(), rel=0.03)
    for number, (name, write) in enumerate(WRITERS.items()):
        table, reading = write(world.episodes)
        source = tmp_path / ("log.parquet" if (number + seed) % 2 else "log.csv")
        (table.to_parquet if source.suffix == ".parquet" else table.to_csv)(source)
        cmp = psc.load(source, **world.options, **reading)
        pairs = STATES * ACTIONS
        assert {*cmp.base_states} == {"0", "1", "2"}, name
        moves = cmp.base.transitions.toarray()[:pairs, :STATES]
        assert moves == pytest.approx(world.moves.reshape(pairs, -1)[:, :STATES], abs=0.04), name
        assert cmp.start[:STATES] == pytest.approx(world.start, abs=0.02), name
        assert rl.expected_return(cmp, world.target) == truth, name
        log = rl.read_log(cmp, None, source, **reading)
        assert rl.evaluate(log, world.target, estimator="counts").estimate == truth, name
        log.save(tmp_path / "saved.csv")
        saved = psc.load(tmp_path / "saved.csv", **world.options)
        assert saved.fingerprint == cmp.fingerprint, name


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
def test_a_log_of_real_vector_environments_has_only_the_lake_s_moves(mode):
    options = {"vector_kwargs": {"autoreset_mode": mode}, "max_episode_steps": 8}
    envs = gymnasium.make_vec("FrozenLake-v1", 4, "sync", **options)
    (obs, _), rng, rows = envs.reset(seed=0), np.random.default_rng(0), []
    for _ in range(500):
        actions = rng.integers(4, size=4)
        after, *outcome, _ = envs.step(actions)
        rows += zip(range(4), obs, actions, after, *outcome, strict=True)
        obs = after
    columns = ["env", "obs", "action", "next_obs", "reward", "terminated", "truncated"]
    table, lake = pd.DataFrame(rows, columns=columns), psc.load("gym:FrozenLake-v1")
    convention = "next-step" if mode is AutoresetMode.NEXT_STEP else "same-step"
    for steps in table, table.drop(columns="next_obs"):
        assert rl.read_log(lake, "uniform", steps, convention=convention).cmp is lake
        cmp = psc.load(steps, gamma=0.95, convention=convention)
        assert (cmp.states[0], cmp.start[0]) == ("0", 1)
        assert {*cmp.states} <= {*lake.states}
    if mode is AutoresetMode.NEXT_STEP:
        for steps in table, table.drop(columns="next_obs"):
            with pytest.raises(psc.InputError, match="convention='next-step'"):
                psc.load(steps, gamma=0.95)
