"""Read a JSON file of policies, and warn if it was made for another MDP."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from psc_opt._util.files import PathLike, read_json
from psc_opt._util.limits import MAX_POLICIES, check_size
from psc_opt._util.types import FloatArray
from psc_opt.errors import InputError, warn
from psc_opt.io.json_checks import errors_about
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.action_lists import is_flat
from psc_opt.mdp.labelled.policies import as_vectors


def load_policies(cmp: CMP, source: PathLike) -> FloatArray:
    """The `policies` of a JSON file, or the one policy "uniform", with shape (policies, pairs)."""
    policies = read_policies(cmp, source)
    with errors_about(source):
        return as_vectors(cmp, policies)


def read_policies(cmp: CMP, source: PathLike) -> Any:
    """The `policies` of a JSON file as they are written, or "uniform" if that is the source."""
    if source == "uniform":
        return source
    record = read_json(source)
    with errors_about(source):
        if not isinstance(record, dict) or "policies" not in record:
            raise InputError('expected {"policies": [{state: {action: probability}}, ...]}')
        check_size(count_policies(record["policies"]), MAX_POLICIES, "policies", "use fewer")
    warn_if_made_for_another_mdp(cmp, record, source)
    return record["policies"]


def read_names(source: PathLike) -> Any:
    """The `names` of a file of policies, or None if it has none."""
    return None if source == "uniform" else read_json(source).get("names")


def count_policies(policies: Any) -> int:
    """The number of policies, without converting them. A list of numbers or actions is one."""
    is_sequence = isinstance(policies, Sequence | np.ndarray) and np.iterable(policies)
    if not is_sequence or isinstance(policies, str) or is_flat(policies):
        return 1
    return len(policies)


def warn_if_made_for_another_mdp(cmp: CMP, record: dict[str, Any], source: PathLike) -> None:
    """Warn if a file's `gamma` or `fingerprint` is not that of `cmp`. The policies still serve."""
    gamma = record.get("gamma")
    if isinstance(gamma, float) and gamma != cmp.gamma:
        warn(f"{source} was made with gamma {gamma}, and is used with gamma {cmp.gamma}")
        cmp = replace(cmp, gamma=gamma)  # The discount is a part of the fingerprint.
    fingerprint = record.get("fingerprint")
    if fingerprint in (None, cmp.fingerprint):
        return
    parts = "transitions, ends" if cmp.episodic or record.get("episodic") else "transitions"
    message = (
        f"{source} was made for other {parts} or another start than {cmp.name}: the fingerprints "
        "differ"
    )
    if cmp.terminal and fingerprint == cmp.base.fingerprint:
        message += ", since it counts the time after an episode's end"
    warn(message)
