"""The rows of a run: one JSON object a line, appended as each case ends."""

import json
from pathlib import Path

from benchmarks.cases import Row, key_of
from benchmarks.checks import cross_check
from psc_opt import InputError

RESULTS = Path(__file__).parent / "results"

ROWS_FILE = "rows.jsonl"


def read_rows(folder: Path) -> list[Row]:
    """The last row of each case, checked against the others. A torn last line is left out."""
    path = folder / ROWS_FILE
    *lines, _torn = (path.read_bytes() if path.exists() else b"").split(b"\n")
    rows = {}
    for number, line in enumerate(lines, 1):
        try:
            row = json.loads(line)
        except ValueError:
            raise InputError(f"line {number} of {path} is not JSON: delete that line") from None
        rows[key_of(row)] = row
    return cross_check(list(rows.values()))


def append_row(folder: Path, row: Row) -> None:
    filled = {column: value for column, value in row.items() if value is not None}
    with (folder / ROWS_FILE).open("a+b") as file:
        file.seek(0)
        file.truncate(file.read().rfind(b"\n") + 1)
        file.write(json.dumps(filled, separators=(",", ":")).encode() + b"\n")
