import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import psc_opt as psc
from psc_opt.errors import InternalError
from psc_opt.mdp.linalg.chains import Chains
from psc_opt.mdp.occupancy import (
    divergences,
    occupancy_of,
    policy_of,
    positive_occupancy,
    random_policies,
    uniform_policy,
)
from tests import shapes
from tests.processes import bandit, fork, from_dense, random_cmp, series_occupancy


@given(st.integers(0, 10**6), st.sampled_from([0.5, 0.9, 0.999]), st.sampled_from([None, 1e-9]))
def test_occupancy_is_the_discounted_series_from_time_zero(seed, gamma, rare):
    cmp = random_cmp(seed, 5, 3, gamma, rare)
    policy = random_policies(cmp, 1, np.random.default_rng(seed))[0]
    occupancy, series = occupancy_of(cmp, policy), series_occupancy(cmp, policy)
    assert occupancy.sum() == pytest.approx(1)
    np.testing.assert_allclose(occupancy, series, rtol=1e-10)
    np.testing.assert_allclose(cmp.flow @ occupancy, cmp.inflow, atol=1e-12)
    np.testing.assert_allclose(policy_of(cmp, occupancy), policy)


def test_underflow_is_not_taken_for_a_pair_never_visited():
    cmp = shapes.one_reset(1500, 0.5)
    policy = uniform_policy(cmp)
    assert occupancy_of(cmp, policy).min() == 0
    assert positive_occupancy(cmp, policy).min() > 0


def test_a_branch_never_taken_has_no_occupancy():
    cmp = fork(2, 1, 0.5)
    assert positive_occupancy(cmp, np.array([1.0, 0, 1, 1])).tolist() == [0.5, 0, 0.5, 0]


def test_divergence_is_one_to_itself_and_infinite_without_support():
    occupancies = occupancy_of(bandit(2), np.array([[0.9, 0.1], [1, 0]]))
    np.testing.assert_allclose(divergences(occupancies, occupancies), [[1, np.inf], [1 / 0.9, 1]])


def test_an_occupancy_that_does_not_sum_to_one_is_an_internal_error(monkeypatch):
    visits = Chains.visits
    monkeypatch.setattr(Chains, "visits", lambda *arguments: 0.409 * visits(*arguments))
    for run in (psc.occupancy, psc.certify):
        with pytest.raises(InternalError, match=r"sums to 0\.409"):
            run(bandit(2), "uniform")


def rare_end():
    """Two policies on a chain of 3, which end in its last state with about 1e-400 and 1e-150."""
    transitions = np.zeros((3, 2, 3))
    transitions[[0, 1, 2], 0, [0, 1, 2]] = transitions[[0, 1], 1, [1, 2]] = 1
    candidate, target = [1, 1e-200, 1, 1e-200, 1], [1, 1e-150, 0.5, 0.5, 1]
    return from_dense(transitions, [1, 0, 0], 0.5), candidate, target


def test_a_list_is_not_called_covered_where_an_occupancy_underflows():
    cmp, candidate, target = rare_end()
    with pytest.raises(psc.InputError, match=r"state '1'.* too small to divide by"):
        psc.cover_list(cmp, [candidate], 2, targets=[target])
    assert psc.cover_list(cmp, [candidate], 2).indices == [0]


def test_a_divergence_that_underflow_hides_is_called_a_lower_bound():
    cmp, candidate, target = rare_end()
    with pytest.warns(psc.InputWarning, match="only a lower bound"):
        assert psc.divergence(cmp, target, candidate) < 1.9e99


def test_a_log_is_refused_where_its_policy_s_occupancy_underflows():
    cmp, _, target = rare_end()
    log = psc.rl.sample_draws(cmp, [[1, 1e-150, 1, 1e-150, 1]], draws=10)
    with pytest.raises(psc.InputError, match="too small to divide by"):
        psc.rl.evaluate(log, target, estimator="mis")
