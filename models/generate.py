"""Write the library's instances, their proofs and their index, and the package's copies."""

import argparse
import sys
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))  # so that this runs as a script

from models.catalogue import Entry, catalogue
from models.index import INSTANCES, TIMED, Row, read_index, write_index
from models.proving import Bracket, prove
from models.records import write_record
from models.searching import store_if_missing
from models.timing import time_all
from psc_opt import InputError, MissingExtraError
from psc_opt._util.display import rounded_down, rounded_up
from psc_opt.library import Instance
from psc_opt.library.catalogue import FOLDER
from psc_opt.mdp.labelled.policies import labelled
from psc_opt.models.writing import write_model

_DIGITS = 10


def generate(entries: Sequence[Entry], folder: Path, timed: bool = False, workers: int = 1) -> None:
    """Other rows of the folder's index stay. Unless `timed`, the times are the library's."""
    folder.mkdir(parents=True, exist_ok=True)
    published, rows, instances = read_index(), read_index(folder), []
    for entry in entries:
        store_if_missing(entry)
        write_model(model := entry.build(), folder / entry.file)
        bracket, before = prove(entry, folder), published.get(entry.file, {})
        rows[entry.file] = row = {
            "file": entry.file,
            "variables": str(model.nvariables()),
            "constraints": str(model.nconstraints()),
            "lower": rounded_down(bracket.lower, _DIGITS),
            "upper": rounded_up(bracket.upper, _DIGITS),
            "proven_by": bracket.proven_by,
            "source": entry.source,
            "gamma": str(entry.gamma),
            "k": str(entry.k),
            "sigma": str(entry.sigma or ""),
        } | {column: before.get(column, "") for column in TIMED}
        instances.append(_instance(entry, bracket))
        print("{file}: {lower} to {upper}, by {proven_by}".format_map(row), flush=True)
    times = time_all(instances, workers) if timed else {}
    for entry, one in zip(entries, instances, strict=True):
        row = rows[entry.file] | times.get(entry.name, {})
        rows[entry.file] = row | _optimum(one, row)
        write_record(entry, row, one.point, FOLDER if folder == INSTANCES else folder)
    write_index(folder, (rows[each.file] for each in catalogue() if each.file in rows))


def _instance(entry: Entry, bracket: Bracket) -> Instance:
    return Instance(
        name=entry.name,
        model=entry.model,
        cmp=entry.cmp,
        policies=[labelled(entry.cmp, policy) for policy in entry.policies()],
        lower=bracket.lower,
        upper=bracket.upper,
        point=bracket.point,
        sigma=entry.sigma,
    )


def _optimum(one: Instance, row: Row) -> Row:
    if one.optimum is not None:
        return {"optimum": f"{one.optimum:.6g}", "known_from": "proof"}
    if one.model == "set-cover" and row["grade"] not in ("", "unsolved"):
        return {"optimum": row["upper"], "known_from": "highs"}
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
    add("--time", action="store_true", help="also time SCIP or HiGHS, for up to two minutes a file")
    add("--workers", type=int, default=1, help="how many are timed at once")
    args = parser.parse_args(argv)
    try:
        generate(_matching(args.only or ["*"]), args.folder.resolve(), args.time, args.workers)
    except (InputError, MissingExtraError, OSError) as error:
        print(f"generate: error: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
