"""A search's suggestion with the wrong sign gives no bound, since that bound could be false."""

from dataclasses import replace

import numpy as np
import pytest

import psc_opt as psc
from psc_opt._util.budget import Budget
from psc_opt.certificates.best_single import dual_value
from psc_opt.certificates.boxes import Boxes, BoxRules
from psc_opt.certificates.coverability import coverability_leaf
from psc_opt.certificates.dual_bound import bound_optima
from psc_opt.certificates.finite_targets import listed_leaf
from psc_opt.errors import InternalError
from psc_opt.io import as_set
from psc_opt.sets.finite import FiniteSet
from psc_opt.sets.polytope import Polytope
from tests.processes import bandit

BANDIT = bandit(2)
MOSTLY_FIRST = as_set(BANDIT, psc.PolicySet(limits=[{"reward": [1.0, 0.0], "at_least": 5}]))


def test_a_negative_multiplier_of_a_return_constraint_gives_an_infinite_bound():
    best = MOSTLY_FIRST.maximise(np.array([[1.0, 0.0]]))
    assert bound_optima(best) == pytest.approx([1])
    assert bound_optima(replace(best, multipliers=np.array([[0, 0.5, -1]]))) == [np.inf]


def test_a_negative_weight_on_a_policy_is_an_internal_error():
    d = np.array([[0.5, 0.5], [0.4, 0.6]])
    with pytest.raises(InternalError, match="negative weight"):
        coverability_leaf(Polytope(BANDIT), d, np.ones(2), Budget(), np.array([2.0, -1.0]))


def test_a_negative_price_is_an_internal_error():
    with pytest.raises(InternalError, match="negative price"):
        dual_value(Polytope(BANDIT), np.array([[1.0, 0.0]]), np.array([[1.0, -1.0]]), Budget())


@pytest.mark.parametrize(("weights", "multiplier"), [([2.0, -1.0], 0.0), ([1.0, 1.0], 1.0)])
def test_a_box_with_a_wrong_sign_is_neither_bounded_nor_narrowed(weights, multiplier):
    rules = BoxRules(MOSTLY_FIRST, np.array([[0.5, 0.5], [0.4, 0.6]]))
    box = Boxes(np.zeros((1, 2)), np.ones((1, 2)))
    bounds, left = rules.bounded(box, np.array([weights]), np.array([[0, 0, multiplier]]), 3.9)
    assert bounds == [np.inf]
    assert (left.lower.tolist(), left.upper.tolist()) == ([[0, 0]], [[1, 1]])


def test_a_list_that_has_grown_is_bounded_with_its_new_members():
    uniform = np.array([[0.5, 0.5]])
    targets = FiniteSet(BANDIT, uniform)
    assert listed_leaf(targets, uniform).bound == pytest.approx(1)
    targets.extend(np.array([[1.0, 0.0]]), thetas=np.zeros((1, 1)))
    assert listed_leaf(targets, uniform).bound == pytest.approx(2)
