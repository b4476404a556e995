"""The tables of the suites about logs."""

import math
from typing import Any

import pandas as pd


def estimation(rows: pd.DataFrame) -> pd.DataFrame:
    """A logger gains if its count model's error is at least a fifth under uniform logging's."""
    rows = rows[rows.solved & rows.model.isin(["right", "wrong"])]
    records, rows = [], rows.sort_values(["pairs", "model"], kind="stable")
    for _, same in rows.groupby("problem", sort=False):
        errors = {row.contestant: row.accuracy["counts"]["error"] for row in same.itertuples()}
        for row in reversed(list(same.itertuples())):
            figures, counts = row.accuracy, row.accuracy["counts"]
            gain = errors.get("uniform", math.nan) / counts["error"]
            guarantee = f"withdrawn in {counts['withdrawn']:.1%}"
            if counts["half_width"] is not None:
                held = f"{counts['half_width']:.3g} ({counts['guarantee_holds']:.0%})"
                guarantee = f"{held}, {guarantee}" if counts["withdrawn"] else held
            records.append(
                {"instance": row.instance, "model": row.model, "logger": row.contestant}
                | {"logs": figures["runs"]}
                | {"D2": f"{figures['divergence']:.3g}", "its return": f"{figures['return']:.3g}"}
                | {name: _error_and_coverage(figures[name]) for name in ("mis", "counts", "dr")}
                | {"gain": "" if row.contestant == "uniform" else _gain(gain)}
                | {"alarms": f"{counts['alarms']:.1%}", "guaranteed": guarantee}
            )
    return pd.DataFrame(records)


def _error_and_coverage(figures: dict[str, Any]) -> str:
    withheld = f", none in {1 - figures['given']:.0%}" * (figures["given"] < 0.995)
    return f"{figures['error']:.3g} ({figures['covers']:.0%}{withheld})"


def claims(rows: pd.DataFrame) -> pd.DataFrame:
    headings = {"given": "has an interval", "covers": "covers", "gains_cover": "all gains cover"}
    headings |= {"false_best": "false best", "alarms": "alarms"}
    return pd.DataFrame(
        {"log": row.model} | {shown: f"{row.accuracy[key]:.1%}" for key, shown in headings.items()}
        for row in rows[rows.solved & (rows.contestant == "compare")]
        .sort_values("model")
        .itertuples()
    )


def floors(rows: pd.DataFrame) -> pd.DataFrame:
    forms = {"refused": ".0%", "kept": ".0%", "loss": ".1%", "z": ".3g", "episodes": ",.0f"}
    return pd.DataFrame(
        {"minimum return": row.contestant}
        | {key: f"{row.accuracy.get(key, math.nan):{form}}" for key, form in forms.items()}
        for row in rows[rows.solved & (rows.model == "floor")]
        .sort_values("contestant")
        .itertuples()
    )


def logs(rows: pd.DataFrame) -> pd.DataFrame:
    records = []
    for _, same in rows[rows.solved].groupby("k"):
        figures = {row.contestant: row.accuracy for row in same.itertuples()}
        baseline = figures.get("pandas' counts", {}).get("seconds", math.nan)
        records.append(
            {"steps": f"{int(same.k.iloc[0]):,}"}
            | {
                name: f"{own['seconds']:.2g} s ({own['seconds'] / baseline:.1f}x), "
                f"{own['megabytes']} MB"
                for name, own in figures.items()
            }
        )
    return pd.DataFrame(records)


def _gain(ratio: float) -> str:
    return "-" if math.isnan(ratio) else f"{ratio:.1f}" + " (none)" * (ratio < 1.25)
