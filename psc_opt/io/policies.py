"""Policies from a file, checked against the process that they are used with."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from psc_opt._util.files import PathLike, read_json
from psc_opt._util.limits import MAX_POLICIES, check_size
from psc_opt._util.types import FloatArray
from psc_opt.errors import InputError, warn
from psc_opt.io.records import naming
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.action_lists import is_flat
from psc_opt.mdp.labelled.policies import as_vectors


def load_policies(cmp: CMP, source: PathLike) -> FloatArray:
    """The `policies` of a JSON file, or the one policy "uniform", as rows over `cmp.pairs`."""
    policies = read_policies(cmp, source)
    with naming(source):
        return as_vectors(cmp, policies)


def read_policies(cmp: CMP, source: PathLike) -> Any:
    """The same, as they are written."""
    if source == "uniform":
        return source
    record = read_json(source)
    with naming(source):
        if not isinstance(record, dict) or "policies" not in record:
            raise InputError('expected {"policies": [{state: {action: probability}}, ...]}')
        check_size(count_policies(record["policies"]), MAX_POLICIES, "policies", "use fewer")
    warn_of_differences(cmp, record, source)
    return record["policies"]


def read_names(source: PathLike) -> Any:
    """The `names` of a file of policies, if it has them."""
    return None if source == "uniform" else read_json(source).get("names")


def count_policies(policies: Any) -> int:
    """Without reading them. A list of numbers or of actions is one policy, however long it is."""
    several = isinstance(policies, Sequence | np.ndarray) and np.iterable(policies)
    return len(policies) if several and not (isinstance(policies, str) or is_flat(policies)) else 1


def warn_of_differences(cmp: CMP, record: dict[str, Any], source: PathLike) -> None:
    """Policies made for another process are still policies of this one, if their labels fit."""
    gamma, fingerprint = record.get("gamma"), record.get("fingerprint")
    if isinstance(gamma, float) and gamma != cmp.gamma:
        message = f"{source} was made with gamma {gamma}, and is used with gamma {cmp.gamma}"
        warn(message)
        cmp = replace(cmp, gamma=gamma)
    if fingerprint not in (None, cmp.fingerprint):
        others = "transitions, ends" if cmp.episodic or record.get("episodic") else "transitions"
        message = f"{source} was made for other {others} or another start than {cmp.name}"
        paper = cmp.terminal and fingerprint == cmp.base.fingerprint
        ends = ", since it counts the time after an episode's end" if paper else ""
        warn(f"{message}: the fingerprints differ{ends}")
