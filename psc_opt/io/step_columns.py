"""The headings under which people keep steps."""

from dataclasses import replace
from typing import Any

from psc_opt.io.tables.columns import Column
from psc_opt.io.tables.sheet import Sheet
from psc_opt.limits import MAX_PAIRS, MAX_STATES

_ALIASES = {
    "state": "s s_t states obs observation observations from from_state state_from idstatefrom",
    "action": "a a_t act actions idaction",
    "next_state": "sp s' s2 s_next next_s state_next next_states new_state next_obs obs_next "
    "new_obs next_observation next_observations to to_state state_to idstateto",
    "reward": "r r_t rew rewards",
    "count": "counts n freq frequency",
    "policy": "policy_id",
    "episode": "ep episode_id eps_id traj traj_id trajectory trajectory_id",
    "step": "t timestep step_id",
    "terminated": "terminal terminals terminateds termination terminations is_terminal",
    "truncated": "timeout timeouts truncateds truncation truncations",
    "done": "dones",
}


def _column(name: str, required: bool = False, **options: Any) -> Column:
    return Column(name, tuple(_ALIASES[name].split()), required=required, **options)


NEXT_STATE = _column("next_state", max_labels=MAX_STATES, blanks=True)
REWARD = _column("reward", number=True, blanks=True)
COUNT = _column("count", number=True)
POLICY = _column("policy")
EPISODE = _column("episode")
STEP = _column("step", number=True)
FLAGS = tuple(
    _column(name, max_labels=100, blanks=True) for name in ("terminated", "truncated", "done")
)
COLUMNS = (
    _column("state", required=True, max_labels=MAX_STATES),
    _column("action", required=True, max_labels=MAX_PAIRS, blanks=True),
    *(REWARD, NEXT_STATE, COUNT, POLICY, EPISODE, STEP, *FLAGS),
)


def columns_of(sheet: Sheet) -> list[Column]:
    """Where episodes are named, a column `n` counts something else."""
    others = [column for column in COLUMNS if column is not COUNT]
    counted = sheet.has(COUNT) and not sheet.has(EPISODE)
    return others + [replace(COUNT, required=True)] * counted


def marks_episodes(sheet: Sheet) -> bool:
    return any(map(sheet.has, (EPISODE, STEP, *FLAGS)))
