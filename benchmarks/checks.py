"""Re-checking answers: each by itself, and then all against each other."""

import math
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from benchmarks import dense
from benchmarks.cases import PROOF_TOLERANCE, Answer, Case, Outcome, Row, digest
from psc_opt import CMP, certify
from psc_opt._util.types import FloatArray
from psc_opt.mdp.labelled.policies import as_vector

_REFEREE_GAP = 0.01
_REFEREE_SECONDS = 3


def check(cmp: CMP, case: Case, answer: Answer) -> Row:
    """The figures of an answer's row. `value` is recomputed, and `best` may come from elsewhere."""
    policies = case.policies if answer.policies is None else answer.policies
    row: Row = {
        "model": case.model,
        "outcome": answer.outcome,
        "note": answer.note,
        "bound": answer.bound,
        "z_best_lower": answer.z_best_lower,
        "k_lower": answer.k_lower,
        "tolerance": case.contestant.tolerance,
    }
    if answer.accuracy:
        row["accuracy"] = answer.accuracy
    if answer.proof_bytes:
        row |= {"proof_bytes": answer.proof_bytes, "check_seconds": answer.check_seconds}
    if policies is None:
        return row
    returned = policies if answer.witness is None else np.vstack([policies, answer.witness])
    if not dense.are_policies(cmp, returned):
        return _wrong(row, "a returned policy is not a distribution in every state")
    row |= {"size": len(policies), "policies_id": digest(policies)}
    if case.model == "set-cover":
        row |= _cover_figures(cmp, case, policies, answer.cover)
    else:
        row |= _witness_figures(cmp, case, policies, answer.witness)
    fault = next(_faults(case, answer, row), None)
    return _wrong(row, fault) if fault else row


def cross_check(rows: list[Row]) -> list[Row]:
    """Mark the rows that another row contradicts, and give each the `best` that any row found."""
    found, proven = defaultdict(list), defaultdict(list)
    for row in rows:
        if row.get("best") is not None:
            found[_objective(row)].append(row["best"])
        is_compression = row.get("given") is None and row.get("bound") is not None
        if is_compression and row["outcome"] != Outcome.WRONG:
            proven[row["fingerprint"]].append((row["size"], row["bound"]))

    def checked(row: Row) -> Row:
        if values := found.get(_objective(row)):
            row = row | {"best": min(values) if row.get("model") == "set-cover" else max(values)}
            if _bound_is_beaten(row):
                return _wrong(row, _beaten(row))
        for k, z in proven[row.get("fingerprint")]:
            if k <= row.get("size", 0) and _exceeds(row.get("z_best_lower") or 0, z):
                return _wrong(row, f"z_best_lower is above the Z <= {z:.6g} of {k} policies")
            if k < (row.get("k_lower") or 0) and z <= row["target"]:
                return _wrong(row, f"k_lower is above the {k} policies that reach sigma")
        return row

    return [checked(row) for row in rows]


def _witness_figures(cmp: CMP, case: Case, policies: FloatArray, witness: FloatArray | None) -> Row:
    d = dense.occupancies(cmp, policies)
    objective = dense.surrogate if case.model == "surrogate" else dense.divergence
    row: Row = {}
    values = [objective(w, d) for w in dense.vertices(cmp)]
    values += [] if case.reached is None else [case.reached]
    if witness is not None:
        row["value"] = objective(dense.occupancy(cmp, witness), d)
        values.append(row["value"])
    if case.suite == "compression":  # a method stops at sigma, and so leaves Z itself open
        referee = certify(cmp, policies, gap=_REFEREE_GAP, time_limit=_REFEREE_SECONDS)
        values.append(objective(dense.occupancy(cmp, as_vector(cmp, referee.worst_policy)), d))
        row["referee_bound"] = referee.z_upper
    return row | {"best": max(values, default=None)}


def _cover_figures(cmp: CMP, case: Case, policies: FloatArray, cover: list[int] | None) -> Row:
    if not cover or case.sigma is None:
        return {}
    d = dense.occupancies(cmp, policies)
    if _exceeds(max(dense.divergence(w, d[cover]) for w in d), case.sigma):
        return {}
    return {"value": len(cover), "best": min(len(cover), case.reached or math.inf)}


def _faults(case: Case, answer: Answer, row: Row) -> Iterator[str]:
    value, bound, tolerance = row.get("value"), answer.bound, case.contestant.tolerance
    if answer.value is not None and value is None:
        yield "the returned point is missing or infeasible"
    elif answer.value is not None and not math.isclose(answer.value, value or 0, rel_tol=tolerance):
        yield f"it claims {answer.value:.9g}, but its point reaches {value:.9g}"
    if _bound_is_beaten(row):
        yield _beaten(row)
    if answer.outcome is not Outcome.SOLVED:
        return
    upper = math.inf if bound is None else bound
    if case.gap and _exceeds(upper, (1 + case.gap) * (value or 0), tolerance):
        yield "the gap is not closed"
    if answer.policies is not None and case.sigma and upper > case.sigma:
        yield "the bound is above sigma"
    if answer.policies is not None and case.k and len(answer.policies) > case.k:
        yield "more policies than were asked for"


def _objective(row: Row) -> tuple[object, ...]:
    """Equal for rows that optimise the same function."""
    model = row.get("model") or "exact"
    sigma = row.get("sigma") if model == "set-cover" else None
    return row.get("fingerprint"), row.get("policies_id"), model, sigma


def _bound_is_beaten(row: Row) -> bool:
    best, bound = row.get("best"), row.get("bound")
    if best is None or bound is None:
        return False
    low, high = (bound, best) if row.get("model") == "set-cover" else (best, bound)
    return _exceeds(low, high, row["tolerance"])


def _beaten(row: Row) -> str:
    return f"its bound is {row['bound']:.9g}, but {row['best']:.9g} is reached"


def _exceeds(value: float, limit: float, tolerance: float = PROOF_TOLERANCE) -> bool:
    return value > limit * (1 + tolerance)


def _wrong(row: Row, fault: str) -> Row:
    return row | {"outcome": Outcome.WRONG, "note": fault}
