"""Run a method on a task, and gather all the bounds that it has proven."""

import math
from collections.abc import Callable
from dataclasses import replace

from psc_opt._util.budget import Budget
from psc_opt.branching.certifier import Certifier
from psc_opt.certificates.best_single import by_witnesses
from psc_opt.certificates.bracket import Bracket
from psc_opt.certificates.findings import Findings
from psc_opt.errors import InputError, InternalError
from psc_opt.local.restricted_master import RestrictedMaster
from psc_opt.methods.presolve import conflicts
from psc_opt.methods.single.exchange import exchange_witnesses
from psc_opt.methods.task import MethodResult, Task
from psc_opt.sets.base import PolicyClass
from psc_opt.sets.support import first_missed, uncovered

_WIDER_SHARE = 0.9
"""A run on a larger set leaves the rest of the time to the witnesses of the class itself."""
WIDER = (
    "z_upper is that of a larger set: every policy that takes each action "
    "at least as often as the class must."
)


def check_reach(targets: PolicyClass, logging: PolicyClass) -> None:
    """Refuse logging policies against which Z is infinite, whichever are chosen."""
    if logging.sample:
        if cause := uncovered(targets, logging.sample.occupancies):
            raise InputError(f"the logging policies cannot cover the targets, since {cause}")
    elif (targets.support & ~logging.support).any():
        pair = targets.cmp.describe_pair(
            first_missed(targets.cmp, targets.support, logging.support)
        )
        raise InputError(
            f"a target takes {pair}, and no logging policy does: "
            "forbid it in the targets too, or allow it in logging"
        )


def compressed(
    method: Callable[[Task], MethodResult], task: Task, own: Certifier
) -> tuple[MethodResult, Findings]:
    """Run a method. `own` certifies the user's targets, if the task's are a larger set."""
    if own is task.certifier:
        outcome = method(task)
        clique = outcome.clique
        if task.sigma:
            found = conflicts(task, task.sigma, outcome.witnesses)
            if found.size > clique.size:
                clique = found
        single = outcome.single or task.single
        findings = Findings(outcome.bracket, task.sigma, single.lower_bound, clique, outcome.trees)
    else:
        wider = replace(task, budget=task.budget.share(_WIDER_SHARE))
        outcome = method(wider)
        single = outcome.single or wider.single
        message = f"{WIDER} For that set: {outcome.message}" if outcome.message else WIDER
        history = [row | {"z_lower": None} for row in outcome.history]
        outcome = replace(
            outcome,
            bracket=narrowed(outcome.bracket, own, task.budget),
            message=message,
            history=history,
        )
        master = RestrictedMaster(own.targets, task.logging, task.logging.slater_point)
        exchange_witnesses(master, own, task.budget.share(0.8))
        findings = Findings(
            outcome.bracket, task.sigma, by_witnesses(master, own.max_occupancy, task.budget)
        )
    chosen = outcome.bracket.witness.against
    if not task.logging.return_constraints.are_kept(chosen.below, chosen.above):
        raise InternalError("a logging policy could not be proven to meet its return constraints")
    return replace(outcome, single=single), findings


def narrowed(bracket: Bracket, own: Certifier, budget: Budget) -> Bracket:
    """A larger set's upper bound, with a witness from the targets themselves."""
    found = own.bracket(bracket.witness.against, gap=math.inf, budget=budget, known=bracket.bound)
    return Bracket(found.witness, bracket.bound, bracket.obstacle)
