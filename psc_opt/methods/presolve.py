"""Presolve: the best single policy's bracket, and lower bounds on K that may rule sigma out."""

import math
from dataclasses import replace

from psc_opt._util import heuristics
from psc_opt._util.display import rounded_up
from psc_opt._util.tolerances import PLACEMENT_GAP
from psc_opt.certificates.conflict_clique import MAX_WITNESSES, NO_CLIQUE, Clique, largest_clique
from psc_opt.local.witnesses import WitnessPool
from psc_opt.methods.task import MethodResult, Task

_BRANCHED_PAIRS = 50
"""Up to this many pairs, branching is quick enough to tighten the single policy's bound."""
_VERTEX_PAIRS = 1_000
"""Up to this many pairs, random deterministic targets are first searched for a conflict clique."""
_SINGLE_SHARE = 0.3
_CLIQUE_SHARE = 0.2
"""Shares of the time for bounding the single policy, and for each search for a clique."""


def single_outcome(task: Task) -> MethodResult:
    """The best single policy, with a bound tightened by branching where that could matter."""
    single = task.single
    sigma = task.sigma
    in_doubt = single.leaves_in_doubt(sigma)
    final = task.k == 1 and task.cmp.n_pairs <= _BRANCHED_PAIRS
    bracket = task.certifier.bracket(
        single.enclosure,
        sigma=sigma if in_doubt else None,
        gap=PLACEMENT_GAP / 10 if final else math.inf,
        budget=task.budget.share(_SINGLE_SHARE),
        known=single.bound,
    )
    return MethodResult(bracket, [task.row(1, 0, bracket.lower, bracket.upper)])


def conflicts(task: Task, sigma: float, more_witnesses: WitnessPool | None) -> Clique:
    """The largest clique found of witnesses of which no two can share a policy within sigma.

    It is sought among the single policy's witnesses, and among `more_witnesses`. Cliques pay in the
    lower bound on K for sigma under 2, on MDPs with several actions.
    """
    if not heuristics.active.cliques:
        return NO_CLIQUE
    pools = [task.single.witnesses]
    if more_witnesses is not None:
        pools.append(more_witnesses)
    cliques = (
        largest_clique(task.targets, pool.occupancies, sigma, task.budget.share(_CLIQUE_SHARE))
        for pool in pools
    )
    return max(cliques, key=lambda clique: clique.size)


def out_of_reach(task: Task) -> MethodResult | None:
    """The single policy and a message if sigma provably needs over `max_k` policies, else None."""
    single = task.single
    sigma = task.sigma
    if sigma is None:
        return None
    try_vertices = sigma < 2 and task.cmp.n_pairs <= _VERTEX_PAIRS and not task.budget.spent
    vertices = WitnessPool(task.certifier.starts.vertices(MAX_WITNESSES)) if try_vertices else None
    clique = conflicts(task, sigma, vertices)
    fewest = max(single.lower_bound.k_lower(sigma), clique.size)
    if fewest <= task.max_k:
        return None
    message = (
        f"sigma = {sigma:g} needs at least {fewest:,} policies, past the limit of {task.max_k}."
    )
    if single.bound:
        message += f" This one policy reaches sigma = {rounded_up(single.upper, 4)}."
    return replace(single_outcome(task), message=message, clique=clique)
