"""Reading a JSON file, with an `InputError` for each way in which that can fail."""

import json
import os
from collections import Counter
from pathlib import Path
from typing import Any

from psc_opt._util.limits import MAX_POLICY_BYTES, check_size
from psc_opt.errors import InputError

PathLike = str | os.PathLike[str]


def read_json(path: PathLike) -> Any:
    """Parse a UTF-8 JSON file of at most `MAX_POLICY_BYTES`, in which no key is repeated."""
    file = Path(path)
    try:
        check_size(file.stat().st_size, MAX_POLICY_BYTES, "bytes", "keep fewer policies")
        return json.loads(file.read_text(encoding="utf-8-sig"), object_pairs_hook=_without_repeats)
    except OSError as error:
        raise InputError(f"{path}: cannot read it: {error.strerror}") from error
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: it is not UTF-8 text: save it as UTF-8") from error
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: it is not JSON: {error}") from error


def _without_repeats(items: list[tuple[str, Any]]) -> dict[str, Any]:
    """Make a JSON object's dictionary. Refuse a repeated key, of which `json` keeps the last."""
    record = dict(items)
    if len(record) < len(items):
        repeated, _ = Counter(key for key, _ in items).most_common(1)[0]
        raise InputError(f"the key {repeated!r} is given twice")
    return record
