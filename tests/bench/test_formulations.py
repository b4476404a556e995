"""The harness, on a user's own formulations and solvers."""

import os
import subprocess
import sys
import time
from functools import partial

import pyomo.environ as pyo
import pytest

import psc_opt as psc
from psc_opt import bench, library, models
from psc_opt.bench.running import on_dask
from psc_opt.solvers import solve

NAMES = ["exact-two-actions-k3", "exact-river-swim6-k1"]
RIVER = psc.load("river-swim")


def own(cmp, policies, sense=1, factor=1):
    model = models.occupancy_polytope(cmp)
    model.z = pyo.Var()
    model.rows = pyo.ConstraintList()
    for policy in policies:
        d = psc.occupancy(cmp, policy)
        model.rows.add(model.z <= factor * sum(model.w[i] ** 2 / d[i] for i in model.pairs))
    model.objective = pyo.Objective(expr=sense * model.z, sense=-sense)
    return model


def broken(cmp, policies):
    raise ZeroDivisionError("my own bug")


def by_scip(model, seconds, gap):
    return solve(model, "scip", budget=seconds, gap=gap).bound


def without_a_bound(model, seconds, gap):
    by_scip(model, seconds, gap)


CONTESTANTS = {
    "paper": ((models.exact_qcqp, "scip"), "solved"),
    "mine_1 & $2": ((own, "scip", {"limits/nodes": 100_000}), "solved"),
    "minimised": ((partial(own, sense=-1), "scip"), "solved"),
    "lambda": (
        (lambda cmp, policies: models.exact_qcqp(cmp, policies, scaled=True), by_scip),
        "solved",
    ),
    "certify": ("certify", "solved"),
    "ipopt": ((models.exact_qcqp_cvxpy, "ipopt"), "local"),
    "heuristic": ((own, without_a_bound), "local"),
    "too high": ((partial(own, factor=1.1), "scip"), "wrong"),
    "too low": ((partial(own, factor=0.9), "scip"), "wrong"),
    "broken": ((broken, "scip"), "crash"),
    "dies": ((own, lambda *_: os._exit(9)), "crash"),
}


@pytest.fixture(scope="module")
def rows():
    return bench.run(NAMES, {name: own for name, (own, _) in CONTESTANTS.items()}, limit=20)


@pytest.mark.parametrize("name", CONTESTANTS)
def test_each_contestant_gets_its_true_outcome(rows, name):
    assert rows[rows.contestant == name].outcome.tolist() == [CONTESTANTS[name][1]] * 2


def test_a_row_has_the_checked_value_and_the_solver_s_version_and_options(rows):
    row = rows.set_index(["instance", "contestant"]).loc[NAMES[1], "mine_1 & $2"]
    assert row.value == pytest.approx(78.4519, rel=1e-4) == row.bound
    assert row.solver_version.startswith("10.")
    assert "limits/nodes" in row.options
    assert "my own bug" in rows[rows.contestant == "broken"].note.iloc[0]


def test_a_table_goes_to_latex_and_a_profile_to_pdf(rows, tmp_path):
    table = bench.table(rows)
    assert table.loc[NAMES[0], "too low"] == "wrong"
    assert float(table.loc[NAMES[0], "paper"]) < 20
    assert r"mine\_1 \& \$2" in table.to_latex(escape=True)
    figure = bench.profile(rows)
    ends = {line.get_label().strip(): line.get_ydata()[-1] for line in figure.axes[0].lines}
    assert (ends["paper"], ends["too high"], ends["heuristic (local)"]) == (1, 0, 1)
    figure.savefig(tmp_path / "profile.pdf")
    assert (tmp_path / "profile.pdf").read_bytes().startswith(b"%PDF")


def test_time_outs_and_looser_gaps_are_not_solved():
    contestants = {
        "slow": (models.exact_qcqp, "scip"),
        "loose": (models.lifted_qcqp, "scip", {"limits/gap": 100}),
    }
    slow, loose = bench.run("exact-gridworld4-best-k2", contestants, limit=1).outcome
    assert slow == "time-out"
    assert loose in ("gave up", "time-out")


@pytest.mark.slow
def test_a_solver_that_hangs_is_killed():
    found = bench.run(NAMES[0], {"hangs": (own, lambda *_: time.sleep(99))}, limit=0.1)
    assert (found.outcome[0], found.note[0]) == ("time-out", "killed")


def test_a_run_resumes_and_repeats_only_what_changed(tmp_path, capsys):
    def run(builder):
        contestants = {"a": "certify", "b": (builder, "scip")}
        found = bench.run(NAMES[0], contestants, results=tmp_path / "rows.jsonl")
        return found, capsys.readouterr().out.count("\n")

    (first, ran), (again, reran) = run(own), run(own)
    assert (ran, reran, again.seconds.tolist()) == (2, 0, first.seconds.tolist())
    edited, ran = run(partial(own, factor=2))
    assert (ran, edited.outcome[1]) == (1, "wrong")


@pytest.mark.parametrize("text", ["a,b\n1,2\n", "my notes", '{"a": 1}'])
def test_another_file_is_not_taken_for_results(text, tmp_path):
    (path := tmp_path / "mine").write_text(text)
    with pytest.raises(psc.InputError, match="results"):
        bench.run(NAMES[0], {"a": "certify"}, results=path)
    assert path.read_text() == text


@pytest.mark.slow
def test_a_script_with_two_workers_needs_no_guard_and_runs_once(tmp_path):
    (tmp_path / "script.py").write_text(
        "from psc_opt import bench, models\n"
        "print('began')\n"
        "def mine(cmp, policies):\n"
        "    return models.exact_qcqp(cmp, policies)\n"
        f"rows = bench.run({NAMES}, {{'mine': (mine, 'scip')}}, workers=2, progress=False)\n"
        "print(*rows.outcome)\n"
    )
    run = subprocess.run(
        [sys.executable, "script.py"], cwd=tmp_path, capture_output=True, text=True
    )
    assert (run.stdout, run.stderr) == ("began\nsolved solved\n", "")


@pytest.mark.slow
def test_a_dask_cluster_runs_a_builder_and_must_have_the_package():
    from distributed import Client, LocalCluster

    local = {"host": "127.0.0.1", "dashboard_address": None}
    scheduler = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(
            n_workers=1, threads_per_worker=1, scheduler_kwargs=scheduler, **local
        ) as cluster,
        Client(cluster) as client,
    ):
        found = bench.run(NAMES, {"mine": (own, "scip")}, dask=cluster.scheduler_address)
        assert (found.outcome.tolist(), cluster.scheduler.n_tasks) == (["solved"] * 2, 2)
        with (
            pytest.raises(psc.InputError, match="cannot import no_such"),
            on_dask(client, "no_such"),
        ):
            pass


def test_every_model_of_the_library_can_be_run():
    names = ["surrogate-gridworld3-k4", "set-cover-river-swim6-sigma1.5"]
    found = bench.run([*names, library.make(RIVER, "uniform")], {"scip": "scip"})
    assert found.outcome.tolist() == ["solved"] * 3
    assert found.value.tolist() == pytest.approx([7.40645, 5, 78.4519], rel=1e-4)
