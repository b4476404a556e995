"""The exact method: the default method's policies, then branching for as long as there is time."""

import math
from dataclasses import replace

from psc_opt._util.limits import MAX_CLUSTERED_PAIRS
from psc_opt.branching.certifier import has_tight_bound
from psc_opt.methods.assignment_branching import can_branch_on_assignments, with_assignment_bound
from psc_opt.methods.minimax.method import local_search
from psc_opt.methods.presolve import out_of_reach
from psc_opt.methods.single.least import least_single
from psc_opt.methods.task import MethodResult, Task

_SEARCH_SHARE = 0.5
"""The share of the time for finding the policies. The rest is for the lower bound."""


def exact(task: Task) -> MethodResult:
    """Find policies, and branch on witnesses to prove them the fewest or the best, or beat them."""
    single = task.single
    sigma = task.sigma
    in_doubt = single.leaves_in_doubt(sigma)
    if (task.k == 1 or in_doubt) and single.bound and has_tight_bound(task.targets, 1):
        is_only_policy = (task.k or task.max_k) == 1
        single = least_single(task, task.budget.share(0.95 if is_only_policy else _SEARCH_SHARE))
    task = replace(task, known=single)
    if refutation := out_of_reach(task):
        return replace(refutation, single=single)
    if can_branch_on_assignments(task):
        first = local_search(replace(task, budget=task.budget.share(_SEARCH_SHARE)))
        outcome = with_assignment_bound(task, first, math.inf)
    else:
        outcome = local_search(task)
        if len(outcome.policies) > 1:
            note = f"Past {MAX_CLUSTERED_PAIRS} pairs and rules there is no branching on witnesses."
            outcome = replace(outcome, message=f"{outcome.message} {note}".strip())
    return replace(outcome, single=single)
