import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

import psc_opt

PACKAGE = Path(psc_opt.__file__).parent
LAYERS = [
    "checker",
    "_version",
    *(
        "_types",
        "tolerances",
        "errors",
        "arguments",
        "limits",
        "locks",
        "blas",
        "budget",
        "files",
        "display",
    ),
    "outputs",
    "progress",
    *("mdp", "data", "result", "io", "solvers", "models", "search", "bounds", "methods"),
    *(
        "reporting",
        "api",
        "verification",
        "library",
        "rl",
        "plots",
        "bench",
        "cli",
        "__main__",
        "__init__",
    ),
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


def test_the_checker_imports_only_itself_and_arithmetic():
    imported = {tuple(module[:2]) for layer, module in imports() if layer == "checker"}
    outside = {module[0] for module in imported - {("psc_opt", "checker")}}
    assert outside - sys.stdlib_module_names == {"gmpy2", "numpy"}


def attributes_read():
    """Each module's `x.name`, where x is not `self`, with the names that the module defines."""
    for path in PACKAGE.rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        dotted = [node for node in nodes if isinstance(node, ast.Attribute)]
        own = {node.attr for node in dotted if ast.unparse(node.value) == "self"}
        module = path.relative_to(PACKAGE).as_posix()
        yield from ((module, node.attr) for node in dotted if node.attr not in own)


def test_no_module_reads_a_private_attribute_of_another():
    private = {name for _, name in attributes_read() if name[0] == "_" and name[1] != "_"}
    # Of `os`, of Gymnasium's `TimeLimit`, and of Pyomo's CBC, whose bound is right only in its log.
    assert private == {"_exit", "_max_episode_steps", "_log"}


def test_only_the_polytope_s_equations_read_the_flow():
    readers = {module for module, name in attributes_read() if name == "flow"}
    assert readers == {"mdp/equations.py"}


def test_only_the_polytope_calls_the_planner():
    sources = {
        path.relative_to(PACKAGE).as_posix(): path.read_text() for path in PACKAGE.rglob("*.py")
    }
    callers = {module for module, text in sources.items() if re.search(r"\bplan\(", text)}
    of_an_experiment = {"rl/sample_size.py", "cli/plan.py"}
    assert callers - of_an_experiment == {"mdp/planning.py", "mdp/polytope.py"}


def test_only_the_seam_imports_a_solver():
    solvers = {"highspy", "pyscipopt", "clarabel", "cyipopt"}
    assert {layer for layer, module in imports() if module[0] in solvers} == {"solvers"}


@pytest.mark.parametrize(
    ("arguments", "slow"),
    [
        (["--help"], {"numpy", "scipy", "pyomo", "cvxpy"}),
        (["compress", "river-swim", "--sigma", "1"], {"pyomo", "cvxpy", "matplotlib"}),
        (["compress", "river-swim", "--sigma", "10"], {"pyomo", "cvxpy", "matplotlib", "networkx"}),
    ],
)
def test_a_command_does_not_wait_for_libraries_that_it_does_not_need(arguments, slow):
    command = [sys.executable, "-X", "importtime", "-m", "psc_opt", *arguments]
    report = subprocess.run(command, capture_output=True, text=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    assert "psc_opt.cli" in imported
    assert not imported & slow
