"""Any solver as a contestant: it is handed an explicit model, and its point is read back."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from benchmarks.cases import Answer, Case, Contestant, Outcome
from psc_opt import CMP, InputError, MissingExtraError, load, models
from psc_opt._util.budget import Budget
from psc_opt._util.tolerances import SOLVER_GAP
from psc_opt.local.max_occupancy.blocks import bound_max_occupancy
from psc_opt.mdp.occupancy import policy_of, uniform_policy
from psc_opt.methods.set_cover.finite import divergence_table
from psc_opt.sets.polytope import Polytope
from psc_opt.solvers import Solution, Termination, solve

Builder = Callable[..., Any]

_ONE_THREAD = {"gurobi": {"Threads": 1}}
"""By how a solver's name begins, the options without which it would take every core."""

_TRIAL_SECONDS = 10

MODELS: dict[str, list[Builder]] = {
    "exact": [models.exact_qcqp, models.exact_qcqp_cvxpy],
    "surrogate": [models.lp_surrogate, models.lp_surrogate_cvxpy],
    "set-cover": [models.set_cover],
}
"""The builders of each model. A solver gets the first form that it takes."""


@dataclass(frozen=True)
class Solver:
    """A name that `psc_opt.solvers.solve` knows, and options for that solver."""

    name: str
    options: Mapping[str, Any]

    @classmethod
    def parse(cls, text: str) -> Solver:
        """From NAME, or NAME,OPTION=VALUE,..."""
        name, *settings = text.split(",")
        options: dict[str, Any] = {}
        for prefix, defaults in _ONE_THREAD.items():
            if name.lower().startswith(prefix):
                options |= defaults
        for setting in settings:
            option, _, value = setting.partition("=")
            if not (option and value):
                raise InputError(f"write a solver as NAME or NAME,OPTION=VALUE, not as {text!r}")
            options[option] = _typed(value)
        return cls(name, options)


def entrant(text: str, build: Builder, with_peaks: bool = False) -> Contestant:
    """A solver, written as `Solver.parse` reads it, as a contestant on one form of a model."""
    solver = Solver.parse(text)
    run = partial(solve_model, solver=solver, build=build, with_peaks=with_peaks)
    return Contestant(text, run, warm_up=partial(_trial, solver, build))


def form_taken(text: str, model: str) -> Builder:
    """The first of a model's builders that suits the solver. Raises InputError if none does.

    Nothing says which models a solver from elsewhere takes, so it is tried on a tiny one.
    """
    solver, refusals = Solver.parse(text), []
    for build in MODELS[model]:
        try:
            _trial(solver, build)
        except (InputError, MissingExtraError) as refusal:
            refusals.append(str(refusal))
        else:
            return build
    raise InputError("; ".join(dict.fromkeys(refusals)))


def solve_model(
    cmp: CMP, case: Case, solver: Solver, build: Builder, with_peaks: bool = False
) -> Answer:
    """Build and solve a model, and read the point that the harness will check from it."""
    budget, more = Budget(case.limit), {}
    if with_peaks:
        more["peaks"] = bound_max_occupancy(Polytope(cmp), budget).above
    model = _built(build, cmp, case.policies, case.sigma, **more)
    gap = case.gap or SOLVER_GAP
    solution = solve(model, solver.name, budget=budget, gap=gap, options=solver.options)
    if solution.value is None:
        return answer_of(solution)
    if build is models.set_cover:
        cover = [j for j, x in model.x.items() if (x.value or 0) > 0.5]
        return answer_of(solution, value=solution.value, cover=cover)
    in_cvxpy = hasattr(model, "var_dict")
    w = model.var_dict["w"].value if in_cvxpy else np.array([w.value for w in model.w.values()])
    return answer_of(solution, value=solution.value, witness=policy_of(cmp, w))


def answer_of(solution: Solution, **point: Any) -> Answer:
    outcomes = {
        Termination.GLOBAL_OPTIMUM: Outcome.SOLVED,
        Termination.LOCAL_OPTIMUM: Outcome.LOCAL,
        Termination.LIMIT: Outcome.TIME_OUT,
        Termination.THRESHOLD: Outcome.GAVE_UP,
        Termination.GAP_LIMIT: Outcome.GAVE_UP,
        Termination.INFEASIBLE: Outcome.WRONG,  # every model here has an optimum
        Termination.UNBOUNDED: Outcome.WRONG,
    }
    outcome = outcomes.get(solution.termination, Outcome.CRASH)
    note = solution.message if outcome is Outcome.CRASH else str(solution.termination)
    return Answer(outcome, bound=solution.bound, note=note, **point)


def _built(build: Builder, cmp: CMP, policies: Any, sigma: Any, **more: Any) -> Any:
    if build is models.set_cover:
        return build(divergence_table(cmp, sigma, policies) <= sigma)
    return build(cmp, policies, **more)


def _trial(solver: Solver, build: Builder) -> None:
    cmp = load("random:2:2")
    model = _built(build, cmp, uniform_policy(cmp)[None], sigma=2)
    solution = solve(model, solver.name, budget=Budget(_TRIAL_SECONDS), options=solver.options)
    if answer_of(solution).outcome in (Outcome.CRASH, Outcome.WRONG):
        raise InputError(f"{solver.name} failed on a tiny model: {solution.message}")


def _typed(value: str) -> int | float | bool | str:
    for number in (int, float):
        try:
            return number(value)
        except ValueError:
            continue
    return {"true": True, "false": False}.get(value.lower(), value)
