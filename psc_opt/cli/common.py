"""What the subcommands share: loading the process, and reporting."""

import os
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from psc_opt.cli.streams import show
from psc_opt.errors import InputError
from psc_opt.files import check_writable, replacing
from psc_opt.mdp.cmp import CMP
from psc_opt.result import ProofNotSaved, Result, Status
from psc_opt.sources import load

_INPUTS = "source", "start", "policies", "target", "log"
_OUTPUTS = "output", "plot", "proof"


def load_process(args: Namespace) -> CMP:
    """Load SOURCE, once it is clear that the outputs can be written and destroy no input."""
    given = {name: path for name in _INPUTS + _OUTPUTS if (path := getattr(args, name, None))}
    files = {name: os.path.realpath(path) for name, path in given.items()}
    for name in given.keys() & _OUTPUTS:
        check_writable(given[name])
        for other, path in files.items():
            if other != name and path == files[name] and (other in _OUTPUTS or Path(path).exists()):
                raise InputError(f"--{name} would overwrite {given[other]}, which is the {other}")
    return load(args.source, gamma=args.gamma, start=args.start, layout=args.layout)


def report(args: Namespace, json_text: str, summary: str) -> None:
    """Write `--output` and print. Each is tried even if the other fails."""
    try:
        if args.output:
            with replacing(args.output) as draft:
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
    report(args, result.to_json(), str(result))
    return 0 if result.status is Status.CERTIFIED else 1
