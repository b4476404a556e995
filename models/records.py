"""An instance as `psc_opt.library` keeps it."""

import json
from pathlib import Path
from typing import Any

import numpy as np

from models.catalogue import Entry
from models.index import Row
from psc_opt import CMP
from psc_opt._util.types import FloatArray


def write_record(entry: Entry, row: Row, point: FloatArray, folder: Path) -> None:
    record: dict[str, Any] = {
        "model": entry.model,
        "source": entry.source,
        "gamma": entry.gamma,
        "pairs": entry.cmp.n_pairs,
        "k": entry.k,
        "sigma": entry.sigma,
        "lower": float(row["lower"]),
        "upper": float(row["upper"]),
        "grade": row["grade"],
        "point": point.tolist(),
        "policies": entry.policies().tolist(),
    }
    if entry.source.startswith("gym:"):
        record["arrays"] = _arrays(entry.cmp)
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in record.items())
    (folder / f"{entry.name}.json").write_text(
        "{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8"
    )


def _arrays(cmp: CMP) -> dict[str, Any]:
    transitions = np.zeros((cmp.n_states, len(cmp.actions), cmp.n_states))
    transitions[cmp.pair_state, cmp.pair_action] = cmp.transitions.toarray()
    labels = {"states": cmp.states, "actions": cmp.actions}
    return {"transitions": transitions.tolist(), "start": cmp.start.tolist(), **labels}
