"""Policies from a file, checked against the process that they are used with."""

import json
import warnings
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Any

from psc_opt._types import FloatArray
from psc_opt.errors import InputError, InputWarning
from psc_opt.files import PathLike
from psc_opt.limits import MAX_POLICIES, MAX_POLICY_BYTES, check_size
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labels import label
from psc_opt.mdp.policy import as_vectors


def load_policies(cmp: CMP, source: PathLike) -> FloatArray:
    """The `policies` of a JSON file, or the one policy "uniform", as rows over `cmp.pairs`."""
    if source == "uniform":
        return as_vectors(cmp, "uniform")
    try:
        record = _read_record(Path(source))
        if isinstance(record["policies"], list):
            check_size(len(record["policies"]), MAX_POLICIES, "policies", "use fewer")
        vectors = as_vectors(cmp, record["policies"])
    except InputError as error:
        raise InputError(f"{source}: {error}") from None
    _warn_of_differences(cmp, record, source)
    return vectors


def _warn_of_differences(cmp: CMP, record: dict[str, Any], source: PathLike) -> None:
    """Policies made for another process are still policies of this one, if their labels fit."""
    gamma, fingerprint = record.get("gamma"), record.get("fingerprint")
    if isinstance(gamma, float) and gamma != cmp.gamma:
        message = f"{source} was made with gamma {gamma}, and is used with gamma {cmp.gamma}"
        warnings.warn(message, InputWarning, 3)
        cmp = replace(cmp, gamma=gamma)
    if fingerprint not in (None, cmp.fingerprint):
        message = f"{source} was made for other transitions or another start than {cmp.name}"
        warnings.warn(f"{message}: the fingerprints differ", InputWarning, 3)


def _read_record(path: Path) -> dict[str, Any]:
    try:
        check_size(path.stat().st_size, MAX_POLICY_BYTES, "bytes", "keep fewer policies")
        record = json.loads(path.read_text(encoding="utf-8-sig"), object_pairs_hook=_by_label)
    except OSError as error:
        raise InputError(f"cannot read it: {error.strerror}") from error
    except InputError:
        raise
    except UnicodeDecodeError as error:
        raise InputError("it is not UTF-8 text: save it as UTF-8") from error
    except (ValueError, RecursionError) as error:
        raise InputError(f"it is not JSON: {error}") from error
    if not isinstance(record, dict) or "policies" not in record:
        raise InputError('expected {"policies": [{state: {action: probability}}, ...]}')
    return record


def _by_label(items: list[tuple[str, Any]]) -> dict[str, Any]:
    """A JSON object, with its keys spelt as labels. JSON itself would drop a repeated key."""
    keys = [label(key) for key, _ in items]
    if len(set(keys)) < len(keys):
        raise InputError(f"the key {Counter(keys).most_common(1)[0][0]!r} is given twice")
    return {key: value for key, (_, value) in zip(keys, items, strict=True)}
