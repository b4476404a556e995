import numpy as np
import pytest

import psc_opt as psc
from tests.checker.proofs import as_read, river_at_sigma_3


@pytest.fixture
def river_proof():
    return as_read(river_at_sigma_3()[1])


@pytest.fixture
def verify(tmp_path):
    """The verdict on these arrays, with some replaced."""

    def verify(arrays, cmp=None, **changes):
        np.savez(tmp_path / "changed.npz", **arrays | changes)
        return psc.verify(tmp_path / "changed.npz", cmp)

    return verify
