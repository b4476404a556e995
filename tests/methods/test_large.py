"""One policy at the sizes where both bounds advance side by side."""

import numpy as np
import pytest

import psc_opt as psc
from psc_opt._util import heuristics
from psc_opt._util.budget import Budget
from psc_opt.branching import lifted_tree
from psc_opt.branching.certifier import Certifier
from psc_opt.local import centre, column_generation
from psc_opt.local.column_generation import thinned
from psc_opt.methods.single import large, policy
from psc_opt.sets.polytope import Polytope
from tests.large import ENDINGS, as_if_large

NEAR = psc.PolicySet(near="uniform", epsilon=0.5)
EARNING = psc.PolicySet(limits=[{"reward": {"5": {"up": 100}}, "at_least": 5}])
RULES = [{}, {"targets": NEAR}, {"logging": NEAR}]


@pytest.mark.parametrize("rules", RULES, ids=["none", "targets", "logging"])
@pytest.mark.parametrize("ending", ENDINGS)
def test_the_bounds_of_a_large_mdp_close_on_the_least_z(ending, rules):
    cmp = ENDINGS[ending]()
    least = psc.compress(cmp, k=1, method="exact", **rules)
    with as_if_large():
        result = psc.compress(cmp, k=1, **rules)
    assert 0.98 * least.z_best_lower <= result.z_best_lower <= least.z_upper
    assert least.z_best_lower <= result.z_upper <= 1.05 * least.z_upper


@pytest.mark.parametrize("role", ["targets", "logging"])
def test_so_do_they_under_a_return_constraint(role):
    cmp = ENDINGS["discount"]()
    least = psc.compress(cmp, k=1, method="exact", **{role: EARNING})
    with as_if_large():
        result = psc.compress(cmp, k=1, **{role: EARNING})
    assert 0.97 * least.z_best_lower <= result.z_best_lower <= least.z_upper
    assert least.z_best_lower <= result.z_upper <= 1.05 * least.z_upper


def test_a_given_policy_gets_the_lifted_lp_s_value():
    cmp = psc.load("random:8:3")
    with as_if_large():
        result = psc.certify(cmp, "uniform")
    assert result.z_upper == pytest.approx(psc.relaxation(cmp, "uniform", "lifted"), rel=5e-3)


def test_the_number_of_threads_changes_no_result():
    with as_if_large():
        results = [psc.compress(psc.load("random:8:3"), k=1, threads=n) for n in (1, 1, 3)]
    assert {result.stopped for result in results} == {"finished"}
    assert len({(r.z_upper, r.z_best_lower, r.z_lower, str(r.policies)) for r in results}) == 1


def test_a_stall_ends_a_wide_bracket_only_if_there_is_no_time_limit():
    cmp, rounds = psc.load("random:8:3"), []
    advance = column_generation.ColumnGeneration.advance

    def advance_until_long_stalled(self, budget):
        rounds.append(len(self.values))
        if len(self.values) > most_rounds:
            raise TimeoutError
        advance(self, budget)

    with as_if_large(), pytest.MonkeyPatch.context() as patch:
        patch.setattr(lifted_tree, "MAX_LIFTED_PAIRS", 0)
        patch.setattr(policy, "_WIDE", 1.25)
        patch.setattr(column_generation.ColumnGeneration, "advance", advance_until_long_stalled)
        most_rounds = np.inf
        assert psc.compress(cmp, k=1, time_limit=np.inf).stopped == "finished"
        most_rounds = max(rounds) + 5
        with pytest.raises(TimeoutError):
            psc.compress(cmp, k=1, time_limit=600)
        patch.setattr(policy, "_WIDE", 2)
        assert psc.compress(cmp, k=1, time_limit=600).stopped == "finished"


def test_the_policy_is_blended_towards_a_lower_z():
    cmp = psc.load("random:30:3", gamma=0.8)
    with as_if_large(), pytest.MonkeyPatch.context() as patch:
        patch.setattr(lifted_tree, "MAX_LIFTED_PAIRS", 0)
        patch.setattr(policy, "ROUGH", 0.05)
        blended = psc.compress(cmp, k=1)
        patch.setattr(large, "_BLENDS", ())
        plain = psc.compress(cmp, k=1)
    z = [psc.certify(cmp, result.policies, gap=0.02).z_lower for result in (plain, blended)]
    assert z[1] < 0.95 * z[0]
    assert plain.z_upper < blended.z_upper <= 1.08 * plain.z_upper


def test_uniform_logging_is_searched_as_hard_as_the_returned_policy():
    cmp = psc.load("random:60:3")
    true = psc.certify(cmp, "uniform", gap=0.02, time_limit=2)
    priced, generations = [], Certifier._generations

    def noting(self, d, budget):
        priced.append(d[0])
        return generations(self, d, budget)

    with as_if_large(), pytest.MonkeyPatch.context() as patch:
        patch.setattr(lifted_tree, "MAX_LIFTED_PAIRS", 0)
        patch.setattr(Certifier, "_generations", noting)
        result = psc.compress(cmp, k=1, time_limit=4)
    assert result.z_uniform >= 0.99 * true.z_lower
    # At this size a plain search finds as much, so the value alone would not show the pricing.
    assert any(np.allclose(d, psc.occupancy(cmp, "uniform")) for d in priced)


def test_thinning_keeps_the_weight_of_many_light_copies(monkeypatch):
    monkeypatch.setattr(column_generation, "MAX_WITNESS_ENTRIES", 300)
    weights = np.append(np.full(10, 0.05), np.full(1000, 0.0005))
    kept, new = thinned(weights, np.full(1010, 10), n_pairs=1000)
    assert len(kept) <= 31
    assert new[kept >= 10].sum() == pytest.approx(0.5, abs=0.03)


@pytest.mark.parametrize("power", [0, 1])
def test_passes_under_a_horizon_find_newton_s_centre(power, monkeypatch):
    monkeypatch.setattr(centre, "_WIDE_LAYER", 0)
    omega = Polytope(psc.load("gym:FrozenLake-v1", horizon=8))
    weights = np.random.default_rng(0).exponential(size=omega.cmp.n_pairs) * omega.slater_point
    assert isinstance(centre.iterate_for(omega, weights, power), centre.LayeredCentre)
    by_passes = centre.centre(omega, weights, power, Budget())
    with heuristics.without("layered_centre"):
        by_newton = centre.centre(omega, weights, power, Budget())
    ratios = weights @ (by_newton / by_passes / by_newton**power) / (weights @ by_newton**-power)
    assert 1 - 1e-9 <= ratios <= 1.01
