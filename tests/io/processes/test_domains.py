import numpy as np
import pytest

from psc_opt.errors import InputError
from psc_opt.io import load


def row(cmp, state, action):
    entries = cmp.transitions.toarray()[cmp.pairs.index((str(state), action))]
    return pytest.approx({int(cmp.states[s]): entries[s] for s in np.flatnonzero(entries)})


def test_river_swim_is_the_chain_of_strehl_and_littman():
    cmp = load("river-swim")
    assert (cmp.name, cmp.gamma, cmp.n_pairs) == ("river-swim:6", 0.95, 12)
    assert cmp.start.tolist() == [0, 0.5, 0.5, 0, 0, 0]
    assert [row(cmp, state, "down") for state in (0, 3, 5)] == [{0: 1}, {2: 1}, {4: 1}]
    assert row(cmp, 0, "up") == {0: 0.7, 1: 0.3}
    assert row(cmp, 3, "up") == {2: 0.1, 3: 0.6, 4: 0.3}
    assert row(cmp, 5, "up") == {4: 0.7, 5: 0.3}


def test_gridworld_slips_and_has_walls():
    cmp = load("gridworld")
    assert (cmp.name, cmp.actions) == ("gridworld:3", ("up", "right", "down", "left"))
    assert cmp.start[0] == 1
    for action, target in zip(cmp.actions, (1, 5, 7, 3), strict=True):
        assert row(cmp, 4, action) == dict.fromkeys((1, 5, 7, 3), 0.025) | {target: 0.925}
    assert row(cmp, 2, "right") == {2: 0.95, 1: 0.025, 5: 0.025}


def test_a_random_mdp_is_sparse_connected_and_set_by_its_seed():
    cmp = load("random:200:3:7")
    assert (cmp.n_states, cmp.n_pairs) == (200, 600)
    assert np.diff(cmp.transitions.indptr).max() == 3
    assert cmp.fingerprint == load("random:200:3:7").fingerprint
    assert cmp.fingerprint != load("random:200:3:8").fingerprint
    assert load("random:1").name == "random:1:2:0"


def test_a_given_start_and_discount_replace_those_of_the_source():
    cmp = load("river-swim")
    assert load(cmp) is cmp
    for source in "river-swim", cmp:
        changed = load(source, gamma=0.5, start=5)
        assert (changed.gamma, changed.start[5], changed.name) == (0.5, 1, "river-swim:6")
    assert load(cmp, gamma=0.5).start.tolist() == cmp.start.tolist()


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("river-swim:2", "at least 3 states"),
        ("gridworld:0", "at least 1"),
        ("gridworld:3x3", r"write gridworld\[:N\]"),
        ("gridworld:3:3", r"write gridworld\[:N\]"),
        ("random", "write random:STATES"),
        ("riverswim", "not a file, nor one of river-swim"),
        (np.ones((1, 1, 1)), "CMP.from_arrays"),
    ],
)
def test_a_wrong_source_is_told_the_right_form(source, cause):
    with pytest.raises(InputError, match=cause):
        load(source)
