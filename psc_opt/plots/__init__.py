"""Figures of policies and results. matplotlib is imported on first use.

A `plot_` function draws on the axes or figure that it is given, or else on a new pyplot figure.
`save_result` writes a file and leaves pyplot alone.
"""

from psc_opt.plots.comparison import plot_comparison
from psc_opt.plots.curves import plot_history, plot_tradeoff
from psc_opt.plots.policies import plot_policies
from psc_opt.plots.safety import plot_safety
from psc_opt.plots.summary import save_result

__all__ = [
    "plot_comparison",
    "plot_history",
    "plot_policies",
    "plot_safety",
    "plot_tradeoff",
    "save_result",
]
