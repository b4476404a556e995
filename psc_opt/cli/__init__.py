"""The `psc-opt` command. Each subcommand is a module here, imported only when it runs."""

import io
import logging
import sys
import warnings
from collections.abc import Sequence
from importlib import import_module

from psc_opt.cli.parser import build_parser
from psc_opt.errors import InputError, InputWarning, MissingExtraError

_BAD_INPUT = 2
_CTRL_C = 130


def main(argv: Sequence[str] | None = None) -> int:
    args = build_parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    log, progress = logging.getLogger("psc_opt"), logging.StreamHandler()
    log.addHandler(progress)
    log.setLevel(logging.INFO)
    try:
        with warnings.catch_warnings():
            warnings.showwarning = _show_warning
            return import_module(f"psc_opt.cli.{args.command}").run(args)
    except (InputError, MissingExtraError) as error:
        _say("error", error)
        return _BAD_INPUT
    except MemoryError:
        _say("error", "out of memory: use a smaller process or fewer policies")
        return _BAD_INPUT
    except KeyboardInterrupt:
        _say("error", "interrupted before there was a result")
        return _CTRL_C
    finally:
        log.removeHandler(progress)


def _show_warning(
    message: Warning | str, category: type[Warning], *_: object, **__: object
) -> None:
    """Libraries' warnings are about code that the user of a command did not write."""
    if issubclass(category, InputWarning):
        _say("warning", message)


def _say(kind: str, message: object) -> None:
    print(f"psc-opt: {kind}:", *str(message).splitlines(), file=sys.stderr)
