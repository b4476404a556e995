from dataclasses import replace

import numpy as np
import pytest

from benchmarks import contestants, dense
from benchmarks.cases import Answer, Case, Contestant, Outcome
from benchmarks.checks import check, cross_check
from benchmarks.instances import Instance
from psc_opt.mdp.occupancy import random_policies
from tests.processes import bandit, random_cmp, series_occupancy

# One state and two actions. Z of (0.2, 0.8) is 5, at the policy that takes the first action.
CMP = bandit(2)
SKEWED = np.array([[0.2, 0.8]])
CASE = Case("bounds", Instance("bandit"), contestants.CERTIFY, 1, given="random", policies=SKEWED)
TRUE = Answer(Outcome.SOLVED, value=5, bound=5, witness=np.array([1.0, 0.0]))
LOCAL = Answer(Outcome.SOLVED, value=1.25, witness=np.array([0.0, 1.0]))


def row_of(case, answer):
    return case.heading() | {"fingerprint": "x", "target": case.sigma} | check(CMP, case, answer)


def outcomes(*rows):
    return [row["outcome"] for row in cross_check(list(rows))]


@pytest.mark.parametrize("max_dense_states", [0, 1000])
def test_the_harness_occupancy_equals_the_series(max_dense_states, monkeypatch):
    monkeypatch.setattr(dense, "_MAX_DENSE_STATES", max_dense_states)
    cmp = random_cmp(3, states=6, actions=3, rare=1e-9)
    policy = random_policies(cmp, 1, np.random.default_rng(0))[0]
    assert dense.occupancy(cmp, policy) == pytest.approx(series_occupancy(cmp, policy), 1e-9, 0)


@pytest.mark.parametrize("answer", [TRUE, LOCAL])
def test_a_true_answer_stands(answer):
    row = check(CMP, CASE, answer)
    assert row["outcome"] is Outcome.SOLVED
    assert (row["value"], row["best"]) == pytest.approx((answer.value, 5))


@pytest.mark.parametrize(
    ("settings", "answer", "fault"),
    [
        ({}, replace(TRUE, value=5.001, bound=6), "its point reaches 5"),
        ({}, replace(TRUE, bound=4.9999), "5 is reached"),
        ({}, replace(LOCAL, bound=1.25), "5 is reached"),
        ({}, replace(TRUE, witness=np.array([1.0, 0.5])), "not a distribution"),
        ({}, replace(TRUE, witness=None), "missing"),
        ({"gap": 0.01}, replace(TRUE, bound=5.1), "gap"),
        ({"sigma": 4}, replace(TRUE, policies=SKEWED), "above sigma"),
        ({"k": 1}, replace(TRUE, policies=SKEWED[[0, 0]]), "more policies"),
    ],
)
def test_a_false_claim_is_wrong(settings, answer, fault):
    row = check(CMP, replace(CASE, **settings), answer)
    assert row["outcome"] is Outcome.WRONG
    assert fault in row["note"]


@pytest.mark.parametrize(("error", "outcome"), [(2e-6, "solved"), (2e-3, "wrong")])
def test_a_new_contestant_is_held_to_a_solver_s_tolerance(error, outcome):
    answer = replace(TRUE, value=5 * (1 + error))
    assert (
        check(CMP, replace(CASE, contestant=Contestant("mine", print)), answer)["outcome"]
        == outcome
    )
    assert check(CMP, CASE, answer)["outcome"] == "wrong"


def test_the_library_s_bracket_refutes_a_bound_that_enumeration_allows():
    case = replace(CASE, policies=np.array([[0.9, 0.1], [0.1, 0.9]]), reached=2.7)
    assert "2.7 is reached" in check(CMP, case, Answer(Outcome.SOLVED, bound=2))["note"]


def test_another_rows_witness_refutes_a_bound_that_enumeration_allows():
    # The vertices score 1.11 against these two policies, and the uniform policy 25/9.
    case = replace(CASE, policies=np.array([[0.9, 0.1], [0.1, 0.9]]))
    bound = row_of(case, Answer(Outcome.SOLVED, bound=2))
    witness = row_of(case, Answer(Outcome.SOLVED, value=25 / 9, witness=np.array([0.5, 0.5])))
    elsewhere = row_of(CASE, TRUE)
    assert outcomes(bound, elsewhere) == ["solved", "solved"]
    assert outcomes(bound, witness) == ["wrong", "solved"]


def test_the_referee_refutes_a_compression_that_covers_only_the_vertices():
    case = replace(CASE, suite="compression", given=None, policies=None, sigma=2)
    row = check(
        CMP, case, Answer(Outcome.SOLVED, bound=2, policies=np.array([[0.9, 0.1], [0.1, 0.9]]))
    )
    assert row["outcome"] is Outcome.WRONG
    assert row["best"] == pytest.approx(25 / 9, rel=0.01)


@pytest.mark.parametrize("claim", [{"z_best_lower": 3}, {"k_lower": 2}])
def test_a_better_compression_refutes_a_lower_bound(claim):
    case = replace(CASE, given=None, policies=None, sigma=2.5)
    boast = row_of(case, Answer(Outcome.GAVE_UP, bound=5, policies=SKEWED, **claim))
    better = row_of(case, Answer(Outcome.SOLVED, bound=2, policies=np.array([[0.5, 0.5]])))
    assert outcomes(boast) == ["gave up"]
    assert outcomes(boast, better) == ["wrong", "solved"]


def test_a_cover_must_cover_and_an_optimal_one_must_be_smallest():
    policies = np.array([[0.9, 0.1], [0.5, 0.5], [0.1, 0.9]])
    case = replace(CASE, model="set-cover", sigma=2, policies=policies)
    no_cover, large, small = (
        row_of(case, Answer(Outcome.SOLVED, value=len(cover), bound=len(cover), cover=cover))
        for cover in ([0], [0, 1], [1])
    )
    assert outcomes(no_cover, large) == ["wrong", "solved"]
    assert outcomes(large, small) == ["wrong", "solved"]
