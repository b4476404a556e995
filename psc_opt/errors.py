"""The package's exception and warning classes, and the functions that raise them."""

import inspect
import warnings
from importlib import import_module
from traceback import walk_stack
from types import ModuleType


def printable(text: str) -> str:
    """Escape newlines and other control characters, so that the text cannot act on a terminal."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)


class InputError(ValueError):
    """An argument or a file is wrong, ambiguous, without effect or past a size limit.

    This is a `ValueError`. The message is one line, which names the cause.

    Examples
    --------
    >>> import psc_opt as psc
    >>> try:
    ...     psc.compress(psc.load("river-swim"), k=0)
    ... except psc.InputError as error:
    ...     print(error)
    k must be a whole number, 1 or more, not 0
    """

    def __str__(self) -> str:
        return printable(super().__str__())


class InputWarning(UserWarning):
    """The input was accepted, but was changed or interpreted in a way that you should check.

    This is a `UserWarning`, issued at the line that called the package.

    Examples
    --------
    Probabilities that sum to 0.99 through rounding are rescaled, with a warning.

    >>> import warnings
    >>> import psc_opt as psc
    >>> with warnings.catch_warnings(record=True, action="always") as caught:
    ...     d = psc.occupancy(psc.load("random:1:3"), [0.33, 0.33, 0.33])
    >>> caught[0].category is psc.InputWarning
    True
    """

    def __str__(self) -> str:
        return printable(super().__str__())


class SolverWarning(UserWarning):
    """A solver failed, and a weaker answer, such as its starting point, is used in its place.

    This is a `UserWarning`. Proven bounds remain true.

    Examples
    --------
    To make a solver's failure an error:

    >>> import warnings
    >>> import psc_opt as psc
    >>> from psc_opt.errors import SolverWarning
    >>> with warnings.catch_warnings(action="error", category=SolverWarning):
    ...     response = psc.best_response(psc.load("random:1:2"), "uniform", "scip")
    """


class MissingExtraError(ImportError):
    """An optional package or solver is not installed.

    This is an `ImportError`. The message says how to install what is missing.

    Examples
    --------
    >>> import psc_opt as psc
    >>> try:
    ...     cmp = psc.load("gym:FrozenLake-v1")
    ... except psc.MissingExtraError:
    ...     cmp = psc.load("gridworld:4")
    """


class InternalError(RuntimeError):
    """A computation failed its own check, so there is no result.

    This is a `RuntimeError`. It points to a bug or a numerical failure, and not to wrong input.
    """


def warn(message: str, category: type[Warning] = InputWarning) -> None:
    """Issue a warning at the user's line that called the package, however deep the cause lies."""
    frames = walk_stack(inspect.currentframe())
    modules = [frame.f_globals.get("__name__", "") for frame, _ in frames]
    outermost = max(depth for depth, name in enumerate(modules) if name.startswith("psc_opt."))
    # Depths count from 0 and stack levels from 1, and the user's frame is one further out.
    warnings.warn(message, category, stacklevel=outermost + 2)


def import_extra(module: str, extra: str) -> ModuleType:
    """Import an optional module, or raise a `MissingExtraError` that names the pip `extra`."""
    try:
        return import_module(module)
    except ImportError as error:
        raise MissingExtraError(
            f'this needs {module} ({error}): run pip install ".[{extra}]" in the psc_opt checkout'
        ) from error
