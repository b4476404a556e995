"""`psc-opt explore`: gather a log from a Gymnasium environment, and compress its estimate."""

from argparse import Namespace
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from psc_opt._util.outputs import RESULT
from psc_opt.api.exploration import explore
from psc_opt.cli.common import check_outputs, report_result
from psc_opt.errors import InputError


def run(args: Namespace) -> int:
    """Explore, going on from any steps in `--log`, and report. Return the exit status."""
    check_outputs(args, RESULT)
    if args.log and args.output and Path(args.log).resolve() == Path(args.output).resolve():
        raise InputError(f"--output would overwrite {args.log}, which is the log")
    has_steps = args.log and Path(args.log).is_file() and Path(args.log).stat().st_size
    found = explore(
        args.env,
        args.steps,
        k=args.k,
        sigma=args.sigma,
        gamma=args.gamma,
        horizon=args.horizon,
        state=args.state and _function_named(args.state),
        log=args.log if has_steps else None,
        save=args.log,
        time_limit=args.time_limit,
        seed=args.seed,
        threads=args.threads,
    )
    status = report_result(args, found.result)
    if isinstance(found.error, Exception):
        raise InputError(f"{found.error!r} ended the run early")
    return status


def _function_named(name: str) -> Any:
    """The function that `--state MODULE:FUNCTION` names."""
    try:
        return resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise InputError(
            f"--state takes MODULE:FUNCTION, with the module on PYTHONPATH: {error}"
        ) from error
