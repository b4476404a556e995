import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import partial

import psutil
import pytest

from benchmarks import contestants, suites
from benchmarks.__main__ import main
from benchmarks.cases import Case, Contestant, key_of
from benchmarks.instances import Instance
from benchmarks.runner import Workers, run
from benchmarks.store import read_rows
from benchmarks.supervisor import run_case
from psc_opt.bench import isolation
from tests.benchmarks import rogues

HONEST = Contestant("honest", contestants.coverability)
CASE = Case("bounds", Instance("river-swim:3"), HONEST, 5, k=1, given="random")


@pytest.fixture
def workers():
    with ThreadPoolExecutor(2) as executor:
        yield Workers(executor)


@pytest.fixture
def table(tmp_path):
    path = tmp_path / "mine.csv"
    path.write_text("state,action,next_state,probability\na,x,a,1\na,y,a,1\n")
    return str(path)


def lines(folder):
    return (folder / "rows.jsonl").read_text().splitlines()


@pytest.mark.parametrize(
    ("contestant", "outcome", "note"),
    [
        (Contestant("fail", rogues.fail), "crash", "OSError: cannot open rogues.py"),
        (Contestant("die", rogues.die), "crash", "exit status 9"),
        (replace(HONEST, imports=("no_such_solver",)), "unavailable", "No module named"),
        (Contestant("liar", rogues.understate_z), "wrong", "its bound is 1.01"),
    ],
)
def test_each_kind_of_failure_has_its_own_outcome(contestant, outcome, note):
    row = run_case(replace(CASE, contestant=contestant, limit=0.5))
    assert row["outcome"] == outcome
    assert row["note"].startswith(note)


def test_a_case_that_hangs_is_killed(monkeypatch):
    monkeypatch.setattr(isolation, "GRACE", 0.1)
    row = run_case(replace(CASE, contestant=Contestant("hang", rogues.hang), limit=0.1))
    assert (row["outcome"], row["note"]) == ("time-out", "killed")


def test_a_solver_s_program_is_killed_with_its_case(tmp_path, monkeypatch):
    monkeypatch.setattr(isolation, "GRACE", 0.5)
    rogue = Contestant("rogue", partial(rogues.leave_a_program_running, pid_file=tmp_path / "pid"))
    assert run_case(replace(CASE, contestant=rogue, limit=0.1))["note"] == "killed"
    with suppress(psutil.NoSuchProcess):
        program = psutil.Process(int((tmp_path / "pid").read_text()))
        psutil.wait_procs([program], timeout=1)
        assert program.status() == psutil.STATUS_ZOMBIE


def test_the_work_of_a_solver_s_program_is_counted():
    row = run_case(replace(CASE, contestant=Contestant("rogue", rogues.work_in_another_program)))
    assert row["cpu_seconds"] >= 0.28


@pytest.mark.skipif(sys.platform != "linux", reason="threads are counted in /proc")
def test_blas_and_highs_get_one_thread():
    row = run_case(replace(CASE, contestant=Contestant("rogue", rogues.look_for_threads)))
    assert row["note"] == "(1, 1)"


def test_a_case_costs_far_less_than_the_imports_that_it_needs():
    def seconds(job):
        began = time.perf_counter()
        job()
        return time.perf_counter() - began

    case = replace(CASE, contestant=replace(HONEST, imports=("cvxpy", "pyomo.environ")))
    imports = [sys.executable, "-c", "import cvxpy, pyomo.environ"]
    overhead = min(seconds(lambda: run_case(case)) for _ in range(4))
    assert overhead < seconds(lambda: subprocess.run(imports, check=True)) / 4


def test_a_run_resumes_after_a_torn_line(tmp_path, workers):
    cases = [CASE, replace(CASE, seed=1)]
    run(cases, workers, tmp_path)
    kept, last = lines(tmp_path)
    (tmp_path / "rows.jsonl").write_text(f"{kept}\n{last[:40]}")
    assert len(read_rows(tmp_path)) == 1
    rows = run(cases, workers, tmp_path)
    assert [row["outcome"] for row in rows] == ["solved", "solved"]
    assert [lines(tmp_path)[0], len(lines(tmp_path))] == [kept, 2]
    assert json.loads(lines(tmp_path)[1])["seed"] == json.loads(last)["seed"]


def test_the_speed_suite_gives_both_sides_the_stored_policies(tmp_path, workers):
    cases = [case for case in suites.speed([]) if case.k == 1][:2]
    river = Instance("river-swim:3")
    cases = [replace(c, instance=river, source=replace(c.source, instance=river)) for c in cases]
    compressed, *timed = run(cases, workers, tmp_path)
    assert [(row["contestant"], row["outcome"]) for row in timed] == [
        ("certify", "solved"),
        ("scip", "solved"),
    ]
    assert {row["policies_id"] for row in timed} == {compressed["policies_id"]}


@pytest.mark.slow
def test_a_users_file_runs_on_local_processes_and_leaves_no_path(tmp_path, table):
    words = ["run", "proofs", "--file", table, "0.9", "a", "--instance", "mine.csv"]
    assert main([*words, "--results", str(tmp_path)]) == 0
    (row,) = read_rows(tmp_path)
    assert row["instance"] == f"mine.csv@{row['fingerprint'][:6]}"
    assert row["bound"] == pytest.approx(2, rel=1e-3)
    assert tmp_path.name not in lines(tmp_path)[0]


@pytest.mark.slow
def test_a_dask_cluster_runs_cases_and_a_wrong_one_fails_the_command(tmp_path, monkeypatch):
    from distributed import LocalCluster

    liar = replace(CASE, contestant=Contestant("liar", rogues.understate_z))
    monkeypatch.setattr("benchmarks.__main__._CHOICES", {"bounds": lambda files: [CASE, liar]})
    with LocalCluster(
        n_workers=1,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    ) as cluster:
        status = main(
            ["run", "bounds", "--dask", cluster.scheduler_address, "--results", str(tmp_path)]
        )
        assert cluster.scheduler.n_tasks == 2
    assert status == 1
    found = {row["contestant"]: row["outcome"] for row in read_rows(tmp_path)}
    assert found == {"honest": "solved", "liar": "wrong"}


def test_cases_have_distinct_keys_and_quick_touches_every_suite(table):
    files = [Instance.of_file(table, gamma, "a") for gamma in (0.5, 0.9)]
    keys = [key_of(case.heading()) for suite in suites.SUITES.values() for case in suite(files)]
    assert len(set(keys)) == len(keys)
    assert {case.suite for case in suites.quick([])} == suites.SUITES.keys()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["run", "slow"], "unknown suite 'slow'"),
        (["run", "--workers", "0"], "must be positive"),
        (["run", "--file", "absent.csv", "0.9", "0"], "is not a file"),
        (["run", "--file", "absent.csv", "uniform", "0.9"], "PATH GAMMA START"),
        (["run", "bounds", "--instance", "lake"], "no instance matches 'lake': choose from river"),
        (["run", "bounds", "--contestant", "scip"], "no contestant matches 'scip'"),
        (["run", "solvers", "--solver", "no-such"], "no-such"),
        (["run", "solvers", "--solver", "highs,threads"], "NAME,OPTION=VALUE"),
        (["run", "solvers", "--solver", "highs,no_such=1"], "no_such"),
        (["run", "scale", "--solver", "scip"], "--solver needs one of the suites"),
        (["report"], "holds no results"),
        (["plot"], "holds no results"),
    ],
)
def test_bad_input_gets_one_line(words, cause, tmp_path, capsys):
    assert main([*words, "--results", str(tmp_path)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
