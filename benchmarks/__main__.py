"""The command line. Exit status: 0 done, 1 a wrong answer or a crash, 2 bad input."""

import argparse
import logging
import math
import sys
import tempfile
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from benchmarks.cases import Case, Outcome
from benchmarks.instances import Instance
from benchmarks.runner import describe, open_workers, run
from benchmarks.selection import matching, tell_of_files_left_out, with_solvers
from benchmarks.store import RESULTS, ROWS_FILE
from benchmarks.suites import SUITES, quick
from psc_opt import InputError, MissingExtraError
from psc_opt._util.outputs import check_writable
from psc_opt.errors import import_extra

log = logging.getLogger("benchmarks")

_DOCS = Path(__file__).parent.parent / "docs" / "results.md"
_CHOICES = SUITES | {"quick": quick}
_DEFAULT = [name for name in SUITES if name != "library"]
"""The library's index already has the open solvers' times, which take long to measure."""


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    try:
        return args.step(args)
    except (InputError, MissingExtraError, OSError) as error:
        print(f"benchmarks: error: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("benchmarks: interrupted; the same command resumes", file=sys.stderr)
        return 130


def _run(args: argparse.Namespace) -> int:
    if unknown := set(args.suites) - _CHOICES.keys():
        raise InputError(f"unknown suite {min(unknown)!r}: choose from {', '.join(_CHOICES)}")
    if not (args.limit > 0 and args.workers > 0):
        raise InputError("--limit and --workers must be positive")
    cases = _cases(args)
    if args.list:
        print(*(describe(case.heading()) for case in cases), sep="\n")
        return 0
    with tempfile.TemporaryDirectory() as scratch:
        is_trial = "quick" in args.suites or args.limit < math.inf or args.solver
        folder = args.results or (Path(scratch) if is_trial else RESULTS)
        if is_trial and not args.results:
            log.warning("warning: without --results, the rows of this run are not kept")
        folder.mkdir(parents=True, exist_ok=True)
        check_writable(folder / ROWS_FILE)
        with open_workers(args.workers, args.dask) as workers:
            rows = run(cases, workers, folder)
    faults = [row for row in rows if row["outcome"] in (Outcome.WRONG, Outcome.CRASH)]
    for row in faults:
        print(f"{row['outcome']}: {describe(row)}: {row.get('note')}")
    print(", ".join(f"{n} {name}" for name, n in Counter(row["outcome"] for row in rows).items()))
    return 1 if faults else 0


def _cases(args: argparse.Namespace) -> list[Case]:
    files = list(dict.fromkeys(_file(*words) for words in args.file))
    files += [_episodic_file(*words) for words in args.episodes]
    suites = {name: list(_CHOICES[name](files)) for name in args.suites or _DEFAULT}
    tell_of_files_left_out(files, suites)
    cases = [case for own in suites.values() for case in own]
    cases = matching(with_solvers(cases, args.solver), args.instance, args.contestant)
    return [case.capped(args.limit) for case in cases]


def _file(path: str, gamma: str, start: str) -> Instance:
    try:
        discount = float(gamma)
    except ValueError:
        raise InputError(f"--file takes PATH GAMMA START, and {gamma!r} is no number") from None
    return Instance.of_file(path, discount, start)


def _episodic_file(path: str, horizon: str, start: str) -> Instance:
    if not (horizon == "-" or horizon.isdecimal()):
        raise InputError(f"--episodes takes PATH HORIZON START, and {horizon!r} is no horizon")
    return Instance.with_episodes(
        path, None if horizon == "-" else int(horizon), None if start == "-" else start
    )


def _report(args: argparse.Namespace) -> int:
    report, folder = import_extra("benchmarks.report", "bench"), args.results or RESULTS
    print(report.write_report(folder))
    if folder.resolve() == RESULTS.resolve():
        report.write_headlines(folder, _DOCS)
        print(_DOCS)
    return 0


def _plot(args: argparse.Namespace) -> int:
    print(*import_extra("benchmarks.plots", "bench").write_plots(args.results or RESULTS), sep="\n")
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "python -m benchmarks", description="See benchmarks/README.md."
    )
    steps = parser.add_subparsers(required=True, metavar="run|report|plot")
    for name, step, purpose in (
        ("run", _run, "run the cases that have no row yet"),
        ("report", _report, "write report.md from the rows"),
        ("plot", _plot, "draw the figures from the rows"),
    ):
        command = steps.add_parser(name, help=purpose, description=purpose)
        command.set_defaults(step=step)
        command.add_argument(
            "--results", type=Path, metavar="FOLDER", help="default: benchmarks/results"
        )
    add = steps.choices["run"].add_argument
    add(
        "suites",
        nargs="*",
        metavar="SUITE",
        help=f"{', '.join(_CHOICES)}; default: all but library and quick",
    )
    add(
        "--file",
        nargs=3,
        action="append",
        default=[],
        metavar=("PATH", "GAMMA", "START"),
        help="a process of your own; may be repeated",
    )
    add(
        "--episodes",
        nargs=3,
        action="append",
        default=[],
        metavar=("PATH", "HORIZON", "START"),
        help="an undiscounted process whose episodes end, with - for no value; may be repeated",
    )
    for flag, value, purpose in (
        ("--solver", "NAME[,OPTION=VALUE]", "one more solver, by its name in Pyomo or cvxpy"),
        ("--instance", "PATTERN", "only these instances, such as 'gridworld:*'"),
        ("--contestant", "PATTERN", "only these contestants"),
    ):
        add(flag, action="append", default=[], metavar=value, help=f"{purpose}; may be repeated")
    add("--list", action="store_true", help="print the cases, and run none")
    add("--limit", type=float, default=math.inf, metavar="SECONDS", help="cap every case's limit")
    add("--workers", type=int, default=2, metavar="N", help="local processes; default: 2")
    add("--dask", metavar="ADDRESS", help="run on the Dask cluster with this scheduler")
    return parser


if __name__ == "__main__":
    logging.basicConfig(format="%(message)s")
    log.setLevel(logging.INFO)
    sys.exit(main())
