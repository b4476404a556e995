"""The instances that come with the package: one JSON file each, which models/generate.py writes."""

import json
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from psc_opt._util.arguments import public
from psc_opt.errors import InputError
from psc_opt.io import load
from psc_opt.library.instance import Instance
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.policies import labelled
from psc_opt.mdp.labels import in_natural_order, nearest

FOLDER = Path(__file__).parent / "instances"
_CHOICES = {
    "model": ("exact", "surrogate", "set-cover"),
    "grade": ("trivial", "easy", "hard", "unsolved"),
}


@cache
def records() -> dict[str, dict[str, Any]]:
    found = {path.stem: json.loads(path.read_bytes()) for path in FOLDER.glob("*.json")}
    return {name: found[name] for name in in_natural_order(found)}


@public
def names(
    *, model: str | None = None, grade: str | None = None, max_pairs: int | None = None
) -> list[str]:
    """The names of the instances of this model and grade, with at most so many pairs."""
    wanted = {
        key: value for key, value in (("model", model), ("grade", grade)) if value is not None
    }
    for key, value in wanted.items():
        if value not in _CHOICES[key]:
            raise InputError(f"{key} must be one of {', '.join(_CHOICES[key])}, not {value!r}")
    return [
        name
        for name, record in records().items()
        if wanted.items() <= record.items() and record["pairs"] <= (max_pairs or np.inf)
    ]


@public
def get(name: str) -> Instance:
    """The instance of one of `names()`."""
    if name not in records():
        raise InputError(f"the library has no instance {name!r}{nearest(name, records())}")
    record = records()[name]
    if "arrays" in record:  # Its source needs an extra.
        cmp = CMP.from_arrays(
            **record["arrays"], gamma=record["gamma"], layout="sas", episodic=False
        )
    else:
        cmp = load(record["source"], gamma=record["gamma"], episodic=False)
    return Instance(
        name=name,
        cmp=cmp,
        policies=[labelled(cmp, np.array(policy)) for policy in record["policies"]],
        point=np.array(record["point"], dtype=float),
        **{key: record[key] for key in ("model", "lower", "upper", "grade", "sigma")},
    )
