"""A method's run on any sets of policies, and all that it has then proven."""

import math
from collections.abc import Callable
from dataclasses import replace

from psc_opt._util.budget import Budget
from psc_opt._util.limits import MAX_BRANCHED_PARAMETERS
from psc_opt.branching.certifier import Bracket, Certifier
from psc_opt.certificates.best_single import by_witnesses
from psc_opt.certificates.findings import Findings
from psc_opt.errors import InputError, InternalError
from psc_opt.local.restricted_master import WitnessDual
from psc_opt.methods.presolve import conflicts
from psc_opt.methods.single.exchange import settle
from psc_opt.methods.task import Outcome, Task
from psc_opt.sets.base import Policies, first_missed, uncovered
from psc_opt.sets.finite import Listed
from psc_opt.sets.softmax import FeatureClass

_WIDER_SHARE = 0.9
"""A run on a larger set leaves the rest of the time to the witnesses of the class itself."""
WIDER = (
    "z_upper is that of a larger set: every policy that takes each action "
    "at least as often as the class must."
)


def provable(targets: Policies, with_proof: bool) -> Policies:
    """The targets or, where nothing can be proven of a class itself, a set that contains it."""
    if isinstance(targets, FeatureClass) and (
        with_proof or len(targets.low) > MAX_BRANCHED_PARAMETERS
    ):
        return targets.outer
    return targets


def check_reach(targets: Policies, logging: Policies) -> None:
    """Refuse logging policies against which Z is infinite, whichever are chosen."""
    if isinstance(logging, Listed):
        if cause := uncovered(targets, logging.occupancies):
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
    method: Callable[[Task], Outcome], task: Task, own: Certifier
) -> tuple[Outcome, Findings]:
    """Run a method. `own` certifies the user's targets, if the task's are a larger set."""
    if own is task.certifier:
        outcome = method(task)
        clique = outcome.clique
        if (
            task.sigma
            and (found := conflicts(task, task.sigma, outcome.witnesses)).size > clique.size
        ):
            clique = found
        single = outcome.single or task.single
        findings = Findings(outcome.bracket, task.sigma, single.best, clique, outcome.trees)
    else:
        outcome = method(wider := replace(task, budget=task.budget.share(_WIDER_SHARE)))
        single = outcome.single or wider.single
        message = f"{WIDER} For that set: {outcome.message}" if outcome.message else WIDER
        history = [row | {"z_lower": None} for row in outcome.history]
        outcome = replace(
            outcome,
            bracket=narrowed(outcome.bracket, own, task.budget),
            message=message,
            history=history,
        )
        dual = WitnessDual(own.targets, task.logging, task.logging.inner_point)
        settle(dual, own, task.budget.share(0.8))
        findings = Findings(outcome.bracket, task.sigma, by_witnesses(dual, own.peaks, task.budget))
    chosen = outcome.bracket.witness.against
    if not task.logging.limits.are_kept(chosen.below, chosen.above):
        raise InternalError("a logging policy could not be proven to keep its limits")
    return replace(outcome, single=single), findings


def narrowed(bracket: Bracket, own: Certifier, budget: Budget) -> Bracket:
    """A larger set's upper bound, with a witness from the targets themselves."""
    found = own.bracket(bracket.witness.against, gap=math.inf, budget=budget, known=bracket.bound)
    return Bracket(found.witness, bracket.bound, bracket.obstacle)
