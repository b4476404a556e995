"""The `psc-opt` command. Each subcommand is a module here, imported only when it runs."""

import threading
import traceback
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from importlib import import_module

from psc_opt.cli.ctrl_c import leaving_on_ctrl_c, report_interruption
from psc_opt.cli.parser import build_parser
from psc_opt.cli.progress import showing_progress
from psc_opt.cli.streams import fill_closed_descriptors, reserving_stdout, say, tell
from psc_opt.errors import InputError, InputWarning, InternalError, MissingExtraError, SolverWarning

_BAD_INPUT = 2
_INTERNAL_ERROR = 3


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status.

    Without `argv`, in the main thread, the command owns the process. Only then does it take over
    standard output for `--json`, end the process on Ctrl-C, and catch unexpected exceptions.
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
    """Parse and run a command. An error becomes a line on standard error, and an exit status."""
    try:
        args = build_parser().parse_args(argv)
        stdout = reserving_stdout() if owns_process and args.json else nullcontext()
        with showing_progress(), _showing_warnings(), stdout:
            return import_module(f"psc_opt.cli.{args.command}").run(args)
    except (InputError, MissingExtraError) as error:
        say("error", error)
        return _BAD_INPUT
    except MemoryError:
        say("error", "out of memory: use a smaller MDP or fewer policies")
        return _BAD_INPUT
    except InternalError as error:
        say("internal error", error)
        return _INTERNAL_ERROR
    except Exception as error:
        if not owns_process:
            raise
        # Python would exit with status 1, which a script would read as refuted or undecided.
        tell(traceback.format_exc().rstrip())
        say("internal error", repr(error))
        return _INTERNAL_ERROR


@contextmanager
def _showing_warnings() -> Iterator[None]:
    with warnings.catch_warnings():
        warnings.showwarning = _show_warning
        yield


def _show_warning(
    message: Warning | str, category: type[Warning], *_: object, **__: object
) -> None:
    """Print the package's own warnings. Others are about code that the user did not write."""
    if issubclass(category, InputWarning | SolverWarning):
        say("warning", message)
