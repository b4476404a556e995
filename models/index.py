"""index.csv: a row for each file. README.md explains the columns."""

import csv
from collections.abc import Iterable
from pathlib import Path

from psc_opt._util.outputs import replacing

INSTANCES = Path(__file__).resolve().parent / "instances"

Row = dict[str, str]

TIMED = "grade", "formulation", "solver", "seconds", "gap", "certify_seconds"
_COLUMNS = (
    *("file", "variables", "constraints", "optimum", "known_from", "lower", "upper", "proven_by"),
    *(*TIMED, "source", "gamma", "k", "sigma"),
)


def read_index(folder: Path = INSTANCES) -> dict[str, Row]:
    """The rows by their files' names."""
    path = folder / "index.csv"
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return {row["file"]: row for row in csv.DictReader(lines)}


def write_index(folder: Path, rows: Iterable[Row]) -> None:
    with replacing(folder / "index.csv") as draft, draft.open("w", newline="") as file:
        writer = csv.DictWriter(file, _COLUMNS, lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
