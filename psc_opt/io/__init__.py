"""Read a user's input: MDPs, logs, policies and sets of policies.

processes/          `load`, and a reader for each kind of source of an MDP
logs/               tables of logged steps, as a `Dataset`
tables/             CSV files, Parquet files and data frames, as columns
policies            JSON files of policies
sets                `PolicySet`, with the help of `return_constraints` and `features`
json_checks         checks on the keys and values of JSON input
"""

from psc_opt.io.policies import load_policies
from psc_opt.io.processes.loading import load
from psc_opt.io.sets import PolicySet, SetLike, as_set, as_targets

__all__ = ["PolicySet", "SetLike", "as_set", "as_targets", "load", "load_policies"]
