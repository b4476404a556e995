"""Read an MDP from a table of transitions, or estimate one from logs, whichever was given."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from psc_opt.data.dataset import Dataset
from psc_opt.data.estimation import estimated
from psc_opt.errors import InputError, warn
from psc_opt.io.logs.reading import Reading, read_dataset
from psc_opt.io.processes.source import LoadOptions, SimulatorLog, Source, existing_path
from psc_opt.io.processes.transition_table import from_transition_table
from psc_opt.io.tables import column_roles
from psc_opt.io.tables.columns import Column
from psc_opt.io.tables.sheet import Sheet
from psc_opt.mdp.labels import in_natural_order


def from_tables(tables: Sequence[Any], options: LoadOptions) -> Source:
    """The MDP of one table of transitions, or of any number of logs: paths or data frames."""
    tables = [existing_path(t) if isinstance(t, str | os.PathLike) else t for t in tables]
    names = [table.name if isinstance(table, Path) else "data frame" for table in tables]
    name = " and ".join(names) if len(names) < 3 else f"{names[0]} and {len(names) - 1} more"
    columns = options.headings.applied(column_roles.TRANSITIONS_OR_STEPS)
    sheets = [Sheet(table, columns) for table in tables]
    not_logs = [sheet for sheet in sheets if _is_transition_table(sheet, columns, options.horizon)]
    if not not_logs:
        return _from_logs(name, sheets, options)
    if len(sheets) > 1:
        raise InputError(
            f"only logs can be read together, and {not_logs[0].name} has probabilities"
        )
    return from_transition_table(name, sheets[0], options)


def from_simulator_log(log: SimulatorLog, options: LoadOptions) -> Source:
    """The MDP that a simulator's steps estimate. Its labels are beyond suspicion of a slip."""
    labels = in_natural_order(log.state_values), log.actions
    reading = Reading(headings=options.headings, horizon=options.horizon, labels=labels)
    dataset, _ = read_dataset([Sheet(log.frame, column_roles.STEPS)], reading)
    dataset = replace(dataset, state_values=log.state_values)
    return _estimate(log.name, dataset, options)


def _is_transition_table(sheet: Sheet, columns: Sequence[Column], horizon: int | None) -> bool:
    """Whether the table has the probabilities of transitions, and so is no log.

    Beside episodes and without next states, probabilities are those of the logged actions. Beside
    both they could be either, so the table is refused unless the user has named the column.
    """
    present = {column.name: column for column in columns if sheet.has(column)}
    probability = present.get("probability")
    if probability is None:
        return False
    if "next_state" not in present:
        has_episodes = present.keys() & {"episode", "step", "terminated", "truncated", "done"}
        return not (has_episodes or horizon == 1)
    if present.keys() & {"episode", "step"} and probability.user_headings is None:
        heading = next(filter(probability.matches, sheet.header))
        raise InputError(
            f"{sheet.name} has episodes or steps, as a log does, and also the column {heading!r}: "
            f"if that is each action's chance, say so with columns={{'propensity': {heading!r}}} "
            "(--column propensity=HEADING); if it is each transition's, name it as the probability"
        )
    return True


def _from_logs(name: str, sheets: list[Sheet], options: LoadOptions) -> Source:
    """The MDP that the user's logs estimate, with a warning that they were read as logs."""
    terminal = []
    if options.terminal is not None:  # A tuple may be one state or several, so both are tried.
        terminal = [options.terminal, *options.terminal_list()]
    reading = Reading(
        headings=options.headings,
        convention=options.convention,
        episodic=options.episodic,
        horizon=options.horizon,
        terminal=terminal,
    )
    dataset, _ = read_dataset(sheets, reading)
    source = _estimate(name, dataset, options)
    assert source.dynamics.estimate is not None
    warn(
        f"{name} has no probabilities, so it was read as a log of "
        f"{source.dynamics.estimate.steps:,} steps: the MDP is an estimate"
    )
    return source


def _estimate(name: str, dataset: Dataset, options: LoadOptions) -> Source:
    """The MDP of a dataset's counts. Its start is the user's, or that of the episodes."""
    user_start = options.start_distribution(dataset.states)
    if user_start is not None:  # A start state is filled in like any state that no step leaves.
        dataset = replace(dataset, starts=np.append(user_start, 0))
    dynamics = estimated(dataset, options.untried, options.horizon)
    assert dynamics.estimate is not None

    start = None if dataset.starts is None else dataset.starts[: len(dynamics.states)]
    n_episodes = None
    if start is not None and user_start is None:
        n_episodes = round(start.sum())
        start = start / start.sum()
    estimate = replace(
        dynamics.estimate,
        episodes=n_episodes,
        episodic=options.episodic,
        named_ends=tuple(options.terminal_labels(dataset.states)),
    )
    return Source(
        name=name,
        dynamics=replace(dynamics, estimate=estimate),
        start=start,
        terminal=estimate.ends,
    )
