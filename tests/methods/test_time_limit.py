"""What a run still does once its time is up, counted in chains and not in seconds."""

import pytest

import psc_opt as psc
from psc_opt.mdp.linalg.chains import Chains
from psc_opt.methods import followers
from psc_opt.methods.minimax import method as minimax
from psc_opt.relaxations.lifted import LiftedRelaxation
from tests import shapes

NO_TIME = 1e-9


@pytest.fixture
def chains(monkeypatch):
    """How many chains each factorisation was of."""
    counts, factorise = [], Chains.__init__

    def counting(self, cmp, policies, *rest):
        counts.append(len(policies))
        factorise(self, cmp, policies, *rest)

    monkeypatch.setattr(Chains, "__init__", counting)
    return counts


@pytest.mark.parametrize(("method", "most"), [("minimax", 6), ("set-cover", 14), ("psca", 20)])
@pytest.mark.parametrize("goal", [{"k": 1}, {"sigma": 1.5}])
def test_a_compression_needs_few_chains(method, most, goal, chains):
    result = psc.compress(shapes.random(4000, 0.95), **goal, method=method, time_limit=NO_TIME)
    assert (result.stopped, result.z_upper is None) == ("time limit", False)
    assert sum(chains) <= most


def test_many_policies_cost_no_more_than_one_and_the_result_says_how(chains, monkeypatch):
    monkeypatch.setattr(minimax, "_GRACE", 0)
    result = psc.compress(shapes.random(4000, 0.95), k=16, time_limit=NO_TIME)
    assert (result.k, result.status) == (16, "certified")
    assert "repeat the first" in result.message
    assert sum(chains) <= 8


@pytest.mark.parametrize("solver", ["gradient", "successive-lp"])
def test_a_best_response_leaves_out_the_starts_that_it_has_no_time_for(solver, chains):
    psc.best_response(shapes.random(4000, 0.95), "uniform", solver, starts=100, time_limit=NO_TIME)
    assert (max(chains), sum(chains) <= 8) == (1, True)


@pytest.mark.slow
def test_a_large_lifted_lp_is_not_begun_without_the_time_for_it(monkeypatch):
    monkeypatch.setattr(LiftedRelaxation, "__init__", None)
    result = psc.compress(psc.load("gridworld:35"), k=1, time_limit=4)
    assert (result.proof, result.stopped) == ("coverability", "time limit")


@pytest.mark.slow
def test_where_the_clock_is_why_there_is_no_bound_the_result_says_so():
    cmp = shapes.one_reset(1500, 0.99)
    hurried = psc.compress(cmp, k=1, time_limit=NO_TIME)
    assert (hurried.z_upper, "cut short" in hurried.message) == (None, True)
    assert psc.compress(cmp, 1e30, time_limit=20).status == "certified"
    assert "too small" in psc.certify(cmp, "uniform", time_limit=1).message


def test_a_pyomo_model_is_not_built_without_the_time_for_it(monkeypatch):
    monkeypatch.setattr(followers, "exact_qcqp", None)
    found = psc.best_response(psc.load("gridworld:50"), ["uniform"] * 20, time_limit=1)
    assert (found.stopped, found.is_global) == ("time limit", False)


def test_a_tradeoff_without_time_solves_for_one_k_alone(chains):
    results = psc.tradeoff(psc.load("gridworld:10"), 256, time_limit=NO_TIME)
    assert [result.k for result in results] == [*range(1, 257)]
    assert results[-1].z_best_lower == 1
    assert sum(chains) < 50


def test_a_list_is_not_solved_whole_without_the_time_for_it(chains):
    with pytest.raises(psc.InputError, match="time ran out"):
        psc.cover_list(psc.load("gridworld:50"), ["uniform"] * 2000, 2, time_limit=NO_TIME)
    assert sum(chains) < 500


def test_return_constraints_are_not_solved_for_without_the_time(chains):
    cmp = psc.load("gridworld:20")
    limits = [{"reward": {state: 1}, "at_least": 0.05} for state in cmp.states[-16:]]
    with pytest.raises(psc.InputError, match="time ran out"):
        psc.compress(cmp, k=1, logging=psc.PolicySet(limits=limits), time_limit=NO_TIME)
    assert sum(chains) < 10
