"""A wrong argument to any public function gets an InputError, and no option is dropped."""

import inspect
import math
import shutil
from functools import cache
from importlib import import_module

import matplotlib.pyplot
import numpy as np
import pytest

import psc_opt as psc
from psc_opt import bench, models, rl
from psc_opt.cli import main
from psc_opt.mdp.labelled import policies as policy
from tests.rl.cases import frame

matplotlib.use("agg")

PACKAGES = [
    import_module(f"psc_opt{name}")
    for name in ("", ".models", ".library", ".solvers", ".rl", ".plots")
]
FUNCTIONS = {
    name: function
    for package in PACKAGES
    for name in package.__all__
    if inspect.isfunction(function := getattr(package, name)) and name != "installed_solvers"
}
WRONG = ["text", -1, math.nan, None, object(), {"a": object()}, [object(), "b"]]
MEANT = [("proof", "text"), ("stop_at_value", -1), ("stop_at_bound", -1), ("rewards", None)]
MEANT += [("name", "text"), ("save", "text")]
MEANT += [("options", WRONG[5])]  # The solver judges its own options.
TABLE = frame("s,a,sp,p,r x,stay,x,1,1 x,go,y,1,0 y,stay,y,1,2 y,go,x,1,0")
CMP = psc.load(TABLE, gamma=0.5, start="x")


@cache
def right_arguments():
    log, w = rl.sample_episodes(CMP, "uniform", episodes=50), psc.occupancy(CMP, "uniform")
    result = psc.compress(CMP, k=1)
    return {
        **dict.fromkeys(("policies", "policy", "target", "behaviour"), "uniform"),
        **dict.fromkeys(("iterations", "episodes", "draws", "samples"), 2),
        "max_k": 1,
        "env": "gym:FrozenLake-v1",
        "steps": 20,
        **dict.fromkeys(("occupancies", "witnesses"), w[None]),
        "cmp": CMP,
        "log": log,
        "result": result,
        "results": [result],
        "w": w,
        "sigma": 9,
        "error": 1e3,
        "r_max": 2,
        "gamma": 0.5,
        "radius": 0.1,
        "multipliers": np.ones((1, 1)),
        "rewards": np.ones(4),
        "covers": np.eye(2, dtype=bool),
        "path": "figure.png",
        "comparison": rl.compare(log, "uniform"),
        "targets": ["uniform"],
        "proof": "proof.npz",
        "model": models.lp_surrogate(CMP, "uniform"),
        "source": "log.csv",
        "solver": "highs",
        "candidates": "uniform",
        "count": 2,
        "kind": "lifted",
        "name": "exact-two-actions-k1",
    }


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("arguments")
    right_arguments()["log"].save(folder / "log.csv")
    psc.certify(CMP, "uniform", proof=folder / "proof.npz")
    return folder


@pytest.mark.filterwarnings("ignore::psc_opt.InputWarning")
@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_wrong_argument_gets_an_input_error(name, files, tmp_path, monkeypatch):
    shutil.copytree(files, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    function, right = FUNCTIONS[name], right_arguments()
    parameters = [
        p for p in inspect.signature(function).parameters.values() if p.kind != p.VAR_KEYWORD
    ]
    needed = {p.name: right[p.name] for p in parameters if p.default is p.empty}
    needed |= {"compress": {"k": 1}, "optimise": {"sigma": 9}, "load": {"gamma": 0.5}}.get(name, {})
    function(**needed)
    accepted = []
    for parameter in parameters:
        optional = parameter.default is None or (name, parameter.name) == ("read_log", "policies")
        for value in WRONG:
            if (value is None and optional) or (parameter.name, value) in MEANT:
                continue
            try:
                function(**needed | {parameter.name: value})
                accepted.append((parameter.name, value))
            except psc.InputError:
                pass
            except Exception as error:
                accepted.append((parameter.name, value, repr(error)[:80]))
    matplotlib.pyplot.close("all")
    assert accepted == []


@pytest.mark.parametrize(
    ("call", "name"),
    [
        (lambda: psc.compress("river-swim", 3), "cmp"),
        (lambda: rl.evaluate("log.csv", "uniform"), "log"),
        (lambda: psc.compress(CMP, 3, seed=-1), "seed"),
        (lambda: psc.compress(CMP, "3"), "sigma"),
        (lambda: right_arguments()["result"].save(None), "path"),
        (lambda: rl.samples_needed(1e-200, sigma=3, r_max=1, gamma=0.9), "error"),
        (lambda: psc.load("river-swim", episodic="false"), "episodic"),
        (lambda: psc.compress(CMP, k=3, max_k=1), "max_k"),
        (lambda: psc.certify(CMP, "uniform", sigma=3, gap=0.1), "gap"),
        (
            lambda: psc.compress(CMP, 9, method="psca", logging=["uniform"], follower="x"),
            "follower",
        ),
    ],
)
def test_a_refusal_names_the_argument(call, name):
    with pytest.raises(psc.InputError, match=name):
        call()


def test_a_repeated_option_is_refused(capsys):
    with pytest.raises(SystemExit):
        main(["compress", "river-swim", "--k", "1", "--logging", "a.json", "--logging", "b.json"])
    assert "--logging" in capsys.readouterr().err


def test_the_off_policy_model_takes_a_reward_by_labels():
    by_label = models.off_policy(CMP, "uniform", {"y": {"stay": 1}}, 2)
    vector = 1.0 * np.array([pair == ("y", "stay") for pair in CMP.pairs])
    assert by_label.solve() == pytest.approx(models.off_policy(CMP, "uniform", vector, 2).solve())


@pytest.mark.parametrize("function", [psc.best_response, psc.certify, psc.cover_list])
def test_policies_are_counted_before_any_is_read(function, monkeypatch):
    cmp, options = psc.load("gridworld:50"), {"sigma": 2} if function is psc.cover_list else {}
    monkeypatch.setattr(policy, "as_vector", None)
    with pytest.raises(psc.InputError, match="100,000"):
        function(cmp, ["uniform"] * 100_000, **options)


def test_a_warning_points_at_the_caller():
    with pytest.warns(psc.InputWarning) as caught:
        psc.load(frame("ep,s,a,r,note 1,x,go,1,a 1,x,go,1,b"), gamma=0.9)
    assert {warning.filename for warning in caught} == {__file__}


@pytest.mark.parametrize(
    ("call", "name"),
    [
        (lambda: bench.run([], {"a": "certify"}), "instances"),
        (lambda: bench.run("exact-two-actions-k1", {"a": ("scip",)}), "contestant 'a'"),
        (lambda: bench.run("exact-two-actions-k1", {"a": "scip"}, limit=math.inf), "limit"),
        (lambda: bench.compression(CMP), "ks or sigmas"),
        (lambda: bench.compression(CMP, ks=2), "ks must be a list"),
        (lambda: bench.compression(CMP, ks=[2], methods=["ilp"]), "methods"),
        (lambda: bench.followers(CMP, seeds=[-1]), "seeds"),
        (lambda: bench.followers(CMP, epochs="9"), "epochs"),
        (lambda: bench.table([1]), "rows"),
    ],
)
def test_the_harness_refuses_before_it_runs(call, name):
    with pytest.raises(psc.InputError, match=name):
        call()
