"""Error and coverage: design a logger on a model, log on the truth, and compare the candidates."""

import warnings
from dataclasses import replace
from functools import partial

import numpy as np
from scipy.optimize import brentq

import psc_opt as psc
from benchmarks import dense
from benchmarks.cases import Answer, Case, Contestant, Outcome, Row
from psc_opt import rl
from psc_opt._util.budget import Budget
from psc_opt._util.types import FloatArray
from psc_opt.mdp.labelled.policies import as_vectors
from psc_opt.mdp.occupancy import uniform_policy
from psc_opt.mdp.transition_rows import transitions_of, with_transitions
from psc_opt.mdp.transitions import END
from psc_opt.rl.evaluation import Estimator

_LOGS, _FEWER_LOGS, _MANY_PAIRS = 200, 25, 1_000
"""On a process of many pairs, one log takes seconds."""
_ESTIMATORS: tuple[Estimator, ...] = "mis", "counts", "dr"
_WRONG_BY = 0.1
_DESIGN_SECONDS = 20


def candidates(cmp: psc.CMP) -> FloatArray:
    """Five levels to order up to, or else four steps from the uniform policy to the optimal one."""
    if cmp.name.startswith("inventory"):
        levels = [{s: max(level - int(s), 0) for s in cmp.states} for level in (4, 5, 6, 7, 9)]
        return as_vectors(cmp, levels)
    shares = np.array([[0], [0.5], [0.8], [1]])
    return (1 - shares) * uniform_policy(cmp) + shares * dense.optimal_policy(cmp)


def too_gloomy(cmp: psc.CMP, targets: FloatArray) -> psc.CMP:
    """The same moves, tilted to worse outcomes until the best candidate's return is 10% lower."""
    best, moves = max(targets, key=lambda t: dense.values(cmp, t) @ cmp.start), transitions_of(cmp)
    values = dense.values(cmp, best)
    worth = moves.reward + cmp.gamma * np.where(
        moves.next_state == END, 0, values[moves.next_state]
    )
    worth = (worth - moves.totals(cmp.n_pairs, worth)[moves.pair]) / np.ptp(worth)

    def tilted(tilt: float) -> psc.CMP:
        return with_transitions(cmp, moves.scaled(np.exp(-tilt * worth)).normalised())

    def excess(tilt: float) -> float:
        return float((dense.values(tilted(tilt), best) - (1 - _WRONG_BY) * values) @ cmp.start)

    return tilted(brentq(excess, 0, 50, xtol=1e-3))


def measure(cmp: psc.CMP, case: Case, logger: str) -> Answer:
    """The logs come from `cmp`. The design and the estimators know only the case's model."""
    budget, targets = Budget(case.limit), candidates(cmp)
    model = cmp if case.model == "right" else too_gloomy(cmp, targets)
    policies = uniform_policy(cmp)[None]
    if logger != "uniform":
        covered = list(targets) if logger == "for the candidates" else None
        seconds = min(_DESIGN_SECONDS, case.limit / 2)
        design = psc.compress(model, k=1, targets=covered, time_limit=seconds)
        policies = as_vectors(cmp, design.policies)
    episodes, steps = (2000, None) if cmp.episodic else (200, 150)
    logs = _LOGS if cmp.n_pairs < _MANY_PAIRS else _FEWER_LOGS
    runs: list[list[rl.Comparison]] = []
    with warnings.catch_warnings(action="ignore", category=psc.InputWarning):
        while len(runs) < logs and not budget.spent:
            log = rl.sample_episodes(cmp, policies, episodes=episodes, steps=steps, seed=len(runs))
            log = replace(log, cmp=model)
            runs.append([rl.compare(log, targets, estimator=name) for name in _ESTIMATORS])
    truth = np.array([dense.values(cmp, target) @ cmp.start for target in targets])
    figures: Row = {
        "divergence": max(psc.divergence(cmp, target, policies[0]) for target in targets),
        "return": float(dense.values(cmp, policies[0]) @ cmp.start),
        "runs": len(runs),
    }
    for name, own in zip(_ESTIMATORS, zip(*runs, strict=True), strict=False):
        figures[name] = _accuracy(own, truth)
    return Answer(Outcome.SOLVED if len(runs) == logs else Outcome.TIME_OUT, accuracy=figures)


def _accuracy(runs: tuple[rl.Comparison, ...], truth: FloatArray) -> Row:
    def column(name: str) -> FloatArray:
        return np.array([[getattr(row, name) for row in run.targets] for run in runs])

    def holds(prefix: str) -> float:
        return float(
            np.mean((column(f"{prefix}lower") <= truth) & (truth <= column(f"{prefix}upper")))
        )

    widths = (column("upper") - column("lower")).max(axis=1)
    return {
        "error": float(np.sqrt(((column("estimate") - truth) ** 2).mean(axis=0)).max()),
        "covers": holds("empirical_"),
        "given": float(np.isfinite(column("empirical_upper")).mean()),
        "alarms": float(np.mean([bool(run.violations) for run in runs])),
        "guarantee_holds": holds(""),
        "withdrawn": float(np.mean(np.isinf(widths))),
        "half_width": float(np.median(widths[np.isfinite(widths)]) / 2)
        if np.isfinite(widths).any()
        else None,
    }


LOGGERS = [
    Contestant(logger, partial(measure, logger=logger), ("psc_opt.api.compression", "psc_opt.rl"))
    for logger in ("uniform", "for every policy", "for the candidates")
]
