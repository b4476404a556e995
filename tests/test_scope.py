"""A claim keeps its scope wherever it is printed, stored, checked or used."""

import json
from pathlib import Path

import matplotlib
import numpy as np
import pytest

import psc_opt as psc
from benchmarks.worlds import frame_of
from psc_opt import plots, rl
from psc_opt._util.display import EVERY_POLICY
from psc_opt.cli import main
from psc_opt.mdp.occupancy import random_policies
from tests.rl.cases import RIVER, TOP_REWARD, ledge, swimmer

matplotlib.use("agg")
pytestmark = pytest.mark.filterwarnings("ignore::psc_opt.InputWarning")

DOWN = swimmer(0)


def drawn_mdp(rng):
    """A random MDP, and the words that its ends and its origin must leave in every claim."""
    ends, estimated = rng.choice(["none", "terminal", "horizon"]), rng.random() < 0.5
    cmp = ledge() if ends == "terminal" else psc.load(f"random:3:2:{rng.integers(99)}")
    options = {"horizon": 2} if ends == "horizon" else {}
    if estimated:
        log = rl.sample_episodes(psc.load(cmp, **options), "uniform", episodes=200, steps=30)
        log.save("old.csv")
        cmp = "old.csv"
    words = {"episodic": ends == "terminal", "horizon": ends == "horizon", "estimated": estimated}
    return psc.load(cmp, gamma=0.8, **options), words


def drawn_set(cmp, rng, size):
    listed = list(random_policies(cmp, size, rng))
    return [None, psc.PolicySet(near="uniform", epsilon=0.3), listed][rng.integers(3)]


def lines_of(text):
    return dict(line.split(maxsplit=1) for line in text.splitlines())


@pytest.mark.parametrize("seed", range(24))
def test_the_printed_the_stored_and_the_verified_scope_agree(seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rng = np.random.default_rng(seed)
    cmp, words = drawn_mdp(rng)
    sets = {"targets": drawn_set(cmp, rng, 3), "logging": drawn_set(cmp, rng, 4)}
    method = ["minimax", "exact", "set-cover", "psca"][seed % 4]
    result = psc.compress(cmp, k=2, method=method, proof="proof.npz", time_limit=0.3, **sets)
    result.save("result.json")
    stored, alone = psc.Result.load("result.json"), psc.verify("proof.npz")
    checked = psc.verify("proof.npz", cmp, **sets)
    assert alone
    assert checked
    assert stored.scope == result.scope
    assert bool(psc.verify("proof.npz", cmp)) == (sets["targets"] is None)
    for claim in result, stored, alone, checked:
        lines = lines_of(str(claim))
        assert claim.horizon == cmp.horizon
        assert ("horizon" in lines["process"]) == words["horizon"]
        assert "episodic" in lines["process"] or not words["episodic"]
        assert ("for the estimated process only" in str(claim)) == words["estimated"]
        for role, given in sets.items():
            assert (getattr(claim, role) == EVERY_POLICY) == (given is None)
            assert lines.get(role, EVERY_POLICY) == getattr(claim, role)
    assert (checked.targets, checked.logging) == (result.targets, result.logging)
    title = " ".join(plots.plot_tradeoff([stored]).get_title().split())
    matplotlib.pyplot.close()
    for text in repr(stored), title:
        assert [word in text for word in ("horizon", "estimate")] == [
            words["horizon"],
            words["estimated"],
        ]
        for role, given in sets.items():
            assert given is None or getattr(result, role) in text
            assert (role in text) == (given is not None)


@pytest.fixture(scope="module")
def one_target(tmp_path_factory):
    proof = tmp_path_factory.mktemp("scope") / "proof.npz"
    return psc.compress(RIVER, k=1, targets=[DOWN], logging=[DOWN], proof=proof), proof


def test_a_bound_for_one_target_does_not_bound_the_loss_against_every_policy(one_target):
    (result, _), reward = one_target, {0: {"down": 0.01}, 5: {"up": 1}}
    loss = rl.expected_return(RIVER, swimmer(1), reward) - rl.expected_return(RIVER, DOWN, reward)
    log = rl.sample_episodes(RIVER, result.policies, reward, episodes=200)
    choices = [
        rl.best_policy(RIVER, result, reward),
        rl.best_policy(RIVER, result.policies, reward, sigma=result.z_upper),
        rl.optimise(log, result),
        rl.optimise(log, sigma=result.z_upper),
    ]
    assert 1 < loss <= min(choice.loss_bound for choice in choices)


def test_a_result_for_every_policy_gives_the_theorem_s_bound():
    result = psc.compress(RIVER, sigma=10)
    found = rl.best_policy(RIVER, result, TOP_REWARD)
    assert found.loss_bound == pytest.approx(2 * 2000 * (1 - 1 / result.z_upper))


def test_with_a_source_and_no_targets_a_proof_must_cover_every_policy(one_target, capsys):
    _, proof = one_target
    assert main(["verify", str(proof), "river-swim"]) == 1
    assert "not every policy" in capsys.readouterr().out
    assert psc.verify(proof, RIVER, targets=[DOWN])


def test_verify_can_ask_for_a_sigma(tmp_path):
    psc.compress(RIVER, sigma=10, proof=tmp_path / "proof.npz")
    statuses = [main(["verify", str(tmp_path / "proof.npz"), "--sigma", s]) for s in ("10", "3")]
    assert statuses == [0, 1]


def test_a_lower_bound_names_the_logging_set(tmp_path):
    near, proof = psc.PolicySet(near="uniform", epsilon=0.1), tmp_path / "proof.npz"
    result = psc.compress(RIVER, 5, logging=near, proof=proof, time_limit=0.5)
    for claim in result, psc.verify(proof):
        assert "of the logging set" in lines_of(str(claim))["k_lower"]


def test_a_choice_on_an_estimate_says_so():
    model = psc.load(frame_of(rl.sample_episodes(RIVER, "uniform", episodes=50)), gamma=0.95)
    found = rl.best_policy(model, "uniform", {0: 1})
    assert "estimated" in found.process
    assert found.assumptions


def test_a_figure_refuses_results_of_different_scopes(tmp_path):
    lists = [psc.compress(RIVER, k=1, targets=[swimmer(0.5), swimmer(up)]) for up in (0.1, 0.9)]
    with pytest.raises(psc.InputError, match="same MDP and targets"):
        plots.plot_tradeoff(lists)
    with pytest.raises(psc.InputError, match="another MDP"):
        plots.save_result(psc.load(RIVER, gamma=0.5), lists[0], tmp_path / "figure.png")


def test_a_sample_of_a_softmax_class_is_not_exported_as_the_class(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    features = {s: {"up": [1], "down": [0]} for s in range(6)}
    Path("class.json").write_text(json.dumps({"features": features, "bounds": [[-1, 1]]}))
    command = "export river-swim --model set-cover --sigma 2 --targets class.json --output m.lp"
    assert main(command.split()) == 2
    assert "a softmax class has no explicit model" in capsys.readouterr().err
