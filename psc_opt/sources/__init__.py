"""Where a process comes from: built-in domains, Gymnasium, tables and arrays."""

from psc_opt.sources.loading import load
from psc_opt.sources.policies import load_policies

__all__ = ["load", "load_policies"]
