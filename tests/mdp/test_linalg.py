"""Chains and Newton steps on every shape, against sums and dense algebra."""

import numpy as np
import pytest

import psc_opt as psc
from psc_opt.errors import InternalError
from psc_opt.mdp.linalg import linear_systems as linear
from psc_opt.mdp.linalg.chains import Chains, batches
from psc_opt.mdp.linalg.elimination import Factors
from psc_opt.mdp.linalg.normal_equations import NormalEquations
from psc_opt.mdp.occupancy import occupancy_of, per_state, policy_of, uniform_policy
from tests import shapes

each_shape = pytest.mark.parametrize("shape", shapes.ELIMINATED + shapes.ITERATED)


def policies_of(cmp):
    """Uniform, deterministic, nearly so, and very uneven."""
    first, uneven = cmp.pair_action == 0, np.random.default_rng(0).exponential(size=cmp.n_pairs)
    return policy_of(cmp, np.array([np.ones(cmp.n_pairs), first, first + 1e-3, uneven**6]))


@each_shape
def test_elimination_is_chosen_wherever_its_fill_in_is_small(shape):
    expected = Factors.SPARSE if shape in shapes.ELIMINATED else Factors.INCOMPLETE
    assert shape(10_000, 0.9).elimination.factors is expected


@each_shape
def test_every_entry_of_an_occupancy_matches_a_sum_without_subtraction(shape):
    cmp = shape(1500, 0.8)
    policies = policies_of(cmp)
    term = expected = cmp.inflow[cmp.pair_state] * policies
    for _ in range(1200):  # what is left is under 1e-116
        term = cmp.gamma * (term @ cmp.transitions)[:, cmp.pair_state] * policies
        expected = expected + term
    np.testing.assert_allclose(occupancy_of(cmp, policies), expected, rtol=1e-10, atol=1e-110)


@each_shape
def test_visits_and_values_agree_at_the_largest_discount(shape):
    cmp = shape(3000, 0.999999)
    policies, rewards = policies_of(cmp), np.random.default_rng(0).normal(size=cmp.n_pairs)
    occupancies = occupancy_of(cmp, policies)
    earned = per_state(cmp, policies * rewards)
    values = np.vstack(
        [Chains(cmp, policies[rows]).values(earned[rows]) for rows in batches(cmp, 4)]
    )
    np.testing.assert_allclose(occupancies @ rewards, values @ cmp.inflow, atol=1e-7)
    assert np.abs(occupancies @ cmp.flow.T - cmp.inflow).sum(axis=1).max() < 1e-12


@pytest.mark.parametrize("gamma", [0.999, 0.999999])
def test_going_round_a_ring_matches_the_closed_form(gamma):
    cmp = shapes.ring(3000, gamma)
    occupancy = psc.occupancy(cmp, dict.fromkeys(cmp.states, "go"))
    expected = (1 - gamma) * gamma ** np.arange(3000) / (1 - gamma**3000)
    np.testing.assert_allclose(occupancy[::2], expected, rtol=1e-9)


def test_an_iteration_that_fails_hands_over_to_elimination(monkeypatch):
    cmp = shapes.random(1200, 0.99)
    expected = occupancy_of(cmp, uniform_policy(cmp))
    monkeypatch.setattr(linear, "bicgstab", lambda _, rhs, **__: (0.5 * rhs, 0))
    np.testing.assert_allclose(occupancy_of(cmp, uniform_policy(cmp)), expected, rtol=1e-10)
    monkeypatch.setattr(linear, "_MAX_FRONT", 0)
    with pytest.raises(InternalError, match="no method solved"):
        occupancy_of(cmp, uniform_policy(cmp))


@pytest.mark.parametrize("size", [6, 200])
def test_a_reward_that_overflows_spoils_only_its_own_row(size):
    cmp = psc.load(f"river-swim:{size}")
    rewards = np.array([[1], [np.inf], [1e308]]) * np.ones(size)
    with np.errstate(all="ignore"):
        values = Chains(cmp, policies_of(cmp)[:3]).values(rewards)
    np.testing.assert_allclose(values[0], 20)
    assert np.isnan(values[1:]).all()


@each_shape
def test_a_newton_step_moves_the_flows_as_asked(shape):
    cmp, rng = shape(1500, 0.95), np.random.default_rng(0)
    weights, excess = rng.uniform(0.1, 1, cmp.n_pairs), rng.normal(size=cmp.n_states)
    shift = (
        NormalEquations(cmp.flow, cmp.elimination).solve(weights, excess[None], None)[0] @ cmp.flow
    )
    np.testing.assert_allclose(cmp.flow @ (weights * shift), excess, atol=1e-3)
