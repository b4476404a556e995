"""What the subcommands share: loading the process, and reporting."""

import os
import warnings
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from psc_opt.cli.streams import show
from psc_opt.errors import InputError, InputWarning
from psc_opt.files import check_writable, replacing
from psc_opt.io import PolicySet, load
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.dynamics import absorbing
from psc_opt.mdp.labels import some_of
from psc_opt.mdp.occupancy import occupancy_of, per_state, uniform_policy
from psc_opt.result import ProofNotSaved, Result, Status

PROCESS_OPTIONS = "gamma", "start", "layout", "episodic", "terminal", "horizon", "untried"
_NOTABLE_ENDS = 0.2
_INPUTS = "source", "start", "policies", "target", "log", "targets", "logging", "reward"
_OUTPUTS = "output", "plot", "safety_plot", "proof"


def load_process(args: Namespace) -> CMP:
    """Load SOURCE, once it is clear that the outputs can be written and destroy no input."""
    given = {name: path for name in _INPUTS + _OUTPUTS if (path := getattr(args, name, None))}
    files = {name: os.path.realpath(path) for name, path in given.items()}
    for name in given.keys() & _OUTPUTS:
        check_writable(given[name])
        for other, path in files.items():
            if other != name and path == files[name] and (other in _OUTPUTS or Path(path).exists()):
                flag, what = name.replace("_", "-"), other.replace("_", " ")
                raise InputError(f"--{flag} would overwrite {given[other]}, which is the {what}")
    return load(args.source, **{name: getattr(args, name) for name in PROCESS_OPTIONS})


def load_set(args: Namespace, role: str) -> PolicySet | None:
    path = getattr(args, role)
    return PolicySet(policies=path) if path == "uniform" else path and PolicySet.load(path)


def warn_of_ends(cmp: CMP) -> None:
    """Without episodes, the time after the end counts like any other, and can hide all else."""
    if not cmp.episodic and (ends := absorbing(cmp)).any() and not cmp.start[ends].sum() >= 1:
        share = per_state(cmp, occupancy_of(cmp, uniform_policy(cmp)))[ends].sum()
        if share > _NOTABLE_ENDS:
            names = some_of([cmp.states[end] for end in np.flatnonzero(ends)])
            message = (
                f"{share:.0%} of the uniform policy's occupancy is in terminal states ({names}), "
                "which makes Z look small: --episodic counts only the steps before the end"
            )
            warnings.warn(message, InputWarning, 2)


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
