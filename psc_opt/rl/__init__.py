"""Putting a compression to work: sampling, off-policy evaluation, and optimisation."""

from psc_opt.mdp.rewards import expected_return
from psc_opt.rl.bounds import samples_needed, sigma_needed
from psc_opt.rl.evaluation import Evaluation, evaluate
from psc_opt.rl.log import Log
from psc_opt.rl.online import Trace, optimist
from psc_opt.rl.optimisation import Choice, best_policy, optimise
from psc_opt.rl.reading import read_log
from psc_opt.rl.sampling import sample_draws, sample_episodes

__all__ = [
    "Choice",
    "Evaluation",
    "Log",
    "Trace",
    "best_policy",
    "evaluate",
    "expected_return",
    "optimise",
    "optimist",
    "read_log",
    "sample_draws",
    "sample_episodes",
    "samples_needed",
    "sigma_needed",
]
