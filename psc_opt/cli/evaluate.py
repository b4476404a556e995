"""`psc-opt evaluate`: a target policy's return, from a log of other policies' episodes."""

import json
import math
from argparse import Namespace
from dataclasses import asdict

from psc_opt.checks import check_delta
from psc_opt.cli.common import load_process, process_record, report
from psc_opt.display import rounded_down, rounded_up
from psc_opt.errors import InputError
from psc_opt.result import format_version
from psc_opt.rl import Evaluation, evaluate, read_log
from psc_opt.sources import load_policies


def run(args: Namespace) -> int:
    check_delta(args.delta)
    cmp = load_process(args)
    policies, targets = load_policies(cmp, args.policies), load_policies(cmp, args.target)
    if len(targets) != 1:
        raise InputError(f"{args.target} holds {len(targets)} policies, and --target takes one")
    log = read_log(cmp, policies, args.log)
    found = evaluate(log, targets[0], r_max=args.r_max, delta=args.delta, estimator=args.estimator)

    record = {
        "format_version": format_version(not cmp.episodic),
        **{key: _finite_or_none(value) for key, value in asdict(found).items()},
        **process_record(cmp),
    }
    report(args, json.dumps(record, indent=1), _summary(found))
    return 0


def _finite_or_none(value: object) -> object:
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _summary(found: Evaluation) -> str:
    used = [k for k, count in enumerate(found.episodes) if count]
    players = f"policy {used[0]}" if len(used) == 1 else f"{len(used)} policies"
    level = f"{100 * (1 - found.delta):.10g}%"
    holds = f"at least {level}" + (", given the assumptions below" if found.assumptions else "")
    rows = [
        ("estimate", f"{found.estimate:.6g}"),
        ("interval", f"{rounded_down(found.lower)} to {rounded_up(found.upper)} ({holds})"),
        (
            "empirical",
            f"{found.empirical_lower:.6g} to {found.empirical_upper:.6g} "
            f"(about {level}, with no guarantee)",
        ),
        ("episodes", f"{sum(found.episodes):,} of {players}, by {found.estimator.upper()}"),
        ("divergence", f"{found.divergence:.4g}"),
        ("effective", f"{found.effective_sample_size:,.1f} episodes"),
        *(("assumes", assumption) for assumption in found.assumptions),
    ]
    return "\n".join(f"{name:12}{text}" for name, text in rows)
