"""Write the instances and their index: python models/generate.py [FOLDER]."""

import csv
import itertools
import math
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pyomo.environ as pyo

from psc_opt import CMP, best_response, load
from psc_opt.mdp.policy import as_vectors
from psc_opt.methods.set_cover.finite import divergence_table
from psc_opt.models import exact_qcqp, lp_surrogate, set_cover
from psc_opt.models.writing import write_model
from psc_opt.solvers import Termination, solve

Instance = tuple[str, pyo.ConcreteModel, float, str]
"""A name, the model, its optimum, and where that optimum comes from."""


def exact_instances() -> Iterator[Instance]:
    two_actions = CMP.from_arrays(np.ones((1, 2, 1)), start=0, gamma=0.9)
    for k in (1, 3, 8):
        angle = math.pi / (2 * (k + 1))
        first = np.sin(angle * np.arange(1, k + 1)) ** 2
        model = exact_qcqp(two_actions, np.column_stack([first, 1 - first]))
        yield f"exact-two-actions-k{k}", model, 1 / math.cos(angle) ** 2, "closed form"
    for source in ("river-swim:6", "river-swim:12", "gridworld:2", "gridworld:3"):
        cmp = load(source)
        z = best_response(cmp, "uniform", "enumeration").value
        yield f"exact-{source}-k1", exact_qcqp(cmp, "uniform"), z, "enumeration"
    for states, k in ((6, 2), (6, 4), (9, 3)):
        cmp = load(f"river-swim:{states}")
        policies = [swimmer([up] * states) for up in np.linspace(0.5, 0.95, k)]
        yield solved(f"exact-river-swim:{states}-k{k}", exact_qcqp(cmp, policies), "scip")


def surrogate_instances() -> Iterator[Instance]:
    for source in ("river-swim:6", "gridworld:3", "gridworld:10"):
        yield solved(f"surrogate-{source}-k1", lp_surrogate(load(source), "uniform"), "highs")


def set_cover_instances() -> Iterator[Instance]:
    """Every policy that swims up with one of a few probabilities in each state covers itself."""
    for states, levels, sigma in ((4, (0.2, 0.8), 2), (6, (0.2, 0.8), 1.5), (7, (0.3, 0.9), 1.3)):
        cmp = load(f"river-swim:{states}")
        policies = [swimmer(ups) for ups in itertools.product(levels, repeat=states)]
        covers = divergence_table(cmp, sigma, as_vectors(cmp, policies)) <= sigma
        yield solved(f"set-cover-river-swim:{states}-sigma{sigma}", set_cover(covers), "highs")


def swimmer(ups: list[float] | tuple[float, ...]) -> dict[int, dict[str, float]]:
    return {state: {"up": up, "down": 1 - up} for state, up in enumerate(ups)}


def solved(name: str, model: pyo.ConcreteModel, solver: str) -> Instance:
    solution = solve(model, solver)
    if solution.termination is not Termination.GLOBAL_OPTIMUM or solution.value is None:
        raise RuntimeError(f"{name}: {solution}")
    return name, model, solution.value, solver


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    rows: list[list[object]] = [["file", "variables", "constraints", "optimum", "known_from"]]
    instances = itertools.chain(exact_instances(), surrogate_instances(), set_cover_instances())
    for name, model, optimum, origin in instances:
        file = name.replace(":", "") + ".mps"
        write_model(model, folder / file)
        rows.append([file, model.nvariables(), model.nconstraints(), f"{optimum:.6g}", origin])
    with (folder / "index.csv").open("w", newline="") as index:
        csv.writer(index, lineterminator="\n").writerows(rows)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent / "instances")
