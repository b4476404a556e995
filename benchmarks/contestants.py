"""The methods, bounds and solvers that the suites compare."""

import tempfile
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

import psc_opt as psc
from benchmarks.cases import PROOF_TOLERANCE, Answer, Case, Contestant, Outcome
from benchmarks.solving import answer_of, entrant
from psc_opt import methods
from psc_opt._util.budget import Budget
from psc_opt._util.limits import DEFAULT_MAX_K, DEFAULT_TIME_LIMIT
from psc_opt._util.tolerances import DEFAULT_GAP, GLOBAL_GAP
from psc_opt._util.types import FloatArray
from psc_opt.certificates.coverability import coverability_leaf
from psc_opt.certificates.enclosure import enclose
from psc_opt.certificates.surrogate import surrogate_bound
from psc_opt.local.max_occupancy.blocks import bound_max_occupancy
from psc_opt.local.policy_weights import coverability_weights, weights_by_matrices
from psc_opt.mdp.labelled.policies import as_vector, as_vectors
from psc_opt.mdp.occupancy import random_policies
from psc_opt.result import Status, Stop
from psc_opt.sets.polytope import Polytope
from psc_opt.solvers import solve

_API = ("psc_opt.api.compression", "psc_opt.api.best_response")
_PYOMO = (
    *_API,
    *(
        "highspy",
        "pyscipopt",
        "pyomo.environ",
        "psc_opt.solvers.builtin.highs",
        "psc_opt.solvers.builtin.scip",
    ),
    *("psc_opt.api.verification", *(home.partition(":")[0] for home in methods.METHODS.values())),
)
_ALL = (*_PYOMO, "psc_opt.solvers.builtin.clarabel", "cvxpy.cvxcore.python.cppbackend")
_IPOPT = (
    *_ALL,
    "cyipopt",
    "psc_opt.solvers.builtin.ipopt",
    "cvxpy.reductions.solvers.nlp_solvers.diff_engine",
)


def compress(cmp: psc.CMP, case: Case, **options: Any) -> Answer:
    seconds = min(case.limit, options.pop("time_limit", case.limit))
    result = psc.compress(cmp, case.sigma, k=case.k, time_limit=seconds, seed=case.seed, **options)
    return _compression(cmp, result)


def compress_and_verify(cmp: psc.CMP, case: Case, **options: Any) -> Answer:
    with tempfile.TemporaryDirectory() as folder:
        answer = compress(cmp, case, proof=(path := Path(folder) / "proof.npz"), **options)
        verdict = psc.verify(path, cmp, threads=options.get("threads"))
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
    highest = (1 + gap) * (1 + PROOF_TOLERANCE) * result.z_lower
    closed = result.z_upper is not None and result.z_upper <= highest
    return _bracket(cmp, result, closed)


def best_response(cmp: psc.CMP, case: Case, solver: str, starts: int = 1) -> Answer:
    found = psc.best_response(
        cmp, _given(case), solver, starts=starts, time_limit=case.limit, seed=case.seed
    )
    finished = Outcome.SOLVED if found.is_global else Outcome.LOCAL
    return Answer(
        finished if found.stopped is Stop.FINISHED else Outcome.TIME_OUT,
        value=found.value,
        bound=found.value * (1 + GLOBAL_GAP) if found.is_global else None,
        witness=as_vector(cmp, found.policy),
    )


def surrogate(cmp: psc.CMP, case: Case) -> Answer:
    omega = Polytope(cmp)
    max_occupancy = bound_max_occupancy(
        omega, Budget(0)
    )  # The paper's bound does without good ones.
    bound = surrogate_bound(
        omega, enclose(cmp, _given(case)), max_occupancy, Budget(case.limit), weights_by_matrices
    )
    return Answer(Outcome.SOLVED, bound=bound.value) if bound else Answer(Outcome.GAVE_UP)


def coverability(cmp: psc.CMP, case: Case) -> Answer:
    omega, budget = Polytope(cmp), Budget(case.limit)
    d, max_occupancy = enclose(cmp, _given(case)).below, bound_max_occupancy(omega, budget).above
    weights = coverability_weights(omega, d, max_occupancy, budget)
    return Answer(
        Outcome.SOLVED, bound=coverability_leaf(omega, d, max_occupancy, budget, weights).bound
    )


def lifted_lp(cmp: psc.CMP, case: Case) -> Answer:
    budget = Budget(case.limit)
    return answer_of(solve(psc.models.lifted_lp(cmp, _given(case)), "highs", budget=budget))


def _ours(
    name: str, run: Callable[..., Answer], imports: tuple[str, ...] = _API, **options: Any
) -> Contestant:
    """The package's own claims are held to a far finer tolerance than a solver's."""
    return Contestant(name, partial(run, **options), imports, PROOF_TOLERANCE)


MINIMAX = _ours("minimax", compress, _ALL)
EXACT = _ours("exact", compress, _ALL, method="exact")
ONE_POLICY = _ours("minimax", compress, _PYOMO, max_k=1)
PROVEN = _ours("minimax", compress_and_verify, _ALL)
THREADS = [
    _ours("1 thread", compress, _PYOMO, threads=1, time_limit=DEFAULT_TIME_LIMIT),
    _ours("2 threads", compress_and_verify, _PYOMO, threads=2, time_limit=DEFAULT_TIME_LIMIT),
]
SET_COVER = _ours("set-cover", compress, _PYOMO, method="set-cover")
METHODS = [
    MINIMAX,
    EXACT,
    SET_COVER,
    _ours("psca", compress, _PYOMO, method="psca"),
    _ours("psca-surrogate", compress, _PYOMO, method="psca", rule="surrogate"),
    _ours("random", add_random_policies, _PYOMO),
]

ENUMERATION = _ours("enumeration", best_response, solver="enumeration")
RESPONSES = [
    _ours("gradient", best_response, solver="gradient"),
    _ours("successive-lp", best_response, solver="successive-lp"),
    _ours("ipopt", best_response, _IPOPT, solver="ipopt"),
    _ours("ipopt-16", best_response, _IPOPT, solver="ipopt", starts=16),
    _ours("scip", best_response, _PYOMO, solver="scip"),
]

CERTIFY = _ours("certify", certify, _PYOMO)
BOUNDS = [
    CERTIFY,
    Contestant("lifted-lp", lifted_lp, _PYOMO),
    _ours("coverability", coverability),
    _ours("surrogate", surrogate),
]

BASELINE = entrant("scip", psc.models.exact_qcqp)
WITH_PEAKS = replace(entrant("scip", psc.models.exact_qcqp, with_peaks=True), name="scip-peaks")
HIGHS = {
    "surrogate": entrant("highs", psc.models.lp_surrogate),
    "set-cover": entrant("highs", psc.models.set_cover),
}
SOLVERS = {
    "exact": [BASELINE, replace(entrant("ipopt", psc.models.exact_qcqp_cvxpy), imports=_IPOPT)],
    "surrogate": [
        HIGHS["surrogate"],
        entrant("scip", psc.models.lp_surrogate),
        entrant("clarabel", psc.models.lp_surrogate_cvxpy),
        replace(entrant("ipopt", psc.models.lp_surrogate_cvxpy), imports=_IPOPT),
    ],
    "set-cover": [HIGHS["set-cover"], entrant("scip", psc.models.set_cover)],
}
"""For each model, the built-in solvers that take it."""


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
