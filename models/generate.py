"""Write the library's instances, their proofs and their index."""

import argparse
import sys
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))  # so that this runs as a script

from models.catalogue import Entry, catalogue
from models.index import INSTANCES, TIMED, Row, read_index, write_index
from models.proving import Bracket, prove
from models.searching import store_if_missing
from models.timing import time_highs, time_scip
from psc_opt import InputError, MissingExtraError
from psc_opt.display import rounded_down, rounded_up
from psc_opt.errors import InternalError
from psc_opt.models.writing import write_model

_CLOSED = 1e-5
"""A bracket this narrow gives the optimum."""
_SOLVER_ERROR = 1e-3
"""How far a solver's tolerances may take it past the bracket."""


def generate(entries: Sequence[Entry], folder: Path, timed: bool = False) -> None:
    """Other rows of the folder's index stay. Unless `timed`, the times are the library's."""
    folder.mkdir(parents=True, exist_ok=True)
    published, rows = read_index(), read_index(folder)
    for entry in entries:
        store_if_missing(entry)
        write_model(model := entry.build(), folder / entry.file)
        bracket, before = prove(entry, folder), published.get(entry.file, {})
        row = {
            "file": entry.file,
            "variables": str(model.nvariables()),
            "constraints": str(model.nconstraints()),
            "lower": rounded_down(bracket.lower),
            "upper": rounded_up(bracket.upper),
            "proven_by": bracket.proven_by,
            "source": entry.source,
            "gamma": str(entry.gamma),
            "k": str(entry.k),
            "sigma": str(entry.sigma or ""),
        }
        row |= _times(entry, folder, bracket) if timed else {c: before.get(c, "") for c in TIMED}
        rows[entry.file] = row | _optimum(entry, bracket, row)
        write_index(folder, (rows[each.file] for each in catalogue() if each.file in rows))
        print("{file}: {lower} to {upper}, by {proven_by}".format_map(row), flush=True)


def _times(entry: Entry, folder: Path, bracket: Bracket) -> Row:
    timing = (time_scip if entry.model == "exact" else time_highs)(folder / entry.file)
    low, high = sorted((timing.value, timing.bound))
    if low > (1 + _SOLVER_ERROR) * bracket.upper or (1 + _SOLVER_ERROR) * high < bracket.lower:
        raise InternalError(f"{entry.file}: {timing} contradicts {bracket}")
    if entry.model == "set-cover" and timing.is_solved and round(timing.value) < bracket.upper:
        raise InputError(f"HiGHS beats the cover in {entry.stored}: delete it to search again")
    figures = timing.grade, timing.solver, f"{timing.seconds:.3g}", f"{round(timing.gap, 4):.3g}"
    return dict(zip(TIMED, figures, strict=True))


def _optimum(entry: Entry, bracket: Bracket, row: Row) -> Row:
    if bracket.upper <= (1 + _CLOSED) * bracket.lower:
        return {"optimum": f"{bracket.lower:.6g}", "known_from": "proof"}
    if entry.model == "set-cover" and row["grade"] not in ("", "unsolved"):
        return {"optimum": row["upper"], "known_from": row["solver"]}
    return {}


def _matching(patterns: Sequence[str]) -> list[Entry]:
    entries, chosen = catalogue(), []
    for pattern in patterns:
        if not (found := [e for e in entries if fnmatchcase(e.name, pattern.removesuffix(".mps"))]):
            raise InputError(f"no instance matches {pattern!r}: see {INSTANCES / 'index.csv'}")
        chosen += found
    return [entry for entry in entries if entry in chosen]


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("folder", nargs="?", type=Path, default=INSTANCES, help="default: models/instances")
    add("--only", action="append", metavar="PATTERN", help="these names; may be repeated")
    add("--time", action="store_true", help="also time SCIP or HiGHS, for up to a minute a file")
    args = parser.parse_args(argv)
    try:
        generate(_matching(args.only or ["*"]), args.folder, args.time)
    except (InputError, MissingExtraError, OSError) as error:
        print(f"generate: error: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
