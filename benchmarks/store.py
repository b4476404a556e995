"""The rows of a run: one JSON object a line, appended as each case ends."""

from pathlib import Path

from benchmarks.cases import Row, key_of
from benchmarks.checks import cross_check
from psc_opt.bench import running

RESULTS = Path(__file__).parent / "results"

ROWS_FILE = "rows.jsonl"


def read_rows(folder: Path) -> list[Row]:
    """The last row of each case, checked against the others. A torn last line is left out."""
    stored = running.read_rows(folder / ROWS_FILE) if folder.is_dir() else []
    return cross_check(list({key_of(row): row for row in stored}.values()))


def append_row(folder: Path, row: Row) -> None:
    running.append_row(folder / ROWS_FILE, row)
