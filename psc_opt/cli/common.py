"""What the subcommands share: loading the process, and reporting."""

import os
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from psc_opt._util.outputs import FIGURE, PROOF, RESULT, Kind, check_writable, replacing
from psc_opt.cli.streams import show
from psc_opt.errors import InputError
from psc_opt.io import PolicySet, load
from psc_opt.io.tables.columns import Headings
from psc_opt.mdp.cmp import CMP
from psc_opt.result import ProofNotSaved, Result, Status

PROCESS_OPTIONS = (
    "gamma",
    "start",
    "layout",
    "episodic",
    "terminal",
    "horizon",
    "untried",
    "column",
    "convention",
)
RECORD_VERSION = 3
"""The format version of what `evaluate`, `compare`, `plan` and `export` print as JSON."""

_INPUTS = "source", "start", "policies", "target", "log", "targets", "logging", "reward"
_OUTPUTS = "output", "plot", "safety_plot", "proof"


def check_outputs(args: Namespace, output: Kind) -> None:
    """Make sure that the outputs can be written, and destroy no input, before any work is done."""
    kinds = {"output": output, "plot": FIGURE, "safety_plot": FIGURE, "proof": PROOF}
    given = [
        (name, path)
        for name in _INPUTS + _OUTPUTS
        for value in [getattr(args, name, None) or []]
        for path in (value if isinstance(value, list) else [value])
    ]
    for name, path in (item for item in given if item[0] in _OUTPUTS):
        for other, own in given:
            same = os.path.realpath(own) == os.path.realpath(path)
            if other != name and same and (other in _OUTPUTS or Path(own).exists()):
                flag, what = name.replace("_", "-"), other.replace("_", " ")
                raise InputError(f"--{flag} would overwrite {own}, which is the {what}")
        check_writable(path, kinds[name])


def columns_of(args: Namespace) -> dict[str, list[str]] | None:
    """`--column` as the argument `columns`. An empty heading says that no column has the role."""
    columns: dict[str, list[str]] = {}
    for role, heading in args.column or ():
        columns.setdefault(role, []).extend([heading] if heading else [])
    return columns or None


def load_process(args: Namespace, headings: Headings | None = None) -> CMP:
    """Load SOURCE. With `headings`, the options for tables may be meant for a log instead."""
    options = {name: getattr(args, name) for name in PROCESS_OPTIONS if name != "column"}
    source = args.source[0] if len(args.source) == 1 else args.source
    return load(source, columns=headings or columns_of(args), **options)


def load_set(args: Namespace, role: str) -> PolicySet | None:
    path = getattr(args, role)
    return PolicySet(policies=path) if path == "uniform" else path and PolicySet.load(path)


def process_record(cmp: CMP) -> dict[str, object]:
    """The keys by which a JSON output names its process."""
    ends = (
        {"episodic": True, "terminal": cmp.terminal, "horizon": cmp.horizon} if cmp.episodic else {}
    )
    estimate = {"estimated_from": cmp.estimate.steps} if cmp.estimate else {}
    return {
        "source": cmp.name,
        "gamma": cmp.gamma,
        **ends,
        **estimate,
        "fingerprint": cmp.fingerprint,
    }


def report(args: Namespace, kind: Kind, json_text: str, summary: str) -> None:
    """Write `--output` and print. Each is tried even if the other fails."""
    try:
        if args.output:
            with replacing(args.output, kind) as draft:
                draft.write_text(json_text + "\n", encoding="utf-8")
    finally:
        show(json_text if args.json else summary)


@contextmanager
def keeping_the_result(args: Namespace) -> Iterator[None]:
    """Report the result of a run whose proof could not be written, before that error."""
    try:
        yield
    except ProofNotSaved as error:
        if error.result:
            report_result(args, error.result)
        raise


def report_result(args: Namespace, result: Result) -> int:
    """Report a result, and return its exit status."""
    report(args, RESULT, result.to_json(), str(result))
    return 0 if result.status is Status.CERTIFIED else 1
