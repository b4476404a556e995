"""Each allowance for rounding, on numbers where the plain sum errs on the wrong side."""

from fractions import Fraction

import numpy as np
from scipy import sparse

import psc_opt as psc
from psc_opt.bounds.enclosure import enclose
from psc_opt.bounds.hitting import Hitting
from psc_opt.bounds.tree import mean_from_above
from psc_opt.budget import Budget
from psc_opt.mdp.planning import value_bound
from psc_opt.mdp.polytope import Polytope
from psc_opt.tolerances import EPSILON
from tests.processes import bandit

exact = np.frompyfunc(Fraction, 1, 1)


def test_a_mean_is_not_under_the_exact_one():
    rng = np.random.default_rng(0)
    weights, rows = rng.random(5), rng.random((5, 200))
    assert np.all(
        exact(mean_from_above(weights, rows)) >= exact(weights) @ exact(rows) / sum(exact(weights))
    )


def test_an_occupancy_stays_on_its_side_of_the_exact_share_of_the_visits():
    policy = np.random.default_rng(0).dirichlet(np.ones(200))
    found, shares = enclose(bandit(200), policy[None]), exact(policy) / sum(exact(policy))
    assert np.all(exact(found.below[0]) <= Fraction(found.visits_below.item()) * shares)
    assert np.all(exact(found.above[0]) >= Fraction(found.visits_above.item()) * shares)


def test_start_states_that_vanish_in_a_sum_still_count():
    start = np.append(1, np.full(20_000, EPSILON / 4))
    cmp = psc.CMP.from_arrays([sparse.eye_array(len(start), format="csr")], start, 0.5)
    ones = np.ones((1, cmp.n_pairs))
    assert value_bound(cmp, ones, 2 * ones, ones[0]) >= 1


def test_a_hitting_value_is_not_taken_where_only_rounding_puts_it_above():
    cmp = psc.CMP.from_arrays([[[0, 1]], [[0, 1]]], 0, 0.9, layout="sas")
    hitting, goal = Hitting(Polytope(cmp), Budget()), np.array([1])
    assert not hitting._lies_above(goal, np.array([[0.9, 1]]))
    assert hitting._lies_above(goal, np.array([[0.9 + 1e-12, 1]]))
