"""Where a process and a set of policies come from: built-ins, Gymnasium, files and arrays."""

from psc_opt.io.policies import load_policies
from psc_opt.io.processes.loading import load
from psc_opt.io.sets import PolicySet, SetLike, as_set, as_targets

__all__ = ["PolicySet", "SetLike", "as_set", "as_targets", "load", "load_policies"]
