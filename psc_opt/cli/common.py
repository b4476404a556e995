"""What the subcommands share: checking output paths, loading the MDP, and reporting."""

import os
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from psc_opt._util.files import read_json
from psc_opt._util.outputs import FIGURE, PROOF, RESULT, Kind, check_writable, replacing
from psc_opt.cli.streams import show
from psc_opt.errors import InputError
from psc_opt.io import PolicySet, load
from psc_opt.io.tables.columns import Headings
from psc_opt.mdp.cmp import CMP
from psc_opt.result import ProofNotSaved, Result, Status

SOURCE_OPTIONS = (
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
"""The options that say how to load SOURCE. Each but `column` is an argument of `load`."""
RECORD_VERSION = 3
"""The format version of what `evaluate`, `compare`, `plan` and `export` print as JSON."""

_INPUTS = "source", "start", "policies", "target", "log", "targets", "logging", "reward"


def check_outputs(args: Namespace, output: Kind) -> None:
    """Refuse, before any work, an output that cannot be written or would replace another file.

    `output` is the kind of file that the command's `--output` writes.
    """
    kinds = {"output": output, "plot": FIGURE, "safety_plot": FIGURE, "proof": PROOF}
    outputs = _paths(args, kinds)
    for name, path in outputs:
        for other, other_path in _paths(args, _INPUTS) + outputs:
            if other == name or os.path.realpath(other_path) != os.path.realpath(path):
                continue
            if other in kinds or Path(other_path).exists():  # An input may be a mere name.
                flag = name.replace("_", "-")
                what = other.replace("_", " ")
                raise InputError(f"--{flag} would overwrite {other_path}, which is the {what}")
        check_writable(path, kinds[name])


def _paths(args: Namespace, options: Iterable[str]) -> list[tuple[str, str]]:
    """(option, value) for each value that was given to one of the `options`."""
    found = []
    for name in options:
        if value := getattr(args, name, None):
            paths = value if isinstance(value, list) else [value]
            found += [(name, path) for path in paths]
    return found


def columns_of(args: Namespace) -> dict[str, list[str]] | None:
    """`--column` as the argument `columns`. An empty heading says that no column has the role."""
    columns: dict[str, list[str]] = {}
    for role, heading in args.column or ():
        headings = columns.setdefault(role, [])
        if heading:
            headings.append(heading)
    return columns or None


def load_source(args: Namespace, headings: Headings | None = None) -> CMP:
    """Load the MDP of SOURCE. Pass `headings` if `--column` may be meant for a log instead."""
    options = {name: getattr(args, name) for name in SOURCE_OPTIONS if name != "column"}
    source = args.source[0] if len(args.source) == 1 else args.source
    return load(source, columns=headings or columns_of(args), **options)


def load_set(path: str | None) -> PolicySet | None:
    """The set of policies that `--targets` or `--logging` names, or None for every policy."""
    if path is None:
        return None
    return PolicySet(policies=path) if path == "uniform" else PolicySet.load(path)


def load_reward(args: Namespace, cmp: CMP) -> Any:
    """The JSON of `--reward`, or None for the MDP's own rewards, which must then exist."""
    if args.reward:
        return read_json(args.reward)
    if cmp.rewards is None:
        raise InputError(f"{cmp.name} has no rewards of its own: give --reward FILE")
    return None


def source_record(cmp: CMP) -> dict[str, object]:
    """The keys by which a JSON output names its MDP."""
    record: dict[str, object] = {"source": cmp.name, "gamma": cmp.gamma}
    if cmp.episodic:
        record |= {"episodic": True, "terminal": cmp.terminal, "horizon": cmp.horizon}
    if cmp.estimate:
        record["estimated_from"] = cmp.estimate.steps
    return record | {"fingerprint": cmp.fingerprint}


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
