"""What the best single policy says about a task, before any method starts on it."""

import math
from dataclasses import replace

from psc_opt._types import FloatArray
from psc_opt.compression.conflicts import clique_bound
from psc_opt.compression.lower_bounds import k_lower
from psc_opt.compression.task import Outcome, Task
from psc_opt.display import rounded_up
from psc_opt.tolerances import PLACEMENT_GAP

_BRANCHED_PAIRS = 50
"""Up to this many pairs, branching is quick enough to tighten the single policy's bound."""

_CORNERS = 200
_CORNERED_PAIRS = 1_000
"""Up to this many pairs, that many random vertices are searched for conflicts at the outset."""


def single_outcome(task: Task) -> Outcome:
    """The best single policy, with a bound tightened by branching where that could matter."""
    single, sigma = task.single, task.sigma
    in_doubt = sigma is not None and single.best_lower <= sigma < single.upper
    final = task.k == 1 and task.cmp.n_pairs <= _BRANCHED_PAIRS
    bracket = task.certifier.bracket(
        single.policy[None],
        sigma=sigma if in_doubt else None,
        gap=PLACEMENT_GAP / 10 if final else math.inf,
        budget=task.budget.share(0.3),
        known=(single.upper, single.proof) if single.upper < math.inf else None,
    )
    return Outcome(single.policy[None], bracket, [task.row(1, 0, bracket.lower, bracket.upper)])


def fewest_policies(task: Task, sigma: float, more_witnesses: FloatArray | None = None) -> int:
    """A proven lower bound on the number of policies that reach sigma."""
    pools = [task.single.witnesses] + ([] if more_witnesses is None else [more_witnesses])
    cliques = (clique_bound(task.cmp, pool, sigma, task.budget.share(0.2)) for pool in pools)
    return max(k_lower(task.single.best_lower, sigma), *cliques)


def out_of_reach(task: Task) -> Outcome | None:
    """The answer, if sigma provably needs more than `max_k` policies. Each method asks first."""
    upper, sigma = task.single.upper, task.sigma
    if sigma is None:
        return None
    conflicts = sigma < 2 and task.cmp.n_pairs <= _CORNERED_PAIRS
    corners = task.certifier.scout.random_vertices(_CORNERS) if conflicts else None
    if (fewest := fewest_policies(task, sigma, corners)) <= task.max_k:
        return None
    message = (
        f"sigma = {sigma:g} needs at least {fewest:,} policies, past the limit of {task.max_k}."
    )
    if upper < math.inf:
        message += f" This one policy reaches sigma = {rounded_up(upper, 4)}."
    return replace(single_outcome(task), message=message, k_lower=fewest)
