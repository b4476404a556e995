import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from psc_opt.certificates.enclosure import enclose
from psc_opt.mdp.occupancy import random_policies
from tests.processes import fork, random_cmp, series_occupancy


@given(st.integers(0, 10**6), st.sampled_from([0.5, 0.99]), st.sampled_from([None, 1e-100]))
def test_both_sides_are_near_the_series_even_where_it_is_tiny(seed, gamma, rare):
    cmp = random_cmp(seed, 5, 3, gamma, rare)
    policies = random_policies(cmp, 2, np.random.default_rng(seed))
    enclosure, series = enclose(cmp, policies), [series_occupancy(cmp, each) for each in policies]
    assert np.all(enclosure.below < enclosure.above)
    np.testing.assert_allclose([enclosure.below, enclosure.above], [series, series], rtol=1e-10)


def test_only_a_pair_that_is_never_visited_has_nothing_above_it():
    enclosure = enclose(fork(2, 1, 0.5), np.array([[1.0, 0, 1, 1], [1, 1e-305, 1, 1]]))
    assert (enclosure.above > 0).tolist() == [[True, False, True, False], [True] * 4]
    assert not enclosure.below.all(axis=1).any()
