import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from psc_opt.errors import InputError
from psc_opt.models import set_cover
from psc_opt.solvers import solve


@given(st.integers(0, 10_000))
def test_the_optimum_is_the_smallest_subset_that_covers(seed):
    covers = (np.random.default_rng(seed).random((8, 8)) < 0.25) | np.eye(8, dtype=bool)
    subsets = np.array(list(itertools.product([0, 1], repeat=8)))
    smallest = subsets[(subsets @ covers.T).all(axis=1)].sum(axis=1).min()
    assert solve(set_cover(covers)).value == pytest.approx(smallest)


def test_a_target_that_nothing_covers_is_named():
    with pytest.raises(InputError, match="target 1"):
        set_cover([[True, False], [False, False]])


@pytest.mark.parametrize("covers", [[], [True], [[1.5, 2.0]]])
def test_anything_but_a_table_of_booleans_is_refused(covers):
    with pytest.raises(InputError, match="booleans"):
        set_cover(covers)
