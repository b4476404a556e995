import ast
import subprocess
import sys
from pathlib import Path

import pytest

import psc_opt

PACKAGE = Path(psc_opt.__file__).parent
LAYERS = [
    *("_types", "tolerances", "errors", "limits", "locks", "blas", "budget", "files", "display"),
    *("mdp", "checks", "result", "sources", "models", "solvers", "certification", "compression"),
    *("api", "rl", "plots", "cli", "__main__", "__init__"),
]


def imports():
    for path in PACKAGE.rglob("*.py"):
        layer = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom):
                yield layer, node.module.split(".")
            elif isinstance(node, ast.Import):
                yield from ((layer, alias.name.split(".")) for alias in node.names)


def test_imports_run_downward():
    upward = [
        (layer, module)
        for layer, module in imports()
        if module[0] == "psc_opt" and LAYERS.index([*module, "__init__"][1]) > LAYERS.index(layer)
    ]
    assert upward == []


def test_only_the_seam_imports_a_solver():
    solvers = {"highspy", "pyscipopt", "clarabel", "cyipopt"}
    assert {layer for layer, module in imports() if module[0] in solvers} == {"solvers"}


@pytest.mark.parametrize(
    ("arguments", "slow"),
    [
        (["--help"], {"numpy", "scipy", "pyomo", "cvxpy"}),
        (["compress", "river-swim", "--sigma", "1"], {"pyomo", "cvxpy", "matplotlib"}),
        (["compress", "river-swim", "--sigma", "10"], {"pyomo", "cvxpy", "matplotlib"}),
    ],
)
def test_a_command_does_not_wait_for_libraries_that_it_does_not_need(arguments, slow):
    command = [sys.executable, "-X", "importtime", "-m", "psc_opt", *arguments]
    report = subprocess.run(command, capture_output=True, text=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    assert "psc_opt.cli" in imported
    assert not imported & slow
