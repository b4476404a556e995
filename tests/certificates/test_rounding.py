"""Each allowance for rounding, on numbers where the plain sum errs on the wrong side."""

import numpy as np
import pytest
from scipy import sparse

import psc_opt as psc
from psc_opt._util.tolerances import EPSILON
from psc_opt.certificates.dual_bound import bellman_residuals, bound_optima
from psc_opt.certificates.enclosure import enclose
from psc_opt.certificates.proof_file import process_arrays, set_arrays
from psc_opt.certificates.tree import mean_from_above
from psc_opt.checker.exact import exact
from psc_opt.checker.process import Process
from psc_opt.checker.sets import PolicySet
from psc_opt.io import as_set
from psc_opt.mdp.occupancy import uniform_policy
from psc_opt.mdp.planning import longest_episodes
from psc_opt.sets.restriction import Restriction
from tests.processes import bandit
from tests.sets.oracle import ENDINGS, Rules, tiny_process


def test_a_mean_is_not_under_the_exact_one():
    rng = np.random.default_rng(0)
    weights, rows = rng.random(5), rng.random((5, 200))
    assert np.all(
        exact(mean_from_above(weights, rows)) >= exact(weights) @ exact(rows) / sum(exact(weights))
    )


def test_an_occupancy_stays_on_its_side_of_the_exact_share_of_the_visits():
    policy = np.random.default_rng(0).dirichlet(np.ones(200))
    found, shares = enclose(bandit(200), policy[None]), exact(policy) / sum(exact(policy))
    least, most = exact(found.visits.ravel())
    assert np.all(exact(found.below[0]) <= least / most * shares)
    assert np.all(exact(found.above[0]) >= most / least * shares)


def test_an_occupancy_stays_on_its_side_of_the_exact_sum_of_the_visits():
    cmp = psc.load("random:120")
    found = enclose(cmp, (policy := uniform_policy(cmp))[None])
    least, most = exact(found.visits[0])
    assert np.all(exact(found.below[0]) <= least[cmp.pair_state] * exact(policy) / most.sum())
    assert np.all(exact(found.above[0]) >= most[cmp.pair_state] * exact(policy) / least.sum())


def test_start_states_that_vanish_in_a_sum_still_count():
    start = np.append(1, np.full(20_000, EPSILON / 4))
    cmp = psc.CMP.from_arrays([sparse.eye_array(len(start), format="csr")], start, 0.5)
    drift, error = bellman_residuals(Restriction.none(cmp), np.ones((1, cmp.n_states)))
    assert np.all(np.abs(drift) <= error)


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("seed", range(4))
def test_residuals_constraints_and_dual_bounds_are_on_their_side_of_the_checker_s(ending, seed):
    cmp = tiny_process(rng := np.random.default_rng(seed), ending)
    omega = as_set(cmp, Rules.drawn(cmp, rng, seed % 2, True, 1).given())
    arrays = process_arrays(cmp) | set_arrays("targets", omega) | {"lengths": longest_episodes(cmp)}
    checked, visited = (
        PolicySet(Process(arrays), arrays, "targets"),
        omega.support[omega.restriction.free],
    )
    assert np.all(exact(omega.return_constraints.above) >= checked.return_constraints)
    values = rng.normal(size=(20, cmp.n_states))
    for v, residual, error in zip(
        values, *bellman_residuals(omega.restriction, values), strict=True
    ):
        true = checked.means(checked.process.bellman_residual(exact(v)))
        assert np.all(abs(exact(residual[visited]) - true) <= exact(error[visited]))
    rewards = 1e6 + rng.normal(size=(20, cmp.n_pairs))
    best = omega.maximise(rewards)
    for reward, multipliers, bound in zip(
        rewards, best.multipliers, bound_optima(best), strict=True
    ):
        assert checked.dual_bound(exact(reward), multipliers) <= exact(bound)
