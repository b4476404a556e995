"""A harness for formulations and solvers, and the comparisons of the paper's methods."""

from psc_opt.bench.comparisons import compression, followers
from psc_opt.bench.formulations import run
from psc_opt.bench.reports import profile, table

__all__ = ["compression", "followers", "profile", "run", "table"]
