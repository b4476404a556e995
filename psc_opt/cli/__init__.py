"""The `psc-opt` command. Each subcommand is a module here, imported only when it runs."""

import threading
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from importlib import import_module

from psc_opt.cli.ctrl_c import leaving_on_ctrl_c, report_interruption
from psc_opt.cli.parser import build_parser
from psc_opt.cli.progress import showing_progress
from psc_opt.cli.streams import fill_closed_descriptors, reserving_stdout, say
from psc_opt.errors import InputError, InputWarning, InternalError, MissingExtraError, SolverWarning

_BAD_INPUT = 2
_INTERNAL_ERROR = 3


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status.

    Without `argv`, in the main thread, it is the process's own command. Only then does it take
    over standard output for `--json`, and end the process on Ctrl-C.
    """
    if argv is None and threading.current_thread() is threading.main_thread():
        fill_closed_descriptors()
        with leaving_on_ctrl_c():
            return _run(argv, owns_process=True)
    try:
        return _run(argv, owns_process=False)
    except KeyboardInterrupt:
        return report_interruption()


def _run(argv: Sequence[str] | None, owns_process: bool) -> int:
    try:
        args = build_parser().parse_args(argv)
        with (
            _showing_notices(),
            reserving_stdout() if owns_process and args.json else nullcontext(),
        ):
            return import_module(f"psc_opt.cli.{args.command}").run(args)
    except (InputError, MissingExtraError) as error:
        say("error", error)
        return _BAD_INPUT
    except MemoryError:
        say("error", "out of memory: use a smaller process or fewer policies")
        return _BAD_INPUT
    except InternalError as error:
        say("internal error", error)
        return _INTERNAL_ERROR


@contextmanager
def _showing_notices() -> Iterator[None]:
    with showing_progress(), warnings.catch_warnings():
        warnings.showwarning = _show_warning
        yield


def _show_warning(
    message: Warning | str, category: type[Warning], *_: object, **__: object
) -> None:
    """Libraries' warnings are about code that the user of a command did not write."""
    if issubclass(category, InputWarning | SolverWarning):
        say("warning", message)
