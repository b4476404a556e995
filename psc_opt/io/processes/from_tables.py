"""A process from a table of transitions, or estimated from logs."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from psc_opt.data.estimation import estimated
from psc_opt.errors import InputError, warn
from psc_opt.io import roles
from psc_opt.io.logs.reading import Reading, read_dataset
from psc_opt.io.processes.source import Options, Source, existing
from psc_opt.io.processes.transition_table import read_transitions
from psc_opt.io.tables.sheet import Sheet


def from_tables(source: Any, options: Options) -> Source:
    given = source if isinstance(source, list | tuple) else [source]
    given = [existing(one) if isinstance(one, str | os.PathLike) else one for one in given]
    names = [one.name if isinstance(one, Path) else "data frame" for one in given]
    name = " and ".join(names) if len(names) < 3 else f"{names[0]} and {len(names) - 1} more"
    sheets = [Sheet(one, options.headings.applied(roles.EITHER)) for one in given]
    stated = [sheet for sheet in sheets if _has_probabilities(sheet, options)]
    if stated and len(sheets) > 1:
        raise InputError(f"only logs can be read together, and {stated[0].name} has probabilities")
    return (
        read_transitions(name, sheets[0], options) if stated else _from_logs(name, sheets, options)
    )


def _has_probabilities(sheet: Sheet, options: Options) -> bool:
    """Beside episodes and without next states, they are those of the actions."""
    columns = options.headings.applied(roles.EITHER)
    has = {column.name for column in columns if sheet.has(column)}
    if "probability" not in has:
        return False
    if "next_state" not in has:
        return not (
            has & {"episode", "step", "terminated", "truncated", "done"} or options.horizon == 1
        )
    if has & {"episode", "step"} and "probability" not in options.headings.own:
        heading = next(h for h in sheet.header for c in columns if c.share and c.matches(h))
        raise InputError(
            f"{sheet.name} has episodes or steps, as a log does, and also the column {heading!r}: "
            f"if "
            f"that is each action's chance, say so with columns={{'propensity': {heading!r}}} "
            "(--column propensity=HEADING); if it is each transition's, name it as the probability"
        )
    return True


def _from_logs(name: str, sheets: list[Sheet], options: Options) -> Source:
    reading = Reading(
        headings=options.headings,
        convention=options.convention,
        episodic=options.episodic,
        horizon=options.horizon,
        terminal=[options.terminal, *options.listed_ends()] if options.terminal is not None else (),
    )
    steps, _ = read_dataset(sheets, reading)
    if options.start is not None:  # A start is filled in like any state that no step leaves.
        own = options.start_over(steps.states, None)
        steps = replace(steps, starts=np.append(np.asarray(own), 0))
    dynamics = estimated(steps, options.untried, options.horizon)
    assert dynamics.estimate is not None
    start, episodes = None, None
    if steps.starts is not None:
        start = steps.starts[: len(dynamics.states)]
    if start is not None and options.start is None:
        start, episodes = start / start.sum(), round(start.sum())
    estimate = replace(
        dynamics.estimate,
        episodes=episodes,
        episodic=options.episodic,
        named_ends=tuple(options.named_ends(steps.states)),
    )
    message = f"has no probabilities, so it was read as a history of {estimate.steps:,} steps"
    warn(f"{name} {message}: the process is an estimate")
    return Source(name, replace(dynamics, estimate=estimate), start, None, estimate.ends)
