"""`plot_policies`: choose a style for the MDP, and lay out a panel for each policy."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from psc_opt._util.arguments import public
from psc_opt._util.limits import MAX_PLOTTED_POLICIES, check_size
from psc_opt._util.tolerances import TINY, UNDERFLOW
from psc_opt._util.types import FloatArray
from psc_opt.errors import InputError, import_extra
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.policies import as_vectors
from psc_opt.mdp.labelled.policy_forms import PoliciesLike
from psc_opt.mdp.occupancy import occupancy_of, per_state
from psc_opt.plots.grids import grid_of
from psc_opt.plots.panels import LABELLED_SIDE, draw_bars, draw_graphs, draw_grids
from psc_opt.plots.text import plain

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure, SubFigure

_GRAPH_STATES = 12
_STACKED_CHAINS = 3
"""Up to this many chains go under each other, so that their states line up."""

# In inches:
_WIDEST_PAGE = 12
_NARROWEST_PAGE = 6.5
_PANEL_WIDTH = 5.5
_PANEL_HEIGHT = 4.2
_KEY_HEIGHT = 1.3
_LARGEST_CELL = 0.9
_SMALLEST_LABELLED_CELL = 0.62


class Page(NamedTuple):
    """The rows and columns of panels on a page, and its size in inches."""

    rows: int
    columns: int
    width: float
    height: float


@public
def plot_policies(
    cmp: CMP,
    policies: PoliciesLike,
    *,
    titles: Sequence[str] | None = None,
    figure: Figure | SubFigure | None = None,
) -> list[Axes]:
    """Draw each policy and its occupancy in a panel of its own, all on one scale.

    The style follows from the MDP. With a horizon, each state's steps are added up.

    - A grid whose states are numbered row by row, such as `gridworld`, FrozenLake or CliffWalking,
      or a two-action chain of up to 16 states: cells coloured by occupancy, with an arrow for each
      action. Grey cells are never acted in. A star marks an end that pays, and a square any other
      end. Numbers are left out past 16 cells a side, and arrows past 25.
    - Any other MDP of up to 12 states: a graph whose edges are weighted by occupancy, with each
      state's likeliest action.
    - Anything larger: bars for the 25 most visited states, split by action.

    Parameters
    ----------
    cmp : CMP
        The MDP.
    policies : policy or list of policies
        Up to 24 policies.
    titles : list of str, optional
        A title for each panel, by default "policy 0" and so on.
    figure : matplotlib Figure or SubFigure, optional
        An empty figure to draw on, by default a new one of pyplot.

    Returns
    -------
    list of matplotlib.axes.Axes
        The panels, in the order of the policies.

    Examples
    --------
    >>> import psc_opt as psc
    >>> from psc_opt import plots
    >>> panels = plots.plot_policies(psc.load("river-swim"), ["uniform", lambda state: "up"])
    >>> [panel.get_title() for panel in panels]
    ['policy 0', 'policy 1']
    """
    vectors = as_vectors(cmp, policies)
    count = len(vectors)
    check_size(count, MAX_PLOTTED_POLICIES, "policies in one figure", "draw fewer at a time")
    if titles is None:
        titles = [f"policy {k}" for k in range(count)]
    if len(titles) != count:
        raise InputError(f"there are {count} policies and {len(titles)} titles")
    page = page_of(cmp, count)
    if figure is None:
        pyplot = import_extra("matplotlib.pyplot", "plot")
        figure = pyplot.figure(figsize=(page.width, page.height), layout="constrained")
    axes = [figure.add_subplot(page.rows, page.columns, k + 1) for k in range(count)]
    for ax, title in zip(axes, titles, strict=True):
        ax.set_title(plain(title, 40), fontsize=10)

    occupancies = occupancy_of(cmp, vectors)
    if cmp.episodic:
        vectors, occupancies = _on_the_base(cmp, vectors, occupancies)
    if grid := grid_of(cmp):
        scale, key = draw_grids(axes, cmp.base, grid, vectors, occupancies)
    elif cmp.base.n_states <= _GRAPH_STATES:
        scale, key = draw_graphs(axes, cmp.base, vectors, occupancies)
    else:
        draw_bars(figure, axes, cmp.base, occupancies)
        return axes
    colour = "colour: occupancy of the state" + (", over all steps" if cmp.horizon else "")
    bar = figure.colorbar(scale, ax=axes, location="bottom", aspect=45, shrink=0.8, pad=0.03)
    bar.set_label("\n".join([colour, *key]), fontsize=9, linespacing=1.4)
    return axes


def page_of(cmp: CMP, panels: int) -> Page:
    """Lay out so many panels of an MDP's policies."""
    width = _PANEL_WIDTH
    height = _PANEL_HEIGHT
    grid = grid_of(cmp)
    if grid:
        cell = min(_LARGEST_CELL, _PANEL_WIDTH / grid.side)
        if grid.side <= LABELLED_SIDE:
            cell = max(cell, _SMALLEST_LABELLED_CELL)
        width = grid.columns * cell + 0.2
        height = grid.rows * cell + 0.5
    if grid and grid.rows == 1 and panels <= _STACKED_CHAINS:
        rows = panels
    else:
        rows = math.ceil(panels / max(_WIDEST_PAGE // width, 1))
    columns = math.ceil(panels / rows)
    return Page(rows, columns, max(columns * width, _NARROWEST_PAGE), rows * height + _KEY_HEIGHT)


def _on_the_base(
    cmp: CMP, policies: FloatArray, occupancies: FloatArray
) -> tuple[FloatArray, FloatArray]:
    """Carry policies and occupancies to `cmp.base`, which has the terminal states and no horizon.

    Occupancies are summed over the steps, and each policy is averaged over them by occupancy.
    """
    base = cmp.base
    indices = zip(cmp.pair_state.tolist(), cmp.pair_action.tolist(), strict=True)
    base_pair = [base.pair_index[cmp.base_states[s], cmp.actions[a]] for s, a in indices]

    def summed(rows: FloatArray) -> FloatArray:
        return np.array([np.bincount(base_pair, row, base.n_pairs) for row in rows], dtype=float)

    weights = summed(occupancies + TINY * policies)  # The policy itself, where it never goes.
    totals = np.maximum(per_state(base, weights), UNDERFLOW)
    return weights / totals[:, base.pair_state], summed(occupancies)
