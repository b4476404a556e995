"""The roles that a column can play in a table of transitions or a log, and their usual headings."""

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


def _column(name: str, required: bool = False, **options: Any) -> Column:
    return Column(name, tuple(_ALIASES.get(name, "").split()), required=required, **options)


def _flag(name: str) -> Column:
    return _column(name, max_labels=100, blanks=True)


_STATE = _column("state", required=True, max_labels=MAX_STATES)
_ACTION = _column("action", required=True, max_labels=MAX_PAIRS)
_NEXT_STATE = _column("next_state", required=True, max_labels=MAX_STATES)
_PROBABILITY = _column("probability", required=True, kind="number", share=True)
_PAYMENTS = _column("reward", kind="number"), _column("cost", kind="number")

TRANSITIONS = (
    *(_STATE, _ACTION, _NEXT_STATE, _PROBABILITY, *_PAYMENTS),
    *(_flag("terminated"), _flag("done"), _column("idoutcome")),
)
START = replace(_STATE, aliases=("idstate",)), _PROBABILITY
STEPS = (
    *(replace(column, blanks=True) for column in (_STATE, _ACTION, *_PAYMENTS)),
    replace(_NEXT_STATE, required=False, blanks=True),
    _column("count", kind="number"),
    _column("propensity", kind="number", blanks=True),
    *(_column(name, kind="id") for name in ("policy", "episode", "env")),
    _column("step", kind="time"),
    *map(_flag, ("terminated", "truncated", "done", "is_first", "is_last")),
)
EITHER = *STEPS, replace(_PROBABILITY, required=False), _column("idoutcome")
"""By these the header of a table is found, before it is known which kind it is."""
