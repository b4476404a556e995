"""Policies and their occupancies: on a grid or chain, on a small graph, or else as bars."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, cast

import numpy as np

from psc_opt._util.arguments import public
from psc_opt._util.limits import MAX_PLOTTED_POLICIES, check_size
from psc_opt._util.tolerances import TINY, UNDERFLOW
from psc_opt._util.types import FloatArray
from psc_opt.errors import InputError, import_extra
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.dynamics import successors
from psc_opt.mdp.labelled.policies import as_vectors
from psc_opt.mdp.labelled.policy_forms import PoliciesLike
from psc_opt.mdp.occupancy import occupancy_of, per_state
from psc_opt.plots.grids import LEFT, RIGHT, Grid, grid_of
from psc_opt.plots.text import plain

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.cm import ScalarMappable
    from matplotlib.colors import Normalize
    from matplotlib.figure import Figure, SubFigure

_PAGE_INCHES = 12
_LABELLED_SIDE = 16
_ARROWED_SIDE = 25
_GRAPH_STATES = 12
_BARS = 25
_COLOURED_ACTIONS = 9
_ARROW_COLOUR = "#b2182b"


@public
def plot_policies(
    cmp: CMP,
    policies: PoliciesLike,
    *,
    titles: Sequence[str] | None = None,
    figure: Figure | SubFigure | None = None,
) -> list[Axes]:
    """Draw each policy, over the occupancy of each state, in a panel of its own.

    With a horizon, each state's steps are added up. A terminal state is drawn empty.
    """
    vectors = as_vectors(cmp, policies)
    check_size(len(vectors), MAX_PLOTTED_POLICIES, "policies in one figure", "draw fewer at a time")
    if titles is None:
        titles = [f"policy {k}" for k in range(len(vectors))]
    if len(titles) != len(vectors):
        raise InputError(f"there are {len(vectors)} policies and {len(titles)} titles")
    shape, inches = page_of(cmp, len(vectors))
    if figure is None:
        pyplot = import_extra("matplotlib.pyplot", "plot")
        figure = pyplot.figure(figsize=inches, layout="constrained")
    axes = [figure.add_subplot(*shape, k + 1) for k in range(len(vectors))]
    for ax, title in zip(axes, titles, strict=True):
        ax.set_title(plain(title, 40), fontsize=10)

    occupancies, pooled = occupancy_of(cmp, vectors), cmp.horizon is not None
    if cmp.episodic:
        cmp, (vectors, occupancies) = cmp.base, _on_the_whole(cmp, cmp.base, vectors, occupancies)
    grid = grid_of(cmp)
    if grid is None and cmp.n_states > _GRAPH_STATES:
        _draw_bars(figure, axes, cmp, occupancies)
        return axes
    visits = per_state(cmp, occupancies)
    scale = _colour_scale(visits[:, grid.cells >= 0] if grid else visits, cmp.n_states)
    for ax, policy, own in zip(axes, vectors, visits, strict=True):
        if grid:
            _draw_grid(ax, cmp, grid, policy, own, scale)
        else:
            _draw_graph(ax, cmp, policy, own, scale)
    key = "colour: occupancy of the state" + ", over all steps" * pooled
    if grid is None:
        key += "; edge width: occupancy of the move"
    elif grid.side <= _ARROWED_SIDE:
        key += "; arrow length: probability of the action"
    figure.colorbar(scale, ax=axes, location="bottom", label=key, aspect=45, shrink=0.8, pad=0.03)
    return axes


def page_of(cmp: CMP, panels: int) -> tuple[tuple[int, int], tuple[float, float]]:
    """The rows and columns of panels, and the page's width and height in inches."""
    width, height = 5.5, 4.2
    if grid := grid_of(cmp.base):
        cell = max(min(0.9, 5.5 / grid.side), 0.62 if grid.side <= _LABELLED_SIDE else 0)
        width, height = grid.columns * cell + 0.2, grid.rows * cell + 0.7
    rows = math.ceil(panels / max(_PAGE_INCHES // width, 1))
    columns = math.ceil(panels / rows)
    return (rows, columns), (max(columns * width, 6), rows * height + 0.8)


def _on_the_whole(
    cmp: CMP, whole: CMP, policies: FloatArray, occupancies: FloatArray
) -> tuple[FloatArray, FloatArray]:
    """The mean policies and the occupancies, on the process with its ends and without steps."""
    named = zip(cmp.pair_state.tolist(), cmp.pair_action.tolist(), strict=True)
    pairs = [whole.pair_index[cmp.base_states[s], cmp.actions[a]] for s, a in named]
    # A trace of the policy stands where it never goes.
    weights, pooled = (
        np.array([np.bincount(pairs, row, whole.n_pairs) for row in rows], dtype=float)
        for rows in (occupancies + TINY * policies, occupancies)
    )
    return weights / np.maximum(per_state(whole, weights), UNDERFLOW)[:, whole.pair_state], pooled


def _colour_scale(visits: FloatArray, n_states: int) -> ScalarMappable:
    """Shades that stay light enough to write on, and tell small occupancies apart."""
    from matplotlib import cm, colormaps, colors

    shades = colors.ListedColormap(colormaps["Blues"](np.linspace(0, 0.6, 256)))
    top = float(visits.max())
    norm: Normalize = colors.PowerNorm(0.5, vmin=0, vmax=top)
    if n_states > _LABELLED_SIDE**2:
        norm = colors.SymLogNorm(top * 1e-6, vmin=0, vmax=top)
    return cm.ScalarMappable(norm, shades.with_extremes(bad="0.55"))


def _draw_grid(
    ax: Axes, cmp: CMP, grid: Grid, policy: FloatArray, visits: FloatArray, scale: ScalarMappable
) -> None:
    shown = grid.cells >= 0
    row, column = np.divmod(grid.cells, grid.columns)
    image = np.full((grid.rows, grid.columns), np.nan)
    image[row[shown], column[shown]] = visits[shown]
    ax.imshow(image, cmap=scale.cmap, norm=cast("Normalize", scale.norm), interpolation="nearest")
    ax.set(xticks=[], yticks=[])
    notes = [f"{plain(cmp.states[s])}: {visits[s]:.2f}" for s in np.flatnonzero(~shown)]
    if grid.rows == 1:
        action = {direction: plain(name) for name, direction in grid.directions.items()}
        notes.append(f"\N{LEFTWARDS ARROW} {action[LEFT]}    {action[RIGHT]} \N{RIGHTWARDS ARROW}")
    ax.set_xlabel("    ".join(notes), fontsize=9)

    if grid.side <= _ARROWED_SIDE:
        ax.hlines(np.arange(1, grid.rows) - 0.5, -0.5, grid.columns - 0.5, "white", linewidth=0.8)
        ax.vlines(np.arange(1, grid.columns) - 0.5, -0.5, grid.rows - 0.5, "white", linewidth=0.8)
        steps = np.array([grid.directions.get(action, (0, 0)) for action in cmp.actions])
        pairs = shown[cmp.pair_state] & (policy > 0.01)
        state = cmp.pair_state[pairs]
        arrows = 0.47 * policy[pairs] * steps[cmp.pair_action[pairs]].T
        style: dict[str, Any] = {"width": 0.03, "headlength": 3, "headaxislength": 3}
        units: dict[str, Any] = {"angles": "xy", "scale_units": "xy", "units": "xy", "scale": 1}
        ax.quiver(column[state], row[state], *arrows, color=_ARROW_COLOUR, **style, **units)
        ax.scatter(
            column[shown], row[shown], s=min(60 / grid.side, 10), color="black", linewidths=0
        )
    if grid.side <= _LABELLED_SIDE:
        for s in np.flatnonzero(shown):
            name = plain(cmp.states[s], 10 if grid.side <= 6 else 5)
            ax.text(column[s] - 0.45, row[s] - 0.44, name, va="top", fontsize=7, color="0.25")
            share = f"{visits[s]:.3f}".removeprefix("0")
            ax.text(column[s] + 0.47, row[s] + 0.46, share, ha="right", va="bottom", fontsize=7.5)


def _draw_graph(
    ax: Axes, cmp: CMP, policy: FloatArray, visits: FloatArray, scale: ScalarMappable
) -> None:
    """States on a ring. Beside each stands its likeliest action."""
    import networkx as nx

    flows = per_state(cmp, cmp.transitions.toarray().T * policy * visits[cmp.pair_state]).T
    graph = nx.from_scipy_sparse_array(successors(cmp, policy > 0), create_using=nx.DiGraph)
    graph.remove_edges_from(list(nx.selfloop_edges(graph)))
    places = nx.circular_layout(graph)
    moves = np.array([flows[edge] for edge in graph.edges])
    colours = scale.to_rgba(visits)
    nx.draw_networkx_nodes(
        graph, places, ax=ax, node_size=600, node_color=colours, edgecolors="0.4"
    )
    if moves.size:
        widths = 0.2 + 3 * moves / moves.max()
        curved = "arc3,rad=0.12"
        nx.draw_networkx_edges(
            graph,
            places,
            ax=ax,
            width=widths,
            edge_color="0.4",
            node_size=700,
            connectionstyle=curved,
        )
    for state, (x, y) in places.items():
        pair = int(np.argmax(np.where(cmp.pair_state == state, policy, -1)))
        name, action = map(plain, cmp.pairs[pair])
        ax.text(x, y, f"{visits[state]:.2f}", ha="center", va="center", fontsize=8)
        side = "center" if abs(x) < 0.2 else "left" if x > 0 else "right"
        beside = (1.22 * x, 1.27 * y if x or y else -0.35)
        ax.text(
            *beside,
            f"state {name}\n"
            + (f"{policy[pair]:.0%} action {action}" if policy[pair] else "the end"),
            ha=side,
            va="center",
            fontsize=8,
        )
    ax.set(xlim=(-2.4, 2.4), ylim=(-1.5, 1.5))
    ax.set_axis_off()


def _draw_bars(
    figure: Figure | SubFigure, axes: list[Axes], cmp: CMP, occupancies: FloatArray
) -> None:
    """The most visited states, each with a bar that is split by action."""
    mean = occupancies.mean(axis=0)
    states = np.sort(np.argsort(-per_state(cmp, mean), kind="stable")[:_BARS])
    weights = np.bincount(cmp.pair_action, mean * np.isin(cmp.pair_state, states))
    actions = np.sort(np.argsort(-weights)[: min(np.count_nonzero(weights), _COLOURED_ACTIONS)])
    names = [plain(cmp.actions[action]) for action in actions]
    parts = [cmp.pair_action == action for action in actions]
    if np.count_nonzero(weights) > len(actions):
        names.append("other actions")
        parts.append(~np.isin(cmp.pair_action, actions))
    which = (
        "state"
        if len(states) == cmp.n_states
        else f"the {_BARS} most visited of {cmp.n_states:,} states"
    )
    places = np.arange(len(states))
    for ax, occupancy in zip(axes, occupancies, strict=True):
        heights = per_state(cmp, np.array(parts) * occupancy)[:, states]
        bases = heights.cumsum(axis=0) - heights
        bars = [
            ax.bar(places, height, bottom=base) for height, base in zip(heights, bases, strict=True)
        ]
        ax.set_xticks(places, [plain(cmp.states[s]) for s in states], rotation=90, fontsize=8)
        ax.set(xlabel=which, ylabel="occupancy")
    swatches = [bar[0] for bar in bars]
    figure.legend(swatches, names, title="action", loc="outside right center", fontsize=8)
