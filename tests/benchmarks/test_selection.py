import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from benchmarks.__main__ import main
from benchmarks.runner import Workers
from benchmarks.solving import Solver
from benchmarks.store import read_rows
from models.index import read_index


@contextmanager
def in_this_process(*_):
    """Workers that share this process's fork server, where each new process would start its own."""
    with ThreadPoolExecutor(1) as executor:
        yield Workers(executor)


def listed(capsys, *words):
    assert main(["run", "--list", *words]) == 0
    return [line.split() for line in capsys.readouterr().out.splitlines()]


def test_filters_of_one_kind_add_up_and_the_two_kinds_intersect(capsys):
    instances = "--instance", "gridworld:[12]*", "--instance", "river-swim:6"
    cases = listed(capsys, "solvers", *instances, "--contestant", "c*")
    assert [(case[1], case[-1]) for case in cases] == [
        ("gridworld:10", "clarabel"),
        ("gridworld:20", "clarabel"),
    ]


def test_a_solver_is_set_only_the_models_that_it_takes_and_says_so(capsys, caplog):
    cases = listed(capsys, "solvers", "--solver", "highs,presolve=off", "--contestant", "*off")
    assert {word for case in cases for word in case if word.startswith("model=")} == {
        "model=surrogate",
        "model=set-cover",
    }
    assert "is not set the exact models" in caplog.text


def test_a_solver_that_is_already_there_runs_once(capsys):
    assert listed(capsys, "solvers", "--solver", "scip") == listed(capsys, "solvers")


def test_options_are_typed_and_override_the_single_thread():
    assert Solver.parse("gurobi_direct").options == {"Threads": 1}
    options = Solver.parse("gurobi,Threads=2,a=1e-3,b=off,c=True").options
    assert repr(options) == "{'Threads': 2, 'a': 0.001, 'b': 'off', 'c': True}"


def test_a_file_that_a_suite_does_not_take_gets_a_warning(tmp_path, capsys, caplog):
    path = tmp_path / "mine.csv"
    path.write_text("state,action,next_state,probability\na,x,a,1\na,y,a,1\n")
    listed(capsys, "bounds", "speed", "scale", "--file", str(path), "0.9", "a")
    assert "with 2 pairs, is left out of speed, scale:" in caplog.text


@pytest.mark.parametrize(
    ("solver", "instance"),
    [
        ("scip,limits/nodes=100000", "exact-two-actions-k3"),
        ("ipopt", "surrogate-gridworld3-k4"),
        ("SCS", "surrogate-gridworld3-k4"),
        pytest.param(
            "cbc",
            "set-cover-river-swim6-sigma1.5",
            marks=pytest.mark.skipif(not shutil.which("cbc"), reason="CBC is not installed"),
        ),
    ],
)
def test_a_named_solver_solves_an_instance_of_the_library(solver, instance, tmp_path, monkeypatch):
    monkeypatch.setattr("benchmarks.__main__.open_workers", in_this_process)
    words = "--solver", solver, "--contestant", solver, "--instance", instance, "--workers", "1"
    assert main(["run", "library", *words, "--results", str(tmp_path)]) == 0
    (row,) = read_rows(tmp_path)
    assert (row["contestant"], row["outcome"]) == (
        solver,
        "local" if solver == "ipopt" else "solved",
    )
    optimum = float(read_index()[f"{instance}.mps"]["optimum"])
    assert row["value"] == pytest.approx(optimum, rel=0.01)
