"""The tables of the suite about simulators."""

import pandas as pd

OURS = "explore"
_LEAST_GAIN = 1.1


def runs_of(rows: pd.DataFrame) -> pd.DataFrame:
    """A row for each seed. `ratio` is its true Z over that of the known MDP's design."""
    runs = pd.DataFrame(
        {"instance": row.instance, "steps": int(row.k), "explorer": row.contestant}
        | {"ratio": run["z"] / row.accuracy["known"], "step_seconds": row.accuracy["step_seconds"]}
        | run
        for row in rows[rows.solved].itertuples()
        for run in row.accuracy["runs"]
    )
    return runs.astype({"low": float, "high": float}) if len(runs) else runs


def ratios(rows: pd.DataFrame) -> pd.DataFrame:
    """The median ratios, our gain over the better rival, and how often our range holds Z."""
    runs = runs_of(rows)
    if runs.empty:
        return runs
    records = []
    for (instance, steps), same in runs.groupby(["instance", "steps"], sort=False):
        medians = same.groupby("explorer").ratio.median()
        ours = same[same.explorer == OURS]
        rivals = medians.drop(OURS, errors="ignore")
        gain = rivals.min() / ours.ratio.median()
        holds = (ours.low <= ours.z) & (ours.z <= ours.high)
        records.append(
            {"instance": instance, "steps": f"{steps:,}", OURS: _ratio(ours.ratio.median())}
            | {name: _ratio(median) for name, median in rivals.items()}
            | {"gain": "none" if gain < _LEAST_GAIN else _ratio(gain)}
            | {"range holds": f"{holds.sum()} of {len(ours)}"}
        )
    return pd.DataFrame(records)


def times(rows: pd.DataFrame) -> pd.DataFrame:
    """Our median time for all but the compression, beside the simulator's for random steps."""
    runs = runs_of(rows[rows.contestant == OURS])
    if runs.empty:
        return runs
    runs["slack"] = runs.z_upper / runs.z
    return pd.DataFrame(
        {"instance": instance, "steps": f"{steps:,}"}
        | {"gathering (s)": f"{own.gathering_seconds.median():.2g}"}
        | {"simulator alone (s)": f"{own.step_seconds.median():.2g}"}
        | {"proven Z over true Z": f"{own.slack.median():.2f}"}
        for (instance, steps), own in runs.groupby(["instance", "steps"], sort=False)
    )


def _ratio(ratio: float) -> str:
    return f"{ratio:.2f}" if ratio < 10 else f"{ratio:,.0f}"
