"""The columns of a table of transitions, a start distribution or a log, with their usual headings.

A column's role is what it holds, such as the state or the reward, whatever its heading is.
"""

from dataclasses import replace
from typing import Any

from psc_opt._util.limits import MAX_PAIRS, MAX_STATES
from psc_opt.io.tables.columns import Column

_ALIASES = {
    "state": "s s_t states obs observation observations from from_state state_from idstatefrom",
    "action": "a a_t act actions idaction",
    "next_state": "sp s' s2 s_next next_s state_next next_states new_state next_obs obs_next "
    "new_obs next_observation next_observations to to_state state_to idstateto",
    "probability": "prob p",
    "reward": "r r_t rew rewards",
    "cost": "costs",
    "count": "counts n freq frequency",
    "policy": "policy_id",
    "propensity": "propensities propensity_score pscore action_prob action_probability",
    "masked_actions": "",
    "episode": "ep episode_id episode_index eps_id traj traj_id trajectory trajectory_id",
    "env": "env_id env_idx env_index",
    "step": "t timestep step_id",
    "terminated": "terminal terminals terminateds termination terminations is_terminal "
    "is_terminated",
    "truncated": "timeout timeouts truncateds truncation truncations is_truncated",
    "done": "dones is_done",
}
ROLES = tuple(_ALIASES)
"""The keys of the argument `columns`."""


def _column(role: str, required: bool = False, **options: Any) -> Column:
    return Column(role, tuple(_ALIASES.get(role, "").split()), required=required, **options)


def _flag(role: str) -> Column:
    return _column(role, max_labels=100, allow_empty=True)


_STATE = _column("state", required=True, max_labels=MAX_STATES)
_ACTION = _column("action", required=True, max_labels=MAX_PAIRS)
_NEXT_STATE = _column("next_state", required=True, max_labels=MAX_STATES)
_PROBABILITY = _column("probability", required=True, kind="number", is_probability=True)
_REWARD = _column("reward", kind="number")
_COST = _column("cost", kind="number")
_MODEL_ID = _column("idoutcome")
"""Tells apart several MDPs in one table, which is then refused."""

TRANSITIONS = (
    _STATE,
    _ACTION,
    _NEXT_STATE,
    _PROBABILITY,
    _REWARD,
    _COST,
    _flag("terminated"),
    _flag("done"),
    _MODEL_ID,
)
"""The columns of a table of transition probabilities."""

START = replace(_STATE, aliases=("idstate",)), _PROBABILITY
"""The columns of a start distribution."""

STEPS = (
    replace(_STATE, allow_empty=True),
    replace(_ACTION, allow_empty=True),
    replace(_REWARD, allow_empty=True),
    replace(_COST, allow_empty=True),
    replace(_NEXT_STATE, required=False, allow_empty=True),
    _column("count", kind="number"),
    _column("propensity", kind="number", allow_empty=True),
    _column("masked_actions", allow_empty=True),
    _column("policy", kind="id"),
    _column("episode", kind="id"),
    _column("env", kind="id"),
    _column("step", kind="time"),
    _flag("terminated"),
    _flag("truncated"),
    _flag("done"),
    _flag("is_first"),
    _flag("is_last"),
)
"""The columns of a log."""

TRANSITIONS_OR_STEPS = *STEPS, replace(_PROBABILITY, required=False), _MODEL_ID
"""The columns by which a table's header is found, before it is known whether it is a log."""
