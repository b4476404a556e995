"""The ablation suite: each heuristic is switched off in turn, on problems where it is at work."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from typing import Any

import numpy as np
import pandas as pd

import psc_opt as psc
from benchmarks import contestants
from benchmarks.cases import Answer, Case, Contestant, Outcome
from benchmarks.instances import Instance
from models.catalogue import catalogue
from psc_opt._util import heuristics
from psc_opt.mdp.labelled.policies import as_vector
from psc_opt.mdp.occupancy import occupancy_of, random_policies

BASELINE = "all"
_LIMIT = 60
_ANY_SIGMA = 1e9
"""The first certified policy meets this sigma."""
_LEAST_GAP = 2e-3
"""Smaller gaps count as this one, so that their last digits do not pass for a gain."""
_LEAST_SECONDS = 0.05
"""The same for times."""


@dataclass(frozen=True)
class Trial:
    """Some problems, and the heuristics that they exercise."""

    switches: tuple[str, ...]
    """Names joined by "+" are switched off together, since each makes up for the other."""
    cases: list[Case]
    seeds: int = 1


def ablation(_: object) -> Iterator[Case]:
    """Each trial's problems with every heuristic, and then without each of the trial's."""
    for trial in _trials():
        for case, seed in product(trial.cases, range(trial.seeds)):
            for switch in (None, *trial.switches):
                yield replace(case, contestant=_without(switch, case.contestant), seed=seed)


def _trials() -> Iterator[Trial]:
    yield from _single_policy_trials()
    yield from _certifier_trials()
    yield from _several_policy_trials()
    yield from _large_mdp_trials()


def _single_policy_trials() -> Iterator[Trial]:
    small = [_least_z(name, 1) for name in ("gridworld:5", "random:20:3", "inventory:14")]
    yield Trial(("saddle_admm", "lifted_columns", "pair_starts"), small)
    yield Trial(("sparse_projection",), [_least_z("gridworld:15", 1, sigma=165)])
    yield Trial(("merged_duplicates",), [_least_z("gym:Taxi-v4", 1, sigma=240)])
    yield Trial(("pricing",), [_least_z("gridworld:17", 1).capped(20)])
    taxi = replace(_least_z("gym:Taxi-v4", 1), instance=Instance("gym:Taxi-v4", episodic=True))
    pricing = "sweep_planner", "action_changes", "recombination"
    yield Trial(pricing, [taxi.capped(20), _least_z("random:2000:3", 1).capped(20)])


def _certifier_trials() -> Iterator[Trial]:
    gaps = {
        "exact-river-swim6-best-k4": 1e-5,
        "exact-river-swim12-best-k2": 1e-5,
        "exact-gridworld3-best-k2": 1e-3,
        "exact-gridworld4-best-k1": 1e-4,
        "exact-random20-3-best-k1": 1e-3,
    }
    trees = "boxes", "lifted_simplex", "forecast", "work_estimates", "deferred_proofs"
    yield Trial(trees, [_from_library(name, gap) for name, gap in gaps.items()])
    yield Trial(("lifted_simplex",), [_from_library("exact-river-swim12-best-k1", 1e-6)])
    cuts = "ratio_cuts", "covariance_cuts"
    yield Trial(cuts, [_from_library("exact-frozenlake-best-k2", 0.01)])
    certifier = replace(contestants.CERTIFY, run=_certify_the_first_policy)
    too_large_to_lift = _case("random:2000:3", certifier, 15)
    yield Trial(("witness_pricing",), [replace(too_large_to_lift, model="first policy")])


def _several_policy_trials() -> Iterator[Trial]:
    several = [_least_z("river-swim:6", 2), _least_z("random:4:2:1", 3)]
    yield Trial(("attempts", "attempts+annealings", "mixed_starts"), several, seeds=2)
    yield Trial(("annealings", "far_starts"), [_least_z("river-swim:12", 3)], seeds=2)
    yield Trial(("cliques",), [_least_k("random:1:4", 1.2)])
    sigmas = {"river-swim:6": 2.7, "random:4:2:1": 2.4}
    covers = [_least_k(name, sigma, contestants.SET_COVER) for name, sigma in sigmas.items()]
    yield Trial(("cluster_candidates", "blend_candidates", "midpoint_starts"), covers, seeds=2)
    listed = _least_k("river-swim:6", 1.6, replace(contestants.SET_COVER, run=_cover_a_list))
    yield Trial(("neighbour_candidates",), [replace(listed, model="list")], seeds=2)


def _large_mdp_trials() -> Iterator[Trial]:
    def first_bound(name: str) -> Case:
        return _case(name, contestants.ONE_POLICY, 30, sigma=_ANY_SIGMA)

    yield Trial(("value_iteration",), [first_bound("gridworld:32"), first_bound("random:600:3")])
    sweeps = "gauss_seidel", "inner_sweeps", "single_precision", "neighbour_blocks"
    yield Trial(sweeps, [first_bound("gridworld:64")])
    layered = Instance("random:400:4", episodic=True, horizon=20)
    yield Trial(("layered_centre",), [_case(layered, contestants.ONE_POLICY, 30, _ANY_SIGMA)])
    yield Trial(("uniform_guess",), [first_bound("river-swim:500")])
    solver = Contestant("", _solve_chains)
    shapes = (
        Instance("random:5000:3"),
        Instance("ring:10000", gamma=0.999),
        Instance("lollipop:15000"),
    )
    yield Trial(("rough_factors", "front_probes"), [_case(one, solver, 15) for one in shapes])


def _case(
    instance: Instance | str, contestant: Contestant, limit: float, sigma: float | None = None
) -> Case:
    instance = Instance(instance) if isinstance(instance, str) else instance
    return Case("ablation", instance, contestant, limit, sigma)


def _least_z(name: str, k: int, sigma: float | None = None) -> Case:
    """With a sigma, the time is that until one policy is proven to reach it."""
    if sigma:
        return _case(name, contestants.ONE_POLICY, _LIMIT, sigma)
    return replace(_case(name, contestants.MINIMAX, _LIMIT), k=k)


def _least_k(name: str, sigma: float, method: Contestant = contestants.MINIMAX) -> Case:
    return _case(name, method, 15, sigma)


def _from_library(name: str, gap: float) -> Case:
    [entry] = [entry for entry in catalogue() if entry.name == name]
    case = _case(Instance(entry.name, entry.source, entry.gamma), contestants.CERTIFY, 12)
    return replace(case, k=entry.k, given="stored", gap=gap, policies=entry.policies())


def _cover_a_list(cmp: psc.CMP, case: Case) -> Answer:
    """The harness checks bounds against every policy, so only the size is passed on."""
    targets = psc.random_policies(cmp, 40, seed=case.seed)
    result = psc.compress(
        cmp, case.sigma, method="set-cover", targets=targets, time_limit=case.limit
    )
    outcome = Outcome.SOLVED if result.status == "certified" else Outcome.GAVE_UP
    return Answer(outcome, accuracy={"size": result.k})


def _certify_the_first_policy(cmp: psc.CMP, case: Case) -> Answer:
    """A good policy has many near ties among its worst targets, which a random one has not."""
    policies = np.array([as_vector(cmp, psc.compress(cmp, _ANY_SIGMA, threads=1).policies[0])])
    given = replace(case, policies=policies, limit=case.limit / 2)
    return replace(contestants.CERTIFY.run(cmp, given), policies=policies)


def _solve_chains(cmp: psc.CMP, case: Case) -> Answer:
    occupancy_of(cmp, random_policies(cmp, 10, np.random.default_rng(case.seed)))
    return Answer(Outcome.SOLVED)


def _without(switch: str | None, contestant: Contestant) -> Contestant:
    if switch is None:
        return replace(contestant, name=BASELINE)
    return replace(contestant, name=switch, run=partial(_run_without, switch, contestant.run))


def _run_without(
    switch: str, run: Callable[[psc.CMP, Case], Answer], cmp: psc.CMP, case: Case
) -> Answer:
    with heuristics.without(*switch.split("+")):
        return run(cmp, case)


def gains(rows: pd.DataFrame) -> pd.DataFrame:
    """For each heuristic and problem, the time and the gap without it over those with it.

    Each ratio is a geometric mean over the seeds.
    """
    measured = rows.assign(
        time=rows.seconds.fillna(rows.limit).clip(lower=_LEAST_SECONDS),
        left=rows.apply(_gap, axis=1),
    )
    baseline = measured[measured.contestant == BASELINE].set_index("problem")
    others = measured[(measured.contestant != BASELINE) & measured.problem.isin(baseline.index)]
    logs = pd.DataFrame(
        {
            "heuristic": others.contestant,
            "case": [_name(row) for row in others.itertuples()],
            "time": np.log(others.time / others.problem.map(baseline.time)),
            "gap": np.log(others.left / others.problem.map(baseline.left)),
        }
    )
    return np.exp(logs.groupby(["heuristic", "case"]).mean()).reset_index()


def summary(rows: pd.DataFrame) -> pd.DataFrame:
    """For each heuristic, the problem on which it gains most in time, and that for the gap."""
    lines = []
    for heuristic, own in gains(rows).groupby("heuristic"):
        line = {"heuristic": heuristic}
        for measure in "time", "gap":
            best = own.loc[own[measure].idxmax()]
            line[measure] = f"{best[measure]:.2f}, {best.case}" if best[measure] >= 1.1 else "-"
        lines.append(line)
    return pd.DataFrame(lines)


def _gap(row: pd.Series) -> float:
    """What is left open: the bracket's relative width or, for a sigma, K over its lower bound."""
    if isinstance(row.accuracy, dict):
        return float(row.accuracy["size"])
    if pd.notna(row.sigma):
        return float(row["size"] / row.k_lower) if pd.notna(row["size"]) else np.nan
    lower = row.z_best_lower if pd.notna(row.z_best_lower) else row.value
    if pd.isna(lower) or (pd.notna(row.given) and row.solved):
        return _LEAST_GAP
    return max(row.bound / lower - 1, _LEAST_GAP)


def _name(row: Any) -> str:
    k, sigma = row.k, row.sigma
    name = str(row.instance).removeprefix("exact-")
    if pd.notna(row.given):
        return f"certify {name}"
    if pd.notna(k):
        return f"{name}, K = {k:g}"
    return f"{name}, sigma = {sigma:g}" if sigma < _ANY_SIGMA else name
