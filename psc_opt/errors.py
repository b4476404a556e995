"""The errors and the warnings that the package raises on purpose."""

import inspect
import warnings
from importlib import import_module
from traceback import walk_stack
from types import ModuleType


def printable(text: str) -> str:
    """The text on one line, with each character that a terminal would act on written as in code."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)


class InputError(ValueError):
    """The input is wrong, ambiguous or past a limit. The message is one line naming the cause."""

    def __str__(self) -> str:
        return printable(super().__str__())


class InputWarning(UserWarning):
    """The input was read in a way that its author should know about."""

    def __str__(self) -> str:
        return printable(super().__str__())


class SolverWarning(UserWarning):
    """A solver failed, and something weaker stands in for its answer."""


class MissingExtraError(ImportError):
    """An optional dependency is not installed. The message gives the install command."""


class InternalError(RuntimeError):
    """A computation failed its own check, so there is no result. The input is not at fault."""


def warn(message: str, category: type[Warning] = InputWarning) -> None:
    """Warn at the line that called into the package, however deep the cause lies."""
    frames = (
        frame.f_globals.get("__name__", "") for frame, _ in walk_stack(inspect.currentframe())
    )
    inside = [depth for depth, module in enumerate(frames) if module.startswith("psc_opt.")]
    warnings.warn(message, category, inside[-1] + 2)


def import_extra(module: str, extra: str) -> ModuleType:
    """Import a module that the named extra provides."""
    try:
        return import_module(module)
    except ImportError as error:
        raise MissingExtraError(
            f'this needs {module} ({error}): run pip install ".[{extra}]" in the psc_opt checkout'
        ) from error
