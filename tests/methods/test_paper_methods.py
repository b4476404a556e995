"""PSCA and set cover as a user calls them."""

import pytest

import psc_opt as psc
from tests.processes import bandit


@pytest.mark.parametrize(("method", "sigma", "most"), [("psca", 10, 3), ("set-cover", 3, 4)])
def test_river_swim_is_certified_and_scip_agrees(method, sigma, most):
    cmp = psc.load("river-swim")
    result = psc.compress(cmp, sigma, method=method, seed=2)
    assert (result.status, result.method) == ("certified", method)
    assert result.k_lower <= result.k <= most
    worst = psc.best_response(cmp, result.policies)
    assert worst.is_global
    assert worst.value <= result.z_upper <= sigma


@pytest.mark.parametrize(("method", "options"), [("psca", {"epochs": 50}), ("set-cover", {})])
def test_one_seed_gives_one_result_which_can_be_saved(method, options, tmp_path):
    first, second = (psc.compress(bandit(3), k=2, method=method, **options) for _ in range(2))
    first.save(tmp_path / "result.json")
    assert psc.Result.load(tmp_path / "result.json").policies == second.policies


def test_conflicts_raise_the_lower_bound_on_k():
    result = psc.compress(bandit(4), 1.9, method="set-cover", max_k=4)
    assert result.k_lower >= 4
