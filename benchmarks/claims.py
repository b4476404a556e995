"""How often an interval, a verdict or a floor is false, over many seeded logs."""

import warnings
from collections.abc import Callable
from functools import partial

import numpy as np

import psc_opt as psc
from benchmarks import dense
from benchmarks.cases import Answer, Case, Contestant, Outcome, Row
from benchmarks.worlds import WORLDS, frame_of
from psc_opt import rl
from psc_opt._util.budget import Budget
from psc_opt._util.types import BoolArray, FloatArray
from psc_opt.mdp.labelled.policies import as_vectors
from psc_opt.mdp.occupancy import uniform_policy

_SEEDS, _OLD_LOGS = 400, 60
_EXPLORING = 0.2
_ROUNDING = 1e-12


def judged(world: str, seed: int) -> Row:
    """An interval that is withheld holds. `given` says how often there is one."""
    trial = WORLDS[world](np.random.default_rng(seed))
    found, truth = trial.compared(), trial.truth
    table, others = found.to_frame(), np.delete(truth, found.best)

    def holds(prefix: str, values: FloatArray) -> BoolArray:
        lower, upper = table[[f"{prefix}_lower", f"{prefix}_upper"]].to_numpy().T
        return (lower <= values + _ROUNDING) & (values - _ROUNDING <= upper)

    return {
        "covers": holds("empirical", truth).mean(),
        "gains_cover": holds("gain", truth - truth[0]).all(),
        "false_best": not found.rivals and truth[found.best] <= others.max(),
        "given": np.isfinite(table.empirical_upper).mean(),
        "alarms": bool(found.violations),
    }


def floor_kept(cmp: psc.CMP, share: float, form: str, seed: int) -> Row:
    """The job of docs/tutorial.md, with a floor of a `share` of today's estimated return."""
    stocks = range(len(cmp.states))
    levels = [{stock: max(level - stock, 0) for stock in stocks} for level in (5, 6, 7, 9)]
    [rule] = as_vectors(cmp, levels[:1])
    today = (1 - _EXPLORING) * rule + _EXPLORING * uniform_policy(cmp)
    old = rl.sample_episodes(cmp, today, episodes=300, steps=60, seed=seed)
    model = psc.load(frame_of(old), gamma=cmp.gamma, untried="pool")
    estimate, real = rl.expected_return(model, levels[0]), dense.values(cmp, rule) @ cmp.start
    floor = share * estimate
    limit: Row = {"at_least": floor, "on_estimate": form == "on the estimate"}
    if form == "relative":
        limit = {"at_least": floor - estimate, "relative_to": levels[0]}
        floor += float(real) - estimate
    too_much = {stock: list(stocks[len(stocks) - stock :]) for stock in stocks[1:]}
    try:
        logging = psc.PolicySet(limits=[limit], forbid=too_much)
        design = psc.compress(model, k=1, targets=levels, logging=logging)
    except psc.InputError as refusal:
        if "the most that can be" not in str(refusal):
            raise
        return {"refused": True}
    earned = dense.values(cmp, as_vectors(cmp, design.policies)[0]) @ cmp.start
    plan = rl.plan(model, design.policies, levels, error=2, steps=60)
    figures = {"refused": False, "kept": earned >= floor, "loss": 1 - earned / real}
    return figures | {"z": design.z_upper, "episodes": plan.episodes}


def _over_seeds(case: Case, seeds: int, run: Callable[[int], Row]) -> Answer:
    budget = Budget(case.limit)
    with warnings.catch_warnings(action="ignore", category=psc.InputWarning):
        runs = [run(seed) for seed in range(seeds) if not (seed and budget.spent)]
    figures: Row = {"runs": len(runs)}
    for name in dict.fromkeys(name for one in runs for name in one):
        average = np.median if name in ("z", "episodes") else np.mean
        figures[name] = float(average([one[name] for one in runs if name in one]))
    return Answer(Outcome.SOLVED if len(runs) == seeds else Outcome.TIME_OUT, accuracy=figures)


def _of_a_world(_: psc.CMP, case: Case) -> Answer:
    return _over_seeds(case, _SEEDS, partial(judged, str(case.model)))


def _of_a_floor(cmp: psc.CMP, case: Case, share: float, form: str) -> Answer:
    return _over_seeds(case, _OLD_LOGS, partial(floor_kept, cmp, share, form))


COMPARE = Contestant("compare", _of_a_world, ("psc_opt.rl",))
FLOORS = [
    Contestant(
        f"{share:.0%}, {form}",
        partial(_of_a_floor, share=share, form=form),
        ("psc_opt.api.compression",),
    )
    for share in (0.99, 0.97)
    for form in ("relative", "absolute", "on the estimate")
]
