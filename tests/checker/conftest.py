import numpy as np
import pytest

import psc_opt as psc
from tests.relaxations import only


@pytest.fixture(scope="session")
def river_proof(tmp_path_factory):
    """The arrays of a proof with two policies, a lifted tree, the dual and trees of clusters."""
    path = tmp_path_factory.mktemp("proof") / "river.npz"
    with only("lifted LP"):
        psc.compress(psc.load("river-swim"), 3, proof=path)
    return dict(np.load(path))


@pytest.fixture
def verify(tmp_path):
    """The verdict on these arrays, with some replaced."""

    def verify(arrays, cmp=None, **changes):
        np.savez(tmp_path / "changed.npz", **arrays | changes)
        return psc.verify(tmp_path / "changed.npz", cmp)

    return verify
