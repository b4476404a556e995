"""The timed searches. Each is run once and stored, so that no instance depends on a clock."""

import json
from typing import Any

from models.catalogue import Entry
from psc_opt import compress
from psc_opt._util.limits import DEFAULT_TIME_LIMIT
from psc_opt.solvers import Budget, solve

_DIGITS = 8


def store_if_missing(entry: Entry) -> None:
    if entry.stored.exists():
        return
    if entry.model == "set-cover":
        _store(entry, {"cover": _best_cover(entry)})
    elif entry.rule is None:
        _store(entry, {"gamma": entry.gamma, "policies": _best_policies(entry)})


def _best_cover(entry: Entry) -> list[int]:
    solve(model := entry.build(), "highs", budget=Budget(DEFAULT_TIME_LIMIT))
    return [j for j, x in model.x.items() if x.value > 0.5]


def _best_policies(entry: Entry) -> list[Any]:
    return [
        {
            state: {action: float(f"{chance:.{_DIGITS}g}") for action, chance in row.items()}
            for state, row in policy.items()
        }
        for policy in compress(entry.cmp, k=entry.k).policies
    ]


def _store(entry: Entry, record: dict[str, Any]) -> None:
    entry.stored.write_text(json.dumps(record) + "\n", encoding="utf-8")
