"""The report's tables. Each function takes one suite's rows, and returns text to show."""

import math
from collections.abc import Callable
from typing import Any

import pandas as pd

from benchmarks.cases import Outcome
from benchmarks.frames import MISS, shares_of_optimum, shifted_geometric_mean, speed_ups
from psc_opt._util.display import rounded_down, rounded_up

_MEAN_TIME = "mean time (s)"


def outcomes(rows: pd.DataFrame) -> pd.DataFrame:
    def summary(own: pd.DataFrame) -> dict[str, str]:
        counts = {str(outcome): str((own.outcome == outcome).sum()) for outcome in Outcome}
        return counts | {_MEAN_TIME: _mean_time(own[own.outcome != Outcome.UNAVAILABLE])}

    return _by_contestant(rows, summary)


def compression_summary(rows: pd.DataFrame) -> pd.DataFrame:
    fewest = rows["size"].where(rows.solved).groupby(rows.problem).transform("min")

    def summary(own: pd.DataFrame) -> dict[str, str]:
        solved = own[own.solved]
        return {
            "certified": f"{len(solved)} of {len(own)}",
            "with the least K found": str((solved["size"] == fewest[solved.index]).sum()),
            "with K proven least": str((solved["size"] == solved.k_lower).sum()),
            _MEAN_TIME: _mean_time(own),
        }

    return _by_contestant(rows, summary)


def compression_sizes(rows: pd.DataFrame) -> pd.DataFrame:
    """The certified K for each seed, or a dash."""
    records = []
    for (name, sigma), same in rows.groupby(["instance", "target"], sort=False):
        record = {"instance": name, "sigma": f"{sigma:.3g}", "k_lower": _whole(same.k_lower.max())}
        for method, own in same.groupby("contestant"):
            record[method] = ", ".join(map(_whole, own["size"].where(own.solved)))
        records.append(record)
    return pd.DataFrame(records)


def compression_cases(rows: pd.DataFrame) -> pd.DataFrame:
    return _by_row(
        rows,
        lambda row: {
            "sigma": f"{row.target:.3g}",
            "seed": row.seed,
            "method": row.contestant,
            "K": _whole(row.size),
            "k_lower": _whole(row.k_lower),
            "Z at least": _lower(row.best),
            "Z at most": _upper(row.z_upper),
            "time (s)": _time(row),
        },
    )


def response_summary(rows: pd.DataFrame) -> pd.DataFrame:
    return _by_contestant(
        shares_of_optimum(rows),
        lambda own: {
            "misses": f"{(own.share < MISS).sum()} of {len(own)}",
            "mean value / optimum": f"{own.share.mean():.3f}",
            "worst": f"{own.share.min():.3f}",
            _MEAN_TIME: _mean_time(own),
        },
    )


def response_cases(rows: pd.DataFrame) -> pd.DataFrame:
    return _side_by_side(rows, lambda row: f"{_ratio(row.value / row.best)} ({_time(row)})")


def bound_summary(rows: pd.DataFrame) -> pd.DataFrame:
    def summary(own: pd.DataFrame) -> dict[str, str]:
        ratios = own.bound / own.best
        return {
            "median bound / Z, K = 1": _ratio(ratios[own.k == 1].median()),
            "K > 1": _ratio(ratios[own.k > 1].median()),
            "worst": _ratio(ratios.max()),
            _MEAN_TIME: _mean_time(own),
        }

    return _by_contestant(rows, summary)


def bound_cases(rows: pd.DataFrame) -> pd.DataFrame:
    return _side_by_side(rows, lambda row: f"{_ratio(row.bound / row.best)} ({_time(row)})")


def solver_cases(rows: pd.DataFrame) -> pd.DataFrame:
    table = _side_by_side(rows, lambda row: f"{row.value:.5g} ({_time(row)})")
    return table.drop(columns="Z at least")


def library_summary(rows: pd.DataFrame) -> pd.DataFrame:
    return pd.DataFrame(
        {"model": model, "contestant": name, "solved": f"{own.solved.sum()} of {len(own)}"}
        | {_MEAN_TIME: _mean_time(own)}
        for (model, name), own in rows.groupby(["model", "contestant"])
    )


def library_cases(rows: pd.DataFrame) -> pd.DataFrame:
    table = _side_by_side(rows.assign(model=None), _time_or_gap)  # Names say what they are.
    return table.drop(columns=["policies", "Z at least"])


def quality(rows: pd.DataFrame) -> pd.DataFrame:
    rows = rows[rows.k.notna() & (rows.contestant != "exact")]
    return _by_row(
        rows.sort_values("k", key=lambda k: k > 1, kind="stable"),
        lambda row: {
            "K": _whole(row.k),
            "z_upper": _upper(row.bound),
            "z_best_lower": _lower(row.z_best_lower),
            "ratio": _ratio(row.bound / row.z_best_lower),
            "time (s)": _time(row),
        },
    )


def least(rows: pd.DataFrame) -> pd.DataFrame:
    """The problems that the exact method was set, with what each method proves of the optimum."""

    def figures(row: Any) -> dict[str, str]:
        if math.isnan(row.k):
            k = row.size if row.solved else math.nan
            proven, ratio = f"{_whole(row.k_lower)} ≤ K ≤ {_whole(k)}", k / row.k_lower
        else:
            proven = f"{_lower(row.z_best_lower)} ≤ Z ≤ {_upper(row.bound)}"
            ratio = row.bound / row.z_best_lower
        own = {"method": row.contestant, "the least": proven, "ratio": _ratio(ratio)}
        return {"asked": _asked(row)} | own | {"time (s)": _time(row)}

    rows = rows[rows.problem.isin(rows.problem[rows.contestant == "exact"])]
    return _by_row(rows, figures)


def speed_summary(rows: pd.DataFrame) -> pd.DataFrame:
    records = []
    for (several, gap), same in rows.groupby([rows.k > 1, "gap"]):
        for rival, own in same[same.contestant != "certify"].groupby("contestant"):
            ratios = speed_ups(same, rival)
            if ratios.empty:
                continue
            closed = speed_ups(same[same.solved], rival)
            records.append(
                {
                    "policies": "K > 1" if several else "K = 1",
                    "gap": f"{gap:.0%}",
                    "against": rival,
                    "problems": len(own),
                    "closed by certify": same.solved[same.contestant == "certify"].sum(),
                    "by the rival": own.solved.sum(),
                    "rival crashed or wrong": own.outcome.isin(
                        [Outcome.CRASH, Outcome.WRONG]
                    ).sum(),
                    "speed-up": f"{shifted_geometric_mean(ratios, 0):.1f}",
                    "where both closed": f"{shifted_geometric_mean(closed, 0):.1f}"
                    if len(closed)
                    else "-",
                    "least": f"{ratios.min():.1f}",
                }
            )
    return pd.DataFrame(records)


def speed_cases(rows: pd.DataFrame) -> pd.DataFrame:
    return _side_by_side(rows, _time_or_gap)


def scale(rows: pd.DataFrame) -> pd.DataFrame:
    return _by_row(
        rows,
        lambda row: {
            "z_upper": _upper(row.bound),
            "z_upper / C": _ratio(row.bound / row.c),
            "time (s)": _time(row),
            "peak memory (MB)": _whole(row.megabytes),
        },
    )


def large(rows: pd.DataFrame) -> pd.DataFrame:
    records = []
    for _, same in rows.groupby("problem"):
        record = _instance(next(same.itertuples()))
        for row in same.sort_values("contestant").itertuples():
            bracket = f"{_lower(row.z_best_lower)} to {_upper(row.bound)}"
            record[row.contestant] = f"{bracket} ({row.bound / row.z_best_lower:.2f})"
        record["check (s)"] = f"{same.check_seconds.max():.2g}"
        records.append(record | {"peak memory (MB)": _whole(same.megabytes.max())})
    return pd.DataFrame(records)


def proofs(rows: pd.DataFrame) -> pd.DataFrame:
    return _by_row(
        rows,
        lambda row: {
            "asked": _asked(row),
            "z_upper": _upper(row.bound),
            "solve (s)": f"{row.seconds - row.check_seconds:.3g}" if row.solved else row.outcome,
            "proof (kB)": _whole(row.proof_bytes / 1e3),
            "check (s)": f"{row.check_seconds:.2g}",
            "check / solve": _ratio(row.check_seconds / (row.seconds - row.check_seconds)),
        },
    )


def _by_contestant(rows: pd.DataFrame, summary: Callable[[Any], dict[str, str]]) -> pd.DataFrame:
    groups = rows.groupby("contestant")
    return pd.DataFrame([{"contestant": name} | summary(own) for name, own in groups])


def _by_row(rows: pd.DataFrame, figures: Callable[[Any], dict[str, str]]) -> pd.DataFrame:
    return pd.DataFrame([_instance(row) | figures(row) for row in rows.itertuples()])


def _side_by_side(rows: pd.DataFrame, cell: Callable[[Any], str]) -> pd.DataFrame:
    """A line for each problem, and a column for each contestant."""
    records = []
    for _, same in rows.groupby("problem"):
        row = next(same.itertuples())
        record = _instance(row) | ({"model": row.model} if isinstance(row.model, str) else {})
        record |= {"policies": f"{row.k:.0f} {row.given}", "Z at least": _lower(same.best.max())}
        records.append(record | {each.contestant: cell(each) for each in same.itertuples()})
    return pd.DataFrame(records)


def _instance(row: Any) -> dict[str, str]:
    return {"instance": row.instance, "pairs": _whole(row.pairs)}


def _asked(row: Any) -> str:
    return f"k = {row.k:.0f}" if math.isnan(row.sigma) else f"sigma = {row.sigma:g}"


def _time_or_gap(row: Any) -> str:
    if row.solved or not (row.value > 0 and 0 < row.bound < math.inf):
        return _time(row)
    return f"{_time(row)}, gap {max(row.bound / row.value, row.value / row.bound) - 1:.0%}"


def _time(row: Any) -> str:
    return f"{row.seconds:.3g}" if row.solved else row.outcome


def _mean_time(rows: pd.DataFrame) -> str:
    return f"{shifted_geometric_mean(rows.charged):.3g}" if len(rows) else "-"


def _whole(number: float) -> str:
    return "-" if math.isnan(number) else f"{number:,.0f}"


def _ratio(number: float) -> str:
    return "-" if math.isnan(number) else f"{number:.3f}"


def _lower(bound: float) -> str:
    return "-" if math.isnan(bound) else rounded_down(bound, 5)


def _upper(bound: float) -> str:
    return "-" if math.isnan(bound) else rounded_up(bound, 5)
