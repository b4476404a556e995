"""report.md, and the headline tables in the manual."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from benchmarks import ablation, exploration_tables, log_tables, tables
from benchmarks.cases import Outcome
from benchmarks.frames import MISS, read_frame, suite_of
from psc_opt import InputError
from psc_opt._util.outputs import replacing

BEGIN = "<!-- begin: written by `python -m benchmarks report` -->"
END = "<!-- end -->"


@dataclass(frozen=True)
class _Table:
    suite: str
    build: Callable[[pd.DataFrame], pd.DataFrame]
    caption: str
    is_headline: bool = False


_TABLES = [
    _Table(
        "compression",
        tables.compression_sizes,
        "The certified K for each seed. A dash means that sigma was not certified.",
    ),
    _Table(
        "compression",
        tables.compression_summary,
        "K is proven least where it equals that run's `k_lower`. The time of every method but "
        "`random` includes finding the best single policy, from which its lower bounds come.",
        is_headline=True,
    ),
    _Table("compression", tables.compression_cases, "Each case, with a bracket on its true Z."),
    _Table(
        "best-response",
        tables.response_summary,
        f"Problems with a proven optimum, each with five seeds. A miss is a value under "
        f"{MISS:.1%} of it.",
        is_headline=True,
    ),
    _Table("best-response", tables.response_cases, "Value over the best known, and seconds."),
    _Table(
        "bounds",
        tables.bound_summary,
        "Each bound over the best witness that any case found.",
        is_headline=True,
    ),
    _Table("bounds", tables.bound_cases, "Bound over the best witness, and seconds."),
    _Table("solvers", tables.solver_cases, "The objective, and seconds."),
    _Table(
        "library",
        tables.library_summary,
        "The instances of the model library. An exact model is solved at a gap of 1%.",
    ),
    _Table("library", tables.library_cases, "Seconds to solve, or the gap left at the limit."),
    _Table(
        "quality",
        tables.quality,
        "No K policies do better than `z_upper` by more than the ratio.",
        is_headline=True,
    ),
    _Table(
        "quality",
        tables.least,
        "What `exact` and the default method prove of the least Z, or of the least K.",
    ),
    _Table(
        "speed",
        tables.speed_summary,
        "The speed-up is a geometric mean. A case that is not closed counts as its limit. The "
        "rival is the paper's unscaled program, which is the weakest formulation.",
    ),
    _Table("speed", tables.speed_cases, "Seconds to close the gap, or the gap left at the limit."),
    _Table(
        "scale",
        tables.scale,
        "The first certified policy for a sigma 1% over C, or the best that 3 s allow.",
    ),
    _Table(
        "large",
        tables.large,
        "`z_best_lower` to `z_upper` for one policy after 60 s, and their ratio. Episodes end. "
        "With two threads the run also writes a proof, and the rest of the limit is its check's.",
        is_headline=True,
    ),
    _Table(
        "proofs",
        tables.proofs,
        "`compress` with a proof file, and then `verify`.",
    ),
    _Table(
        "estimation",
        log_tables.estimation,
        "The worst candidate's rms error over the logs, and how often the empirical 95% intervals "
        "cover. The gain is uniform logging's error by `counts` over this one's. An alarm is a "
        "failed test of an assumption. Last come the "
        "widest guaranteed half-width, and how often the guarantees hold.",
    ),
    _Table(
        "estimation",
        log_tables.claims,
        "`compare` on 400 seeds of each kind of log. An interval that is withheld counts as "
        "covering. A false best is a verdict for a candidate that another equals or beats.",
        is_headline=True,
    ),
    _Table(
        "estimation",
        log_tables.floors,
        "The shop of docs/tutorial.md on 60 old logs, with a minimum return as a share of today's: "
        "how often the real shop keeps that minimum, its mean loss, and the medians of Z and of "
        "the episodes that `plan` asks for.",
        is_headline=True,
    ),
    _Table(
        "logs",
        log_tables.logs,
        "From a Parquet file of nine columns to a comparison of five candidates on `inventory`: "
        "seconds, their ratio to pandas reading and counting the file, and peak memory. The "
        "estimated model reads the file twice, as the source and as the log.",
        is_headline=True,
    ),
    _Table(
        "exploration",
        exploration_tables.ratios,
        "The true Z of one policy over that of the known MDP's, as a median of ten seeds. The gain "
        "is over the better rival, and under 1.1 counts as none.",
        is_headline=True,
    ),
    _Table(
        "exploration",
        exploration_tables.times,
        "Gathering is all of `explore` but the compression: stepping, planning and estimating. The "
        "true Z is a witness's, and the last column is its proven bound over that.",
    ),
    _Table(
        "ablation",
        ablation.summary,
        "The time, and the gap left open, without a heuristic over those with it, each on the "
        "problem where the heuristic gains most. A dash means under 1.1 on every problem. "
        "`attempts` and `annealings` each make up for the other, and pay together.",
    ),
    _Table("ablation", lambda rows: ablation.gains(rows).round(2), "The same for each problem."),
]


def write_report(folder: Path) -> Path:
    frame = read_frame(folder)
    parts = ["# Benchmark results", "Written by `python -m benchmarks report`.", _setting(frame)]
    for suite in dict.fromkeys([*(table.suite for table in _TABLES), *frame.suite]):
        rows = frame[frame.suite == suite]
        if len(rows):
            parts += [f"## {suite}", _markdown(tables.outcomes(rows))]
            parts += _blocks(frame, [table for table in _TABLES if table.suite == suite])
    faults = frame[frame.outcome.isin([Outcome.WRONG, Outcome.CRASH, Outcome.UNAVAILABLE])]
    if len(faults):
        columns = ["suite", "instance", "contestant", "outcome", "note"]
        parts += ["## Wrong, crashed or unavailable", _markdown(faults[columns])]
    if figures := sorted(folder.glob("*.png")):
        parts += ["## Figures", *(f"![{path.stem}]({path.name})" for path in figures)]
    return _write(folder / "report.md", "\n\n".join(parts) + "\n")


def write_headlines(folder: Path, page: Path) -> None:
    """Replace what stands between the marks in a page."""
    before, _, rest = page.read_text(encoding="utf-8").partition(BEGIN)
    _, found, after = rest.partition(END)
    if not found:
        raise InputError(f"{page} lacks the marks {BEGIN} and {END}")
    frame = read_frame(folder)
    parts = [_setting(frame)]
    for suite in dict.fromkeys(table.suite for table in _TABLES):
        chosen = [table for table in _TABLES if table.suite == suite and table.is_headline]
        if blocks := list(_blocks(frame, chosen)):
            parts += [f"### {suite}", *blocks]
    _write(page, "\n\n".join([before + BEGIN, *parts, END + after]))


def _blocks(frame: pd.DataFrame, chosen: list[_Table]) -> Iterator[str]:
    for table in chosen:
        rows = suite_of(frame, table.suite)
        if len(rows) and len(built := table.build(rows)):
            ends = sorted({rows.limit.min(), rows.limit.max()})
            limits = " to ".join(f"{limit:g}" for limit in ends)
            yield f"{table.caption} The limit is {limits} s.\n\n{_markdown(built)}"


def _setting(frame: pd.DataFrame) -> str:
    counts = ", ".join(f"{n} {outcome}" for outcome, n in frame.outcome.value_counts().items())
    places = frame[["machine", "versions"]].drop_duplicates().itertuples()
    lines = [f"Measured on {_plain(place.machine)}, with {place.versions}." for place in places]
    return "\n".join([*lines, f"Of {len(frame)} cases: {counts}."])


def _markdown(table: pd.DataFrame) -> str:
    cells = [table.columns, ["---"] * table.shape[1], *table.to_numpy(object, na_value="")]
    return "\n".join(f"| {' | '.join(map(_plain, line))} |" for line in cells)


def _plain(cell: object) -> str:
    """A file's name or an error's message stays text."""
    return re.sub(r"[\\`*\[\]<|$&~]|\b_|_\b", r"\\\g<0>", " ".join(str(cell).split()))


def _write(path: Path, text: str) -> Path:
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8")
    return path
