"""Logging a run's current bounds on Z, for a progress display."""

import logging

BRACKETS = logging.getLogger("psc_opt.brackets")
"""Gets a DEBUG record at each report. The record's `args` are the lower and the upper bound."""


def report_bracket(lower: float, upper: float) -> None:
    """Log the current lower and upper bound on Z to `BRACKETS`."""
    BRACKETS.debug("%.6g <= Z <= %.6g", lower, upper)
