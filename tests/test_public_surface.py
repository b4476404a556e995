"""The public names exist, and the manual shows each of them."""

import re
import tomllib
from importlib import import_module
from pathlib import Path

import pytest

import psc_opt as psc
from tests.processes import bandit

ROOT = Path(__file__).parent.parent
MANUAL = "".join(page.read_text(encoding="utf-8") for page in ROOT.glob("docs/*.md"))


@pytest.mark.parametrize(
    "module", ["", ".models", ".library", ".bench", ".solvers", ".rl", ".plots"]
)
def test_each_public_function_is_in_the_manual(module):
    package = import_module(f"psc_opt{module}")
    functions = [name for name in package.__all__ if callable(getattr(package, name))]
    assert [n for n in functions if n.islower() and not re.search(rf"\b{n}\b", MANUAL)] == []


def test_each_name_that_the_manual_calls_exists():
    for module, name in re.findall(r"\b(psc|rl|plots)\.(\w+)\(", MANUAL):
        assert hasattr(psc if module == "psc" else getattr(psc, module), name), name


def test_the_version_has_one_source():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    assert psc.__version__ in (ROOT / project["tool"]["hatch"]["version"]["path"]).read_text()
    assert psc.certify(bandit(2), "uniform").versions["psc-opt"] == psc.__version__
