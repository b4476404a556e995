"""Off-policy evaluation and optimisation, from a log of a few logging policies.

- Size an experiment with `plan`, or by the paper's bounds `samples_needed` and `sigma_needed`.
- Get a `Log` from `read_log`, `sample_episodes` or `sample_draws`.
- Estimate target policies' returns with `evaluate` and `compare`. `expected_return` is exact.
- Find a good policy with `best_policy`, `optimise` or `optimist`.

A return is J = E sum_t gamma^t R_t, from t = 0.
"""

from psc_opt.mdp.labelled.rewards import expected_return
from psc_opt.rl.bandit import Trace, optimist
from psc_opt.rl.comparison import Comparison, compare
from psc_opt.rl.evaluation import Evaluation, evaluate
from psc_opt.rl.log import Log
from psc_opt.rl.optimisation import Choice, best_policy, optimise
from psc_opt.rl.reading import read_log
from psc_opt.rl.sample_complexity import samples_needed, sigma_needed
from psc_opt.rl.sample_size import Plan, plan
from psc_opt.rl.sampling import sample_draws, sample_episodes

__all__ = [
    "Choice",
    "Comparison",
    "Evaluation",
    "Log",
    "Plan",
    "Trace",
    "best_policy",
    "compare",
    "evaluate",
    "expected_return",
    "optimise",
    "optimist",
    "plan",
    "read_log",
    "sample_draws",
    "sample_episodes",
    "samples_needed",
    "sigma_needed",
]
