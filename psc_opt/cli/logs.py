"""What the subcommands about logs share."""

import json
import math
from argparse import Namespace
from dataclasses import asdict
from typing import Any

from psc_opt.cli.common import RECORD_VERSION, process_record, report
from psc_opt.io.policies import load_policies, read_policies
from psc_opt.mdp.cmp import CMP
from psc_opt.outputs import Kind
from psc_opt.rl import Log, read_log


def load_log(args: Namespace, cmp: CMP, strict: bool) -> Log:
    policies = args.policies and policies_in(cmp, args.policies, strict)
    return read_log(cmp, policies, args.log, strict=strict)


def policies_in(cmp: CMP, path: str, strict: bool) -> Any:
    """Unless the process is taken as it is, they may name states that only the log will show."""
    return (load_policies if strict and not cmp.estimate else read_policies)(cmp, path)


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
