"""The cases that a command line asks for: suites, further solvers, and filters."""

import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase

from benchmarks.cases import Case, key_of
from benchmarks.instances import Instance
from benchmarks.solving import MODELS, Builder, entrant, form_taken
from psc_opt import InputError

log = logging.getLogger(__name__)

_OPEN_TO_SOLVERS = "best-response", "solvers", "library", "speed"


def with_solvers(cases: list[Case], solvers: Sequence[str]) -> list[Case]:
    """Also set each solver every problem that is an explicit model, and that it takes."""
    problems = [case for case in cases if case.suite in _OPEN_TO_SOLVERS]
    if solvers and not problems:
        raise InputError(f"--solver needs one of the suites {', '.join(_OPEN_TO_SOLVERS)}")
    entered = [case for solver in solvers for case in _entered(solver, problems)]
    distinct: dict[object, Case] = {}
    for case in cases + entered:
        distinct.setdefault(key_of(case.heading()), case)
    return list(distinct.values())


def matching(cases: list[Case], instances: Sequence[str], contestants: Sequence[str]) -> list[Case]:
    """The cases whose names match one of the patterns of each kind, where any are given."""
    cases = _filtered(cases, "instance", instances, lambda case: case.instance.name)
    return _filtered(cases, "contestant", contestants, lambda case: case.contestant.name)


def tell_of_files_left_out(files: Sequence[Instance], suites: dict[str, list[Case]]) -> None:
    for file in files:
        others = [name for name, cases in suites.items() if all(c.instance != file for c in cases)]
        if others:
            log.warning(
                "warning: %s, with %s pairs, is left out of %s: see benchmarks/README.md",
                *(file.name, f"{file.load().n_pairs:,}", ", ".join(others)),
            )


def _entered(solver: str, problems: list[Case]) -> Iterator[Case]:
    forms: dict[str, Builder] = {}
    refusals: dict[str, InputError] = {}
    for model in (model for model in MODELS if model in map(_model, problems)):
        try:
            forms[model] = form_taken(solver, model)
        except InputError as refusal:
            refusals[model] = refusal
    if not forms:
        raise InputError(f"--solver {solver}: {next(iter(refusals.values()))}")
    for model, cause in refusals.items():
        log.warning("warning: %s is not set the %s models: %s", solver, model, cause)
    for case in problems:
        if build := forms.get(_model(case)):
            with_peaks = case.suite == "best-response"  # as SCIP has there
            yield replace(case, contestant=entrant(solver, build, with_peaks))


def _model(case: Case) -> str:
    return case.model or "exact"


def _filtered(
    cases: list[Case], kind: str, patterns: Sequence[str], name_of: Callable[[Case], str]
) -> list[Case]:
    names = list(dict.fromkeys(map(name_of, cases)))
    chosen = set() if patterns else set(names)
    for pattern in patterns:
        # A file's name is matched without its fingerprint too.
        found = {n for n in names if n == pattern or fnmatchcase(n.partition("@")[0], pattern)}
        if not found:
            raise InputError(f"no {kind} matches {pattern!r}: choose from {', '.join(names)}")
        chosen |= found
    return [case for case in cases if name_of(case) in chosen]
