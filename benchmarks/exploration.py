"""How good a logging policy each way of exploring a simulator leads to.

All three ways take the same rounds, cut episodes off alike, and end with the same `compress`.
"""

import time
from bisect import bisect
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

import psc_opt as psc
from benchmarks import dense
from benchmarks.cases import Answer, Case, Contestant, Outcome, Row
from psc_opt._util.budget import Budget
from psc_opt._util.types import BoolArray, FloatArray
from psc_opt.data.dataset import Dataset
from psc_opt.exploration.optimism import optimistic_policy, planning_discount
from psc_opt.exploration.recording import Recording
from psc_opt.exploration.rounds import Planner, Rounds
from psc_opt.exploration.simulator import Simulator, actions_of

STEPS = {
    "random:10:3": (300, 1_000, 3_000),
    "river-swim:12": (1_000, 3_000, 10_000),
    "gym:CliffWalking-v1": (1_000, 3_000, 10_000),
    "gridworld:10": (3_000, 10_000, 30_000),
    "gym:FrozenLake8x8-v1": (10_000, 30_000, 100_000),
}
_SEEDS = 10
_SECONDS = 10
"""The time limit of each run, and of the design from the known MDP."""
_GAP = 0.02
_CERTIFY_SECONDS = 2
_RANDOM_ACTIONS = 0.1
"""The count bonus's policy is greedy but for this share, without which a round may be wasted."""


def _n_actions(cmp: psc.CMP) -> int:
    """Without the action of a terminal state, which `cmp.actions` also lists."""
    return int(cmp.pair_action.max()) + 1


class Hidden:
    """An MDP of which only `reset` and `step` can be seen. Gymnasium's own code runs its MDPs."""

    def __init__(self, cmp: psc.CMP) -> None:
        import gymnasium

        is_gym = cmp.name.startswith("gym:")
        env = gymnasium.make(cmp.name.removeprefix("gym:")) if is_gym else _Sampler(cmp)
        self.action_space = gymnasium.spaces.Discrete(_n_actions(cmp))
        self.reset, self.step = env.reset, env.step


class _Sampler:
    """Draws the moves of an MDP that never ends, and has every action in every state."""

    def __init__(self, cmp: psc.CMP) -> None:
        shape = cmp.n_states, _n_actions(cmp), cmp.n_states
        self._moves = cmp.transitions.toarray().reshape(shape).cumsum(axis=2)[..., :-1].tolist()
        self._start = cmp.start.cumsum()[:-1].tolist()

    def reset(self, seed: int | None = None) -> tuple[int, Row]:
        if seed is not None:
            self._rng = np.random.default_rng(seed)
        self._state = bisect(self._start, self._rng.random())
        return self._state, {}

    def step(self, action: int) -> tuple[int, float, bool, bool, Row]:
        self._state = bisect(self._moves[self._state][action], self._rng.random())
        return self._state, 0.0, False, False, {}


def _uniform(dataset: Dataset, allowed: BoolArray, budget: Budget, *, gamma: float) -> FloatArray:
    return 1.0 * allowed


def _count_bonus(
    dataset: Dataset, allowed: BoolArray, budget: Budget, *, gamma: float
) -> FloatArray:
    """The optimal policy of the estimate, for the reward 1 / (1 + N) at a pair tried N times."""
    greedy = optimistic_policy(dataset, allowed, gamma, dense.optimal_policy)
    return (1 - _RANDOM_ACTIONS) * greedy + _RANDOM_ACTIONS / allowed.shape[1]


def _by_planner(
    planner: Callable[..., FloatArray], env: Any, steps: int, gamma: float, seed: int
) -> psc.Result:
    recording = Recording(actions_of(env), None, None)
    simulator = Simulator(env, recording, gamma=gamma, state=None, seed=seed)
    bound: Planner = partial(planner, gamma=planning_discount(gamma, None))
    Rounds(simulator, bound, seconds=_SECONDS, threads=1).run(steps)
    source = recording.as_source("simulator")
    estimate = psc.load(source, gamma=gamma, untried="pool")
    return psc.compress(estimate, k=1, time_limit=_SECONDS, seed=seed, threads=1)


def _by_explore(env: Any, steps: int, gamma: float, seed: int) -> psc.Result:
    options: Row = {"time_limit": _SECONDS, "threads": 1, "progress": False}
    return psc.explore(env, steps, gamma=gamma, seed=seed, **options).result


def _true_z(cmp: psc.CMP, policy: psc.Policy) -> psc.Result:
    """Bracket the Z of an explored policy, which acts at random in the states that it lacks."""
    rows = np.full((cmp.n_states, _n_actions(cmp)), 1 / _n_actions(cmp))
    for number, state in enumerate(cmp.states):
        if state in policy:
            rows[number] = [policy[state][str(action)] for action in range(_n_actions(cmp))]
    vector = rows[cmp.pair_state, cmp.pair_action]
    return psc.certify(cmp, [vector], gap=_GAP, time_limit=_CERTIFY_SECONDS, threads=1)


def _step_seconds(cmp: psc.CMP, steps: int) -> float:
    """The time of the simulator alone, for so many random steps."""
    env, rng = Hidden(cmp), np.random.default_rng(0)
    env.reset(seed=0)
    began = time.perf_counter()
    for action in rng.integers(_n_actions(cmp), size=steps).tolist():
        if any(env.step(action)[2:4]):
            env.reset()
    return time.perf_counter() - began


def measure(cmp: psc.CMP, case: Case, explorer: Callable[..., psc.Result]) -> Answer:
    """The case's `k` is the number of steps. Each Z is a witness's, with its proven bound."""
    steps, budget = case.k or 0, Budget(0.8 * case.limit)
    known = psc.compress(cmp, k=1, time_limit=_SECONDS, threads=1)
    runs: list[Row] = []
    for seed in range(_SEEDS):
        if runs and budget.spent:
            break
        began = time.perf_counter()
        result = explorer(Hidden(cmp), steps, cmp.gamma, seed)
        gathering = time.perf_counter() - began - result.seconds
        true = _true_z(cmp, result.policies[0])
        spread = (result.estimate or {}).get("z_resampled") or {}
        runs.append(
            {"z": true.z_lower, "z_upper": true.z_upper, "gathering_seconds": gathering}
            | {"low": spread.get("low"), "high": spread.get("high")}
        )
    figures = {"known": known.z_lower, "step_seconds": _step_seconds(cmp, steps), "runs": runs}
    return Answer(Outcome.SOLVED if len(runs) == _SEEDS else Outcome.TIME_OUT, accuracy=figures)


_EXPLORERS: dict[str, Callable[..., psc.Result]] = {
    "explore": _by_explore,
    "count bonus": partial(_by_planner, _count_bonus),
    "uniform": partial(_by_planner, _uniform),
}
EXPLORERS = [
    Contestant(name, partial(measure, explorer=explorer), ("gymnasium", "psc_opt.api.exploration"))
    for name, explorer in _EXPLORERS.items()
]
