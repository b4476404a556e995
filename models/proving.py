"""Bounds on an instance's optimum, each with a proof file. A solver's word is never one."""

import json
import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse
from scipy.optimize import linprog

from models.catalogue import Entry
from psc_opt import certify, occupancy, verify
from psc_opt._util.tolerances import ROUNDING
from psc_opt._util.types import FloatArray
from psc_opt.errors import InternalError
from psc_opt.mdp.occupancy import occupancy_of, policy_of
from psc_opt.sets.polytope import Polytope

_WHOLE = 10**6
"""A packing is scaled by this and rounded down, so that it is checked in integers."""


@dataclass(frozen=True)
class Bracket:
    lower: float
    upper: float
    proven_by: str
    point: FloatArray
    """The best known w, or x."""


def prove(entry: Entry, folder: Path) -> Bracket:
    """Write NAME.proof.npz or NAME.proof.json, and return what it proves."""
    if entry.model == "exact":
        return _by_verify(entry, folder / f"{entry.name}.proof.npz")
    bracket, certificate = (_by_duality if entry.model == "surrogate" else _by_packing)(entry)
    (folder / f"{entry.name}.proof.json").write_text(
        json.dumps(certificate) + "\n", encoding="utf-8"
    )
    return bracket


def _by_verify(entry: Entry, path: Path) -> Bracket:
    """With no time limit, the search is the same on every run."""
    found = certify(entry.cmp, entry.policies(), gap=entry.gap, time_limit=math.inf, proof=path)
    verdict = verify(path, entry.cmp)
    if verdict.z_lower is None or verdict.z_upper is None:
        raise InternalError(f"{entry.name} has no verified bracket: {verdict.message}")
    return Bracket(
        verdict.z_lower, verdict.z_upper, "verify", occupancy(entry.cmp, found.worst_policy)
    )


def _by_duality(entry: Entry) -> tuple[Bracket, dict[str, Any]]:
    """The surrogate is max min_k c_k.w over F w = b, w >= 0, where the w sum to 1.

    Any policy gives a lower bound. For any v, and weights that sum to 1, it is at most
    b.v + max_i (sum_k weight_k c_k - F'v)_i. The solver only suggests them.
    """
    cmp, k = entry.cmp, entry.k
    c = occupancy_of(cmp, entry.policies()) ** -0.5
    flows, b, _ = Polytope(cmp).equations.constraints
    found = linprog(
        np.append(np.zeros(cmp.n_pairs), -1),
        A_ub=np.column_stack([-c, np.ones(k)]),
        b_ub=np.zeros(k),
        A_eq=sparse.hstack([flows, sparse.csr_array((len(b), 1))]),
        b_eq=b,
    )
    witness = occupancy_of(cmp, policy_of(cmp, found.x[:-1]))
    weights, v = np.maximum(-found.ineqlin.marginals, 0), -found.eqlin.marginals
    weights /= weights.sum()
    lower, upper = (c @ witness).min(), b @ v + (weights @ c - flows.T @ v).max()
    certificate = {"w": witness.tolist(), "weights": weights.tolist(), "v": v.tolist()}
    return Bracket(lower * (1 - ROUNDING), upper * (1 + ROUNDING), "duality", witness), certificate


def _by_packing(entry: Entry) -> tuple[Bracket, dict[str, Any]]:
    """A cover is an upper bound. For a lower one, give each target a weight.

    No candidate covers more weight than the heaviest does, and a cover must cover it all.
    """
    covers = entry.covers()
    cover = json.loads(entry.stored.read_text(encoding="utf-8"))["cover"]
    if not covers[:, cover].any(axis=1).all():
        raise InternalError(f"{entry.stored} leaves a target out: delete it to search again")
    found = linprog(-np.ones(len(covers)), A_ub=covers.T, b_ub=np.ones(covers.shape[1]))
    packing = (np.maximum(found.x, 0) * _WHOLE).astype(np.int64)
    lower = -(-int(packing.sum()) // int((packing @ covers).max()))
    x = 1.0 * np.isin(np.arange(covers.shape[1]), cover)
    return Bracket(lower, len(cover), "packing", x), {"cover": cover, "packing": packing.tolist()}
