import numpy as np
import pytest

import psc_opt as psc
from tests.rl.cases import RIVER, swimmer


def test_the_table_of_divergences_has_a_row_for_each_target():
    targets, candidates = psc.random_policies(RIVER, 3), [swimmer(0.5), swimmer(1)]
    expected = [[psc.divergence(RIVER, w, d) for d in candidates] for w in targets]
    assert psc.divergences(RIVER, targets, candidates) == pytest.approx(np.array(expected))
    assert targets == psc.random_policies(RIVER, 3) != psc.random_policies(RIVER, 3, seed=1)
