"""Find and load the packaged instances: one JSON file each, written by models/generate.py."""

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
    """The stored record of each instance, by name, in natural order."""
    found = {path.stem: json.loads(path.read_bytes()) for path in FOLDER.glob("*.json")}
    return {name: found[name] for name in in_natural_order(found)}


@public
def names(
    *, model: str | None = None, grade: str | None = None, max_pairs: int | None = None
) -> list[str]:
    """List the library's instances that pass all the given filters.

    Parameters
    ----------
    model : {"exact", "surrogate", "set-cover"}, optional
        The program: the nonconvex QCQP for Z, its LP surrogate, or the set-cover ILP.
    grade : {"trivial", "easy", "hard", "unsolved"}, optional
        How hard the instance is for a solver, in the best known formulation.
    max_pairs : int, optional
        The most state-action pairs.

    Returns
    -------
    list of str
        Names for `get` and `bench.run`.

    Examples
    --------
    >>> from psc_opt import library
    >>> library.names(model="exact", max_pairs=2)
    ['exact-two-actions-k1', 'exact-two-actions-k3', 'exact-two-actions-k8']
    """
    selected = records()
    for key, value in ("model", model), ("grade", grade):
        if value is None:
            continue
        if value not in _CHOICES[key]:
            raise InputError(f"{key} must be one of {', '.join(_CHOICES[key])}, not {value!r}")
        selected = {name: record for name, record in selected.items() if record[key] == value}
    if max_pairs is None:
        return list(selected)
    return [name for name, record in selected.items() if record["pairs"] <= max_pairs]


@public
def get(name: str) -> Instance:
    """Load an instance of the library.

    Parameters
    ----------
    name : str
        One of `names()`.

    Returns
    -------
    Instance
        The instance, with its bounds and its best known point.

    Examples
    --------
    >>> from psc_opt import library
    >>> instance = library.get("exact-river-swim6-k1")
    >>> instance.cmp.n_pairs, round(instance.optimum, 2)
    (12, 78.45)
    """
    if name not in records():
        raise InputError(f"the library has no instance {name!r}{nearest(name, records())}")
    record = records()[name]
    if "arrays" in record:  # Stored whole, since its source needs an optional package.
        cmp = CMP.from_arrays(
            **record["arrays"], gamma=record["gamma"], layout="sas", episodic=False
        )
    else:
        cmp = load(record["source"], gamma=record["gamma"], episodic=False)
    return Instance(
        name=name,
        model=record["model"],
        cmp=cmp,
        policies=[labelled(cmp, np.array(policy)) for policy in record["policies"]],
        lower=record["lower"],
        upper=record["upper"],
        point=np.array(record["point"], dtype=float),
        grade=record["grade"],
        sigma=record["sigma"],
    )
