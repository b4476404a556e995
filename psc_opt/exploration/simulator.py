"""`Simulator`: plays policies in a Gymnasium environment, and records each step."""

import math
from bisect import bisect
from collections.abc import Callable
from numbers import Integral
from typing import Any

import numpy as np

from psc_opt._util.limits import MAX_PAIRS, check_size
from psc_opt._util.types import BoolArray, FloatArray
from psc_opt.errors import InputError
from psc_opt.exploration.optimism import exploring_discount
from psc_opt.exploration.recording import Recording, packed_step

Situation = tuple[int, bytes | None]
"""A state's number, and the bytes of the action mask that came with the state, if one did."""


class SimulatorFailure(Exception):
    """The user's code raised the exception that is this one's `__cause__`."""


def actions_of(env: Any) -> range:
    """The actions of an environment whose `action_space` is `Discrete`. Any other is refused."""
    if not all(hasattr(env, name) for name in ("reset", "step", "action_space")):
        raise InputError(
            f'env must be "gym:ID" or have reset, step and action_space, not {env!r:.60}'
        )
    space = env.action_space
    shape = getattr(space, "shape", ())  # A MultiBinary space has an `n` too, and a shape.
    if shape or not isinstance(getattr(space, "n", None), Integral):
        raise InputError(
            f"the action space must be Discrete, not {space!s:.60}: number the actions with an "
            "ActionWrapper, and give one environment and no vector of them"
        )
    check_size(space.n, MAX_PAIRS, "actions", "use fewer")
    first = int(getattr(space, "start", 0))
    return range(first, first + int(space.n))


class Simulator:
    """An environment in which episodes are cut off, so that steps follow the policy's occupancy.

    After each step an episode goes on with probability `exploring_discount(gamma)`, up to any
    horizon. Only the first `reset` is seeded, as Gymnasium asks. `state` makes a state of an
    observation.
    """

    def __init__(
        self,
        env: Any,
        recording: Recording,
        *,
        gamma: float,
        state: Callable[[Any], Any] | None,
        seed: int,
    ) -> None:
        self.recording = recording
        self._env = env
        self._goes_on = exploring_discount(gamma)
        self._state = state
        # Neither stream may repeat the other's random numbers, nor those of the earlier log.
        self._rng = np.random.default_rng([seed, len(recording), 1])
        self._seed: int | None = int(self._rng.integers(2**31)) if len(recording) else int(seed)
        self._situation: Situation | None = None
        """Where the present episode stands, or None between episodes."""
        self._time = 0
        self._allowed_by_mask: dict[bytes | None, BoolArray] = {}
        self._policy: FloatArray = np.empty((0, len(recording.actions)))
        self._thresholds: dict[Situation, list[float]] = {}

    def follow(self, policy: FloatArray) -> None:
        """From now on choose actions by these weights, shape (S, A). New states get equal ones."""
        self._policy = policy
        self._thresholds = {}

    def play(self, steps: int) -> None:
        """Take and record so many steps. An episode goes on from one call to the next."""
        record = self.recording.appender()
        there: Situation
        first_action, horizon = self.recording.actions.start, self.recording.horizon
        picks = self._rng.random(steps).tolist()
        cuts = (self._rng.random(steps) >= self._goes_on).tolist()
        try:
            for pick, cut in zip(picks, cuts, strict=True):
                here = self._situation or self._reset()
                action = bisect(self._thresholds.get(here) or self._thresholds_in(here), pick)
                observation, reward, terminated, truncated, info = self._step(first_action + action)
                if terminated:
                    there = self._observe_final(observation), None
                else:
                    there = self._observe(observation, info)
                record(packed_step(self._time, here[0], action, reward, there[0], terminated))
                self._time += 1
                is_over = terminated or truncated or cut or self._time == horizon
                self._situation = None if is_over else there
        except InputError:
            raise
        except Exception as error:
            raise SimulatorFailure from error

    def _step(self, action: int) -> tuple[Any, float, Any, Any, Any]:
        """The five values of the environment's step, with a finite reward."""
        outcome = self._env.step(action)
        if len(outcome) != 5:
            raise InputError(
                "step must return the observation, the reward, terminated, truncated and a dict, "
                "as in Gymnasium"
            )
        observation, given, terminated, truncated, info = outcome
        reward = float(given.item() if isinstance(given, np.ndarray) else given)
        if not math.isfinite(reward):
            raise ValueError(f"step gave the reward {reward}")
        if terminated or truncated:  # An environment that resets itself shows the next start.
            observation = info.get("final_obs", info.get("final_observation", observation))
        return observation, reward, terminated, truncated, info

    def _reset(self) -> Situation:
        outcome = self._env.reset() if self._seed is None else self._env.reset(seed=self._seed)
        if not (isinstance(outcome, tuple) and len(outcome) == 2 and hasattr(outcome[1], "get")):
            raise InputError("reset must return an observation and a dict, as in Gymnasium")
        self._seed, self._time = None, 0
        return self._observe(*outcome)

    def _observe(self, observation: Any, info: Any) -> Situation:
        mask = info.get("action_mask")
        key = None if mask is None else np.asarray(mask).tobytes()
        if key not in self._allowed_by_mask:
            self._allowed_by_mask[key] = _allowed_by(mask, len(self.recording.actions))
        state = self._state(observation) if self._state else observation
        return self.recording.states.number(state), key

    def _observe_final(self, observation: Any) -> int:
        state = self._state(observation) if self._state and observation is not None else observation
        return self.recording.states.final_number(state)

    def _thresholds_in(self, situation: Situation) -> list[float]:
        """The policy's cumulative probabilities in a situation, among the actions allowed there."""
        state, key = situation
        mask = self._allowed_by_mask[key]
        self.recording.rule_out(state, np.flatnonzero(~mask).tolist())
        weights = mask * self._policy[state] if state < len(self._policy) else mask
        cumulative = np.cumsum(weights if weights.any() else mask)
        self._thresholds[situation] = (cumulative / cumulative[-1]).tolist()
        return self._thresholds[situation]


def _allowed_by(mask: Any, n_actions: int) -> BoolArray:
    """The actions that a mask allows. If it allows none, the first is taken, as Gymnasium does."""
    if mask is None:
        return np.ones(n_actions, dtype=bool)
    if np.shape(mask) != (n_actions,) or not np.isin(mask, (0, 1)).all():
        raise InputError(f"action_mask must have a 0 or a 1 for each action, not {mask!r:.60}")
    allowed = np.array(mask, dtype=bool)
    allowed[0] |= not allowed.any()
    return allowed
