"""`psc-opt evaluate`: estimate a target policy's return from a log of other policies."""

import math
from argparse import Namespace

from psc_opt._util.display import rounded_down, rounded_up
from psc_opt._util.outputs import json_kind
from psc_opt.cli.common import check_outputs
from psc_opt.cli.logs import estimator_options, load_log, report_record
from psc_opt.errors import InputError
from psc_opt.io.policies import read_policies
from psc_opt.rl import Evaluation, evaluate
from psc_opt.rl.evaluation import ESTIMATORS

_OUTPUT = json_kind("evaluation", "effective_sample_size")


def run(args: Namespace) -> int:
    """Evaluate the target and report. Return the exit status."""
    check_outputs(args, _OUTPUT)
    weighs = ESTIMATORS[args.estimator].weighs
    if weighs and not args.policies:
        raise InputError(f"{args.estimator} needs --policies: --estimator counts does not")
    log = load_log(args, strict=weighs)
    cmp = log.model or log.cmp
    found = evaluate(log, read_policies(cmp, args.target), **estimator_options(args))
    return report_record(args, _OUTPUT, cmp, found, _summary(found))


def _summary(found: Evaluation) -> str:
    """The printed form of an evaluation."""
    level = f"{100 * (1 - found.delta):.10g}%"
    rows = [("process", found.process), ("estimate", f"{found.estimate:.6g}")]
    if found.withdrawn:
        rows += [("interval", f"none: {reason}") for reason in found.withdrawn]
    else:
        ends = f"{rounded_down(found.lower)} to {rounded_up(found.upper)}"
        rows.append(("interval", f"{ends} (at least {level}, given the assumptions below)"))
    if math.isfinite(found.empirical_upper):
        ends = f"{found.empirical_lower:.6g} to {found.empirical_upper:.6g}"
        rows.append(("empirical", f"{ends} (about {level}, with no guarantee)"))
    else:
        rows.append(("empirical", "none: the log cannot support one"))
    rows += [
        ("episodes", _describe_episodes(found)),
        ("divergence", f"{found.divergence:.4g}"),
        ("effective", f"{found.effective_sample_size:,.1f} episodes"),
        ("unseen", f"{found.unseen:.1%} of the target's steps"),
    ]
    if not found.withdrawn:
        rows.append(("assumes", "the model's transitions are true"))
    rows += [("assumes", assumption) for assumption in found.assumptions]
    return "\n".join(f"{name:12}{text}" for name, text in rows)


def _describe_episodes(found: Evaluation) -> str:
    """How many episodes were used, of which logging policies, and by which estimator."""
    estimator = "counts" if found.estimator == "counts" else found.estimator.upper()
    used = [policy for policy, count in enumerate(found.episodes) if count]
    if not used:
        return f"single steps, by {estimator}"
    policies = f"policy {used[0]}" if len(used) == 1 else f"{len(used)} policies"
    return f"{sum(found.episodes):,} of {policies}, by {estimator}"
