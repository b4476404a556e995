import numpy as np
import pytest

import psc_opt as psc
from tests.rl.cases import RIVER


@pytest.mark.parametrize("seed", range(5))
def test_a_best_response_does_not_start_at_a_policy_of_the_same_seed(seed):
    for policy in (
        np.random.default_rng(seed).dirichlet([1, 1], 6),
        psc.random_policies(RIVER, 1, seed=seed),
    ):
        assert psc.best_response(RIVER, policy, "gradient", seed=seed).value > 1.5
