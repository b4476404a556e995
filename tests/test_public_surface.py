"""A released name or argument may gain neighbours, but may not go or move."""

import inspect
from importlib import import_module
from pathlib import Path

RELEASED = Path(__file__).parent / "fixtures" / "public-surface.txt"


def surface():
    """One line for each public name, and one for each argument with its place and default."""
    for module in ("", ".models", ".solvers", ".rl", ".plots"):
        package = import_module(f"psc_opt{module}")
        named = {name: getattr(package, name) for name in package.__all__}
        named |= {"CMP.from_arrays": package.CMP.from_arrays} if not module else {}
        for name, value in named.items():
            yield f"{package.__name__}.{name}"
            if inspect.isroutine(value):
                for place, argument in enumerate(inspect.signature(value).parameters.values()):
                    where = "*" if argument.kind >= argument.KEYWORD_ONLY else place
                    plain = argument.replace(annotation=argument.empty)
                    yield f"{package.__name__}.{name} {where} {plain}"


def test_the_public_surface_is_the_recorded_one():
    assert list(surface()) == RELEASED.read_text().splitlines()
