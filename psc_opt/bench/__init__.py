"""Benchmark formulations, solvers and the paper's methods, with every answer checked."""

from psc_opt.bench.comparisons import compression, followers
from psc_opt.bench.formulations import run
from psc_opt.bench.reports import profile, table

__all__ = ["compression", "followers", "profile", "run", "table"]
