"""A log from a user's table, checked against the process and the policies."""

import warnings
from dataclasses import replace

import numpy as np

from psc_opt._types import BoolArray, IntArray
from psc_opt.errors import InputError, InputWarning
from psc_opt.files import PathLike
from psc_opt.io.step_columns import COLUMNS, POLICY, REWARD, columns_of
from psc_opt.io.steps import Steps, read_steps
from psc_opt.io.tables.sheet import Frame, open_table
from psc_opt.limits import MAX_ROWS, check_size
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.dynamics import STAY
from psc_opt.mdp.labels import some_of
from psc_opt.mdp.moves import pairs_at, states_at
from psc_opt.mdp.outcomes import END, UNKNOWN, places
from psc_opt.mdp.policy import PoliciesLike
from psc_opt.mdp.widening import never_left, widened
from psc_opt.rl.carrying import carried
from psc_opt.rl.log import Log, idle_states

_WAY_OUT = 'if the model may be wrong, use compare or the estimator "counts" (strict=False)'


def read_log(
    cmp: CMP, policies: PoliciesLike | None, source: PathLike | Frame, *, strict: bool = True
) -> Log:
    """Read steps with their rewards from a file or a data frame, in any form that a history has.

    A column `policy` counts from 0 into `policies`, which may be None if they are not known. A step
    that cannot have happened is refused. If the process is estimated, or unless `strict`, the
    process is widened to hold it instead.
    """
    strict = strict and cmp.estimate is None
    steps = _with_known_ends(cmp, _read(cmp, source, numbered=policies is not None), strict)
    if strict:
        _refuse_the_impossible(cmp, steps)
    # Single steps show no start, but a state that is new must be reached from somewhere.
    starts = steps.state[_states(cmp, steps) < 0 if steps.step is None else steps.step == 0]
    wider = widened(cmp, steps.tally, [steps.states[state] for state in np.unique(starts)])
    _warn_of_new_labels(cmp, wider)
    step = np.zeros_like(steps.state) if steps.step is None else steps.step
    arrived = np.append(places(steps.states, (wider.whole or wider).states), [UNKNOWN, END])
    rows = np.repeat(np.arange(len(step)), steps.count.astype(int))
    says_more = steps.table.has("next_state") or steps.terminated is not None
    log = Log(
        cmp=wider,
        policies=np.empty((0, wider.n_pairs)),
        policy=np.zeros_like(rows),
        step=step[rows],
        pair=_pairs(wider, steps)[rows],
        reward=steps.tally.outcomes.reward[rows],
        in_episodes=steps.step is not None,
        next_state=arrived[steps.target][rows] if says_more else None,
        flagged=steps.table.has("terminated") or steps.table.has("truncated"),
        counted=bool((steps.count > 1).any()),
        model=None if wider is cmp else cmp,
    )
    return log if policies is None else _with_policies(log, policies, steps, rows, strict)


def _read(cmp: CMP, source: PathLike | Frame, numbered: bool) -> Steps:
    with open_table(source, COLUMNS) as sheet:
        own = {REWARD: replace(REWARD, required=True), POLICY: replace(POLICY, number=numbered)}
        table = sheet.read([own.get(column, column) for column in columns_of(sheet)])
    steps = read_steps(table, cmp.declared_states, cmp.actions, from_zero=True)
    _refuse(steps, steps.count % 1 != 0, "the count is not a whole number")
    check_size(int(steps.count.sum()), MAX_ROWS, "steps", "use fewer")
    if not steps.count.any():
        raise InputError(f"{table.name} has no step: every count is 0")
    if cmp.horizon and steps.step is None:
        raise InputError(f"with a horizon, {table.name} needs its episodes: add a column episode")
    if cmp.horizon and steps.step is not None:
        cause = f"the episode goes on past the horizon of {cmp.horizon}"
        _refuse(steps, steps.step >= cmp.horizon, cause)
    return steps if steps.count.all() else steps.only(steps.count > 0)


def _with_known_ends(cmp: CMP, steps: Steps, strict: bool) -> Steps:
    """Settle the targets in which no step is taken: each is END, or says nothing."""
    closed = set(cmp.terminal) - set(never_left(cmp) if cmp.estimate else ())
    terminal = np.isin(steps.states, list(closed))
    if (at := _first(terminal[steps.state])) is not None:
        name = steps.states[steps.state[at]]
        raise InputError(f"{steps.where(at)}: state {name!r} is terminal: drop the rows in it")
    table, idle = steps.table, idle_states(cmp, None)
    flagged = table.has("terminated") or table.has("truncated")
    can_end = bool(cmp.episodic or idle.any() or cmp.estimate or (flagged and not strict))
    acting = places(steps.states, cmp.plain_states) >= 0
    acting[steps.state] = True
    ends = np.isin(steps.states, cmp.terminal) | (can_end and not flagged)
    meaning = np.where(acting, np.arange(len(acting)), np.where(ends, END, UNKNOWN))
    target = np.append(meaning, [UNKNOWN, END])[steps.target]
    if steps.terminated is None:
        return replace(steps, target=target)
    ended = steps.terminated
    if not flagged and steps.step is not None:  # Gym's `done` is also set at a time limit.
        ended = ended & (steps.step < steps.step.max())
    if ended.any() and not can_end:
        message = "an episode terminated, which this process never does: it was read as cut off"
        warnings.warn(f"{steps.where(int(ended.argmax()))}: {message}", InputWarning, 2)
    absorbed = np.isin(target, places([cmp.states[s] for s in np.flatnonzero(idle)], steps.states))
    target = np.where(steps.target == END, UNKNOWN, target)
    return replace(
        steps, target=np.where(ended & can_end & ~(absorbed & (target >= 0)), END, target)
    )


def _first(marked: BoolArray) -> int | None:
    return int(marked.argmax()) if marked.any() else None


def _refuse(steps: Steps, marked: BoolArray, cause: str) -> None:
    if (at := _first(marked)) is not None:
        raise InputError(f"{steps.where(at)}: {cause}")


def _states(cmp: CMP, steps: Steps) -> IntArray:
    """A log's states are plain. With a horizon, each is looked up together with its step."""
    step = steps.step if cmp.horizon and steps.step is not None else np.zeros_like(steps.state)
    return states_at(cmp, steps.states, steps.state, step)


def _pairs(cmp: CMP, steps: Steps) -> IntArray:
    return pairs_at(cmp, _states(cmp, steps), places(steps.actions, cmp.actions)[steps.action])


def _refuse_the_impossible(cmp: CMP, steps: Steps) -> None:
    state, pair, step = _states(cmp, steps), _pairs(cmp, steps), steps.step
    impossible = pair < 0
    if step is not None and not impossible.any():
        moved = cmp.transitions[np.roll(pair, 1), state]
        impossible = np.where(step == 0, cmp.start[state], moved) == 0
    if (at := _first(impossible)) is None:
        return
    name = steps.states[steps.state[at]]
    if name not in cmp.declared_states:
        cause = f"the process has no state {name!r}"
    elif name not in cmp.plain_states:
        cause = f"no policy takes a step in state {name!r}"
    elif step is not None and state[at] < 0:
        cause = f"no policy is in state {name!r} at step {step[at]}"
    elif step is None or pair[at] < 0:
        cause = f"state {name!r} has no action {steps.actions[steps.action[at]]!r}"
    elif step[at] == 0:
        cause = f"an episode starts in state {name!r}, and the process never does"
    else:
        cause = f"state {name!r} cannot follow {cmp.describe_pair(pair[at - 1])} in this process"
    raise InputError(f"{steps.where(at)}: {cause}: {_WAY_OUT}")


def _warn_of_new_labels(cmp: CMP, wider: CMP) -> None:
    """One may be a misspelling."""
    states = sorted(set(wider.plain_states) - set(cmp.declared_states) - set(never_left(wider)))
    actions = [action for action in wider.actions if action not in (*cmp.actions, STAY)]
    for what, names in ("states", states), ("actions", actions):
        if names:
            message = f"the log has {what} that {cmp.name} lacks, which were added"
            warnings.warn(f"{message}: {some_of(names)}", InputWarning, 2)


def _with_policies(
    log: Log, policies: PoliciesLike, steps: Steps, rows: IntArray, strict: bool
) -> Log:
    log, vectors = carried(log, policies, "logging policy")
    table, k = steps.table, len(vectors)
    if k > 1 and not table.has("policy"):
        message = f"{table.name} has no column policy to say which of the {k} played"
        warnings.warn(f"{message}, so they are not used", InputWarning, 2)
        return log
    numbers = table.numbers.get("policy", np.zeros(len(table.lines)))[steps.rows]
    if (at := _first(~np.isin(numbers, np.arange(k)))) is not None:
        known = "the one policy is 0" if k == 1 else f"the policies are 0 to {k - 1}"
        raise InputError(f"{steps.where(at)}: there is no policy {numbers[at]:g}: {known}")
    policy = numbers.astype(int)[rows]
    if (at := _first((np.diff(policy, prepend=0) != 0) & (log.step > 0))) is not None:
        message = f"{steps.where(rows[at])}: the policy changes within an episode"
        warnings.warn(f"{message}, so the policies are not used", InputWarning, 2)
        return log
    if strict and (at := _first(vectors[policy, log.pair] == 0)) is not None:
        pair = log.cmp.describe_pair(log.pair[at])
        raise InputError(f"{steps.where(rows[at])}: policy {policy[at]} never takes {pair}")
    return replace(log, policies=vectors, policy=policy)
