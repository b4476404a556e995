"""The suites. Each takes the user's files, and adds those of a size that suits it."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import product

import numpy as np

from benchmarks import contestants
from benchmarks.ablation import ablation
from benchmarks.cases import Case
from benchmarks.claims import COMPARE, FLOORS
from benchmarks.estimation import LOGGERS
from benchmarks.exploration import EXPLORERS, STEPS
from benchmarks.instances import ICU_SEPSIS, Instance
from benchmarks.logs import READERS
from benchmarks.worlds import WORLDS
from models.catalogue import catalogue
from models.index import read_index
from models.timing import QCQP_GAP, SECONDS
from psc_opt._util.limits import DEFAULT_TIME_LIMIT, MAX_ENUMERATED, MAX_LIFTED_PAIRS

Files = Sequence[Instance]

_SMALL = 40
"""The most pairs at which a global solve can be expected to close."""

_LARGE = 1_000

_SIGMAS = {
    "river-swim:6": (20, 10, 3, 2.5),
    "gridworld:3": (40, 15),
    "gym:FrozenLake-v1": (4,),
    "random:4:2:1": (2.4,),
}
_SEVERAL = {"river-swim:6": (2, 3, 4, 6, 8), "river-swim:12": (2, 3), "gridworld:3": (2, 3)}
_MEDIUM = (
    "gym:FrozenLake-v1",
    "gridworld:5",
    "gym:CliffWalking-v1",
    "gym:FrozenLake8x8-v1",
    "gridworld:10",
)
_HARD = "random:20:3", "random:100:3", "random:500:3", "gridworld:20", "gym:Taxi-v4"
_PAIR = contestants.CERTIFY, contestants.BASELINE
_QUICK_LIMIT = 8


def compression(files: Files) -> Iterator[Case]:
    for method, seed in product(contestants.METHODS, (0, 1)):
        for name, sigmas in _SIGMAS.items():
            for sigma in sigmas:
                yield Case("compression", Instance(name), method, 30, sigma=sigma, seed=seed)
        for file in _sized(files, 1, _SMALL):
            yield Case("compression", file, method, 30, share_of_c=0.7, seed=seed)


def best_response(files: Files) -> Iterator[Case]:
    for case in _about_policies("best-response", files):
        for solver in contestants.RESPONSES + [contestants.ENUMERATION] * (case.k == 1):
            if solver is not contestants.ENUMERATION or _is_enumerable(case.instance):
                yield from (replace(case, contestant=solver, seed=seed) for seed in range(5))


def bounds(files: Files) -> Iterator[Case]:
    for case, bound in product(_about_policies("bounds", files), contestants.BOUNDS):
        yield replace(case, contestant=bound)


def solvers(files: Files) -> Iterator[Case]:
    small = [Instance("river-swim:6"), Instance("gridworld:3"), *_sized(files, 1, _SMALL)]
    problems = [(instance, "exact", 2, None) for instance in small] + [
        (Instance("gridworld:10"), "surrogate", 3, None),
        (Instance("gridworld:20"), "surrogate", 3, None),
        (Instance("random:30:4:1"), "surrogate", 3, None),
        (Instance("river-swim:6"), "set-cover", 300, 1.1),
        (Instance("gridworld:2"), "set-cover", 300, 1.5),
    ]
    for instance, model, k, sigma in problems:
        for solver in contestants.SOLVERS[model]:
            yield Case("solvers", instance, solver, 20, sigma, k=k, given="random", model=model)


def library(_: Files) -> Iterator[Case]:
    index = read_index()
    for entry in catalogue():
        instance, known = Instance(entry.name, entry.source, entry.gamma), index[entry.file]
        policies, is_exact = None, entry.model == "exact"
        with suppress(ImportError):  # Without Gymnasium, the case is recorded as unavailable.
            policies = entry.policies()
        case = Case(
            *("library", instance, contestants.CERTIFY, SECONDS, entry.sigma),
            k=entry.k,
            given="stored",
            model=entry.model,
            gap=QCQP_GAP if is_exact else None,
            policies=policies,
            reached=float(known["upper" if entry.model == "set-cover" else "lower"]),
        )
        rivals = _PAIR if is_exact else [contestants.HIGHS[entry.model]]
        yield from (replace(case, contestant=rival) for rival in rivals)


def quality(files: Files) -> Iterator[Case]:
    names = *_SEVERAL, *_MEDIUM, *_HARD
    for instance in [*map(Instance, names), *_sized(files, 1, MAX_LIFTED_PAIRS)]:
        yield _compressing(instance, 1)
    for name, ks in _SEVERAL.items():
        yield from (_compressing(Instance(name), k) for k in ks)
    river = Instance("river-swim:6")
    fewest = replace(_compressing(river, None), sigma=2.5)
    on_files = [_compressing(file, 2) for file in _sized(files, 1, _SMALL)]
    yield from (fewest, *on_files)
    above = _compressing(Instance("random:20:3"), 1), _compressing(river, 2), _compressing(river, 3)
    yield from (replace(case, contestant=contestants.EXACT) for case in (*above, fewest, *on_files))


def speed(files: Files) -> Iterator[Case]:
    medium = [*map(Instance, _MEDIUM), *_sized(files, _SMALL + 1, 400)]
    for instance, contestant in product(medium, _PAIR):
        yield _on_compressed(Case("speed", instance, contestant, 60, k=1, gap=0.05))
    for (name, ks), contestant in product(_SEVERAL.items(), [*_PAIR, contestants.WITH_PEAKS]):
        for k in ks:
            yield _on_compressed(Case("speed", Instance(name), contestant, 60, k=k, gap=0.01))


def scale(files: Files) -> Iterator[Case]:
    """The time to the first certified policy. Asked for its best, a run would use all its time."""
    names = [f"gridworld:{side}" for side in (5, 10, 20, 35, 50)] + ["gym:Taxi-v4", ICU_SEPSIS]
    for instance in [*map(Instance, names), *_sized(files, _LARGE + 1, math.inf)]:
        yield Case("scale", instance, contestants.ONE_POLICY, 600, share_of_c=1.01)
    # C is about 653. Computing it would take longer than the case itself.
    yield Case("scale", Instance("gridworld:100"), contestants.ONE_POLICY, 600, sigma=660)
    # The maximum occupancies of these outlast the limit, which shows its overshoot and the memory.
    for name in ("ring:3000", "ring:30000", "one-reset:2000", "one-reset:20000"):
        yield Case("scale", Instance(name, gamma=0.999), contestants.ONE_POLICY, 3, k=1)


def large(files: Files) -> Iterator[Case]:
    """A solve has the default time limit. The case's limit leaves as long again for `verify`."""
    taxi = Instance("gym:Taxi-v4", episodic=True)
    instances = taxi, Instance("gridworld:35"), Instance("gridworld:50")
    for instance in [*instances, *_sized(files, _LARGE + 1, math.inf)]:
        for contestant in contestants.THREADS:
            yield Case("large", instance, contestant, 2 * DEFAULT_TIME_LIMIT, k=1)


def proofs(files: Files) -> Iterator[Case]:
    case = Case("proofs", Instance(""), contestants.PROVEN, 120)
    sigmas = {"river-swim:6": 3, "gridworld:3": 15, "gridworld:20": 310, "gym:Taxi-v4": 264}
    for name, sigma in sigmas.items():
        yield replace(case, instance=Instance(name), sigma=sigma)
    for name, k in [("river-swim:6", 4), ("river-swim:12", 2), *((name, 1) for name in _MEDIUM)]:
        yield replace(case, instance=Instance(name), k=k)
    for file in _sized(files, 1, _SMALL):
        yield replace(case, instance=file, k=1)


def estimation(_: Files) -> Iterator[Case]:
    instances = Instance("inventory:12"), Instance("gym:FrozenLake-v1", episodic=True)
    for instance, model, logger in product(instances, ("right", "wrong"), LOGGERS):
        yield Case("estimation", instance, logger, 600, model=model)
    # Its actions differ little, which the two extremes among the loggers are enough to show.
    for logger in (LOGGERS[0], LOGGERS[-1]):
        yield Case("estimation", Instance(ICU_SEPSIS, episodic=True), logger, 600, model="right")
    yield from (Case("estimation", instances[0], COMPARE, 600, model=world) for world in WORLDS)
    yield from (Case("estimation", instances[0], floor, 600, model="floor") for floor in FLOORS)


def logs(_: Files) -> Iterator[Case]:
    for steps, reader in product((100_000, 1_000_000, 3_000_000, 10_000_000), READERS):
        yield Case("logs", Instance("inventory:12"), reader, 120, k=steps)


def exploration(_: Files) -> Iterator[Case]:
    for name, budgets in STEPS.items():
        instance = Instance(name, episodic=name.startswith("gym:"))
        for steps, explorer in product(budgets, EXPLORERS):
            yield Case("exploration", instance, explorer, 300, k=steps)


SUITES: dict[str, Callable[[Files], Iterator[Case]]] = {
    "compression": compression,
    "best-response": best_response,
    "bounds": bounds,
    "solvers": solvers,
    "library": library,
    "quality": quality,
    "speed": speed,
    "scale": scale,
    "large": large,
    "proofs": proofs,
    "estimation": estimation,
    "logs": logs,
    "exploration": exploration,
    "ablation": ablation,
}


def quick(files: Files) -> Iterator[Case]:
    """One or two problems of each suite, under a short limit."""
    river, chosen = "river-swim:6", {file.name for file in files}
    slices: dict[str, Callable[[Case], bool]] = {
        "compression": lambda c: (c.instance.name, c.sigma, c.seed) == (river, 10, 0),
        "best-response": lambda c: (
            (c.instance.name, c.k, c.given, c.seed) == (river, 1, "compressed", 0)
        ),
        "bounds": lambda c: (c.instance.name, c.k, c.given) == (river, 2, "compressed"),
        "solvers": lambda c: c.instance.name in (river, "gridworld:10"),
        "library": lambda c: c.instance.name.endswith(("river-swim6-k2", "river-swim4-sigma2")),
        "quality": lambda c: c.instance.name in {"gym:FrozenLake-v1", *chosen},
        "speed": lambda c: (c.instance.name, c.k) in ((river, 2), ("gym:FrozenLake-v1", 1)),
        "scale": lambda c: c.instance.name in ("gridworld:20", "gym:Taxi-v4"),
        "large": lambda c: (c.instance.name, c.contestant.name) == ("gym:Taxi-v4", "1 thread"),
        "proofs": lambda c: (c.instance.name, c.sigma) == (river, 3),
        "estimation": lambda c: (
            c.instance.name == "inventory:12" and c.model in ("wrong", "effects: 40 stores")
        ),
        "logs": lambda c: c.k == 100_000,
        "exploration": lambda c: (c.instance.name, c.k) == ("river-swim:12", 1_000),
        "ablation": lambda c: (
            c.instance.name == "random:600:3" and c.contestant.name in ("all", "value_iteration")
        ),
    }
    for name, suite in SUITES.items():
        yield from (case.capped(_QUICK_LIMIT) for case in suite(files) if slices[name](case))


def _about_policies(suite: str, files: Files) -> Iterator[Case]:
    """Random policies have one clear worst target. Compressed ones have many near ties."""
    compressed = {"river-swim:6": (1, 2, 4), "river-swim:12": (1, 2), "gridworld:3": (1,)}
    random = {"river-swim:6": (3,), "gridworld:2": (2,), "random:5:3:1": (1, 3)}
    case = Case(suite, Instance(""), contestants.CERTIFY, 20)
    for name, ks in compressed.items():
        yield from (_on_compressed(replace(case, instance=Instance(name), k=k)) for k in ks)
    for name, ks in random.items():
        yield from (replace(case, instance=Instance(name), k=k, given="random") for k in ks)
    for file in _sized(files, 1, _SMALL):
        yield _on_compressed(replace(case, instance=file, k=1))


def _compressing(instance: Instance, k: int | None) -> Case:
    return Case("quality", instance, contestants.MINIMAX, DEFAULT_TIME_LIMIT, k=k)


def _on_compressed(case: Case) -> Case:
    return replace(case, given="compressed", source=_compressing(case.instance, case.k))


def _sized(files: Files, least: int, most: float) -> list[Instance]:
    return [file for file in files if least <= file.load().n_pairs <= most]


def _is_enumerable(instance: Instance) -> bool:
    return math.prod(np.bincount(instance.load().pair_state).tolist()) <= MAX_ENUMERATED
