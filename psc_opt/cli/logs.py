"""What the subcommands about logs share."""

import json
import math
from argparse import Namespace
from dataclasses import asdict
from typing import Any

from psc_opt._util.outputs import Kind
from psc_opt.cli.common import RECORD_VERSION, columns_of, load_process, process_record, report
from psc_opt.io.policies import read_policies
from psc_opt.io.roles import ROLES
from psc_opt.io.tables.columns import Headings
from psc_opt.mdp.cmp import CMP
from psc_opt.rl import Log, read_log


def load_log(args: Namespace, strict: bool) -> Log:
    """Load SOURCE and read `--log` against it. `--column` and `--convention` hold for both."""
    headings = Headings(columns_of(args), ROLES)
    cmp = load_process(args, headings)
    policies = args.policies and read_policies(cmp, args.policies)
    options = {"columns": headings, "convention": args.convention, "episodic": args.episodic}
    log = read_log(cmp, policies, args.log, strict=strict, **options)
    headings.check_found()
    return log


def estimator_options(args: Namespace) -> dict[str, Any]:
    names = "estimator", "delta", "r_max", "reward_range", "return_range"
    return {name: getattr(args, name) for name in names}


def report_record(args: Namespace, kind: Kind, cmp: CMP, found: Any, summary: str) -> int:
    """Report a dataclass. JSON has no infinity, so that is null."""

    def finite(items: list[tuple[str, Any]]) -> dict[str, Any]:
        return {k: None if isinstance(v, float) and not math.isfinite(v) else v for k, v in items}

    fields = asdict(found, dict_factory=finite)
    record = {"format_version": RECORD_VERSION, **fields, **process_record(cmp)}
    report(args, kind, json.dumps(record, indent=1), summary)
    return 0
