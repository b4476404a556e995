"""The least K and the least Z, against closed forms, enumeration and the explicit centre."""

import itertools
import math

import numpy as np
import pytest

import psc_opt as psc
from psc_opt.io import as_set
from psc_opt.local.cluster_centres import CentreSolver
from psc_opt.mdp.labelled.policies import as_vectors
from psc_opt.mdp.occupancy import occupancy_of, random_policies
from psc_opt.methods import assignment_branching
from psc_opt.methods.minimax import method
from psc_opt.models import witness_centre
from psc_opt.solvers import solve
from tests.processes import all_vertices, bandit, random_cmp
from tests.sets.oracle import ENDINGS, Rules, tiny_process


def on_a_segment(k):
    return 1 / math.cos(math.pi / (2 * (k + 1))) ** 2


@pytest.mark.slow
@pytest.mark.parametrize("k", [2, 3, 5])
def test_the_least_z_on_a_segment(k, tmp_path):
    result = psc.compress(bandit(2), k=k, method="exact", proof=tmp_path / "p.npz")
    assert result.z_best_lower <= on_a_segment(k) <= result.z_upper <= 1.01 * result.z_best_lower
    assert psc.verify(tmp_path / "p.npz").z_best_lower == result.z_best_lower


@pytest.mark.slow
@pytest.mark.parametrize("k", [2, 4])
def test_the_least_k_on_a_segment(k, tmp_path):
    sigma = on_a_segment(k - 1) / 1.01
    result = psc.compress(bandit(2), sigma, method="exact", proof=tmp_path / "p.npz")
    assert result.k == result.k_lower == psc.verify(tmp_path / "p.npz").k_lower == k


def test_the_default_method_proves_that_river_swim_takes_three():
    result = psc.compress(psc.load("river-swim"), 2.5, max_k=2)
    assert (result.status, result.k_lower) == ("refuted", 3)


def test_the_branching_finds_better_policies_than_it_was_given(monkeypatch):
    monkeypatch.setattr(method._Search, "improve", lambda *_: None)
    result = psc.compress(bandit(2), k=3, method="exact")
    assert (result.k, result.message) == (3, "")
    assert result.z_upper <= 1.01 * on_a_segment(3)


@pytest.mark.filterwarnings("ignore:Solution may be inaccurate")
@pytest.mark.parametrize("seed", range(2))
def test_on_a_list_it_is_the_best_of_all_partitions(seed):
    cmp = random_cmp(seed, 3, 2)
    targets = random_policies(cmp, 5, np.random.default_rng(seed))
    points = occupancy_of(cmp, targets)
    sides = [np.array(side) for side in itertools.product([False, True], repeat=5)]
    z = {side.tobytes(): solve(witness_centre(cmp, points[side])).value for side in sides[1:]}
    best = min(max(z[side.tobytes()], z[(~side).tobytes()]) for side in sides[1:-1])
    result = psc.compress(cmp, k=2, method="exact", targets=list(targets))
    assert result.z_best_lower <= best * (1 + 1e-6)
    assert best * (1 - 1e-6) <= result.z_upper <= 1.01 * result.z_best_lower


@pytest.mark.filterwarnings("ignore:Solution may be inaccurate")
def test_one_policy_is_the_centre_of_all_vertices():
    cmp = psc.load("random:6:3:1")
    best = solve(witness_centre(cmp, all_vertices(cmp))).value
    result = psc.compress(cmp, k=1, method="exact")
    assert result.z_best_lower <= best * (1 + 1e-5)
    assert best * (1 - 1e-5) <= result.z_upper <= 1.01 * result.z_best_lower


@pytest.mark.filterwarnings("ignore:Solution may be inaccurate")
@pytest.mark.parametrize("ending", ENDINGS, ids=str)
@pytest.mark.parametrize("rules", [(False, False, 0), (True, False, 0), (False, False, 1)])
def test_the_fast_centres_are_those_of_the_explicit_model(ending, rules):
    rng = np.random.default_rng(0)
    cmp = tiny_process(rng, ending)
    logging = as_set(cmp, Rules.drawn(cmp, rng, *rules).given(), "logging")
    witnesses = occupancy_of(cmp, random_policies(cmp, 12, rng)).reshape(3, 4, -1)
    reference = logging.slater_point
    found = CentreSolver(logging, reference).solve(witnesses, np.tile(reference, (3, 1)))
    for own, centre in zip(witnesses, found.occupancies, strict=True):
        explicit = solve(witness_centre(cmp, own, logging=logging)).value
        assert (own**2 / centre).sum(axis=1).max() == pytest.approx(explicit, rel=1e-3)


def test_past_its_size_the_method_says_so(monkeypatch):
    monkeypatch.setattr(assignment_branching, "MAX_CLUSTERED_PAIRS", 1)
    assert "no branching on witnesses" in psc.compress(bandit(2), k=2, method="exact").message


@pytest.mark.slow
def test_a_tradeoff_follows_the_closed_form():
    results = psc.tradeoff(bandit(2), 4)
    assert [result.k for result in results] == [1, 2, 3, 4]
    for result in results:
        assert result.z_best_lower <= on_a_segment(result.k) <= result.z_upper
        assert result.z_upper <= 1.01 * on_a_segment(result.k)


@pytest.mark.parametrize("seconds", [0.01, 0.5, 2])
def test_a_tradeoff_never_rises_however_little_time_it_has(seconds):
    cmp = psc.load("gridworld:3")
    results = psc.tradeoff(cmp, 4, time_limit=seconds)
    uppers = [result.z_upper for result in results]
    assert uppers == sorted(uppers, reverse=True)
    assert [len(as_vectors(cmp, result.policies)) for result in results] == [1, 2, 3, 4]


def test_a_tradeoff_keeps_to_a_list_of_logging_policies():
    offered = [[0.5, 0.5], [0.8, 0.2], [0.2, 0.8]]
    results = psc.tradeoff(bandit(2), 3, logging=offered)
    assert [result.z_upper for result in results] == pytest.approx([2, 1.5625, 1.25], rel=0.01)


def test_a_tradeoff_refuses_the_paper_s_methods():
    with pytest.raises(psc.InputError, match="minimax or exact"):
        psc.tradeoff(bandit(2), 2, method="psca")
