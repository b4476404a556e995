import tracemalloc

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse

from psc_opt.errors import InputError
from psc_opt.mdp.cmp import CMP

pytestmark = pytest.mark.filterwarnings("error")

EVEN = np.full((3, 2, 3), 1 / 3)


@given(st.integers(0, 10**6))
def test_every_convention_gives_the_same_mdp(seed):
    rng = np.random.default_rng(seed)
    full = rng.dirichlet(np.ones(4), size=(4, 3))
    offered = (rng.random((4, 3)) < 0.7) | np.eye(4, 3, dtype=bool) | (np.arange(4) == 3)[:, None]
    dense, gains = full * offered[..., None], rng.normal(size=full.shape)
    means = (full * gains).sum(axis=2)
    by_action, gains_by_action = dense.swapaxes(0, 1), gains.swapaxes(0, 1)
    matrices = [sparse.csr_matrix(matrix) for matrix in by_action]
    boxed = np.empty(3, dtype=object)
    boxed[:] = matrices
    s, a = rng.permutation(np.argwhere(offered)).T
    indices = {"s_indices": s, "a_indices": a, "rewards": means[s, a]}
    for transitions, options in [
        (dense, {"rewards": gains}),
        (dense.tolist(), {"rewards": means.tolist()}),
        (sparse.coo_array(dense), {"rewards": means}),
        (full, {"rewards": np.where(offered, means, -np.inf)}),
        (by_action, {"rewards": gains_by_action}),
        (tuple(by_action), {"rewards": means}),
        (matrices, {"rewards": [sparse.csr_matrix(matrix) for matrix in gains_by_action]}),
        (boxed, {"rewards": means}),
        (dense[s, a], indices),
        (sparse.lil_matrix(dense[s, a]), indices),
    ]:
        cmp = CMP.from_arrays(transitions, 0, 0.9, **options)
        assert cmp.pairs == tuple((str(s), str(a)) for s, a in np.argwhere(offered))
        assert cmp.transitions.toarray() == pytest.approx(dense[offered], abs=1e-15)
        assert cmp.rewards == pytest.approx(means[offered])


def test_a_cube_is_refused_unless_its_layout_is_known():
    cube = np.random.default_rng(0).dirichlet(np.ones(3), size=(3, 3))
    with pytest.raises(InputError, match="the two readings differ: set the layout"):
        CMP.from_arrays(cube, 0, 0.9)
    assert CMP.from_arrays((cube + cube.swapaxes(0, 1)) / 2, 0, 0.9).n_pairs == 9
    cmp = CMP.from_arrays(cube, 0, 0.9, layout="sas")
    assert cmp.transitions.toarray() == pytest.approx(cube.reshape(9, 3))
    by_action = cube.swapaxes(0, 1)
    for same in (
        CMP.from_arrays(by_action, 0, 0.9, layout="ass"),
        CMP.from_arrays(list(map(sparse.csr_array, by_action)), 0, 0.9),
    ):
        assert same.fingerprint == cmp.fingerprint


def test_sparse_input_stays_sparse():
    size = 50_000
    shift = sparse.eye_array(size, format="csr")[np.roll(np.arange(size), -1)]
    matrices = [shift, shift.T]
    tracemalloc.start()
    cmp = CMP.from_arrays(matrices, 0, 0.9, rewards=[2 * shift, 3 * shift.T])
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 200e6
    assert cmp.transitions.indices[-2:].tolist() == [0, size - 2]
    assert cmp.rewards[-2:].tolist() == [2, 3]


def test_labels_keep_their_order_and_are_escaped_in_a_notebook():
    cmp = CMP.from_arrays(EVEN, (0, 1), 0.9, states=["<b>", (0, 1), 2.0], actions=["z", "a&"])
    assert (cmp.states, cmp.actions) == (("<b>", "(0, 1)", "2"), ("z", "a&"))
    assert cmp.start.tolist() == [0, 1, 0]
    page = cmp._repr_html_()
    assert "<b>" not in page
    assert "&lt;b&gt;" in page


@pytest.mark.parametrize(
    ("transitions", "options", "cause"),
    [
        (EVEN[0], {}, r"shape \(2, 3\): expected"),
        (1.0, {}, r"shape \(\): expected"),
        (EVEN.swapaxes(1, 2), {}, "next state last"),
        (EVEN, {"layout": "ass"}, r"not \(A, S, S\)"),
        (EVEN, {"layout": "ssa"}, "'sas' or 'ass'"),
        ([[[1]], [[0, 1]]], {}, "array of numbers"),
        ([sparse.eye(2), sparse.eye(3)], {}, "one shape"),
        (EVEN.astype(complex), {}, "real numbers"),
        (EVEN * [1, 1, np.nan], {}, "state '0', action '0' has probability nan"),
        (EVEN * [2, 2, -1], {}, "has probability -0.33"),
        (EVEN * 0.9, {}, "sums to 0.9"),
        (EVEN, {"rewards": np.ones((2, 3))}, r"rewards have shape \(2, 3\)"),
        (EVEN, {"rewards": [0, np.nan, 0]}, "state '1', action '0' has reward nan"),
        (EVEN, {"states": ["a", "b"]}, "list of 3 labels"),
        (EVEN, {"actions": [1, 1.0]}, "'1' twice"),
        (np.eye(2), {"s_indices": [0, 1]}, "both"),
        (np.eye(2), {"s_indices": [0], "a_indices": [0]}, "for 2 rows"),
        (np.eye(2), {"s_indices": [1, 2], "a_indices": [0, 0]}, "from 0 to 1"),
        (np.eye(2), {"s_indices": [1, 1], "a_indices": [0, 0]}, "state 1, action 0 twice"),
        (np.broadcast_to(1.0, (10**6, 2, 10**6)), {}, "1,000,000 states is past"),
    ],
)
def test_wrong_arrays_are_refused_with_their_cause(transitions, options, cause):
    with pytest.raises(InputError, match=cause):
        CMP.from_arrays(transitions, 0, 0.9, **options)
