"""The instances in the package, against their proofs' index and against solvers."""

import json
import math
import sys

import numpy as np
import pyscipopt
import pytest

import psc_opt as psc
from models.catalogue import catalogue
from models.index import read_index
from psc_opt import library
from psc_opt.cli import main
from psc_opt.mdp.labelled.policies import as_vectors
from psc_opt.solvers import solve

ENTRIES = {entry.name: entry for entry in catalogue()}
INDEX = read_index()
RIVER = "exact-river-swim6-best-k2"


@pytest.mark.parametrize("name", ENTRIES)
def test_an_instance_is_its_entry_and_its_point_reaches_its_bracket(name, monkeypatch):
    entry = ENTRIES[name]
    row = INDEX[f"{name}.mps"]
    policies = entry.policies()
    monkeypatch.setitem(sys.modules, "gymnasium", None)
    one = library.get(name)
    assert (one.cmp.pairs, one.cmp.fingerprint) == (entry.cmp.pairs, entry.cmp.fingerprint)
    assert as_vectors(one.cmp, one.policies) == pytest.approx(policies, rel=1e-12)
    assert (one.lower, one.upper, one.grade) == (
        float(row["lower"]),
        float(row["upper"]),
        row["grade"],
    )
    reached = one.upper if one.model == "set-cover" else one.lower
    assert one.check(one.point).value == pytest.approx(reached, rel=1e-7)


def test_thirty_qcqps_have_their_optimum():
    assert {*library.names()} == {*ENTRIES}
    assert sum(library.get(name).optimum is not None for name in library.names(model="exact")) >= 30


def test_names_are_filtered_and_a_misspelt_one_gets_the_nearest():
    found = [
        library.get(name) for name in library.names(model="exact", grade="trivial", max_pairs=12)
    ]
    assert {(one.model, one.grade) for one in found} == {("exact", "trivial")}
    assert max(one.cmp.n_pairs for one in found) == 12
    with pytest.raises(psc.InputError, match="the nearest is 'exact-gridworld3-k1'"):
        library.get("exact-gridwold3-k1")


@pytest.mark.parametrize("form", ["pyomo", "cvxpy"])
@pytest.mark.parametrize(
    "name", ["exact-two-actions-k1", "surrogate-gridworld3-k4", "set-cover-river-swim6-sigma1.5"]
)
def test_a_solver_s_answer_passes_the_check(name, form):
    one = library.get(name)
    model = one.build(form)
    if (one.model, form) == ("exact", "cvxpy"):  # Ipopt would stay at the minimum in the middle.
        model.var_dict["w"].value = np.array([0.9, 0.1])
    found = solve(model)
    check = one.check(model, found.value, found.bound)
    assert check
    assert check.value == pytest.approx(one.optimum, rel=1e-5)
    assert check.gap < 1e-5


def test_a_false_answer_fails_the_check():
    one, cover = library.get(RIVER), library.get("set-cover-river-swim6-sigma1.5")
    poor = psc.occupancy(one.cmp, one.policies[0])
    assert one.check(poor).value == pytest.approx(1)
    assert "its point reaches 1" in one.check(poor, value=one.lower).fault
    assert "is reached" in one.check(poor, bound=0.99 * one.lower).fault
    assert "no point beats" in one.check(None, value=1.01 * one.upper).fault
    assert "flow" in one.check(np.eye(12)[-1]).fault
    assert "no cover" in cover.check(np.eye(64)[0]).fault
    assert "is reached" in cover.check(cover.point, bound=6).fault


def test_an_instance_of_one_s_own_has_its_closed_form():
    one = library.make(psc.load("random:1:3"), "uniform")
    assert one.lower <= 3 <= one.upper <= 3.0001
    assert math.isclose(one.optimum, 3)


def test_the_command_lists_and_exports(tmp_path, capsys):
    assert main(["library", "list", "--model", "surrogate", "--json"]) == 0
    assert [row["name"] for row in json.loads(capsys.readouterr().out)] == library.names(
        model="surrogate"
    )
    assert (
        main(["library", "export", "exact-two-*", "--output", str(tmp_path), "--format", "nl"]) == 0
    )
    scip = pyscipopt.Model()
    scip.hideOutput()
    scip.readProblem(str(tmp_path / "exact-two-actions-k3.nl"))
    scip.optimize()
    assert scip.getObjVal() == pytest.approx(1 / math.cos(math.pi / 8) ** 2, rel=1e-4)
    assert main(["library", "export", "nothing", "--output", str(tmp_path)]) == 2
    assert main(["library", "export", "exact-*", "--output", str(tmp_path / "a.lp")]) == 2
