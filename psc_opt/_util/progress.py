"""The bracket that a run has so far, for whoever shows its progress."""

import logging

BRACKETS = logging.getLogger("psc_opt.brackets")
"""Its records are many, at the level DEBUG. The arguments of each are the two bounds."""


def report_bracket(lower: float, upper: float) -> None:
    BRACKETS.debug("%.6g <= Z <= %.6g", lower, upper)
