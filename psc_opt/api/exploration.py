"""`explore`: gather a log from a simulator, estimate the MDP, and compress its policies."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import pandas as pd

from psc_opt._util.arguments import SIGMA_TO_REACH, public_with
from psc_opt._util.budget import Budget
from psc_opt._util.files import PathLike
from psc_opt._util.limits import DEFAULT_GAMMA, DEFAULT_TIME_LIMIT, MAX_POLICIES, check_size
from psc_opt.api.compression import compress
from psc_opt.errors import InputError, warn
from psc_opt.exploration.optimism import covering_policy, planning_discount
from psc_opt.exploration.recording import Recording
from psc_opt.exploration.rounds import Rounds
from psc_opt.exploration.simulator import Simulator, SimulatorFailure, actions_of
from psc_opt.io import load
from psc_opt.io.processes.gym import make_environment, name_of
from psc_opt.mdp.cmp import CMP, check_gamma
from psc_opt.result import Result, Stop

_PLANNING_SHARE = 0.5
"""The most of the time limit that the rounds take. The compression gets what they leave."""
_LEAST_SECONDS = 0.01
_SECONDS_AFTER_CTRL_C = 2


@dataclass(frozen=True, eq=False, repr=False)
class Exploration:
    """What `explore` found. Printing it gives the summary of its `result`.

    Attributes
    ----------
    log : pandas.DataFrame
        A row for each step, with the columns `episode`, `step`, `state`, `action`, `reward`,
        `next_state`, `terminated` and `truncated`, and `masked_actions` if any action is masked.
        `load`, `rl.read_log` and `explore` take it.
    cmp : CMP
        The MDP that the log estimates. An action that was never tried in a state behaves like that
        state's other actions, unless a mask rules it out.
    result : Result
        The compression of `cmp`. Its proof is about the estimate, and `result.estimate` says how
        far to trust that.
    error : BaseException or None
        What ended the run before its last step: the simulator's exception, or `KeyboardInterrupt`.

    Examples
    --------
    >>> import psc_opt as psc
    >>> found = psc.explore("gym:FrozenLake-v1", 300, sigma=100)
    >>> len(found.log), found.cmp.estimate.steps, found.result.k, found.error
    (300, 300, 1, None)
    """

    log: pd.DataFrame
    cmp: CMP
    result: Result
    error: BaseException | None = None

    def __repr__(self) -> str:
        return f"Exploration({self.cmp!r}, {self.result!r})"

    def __str__(self) -> str:
        return str(self.result)

    def _repr_html_(self) -> str:
        return self.result._repr_html_()


@public_with(sigma=SIGMA_TO_REACH, log=None)
def explore(
    env: Any,
    steps: int,
    *,
    k: int | None = None,
    sigma: float | None = None,
    gamma: float | None = None,
    horizon: int | None = None,
    state: Callable[[Any], Any] | None = None,
    log: Any = None,
    save: PathLike | None = None,
    time_limit: float = DEFAULT_TIME_LIMIT,
    seed: int = 0,
    threads: int | None = None,
    progress: bool = True,
) -> Exploration:
    """Find logging policies for an environment whose transitions are not known.

    The steps are taken in rounds that each add a quarter to the log. A round plays the policy that
    best covers the MDP estimated so far, in which pairs that are barely tried count for more.

    Parameters
    ----------
    env : Gymnasium environment or "gym:ID"
        Only its `action_space`, which must be `Discrete`, and its `reset` and `step` are used. An
        episode that is truncated was cut off, and did not end. `info["action_mask"]` is obeyed.
    steps : int
        How often to call `step`.
    k, sigma : int, float, optional
        One of these, as in `compress`. The default is one policy.
    gamma : float, optional
        The discount: by default 0.95, or 1 with a horizon. An episode is cut off after each step
        with probability 1 - sqrt(gamma). At 1, every policy must end its episodes.
    horizon : int, optional
        Episodes end after at most so many steps. The MDP then has a copy of each state for each
        step at which it can be met, and up to 100,000 in all.
    state : callable, optional
        Makes a state of an observation. A state is a number, a string or a tuple of those, and an
        array of integers counts as a tuple. There may be up to 10,000 states.
    log : path or data frame, optional
        An earlier log of this environment, to go on from. Its steps come first in the new log.
    save : path, optional
        Write the log to this CSV or Parquet file at the end, and every few seconds before. A file
        is replaced only if the new log begins with its steps.
    time_limit : float, default 60
        Seconds for computing. The simulator's time does not count, and no step is left out.
    seed : int, default 0
        Seeds the actions, and the environment's first `reset`.
    threads : int, optional
        As in `compress`.
    progress : bool, default True
        Whether to print a line to standard error every five seconds.

    Returns
    -------
    Exploration
        The `log`, the estimated `cmp` and its compression, `result`.

    Raises
    ------
    InputError
        If an observation is no state, if states hardly ever repeat or are too many, or if `log` is
        plainly of another environment. Any exception after the first step carries the steps so far
        as its attribute `log`.

    Warns
    -----
    InputWarning
        If the environment or `state` raised an exception, if a reward is not finite, or on Ctrl-C.
        The steps so far are then used. Also if the mask varies within one state.

    Examples
    --------
    >>> import gymnasium
    >>> import psc_opt as psc
    >>> found = psc.explore(gymnasium.make("FrozenLake-v1"), 5000)
    >>> found.cmp.n_pairs, round(found.result.z_upper)
    (44, 6)
    >>> len(psc.explore("gym:FrozenLake-v1", 1000, log=found.log).log)
    6000
    """
    if k and sigma:
        raise InputError("give sigma or k, and not both")
    k = None if sigma else k or 1
    check_size(k or 1, MAX_POLICIES, "policies", "use fewer")
    gamma = gamma or (1.0 if horizon else DEFAULT_GAMMA)
    check_gamma(gamma, episodic=True)

    with _opened(env) as env:
        recording = Recording(actions_of(env), log, horizon)
        recording.check_room(steps)
        if save is not None:
            recording.check_saving_to(save)
        simulator = Simulator(env, recording, gamma=gamma, state=state, seed=seed)
        planner = partial(covering_policy, gamma=planning_discount(gamma, horizon))
        seconds = _PLANNING_SHARE * time_limit
        rounds = Rounds(
            simulator, planner, seconds=seconds, threads=threads, save=save, progress=progress
        )
        with _log_attached_to_errors(recording):
            error = _run(rounds, recording, steps)
            left = Budget(max(time_limit - rounds.seconds_planned, 0))
            with left.catching_ctrl_c():
                source = recording.as_source(name_of(env))
                cmp = load(source, gamma=gamma, horizon=horizon, untried="pool")
                is_interrupted = left.interrupted or isinstance(error, KeyboardInterrupt)
                seconds = (
                    min(_SECONDS_AFTER_CTRL_C, time_limit) if is_interrupted else left.remaining
                )
                seconds = max(seconds, _LEAST_SECONDS)
                result = compress(cmp, sigma, k=k, time_limit=seconds, seed=seed, threads=threads)
            _warn_of(error, recording, steps)
    if is_interrupted:
        result = replace(result, stopped=Stop.INTERRUPTED)
    elif rounds.timed_out and result.stopped is Stop.FINISHED:
        result = replace(result, stopped=Stop.TIME_LIMIT)
    return Exploration(source.frame, cmp, result, error)


@contextmanager
def _opened(env: Any) -> Iterator[Any]:
    """The user's environment, which stays open, or one that is made from its name and closed."""
    if not (isinstance(env, str) and env.startswith("gym:")):
        yield env
        return
    made = make_environment(env.removeprefix("gym:"))
    try:
        yield made
    finally:
        with suppress(Exception):  # A simulator that has died must not take its steps with it.
            made.close()


@contextmanager
def _log_attached_to_errors(recording: Recording) -> Iterator[None]:
    """Give any exception the steps so far as its `log`, since they may have been dear."""
    try:
        yield
    except BaseException as failure:
        if len(recording) > recording.n_earlier:
            vars(failure)["log"] = recording.frame()
            failure.add_note("The steps so far are in this exception's attribute log.")
        raise


def _run(rounds: Rounds, recording: Recording, steps: int) -> BaseException | None:
    """Take the steps, and return what ended the run early. Before any step, that is an error."""
    try:
        rounds.run(steps)
    except KeyboardInterrupt as interruption:
        error: BaseException = interruption
    except SimulatorFailure as failure:
        error = failure.__cause__ or failure
    else:
        return None
    if len(recording) > recording.n_earlier:
        return error
    if isinstance(error, KeyboardInterrupt):
        raise error
    raise InputError(f"the first step failed with {error!r}") from error


def _warn_of(error: BaseException | None, recording: Recording, steps: int) -> None:
    if error is not None:
        cause = "Ctrl-C" if isinstance(error, KeyboardInterrupt) else repr(error)
        taken = len(recording) - recording.n_earlier
        warn(f"{cause} ended the run after {taken:,} of {steps:,} steps, which are used")
