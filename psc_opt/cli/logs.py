"""What `evaluate`, `compare` and `plan` share: reading a log, and reporting a record."""

import json
import math
from argparse import Namespace
from dataclasses import asdict
from typing import Any

from psc_opt._util.outputs import Kind
from psc_opt.cli.common import RECORD_VERSION, columns_of, load_source, report, source_record
from psc_opt.io.policies import read_policies
from psc_opt.io.tables.column_roles import ROLES
from psc_opt.io.tables.columns import Headings
from psc_opt.mdp.cmp import CMP
from psc_opt.rl import Log, read_log


def load_log(args: Namespace, strict: bool) -> Log:
    """Load SOURCE and read `--log` against it. `--column` and `--convention` hold for both."""
    headings = Headings(columns_of(args), ROLES)
    cmp = load_source(args, headings)
    policies = read_policies(cmp, args.policies) if args.policies else None
    log = read_log(
        cmp,
        policies,
        args.log,
        strict=strict,
        columns=headings,
        convention=args.convention,
        episodic=args.episodic,
    )
    headings.check_found()
    return log


def estimator_options(args: Namespace) -> dict[str, Any]:
    """The options that `rl.evaluate` and `rl.compare` both take, as keyword arguments."""
    names = "estimator", "delta", "r_max", "reward_range", "return_range"
    return {name: getattr(args, name) for name in names}


def report_record(args: Namespace, kind: Kind, cmp: CMP, found: Any, summary: str) -> int:
    """Report the dataclass `found`, as JSON or as its `summary`. Return the exit status, 0."""
    fields = asdict(found, dict_factory=_with_nulls)
    record = {"format_version": RECORD_VERSION, **fields, **source_record(cmp)}
    report(args, kind, json.dumps(record, indent=1), summary)
    return 0


def _with_nulls(items: list[tuple[str, Any]]) -> dict[str, Any]:
    """The items as a dict, with None for each infinity or NaN, which JSON lacks."""
    return {
        key: None if isinstance(value, float) and not math.isfinite(value) else value
        for key, value in items
    }
