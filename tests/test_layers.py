"""The rules of the architecture page, checked on the source, and a breach of each."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

import psc_opt

PACKAGE = Path(psc_opt.__file__).parent
PAGE = Path(__file__).parent.parent / "docs" / "architecture.md"
SOURCES = {
    path.relative_to(PACKAGE).as_posix(): ast.parse(path.read_text(encoding="utf-8"))
    for path in PACKAGE.rglob("*.py")
}
PLUMBING = {"_util", "errors", "_version"}
ENTRY_POINTS = {"__init__", "__main__"}
SOLVERS = {"highspy", "pyscipopt", "clarabel", "cyipopt"}
# Of `os`, of Gymnasium's `TimeLimit`, and of Pyomo's CBC and Gurobi interfaces.
FOREIGN_PRIVATE_NAMES = {"_exit", "_max_episode_steps", "_log", "_solver_model", "_repr_html_"}


def allowed_imports():
    """The page's table of folders, as a set of the folders that each may import."""
    table = {}
    for name, last in re.findall(
        r"(?m)^\| `(\w+)(?:/|\.py)` \|.*\|(.*)\|$", PAGE.read_text("utf-8")
    ):
        named = set(re.findall(r"`(\w+)`", last))
        assert named <= table.keys(), f"{name} imports a folder that is not above it"
        table[name] = set(table) if "all above" in last else named
    return table


ALLOWED = allowed_imports()


def folder_of(path):
    return path.split("/")[0].removesuffix(".py")


def imported_by(tree):
    """The dotted path of each module or name that a module imports, `import_module` included."""
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            yield from ([*node.module.split("."), alias.name] for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif is_call(node, "import_module"):
            literals = re.findall(r"^f?'([\w.]+)", ast.unparse(node.args[0]))
            yield from (literal.rstrip(".").split(".") for literal in literals)


def is_call(node, name):
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") == name


def faults(path, tree):
    folder = folder_of(path)
    for module in imported_by(tree):
        top, inner = [*module, ""][:2]
        if top in SOLVERS and folder != "solvers":
            yield "imports a solver"
        if folder == "checker" and not (
            inner == "checker"
            or top in {"gmpy2", "numpy", *sys.stdlib_module_names}
            or (module[:2] == ["scipy", "sparse"] and "linalg" not in module)
        ):
            yield "the checker imports more than arithmetic"
        if top != "psc_opt" or folder in ENTRY_POINTS:
            continue
        if inner not in {folder, *PLUMBING, *ALLOWED.get(folder, ())}:
            yield f"imports {inner}"
        if re.match("_[a-z]", module[-1]) and module[-1] not in PLUMBING:
            yield "imports a private name"
    nodes = list(ast.walk(tree))
    attributes = [node for node in nodes if isinstance(node, ast.Attribute)]
    own = {node.attr for node in attributes if getattr(node.value, "id", "") == "self"}
    read = {node.attr for node in attributes} - own
    if any(re.match("_[a-z]", name) for name in read - FOREIGN_PRIVATE_NAMES):
        yield "reads a private attribute"
    if "flow" in read and path != "sets/equations.py":
        yield "reads the flow matrix"
    names = read | {module[-1] for module in imported_by(tree)}
    if names & {"solve_mdp", "solve_mdp_roughly"} and path != "sets/polytope.py":
        yield "calls the planner"
    tested = [ast.unparse(node.args[1]) for node in nodes if is_call(node, "isinstance")]
    if (
        re.search(r"\b(Polytope|FiniteSet|SoftmaxClass)\b", " ".join(tested))
        and path != "io/sets.py"
    ):
        yield "tests the type of a set"


def test_the_page_lists_every_folder():
    assert {folder_of(path) for path in SOURCES} == {*ALLOWED, *PLUMBING, *ENTRY_POINTS}


def test_every_module_keeps_the_rules():
    assert [(path, fault) for path, tree in SOURCES.items() for fault in faults(path, tree)] == []


@pytest.mark.parametrize(
    ("path", "code", "fault"),
    [
        ("certificates/x.py", "from psc_opt.local.centre import centre", "imports local"),
        ("certificates/x.py", "from psc_opt import solvers", "imports solvers"),
        ("mdp/x.py", "import_module(f'psc_opt.io.{name}')", "imports io"),
        ("_util/x.py", "import psc_opt.mdp.cmp", "imports mdp"),
        ("checker/x.py", "import scipy.sparse.linalg", "the checker imports more than arithmetic"),
        ("checker/x.py", "import scipy", "the checker imports more than arithmetic"),
        ("checker/x.py", "import psc_opt.errors", "the checker imports more than arithmetic"),
        ("local/x.py", "import highspy", "imports a solver"),
        ("rl/x.py", "from psc_opt.mdp.planning import _taken", "imports a private name"),
        ("rl/x.py", "budget._deadline", "reads a private attribute"),
        ("rl/x.py", "from psc_opt.mdp.planning import solve_mdp_roughly", "calls the planner"),
        ("local/x.py", "cmp.flow", "reads the flow matrix"),
        ("local/x.py", "isinstance(targets, FiniteSet)", "tests the type of a set"),
    ],
)
def test_a_breach_of_each_rule_is_found(path, code, fault):
    assert list(faults(path, ast.parse(code))) == [fault]


def test_every_module_opens_with_a_docstring():
    assert [path for path, tree in SOURCES.items() if not ast.get_docstring(tree)] == []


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
