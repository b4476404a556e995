"""The default method: the best single policy first, then more as needed.

For each K, local search proposes a layout, and the certifier either confirms it or returns a
witness that the search had missed, with which the search goes on.
"""

import logging
from typing import Any

import numpy as np

from psc_opt.certification.certifier import Bracket
from psc_opt.compression.leader import Leader
from psc_opt.compression.task import Outcome, Task
from psc_opt.mdp.occupancy import occupancy_from_above, occupancy_of, policy_of

log = logging.getLogger(__name__)


def minimax(task: Task) -> Outcome:
    first = single_outcome(task)
    if task.k == 1 or (task.sigma and first.bracket.upper <= task.sigma):
        return first
    cmp = task.cmp
    task.certifier.scout.remember(task.single.witnesses)
    leader = Leader(
        cmp, task.certifier.scout, occupancy_from_above(cmp, task.single.policy), task.rng
    )
    best = first
    for k in [task.k] if task.k else range(2, task.max_k + 1):
        layouts = [
            leader.assess(
                leader.sketch(np.empty((0, cmp.n_pairs)), k, task.budget), None, 32, task.budget
            )
            for _ in range(4)
        ]
        layout = min(layouts, key=lambda layout: layout.value)
        for _ in range(6):
            layout = leader.descend(layout, 0, task.budget)
            policies = policy_of(cmp, layout.occupancies)
            bracket = task.certifier.bracket(policies, gap=0.005, budget=task.budget.share(0.3))
            if bracket.upper < best.bracket.upper:
                best = Outcome(policies, bracket, [*best.history, _row(task, k, bracket)])
            if bracket.lower < 1.005 * layout.value:
                break
            layout = leader.assess(
                layout.occupancies,
                np.vstack([layout.witnesses.occupancies, occupancy_of(cmp, bracket.witness)]),
                0,
                task.budget,
            )
        if task.budget.spent or (task.sigma and best.bracket.upper <= task.sigma):
            break
    return best


def single_outcome(task: Task) -> Outcome:
    single = task.single
    known = (single.upper, single.proof) if single.upper < np.inf else None
    bracket = task.certifier.bracket(single.policy[None], gap=np.inf, known=known)
    return Outcome(single.policy[None], bracket, [_row(task, 1, bracket)])


def _row(task: Task, k: int, bracket: Bracket) -> dict[str, Any]:
    return {
        "k": k,
        "iteration": 0,
        "seconds": task.budget.elapsed,
        "z_lower": bracket.lower,
        "z_upper": bracket.upper,
    }
