"""The tree of boxes against another solver, and its proof against changes."""

import numpy as np
import pytest
from scipy.optimize import linprog

import psc_opt as psc
from psc_opt import checker
from psc_opt.branching.box_tree import BoxSearch
from psc_opt.branching.lifted_tree import LiftedSearch
from psc_opt.certificates.boxes import Boxes, BoxRules
from psc_opt.mdp.occupancy import occupancy_of, random_policies
from psc_opt.models import exact_qcqp
from psc_opt.relaxations.dual_simplex import Programs, solve_all
from psc_opt.relaxations.secant import Secant
from psc_opt.sets.polytope import Polytope
from psc_opt.solvers import Budget, solve
from tests.processes import all_vertices, random_cmp
from tests.relaxations import only


def problem(seed, k, gamma=0.9):
    cmp = random_cmp(seed, 4, 3, gamma)
    return cmp, random_policies(cmp, k, np.random.default_rng(seed))


@pytest.mark.parametrize(("seed", "gamma", "k"), [(3, 0.9, 1), (1, 0.9, 2), (2, 0.999, 3)])
def test_boxes_alone_agree_with_scip(seed, gamma, k):
    cmp, policies = problem(seed, k, gamma)
    scip = solve(exact_qcqp(cmp, policies), gap=1e-5, budget=Budget(30))
    with only("boxes"):
        result = psc.certify(cmp, policies, gap=0.002)
    assert (result.proof, result.message) == ("boxes", "")
    assert result.z_upper <= 1.002 * result.z_lower
    assert scip.value * (1 - 1e-4) <= result.z_upper <= scip.bound * 1.0022


@pytest.mark.parametrize("seed", range(4))
def test_a_box_s_bound_is_the_value_of_its_secant_lp(seed):
    cmp, policies = problem(seed, 2)
    corners, rng = all_vertices(cmp), np.random.default_rng(seed)
    d, max_occupancy = occupancy_of(cmp, policies), corners.max(axis=0)
    inside = rng.dirichlet(np.ones(len(corners)), 5) @ corners
    lower = inside * rng.random(inside.shape)
    upper = inside + (max_occupancy - inside) * rng.random(inside.shape)
    rules = BoxRules(Polytope(cmp), d)
    lp = Secant(rules.rows, rules.rhs, rules.equations, rules.inverses, max_occupancy, 10.0)
    programs = Programs(lp.costs, lp.shared, *lp.filled(lower, upper))
    found = solve_all(programs, np.tile(lp.basis, (5, 1)), -np.inf)
    bounds, _ = rules.bounded(Boxes(lower, upper), *lp.multipliers(found.multipliers), 0.0)
    for low, high, bound in zip(lower, upper, bounds, strict=True):
        plain = linprog(
            -np.eye(cmp.n_pairs + 1)[-1],
            A_ub=np.c_[-(low + high) / d, np.ones(2)],
            b_ub=-(low * high / d).sum(axis=1),
            A_eq=np.c_[cmp.flow.toarray(), np.zeros(cmp.n_states)],
            b_eq=cmp.inflow,
            bounds=[*zip(low, high, strict=True), (None, None)],
        )
        assert bound == pytest.approx(-plain.fun, rel=1e-4)


def test_the_portfolio_runs_both_trees_in_an_order_that_repeats(monkeypatch):
    turns = []

    def recorded(advance):
        def recording(tree):
            turns.append(tree.name)
            advance(tree)

        return recording

    for search in (LiftedSearch, BoxSearch):
        monkeypatch.setattr(search, "advance", recorded(search.advance))
    cmp = psc.load("gridworld:2")
    policies = random_policies(cmp, 3, np.random.default_rng(0))

    def run():
        turns.clear()
        result = psc.certify(cmp, policies, gap=1e-4)
        return result.z_upper, result.proof, list(turns)

    assert run() == run()
    assert set(turns) == {"lifted LP", "boxes"}


@pytest.fixture(scope="module")
def proof(tmp_path_factory):
    path = tmp_path_factory.mktemp("boxes") / "p.npz"
    cmp, policies = problem(1, 2)
    with only("boxes"):
        psc.certify(cmp, policies, proof=path)
    checker.check(arrays := checker.read(path))
    return arrays


@pytest.mark.parametrize(
    ("name", "change", "cause"),
    [
        ("z_upper", lambda z: z / 1.011, "above z_upper"),
        ("box_halves", lambda halves: halves * (halves < 3), "above z_upper"),
        ("box_halves", lambda halves: 0 * halves + 1, "do not form a tree"),
        ("box_halves", lambda halves: halves + len(halves), "do not form a tree"),
        ("box_places", lambda places: 0 * places, "above z_upper"),
        ("box_weights", lambda weights: 0 * weights, "sum to 0"),
        ("box_values", lambda values: 0 * values, "above z_upper"),
        ("box_values", lambda values: values[:, :-1], "a multiplier for each row"),
    ],
)
def test_each_condition_is_checked(name, change, cause, proof):
    with pytest.raises(checker.Refused, match=cause):
        checker.check(proof | {name: np.array(change(proof[name]))})


def test_a_rule_takes_no_positive_multiplier(proof):
    cmp, _ = problem(1, 2)
    rule = {"rules": np.ones((1, cmp.n_pairs)), "rule_values": np.zeros((1, cmp.n_states + 1))}
    values = np.pad(proof["box_values"], ((0, 0), (0, 1)))
    assert checker.check(proof | rule | {"box_values": values})
    values[0, -1] = 1e-9
    with pytest.raises(checker.Refused, match="wrong sign"):
        checker.check(proof | rule | {"box_values": values})
