"""The methods, bounds and solvers that the suites compare."""

import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

import psc_opt as psc
from benchmarks.cases import SOLVER_TOLERANCE, Answer, Case, Contestant, Outcome
from psc_opt._types import FloatArray
from psc_opt.bounds.coverability import coverability_leaf
from psc_opt.bounds.enclosure import enclose
from psc_opt.bounds.peaks import bound_peaks
from psc_opt.bounds.surrogate import surrogate_bound
from psc_opt.budget import Budget
from psc_opt.limits import DEFAULT_MAX_K
from psc_opt.mdp.occupancy import policy_of, random_policies
from psc_opt.mdp.policy import as_vector, as_vectors
from psc_opt.mdp.polytope import Polytope
from psc_opt.methods.set_cover.finite import divergence_table
from psc_opt.result import Status, Stop
from psc_opt.solvers import Solution, Termination, solve, solvers_for
from psc_opt.tolerances import DEFAULT_GAP, GLOBAL_GAP, SOLVER_GAP

_API = ("psc_opt.api", "psc_opt.methods.best_response")
_PYOMO = (
    *_API,
    *("highspy", "pyscipopt", "pyomo.environ", "psc_opt.solvers.highs", "psc_opt.solvers.scip"),
    *("psc_opt.methods.psca.method", "psc_opt.methods.set_cover.method"),
)
_ALL = (*_PYOMO, "psc_opt.solvers.clarabel", "cvxpy.cvxcore.python.cppbackend")
_IPOPT = (
    *_ALL,
    "cyipopt",
    "psc_opt.solvers.ipopt",
    "cvxpy.reductions.solvers.nlp_solvers.diff_engine",
)


def compress(cmp: psc.CMP, case: Case, **options: Any) -> Answer:
    result = psc.compress(
        cmp, case.sigma, k=case.k, time_limit=case.limit, seed=case.seed, **options
    )
    return _compression(cmp, result)


def compress_and_verify(cmp: psc.CMP, case: Case, **options: Any) -> Answer:
    with tempfile.TemporaryDirectory() as folder:
        answer = compress(cmp, case, proof=(path := Path(folder) / "proof.npz"), **options)
        verdict = psc.verify(path, cmp)
        answer = replace(answer, proof_bytes=path.stat().st_size, check_seconds=verdict.seconds)
    return answer if verdict else replace(answer, outcome=Outcome.WRONG, note=verdict.message)


def add_random_policies(cmp: psc.CMP, case: Case) -> Answer:
    """The baseline for compression: draw one more policy until the set is certified."""
    budget = Budget(case.limit)
    policies = random_policies(cmp, DEFAULT_MAX_K, np.random.default_rng(case.seed))
    for k in range(1, DEFAULT_MAX_K + 1):
        seconds = max(budget.remaining, 1e-3)
        result = psc.certify(cmp, policies[:k], sigma=case.sigma, time_limit=seconds)
        if result.status is Status.CERTIFIED or budget.spent:
            break
    return _compression(cmp, result)


def certify(cmp: psc.CMP, case: Case) -> Answer:
    gap = case.gap or DEFAULT_GAP
    result = psc.certify(cmp, _given(case), gap=gap, time_limit=case.limit, seed=case.seed)
    closed = result.z_upper is not None and result.z_upper <= (1 + gap) * result.z_lower
    return _bracket(cmp, result, closed)


def best_response(cmp: psc.CMP, case: Case, solver: str, starts: int = 1) -> Answer:
    found = psc.best_response(
        cmp, _given(case), solver, starts=starts, time_limit=case.limit, seed=case.seed
    )
    return Answer(
        Outcome.SOLVED if found.stopped is Stop.FINISHED else Outcome.TIME_OUT,
        value=found.value,
        bound=found.value * (1 + GLOBAL_GAP) if found.is_global else None,
        witness=as_vector(cmp, found.policy),
    )


def surrogate(cmp: psc.CMP, case: Case) -> Answer:
    omega = Polytope(cmp)
    peaks = bound_peaks(omega, Budget(0))  # The paper's bound does without good ones.
    bound = surrogate_bound(omega, enclose(cmp, _given(case)), peaks, Budget(case.limit))
    return Answer(Outcome.SOLVED, bound=bound.value) if bound else Answer(Outcome.GAVE_UP)


def coverability(cmp: psc.CMP, case: Case) -> Answer:
    omega, budget = Polytope(cmp), Budget(case.limit)
    d, peaks = enclose(cmp, _given(case)).below, bound_peaks(omega, budget).above
    return Answer(Outcome.SOLVED, bound=coverability_leaf(omega, d, peaks, budget).bound)


def lifted_lp(cmp: psc.CMP, case: Case) -> Answer:
    budget = Budget(case.limit)
    return _solved(solve(psc.models.lifted_lp(cmp, _given(case)), "highs", budget=budget))


def global_qcqp(cmp: psc.CMP, case: Case, with_peaks: bool) -> Answer:
    budget = Budget(case.limit)
    peaks = bound_peaks(Polytope(cmp), budget).above if with_peaks else None
    return _solve(cmp, case, psc.models.exact_qcqp(cmp, _given(case), peaks), "scip", budget)


def named_model(cmp: psc.CMP, case: Case, solver: str) -> Answer:
    budget = Budget(case.limit)
    forms = (build(cmp, case) for build in MODELS[str(case.model)])
    model = next(form for form in forms if solver in solvers_for(form))
    return _solve(cmp, case, model, solver, budget)


MODELS: dict[str, list[Any]] = {
    "exact": [
        lambda cmp, case: psc.models.exact_qcqp(cmp, case.policies),
        lambda cmp, case: psc.models.exact_qcqp_cvxpy(cmp, case.policies),
    ],
    "surrogate": [
        lambda cmp, case: psc.models.lp_surrogate(cmp, case.policies),
        lambda cmp, case: psc.models.lp_surrogate_cvxpy(cmp, case.policies),
    ],
    "set-cover": [
        lambda cmp, case: psc.models.set_cover(
            divergence_table(cmp, case.sigma, case.policies) <= case.sigma
        )
    ],
}
"""The builders of each model. A solver gets the first form that it takes."""

MINIMAX = Contestant("minimax", compress, _ALL)
ONE_POLICY = Contestant("minimax", partial(compress, max_k=1), _PYOMO)
PROVEN = Contestant("minimax", compress_and_verify, (*_ALL, "psc_opt.verification"))
METHODS = [
    MINIMAX,
    Contestant("set-cover", partial(compress, method="set-cover"), _PYOMO),
    Contestant("psca", partial(compress, method="psca"), _PYOMO),
    Contestant("psca-surrogate", partial(compress, method="psca", rule="surrogate"), _PYOMO),
    Contestant("random", add_random_policies, _PYOMO),
]

ENUMERATION = Contestant("enumeration", partial(best_response, solver="enumeration"), _API)
RESPONSES = [
    Contestant("gradient", partial(best_response, solver="gradient"), _API),
    Contestant("successive-lp", partial(best_response, solver="successive-lp"), _API),
    Contestant("ipopt", partial(best_response, solver="ipopt"), _IPOPT),
    Contestant("ipopt-16", partial(best_response, solver="ipopt", starts=16), _IPOPT),
    Contestant("scip", partial(best_response, solver="scip"), _PYOMO),
]

CERTIFY = Contestant("certify", certify, _PYOMO)
BOUNDS = [
    CERTIFY,
    Contestant("lifted-lp", lifted_lp, _PYOMO, SOLVER_TOLERANCE),
    Contestant("coverability", coverability, _API),
    Contestant("surrogate", surrogate, _API),
]

BASELINE = Contestant("scip", partial(global_qcqp, with_peaks=False), _PYOMO, SOLVER_TOLERANCE)
WITH_PEAKS = replace(BASELINE, name="scip-peaks", run=partial(global_qcqp, with_peaks=True))

SOLVERS = [
    Contestant(solver, partial(named_model, solver=solver), imports, SOLVER_TOLERANCE)
    for solver, imports in [
        ("highs", _PYOMO),
        ("scip", _PYOMO),
        ("clarabel", _ALL),
        ("ipopt", _IPOPT),
    ]
]


def _given(case: Case) -> FloatArray:
    assert case.policies is not None
    return case.policies


def _bracket(cmp: psc.CMP, result: psc.Result, solved: bool) -> Answer:
    failure = Outcome.GAVE_UP if result.stopped is Stop.FINISHED else Outcome.TIME_OUT
    return Answer(
        Outcome.SOLVED if solved else failure,
        value=result.z_lower,
        bound=result.z_upper,
        witness=as_vector(cmp, result.worst_policy),
        note=result.message or result.proof,
    )


def _compression(cmp: psc.CMP, result: psc.Result) -> Answer:
    return replace(
        _bracket(cmp, result, result.status is Status.CERTIFIED),
        policies=as_vectors(cmp, result.policies),
        z_best_lower=result.z_best_lower,
        k_lower=result.k_lower,
    )


def _solve(cmp: psc.CMP, case: Case, model: Any, solver: str, budget: Budget) -> Answer:
    """Solve a model, and read the point that the harness will check from its variables."""
    solution = solve(model, solver, budget=budget, gap=case.gap or SOLVER_GAP)
    answer = _solved(solution)
    if solution.value is None:
        return answer
    if case.model == "set-cover":
        cover = [j for j, x in model.x.items() if x.value > 0.5]
        return replace(answer, value=solution.value, cover=cover)
    in_cvxpy = hasattr(model, "var_dict")
    w = model.var_dict["w"].value if in_cvxpy else np.array([w.value for w in model.w.values()])
    return replace(answer, value=solution.value, witness=policy_of(cmp, w))


def _solved(solution: Solution) -> Answer:
    outcomes = {
        Termination.GLOBAL_OPTIMUM: Outcome.SOLVED,
        Termination.LOCAL_OPTIMUM: Outcome.SOLVED,
        Termination.LIMIT: Outcome.TIME_OUT,
        Termination.INFEASIBLE: Outcome.WRONG,  # every model here has an optimum
        Termination.UNBOUNDED: Outcome.WRONG,
    }
    outcome = outcomes.get(solution.termination, Outcome.CRASH)
    note = solution.message if outcome is Outcome.CRASH else str(solution.termination)
    return Answer(outcome, bound=solution.bound, note=note)
