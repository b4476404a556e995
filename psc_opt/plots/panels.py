"""Draw policies in each of three styles: cells with arrows, a graph, and stacked bars.

Each style takes one panel for each policy, and the policies and their occupancies as arrays of
shape (K, pairs). The MDP is a `base` one: it has its terminal states, and no horizon.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, cast

import numpy as np

from psc_opt._util.types import FloatArray
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.dynamics import successors
from psc_opt.mdp.occupancy import per_state
from psc_opt.plots.grids import DOWN, LEFT, RIGHT, UP, Grid, paying_ends
from psc_opt.plots.text import plain

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.cm import ScalarMappable
    from matplotlib.colors import Normalize
    from matplotlib.figure import Figure, SubFigure

LABELLED_SIDE = 16
"""A grid with more cells along a side has no numbers in them."""
_ARROWED_SIDE = 25
_BARS = 25
_COLOURED_ACTIONS = 9

_SHORTEST_ARROW = 0.14
_LONGEST_ARROW = 0.47
"""In cells, for the probabilities 0 and 1. Even a rare action's arrow is long enough to see."""
_RARE = 0.05
_NEGLIGIBLE = 1e-6
"""An action with less probability is a solver's margin, and gets no arrow."""
_ARROW_COLOUR = "#b2182b"
_RARE_ARROW_COLOUR = "#f1a340"
_ARROW_SIGNS = {LEFT: "←", UP: "↑", RIGHT: "→", DOWN: "↓"}


def draw_grids(
    axes: list[Axes], cmp: CMP, grid: Grid, policies: FloatArray, occupancies: FloatArray
) -> tuple[ScalarMappable, list[str]]:
    """Colour each cell by its occupancy. Return the colour scale, and the other lines of a key."""
    visits = per_state(cmp, occupancies)
    scale = _colour_scale(visits[:, grid.cells >= 0], cmp.n_states)
    goals = paying_ends(cmp, grid)
    other_ends = [cell for cell in grid.ends if cell not in goals]
    for ax, policy, state_occupancy in zip(axes, policies, visits, strict=True):
        _draw_cells(ax, cmp, grid, state_occupancy, scale)
        if grid.side <= _ARROWED_SIDE:
            _draw_arrows(ax, cmp, grid, policy)
        _mark(ax, grid, goals, marker="*", colour="gold", size=1.6)
        _mark(ax, grid, other_ends, marker="s", colour="black", size=1)

    key = []
    if grid.side <= _ARROWED_SIDE:
        actions = [f"{_ARROW_SIGNS[step]} {plain(name)}" for name, step in grid.directions.items()]
        key.append("actions:  " + "    ".join(actions))
        key.append(f"arrow: longer for a likelier action, and orange under {_RARE:.0%}")
    marks = {"★ an end that pays": goals, "■ an end": other_ends}
    if grid.ends:
        key.append("    ".join(text for text, cells in marks.items() if cells))
    return scale, key


def _draw_cells(ax: Axes, cmp: CMP, grid: Grid, visits: FloatArray, scale: ScalarMappable) -> None:
    """Shade and label the cells by the states' occupancies. A cell with no state is grey."""
    shown = grid.cells >= 0
    row, column = np.divmod(grid.cells, grid.columns)
    image = np.full((grid.rows, grid.columns), np.nan)
    image[row[shown], column[shown]] = visits[shown]
    image.flat[grid.ends] = np.nan
    ax.imshow(image, cmap=scale.cmap, norm=cast("Normalize", scale.norm), interpolation="nearest")
    ax.set(xticks=[], yticks=[])
    for state in np.flatnonzero(~shown & (visits > 0)):  # There is at most one.
        ax.set_xlabel(f"{plain(cmp.states[state])}: {visits[state]:.2f}", fontsize=9)
    if grid.side <= _ARROWED_SIDE:
        ax.hlines(np.arange(1, grid.rows) - 0.5, -0.5, grid.columns - 0.5, "white", linewidth=0.8)
        ax.vlines(np.arange(1, grid.columns) - 0.5, -0.5, grid.rows - 0.5, "white", linewidth=0.8)
    if grid.side <= LABELLED_SIDE:
        for s in np.flatnonzero(shown & ~np.isin(grid.cells, grid.ends)):
            name = plain(cmp.states[s], 10 if grid.side <= 6 else 5)
            ax.text(column[s] - 0.45, row[s] - 0.44, name, va="top", fontsize=7, color="0.25")
            share = f"{visits[s]:.3f}".removeprefix("0")
            ax.text(column[s] + 0.47, row[s] + 0.46, share, ha="right", va="bottom", fontsize=7.5)


def _draw_arrows(ax: Axes, cmp: CMP, grid: Grid, policy: FloatArray) -> None:
    """Draw an arrow from the middle of a cell for each action that the policy takes there."""
    steps = np.array([grid.directions.get(action, (0, 0)) for action in cmp.actions])
    cells = grid.cells[cmp.pair_state]
    drawn = (cells >= 0) & (policy > _NEGLIGIBLE) & steps[cmp.pair_action].any(axis=1)
    row, column = np.divmod(cells[drawn], grid.columns)
    lengths = _SHORTEST_ARROW + (_LONGEST_ARROW - _SHORTEST_ARROW) * policy[drawn]
    right, down = lengths * steps[cmp.pair_action[drawn]].T
    colours = np.where(policy[drawn] < _RARE, _RARE_ARROW_COLOUR, _ARROW_COLOUR).tolist()
    in_cells: dict[str, Any] = {"angles": "xy", "scale_units": "xy", "units": "xy", "scale": 1}
    shape: dict[str, Any] = {"width": 0.03, "headlength": 3, "headaxislength": 3}
    ax.quiver(column, row, right, down, color=colours, **in_cells, **shape)
    ax.scatter(column, row, s=min(40 / grid.side, 7), color="black", linewidths=0)


def _mark(ax: Axes, grid: Grid, cells: list[int], *, marker: str, colour: str, size: float) -> None:
    """Put a marker in each of these cells. `size` is relative to a third of a cell."""
    if cells:
        row, column = np.divmod(cells, grid.columns)
        points = size * min(16, 140 / grid.side)
        ax.plot(column, row, linestyle="", marker=marker, color=colour, mec="black", ms=points)


def draw_graphs(
    axes: list[Axes], cmp: CMP, policies: FloatArray, occupancies: FloatArray
) -> tuple[ScalarMappable, list[str]]:
    """Draw the states on a ring. Return the colour scale, and the other lines of a key."""
    visits = per_state(cmp, occupancies)
    scale = _colour_scale(visits, cmp.n_states)
    for ax, policy, state_occupancy in zip(axes, policies, visits, strict=True):
        _draw_graph(ax, cmp, policy, state_occupancy, scale)
    return scale, ["edge width: occupancy of the move"]


def _draw_graph(
    ax: Axes, cmp: CMP, policy: FloatArray, visits: FloatArray, scale: ScalarMappable
) -> None:
    """Draw one policy's moves between states, with the likeliest action beside each state."""
    import networkx as nx

    occupancy = policy * visits[cmp.pair_state]
    flows = per_state(cmp, cmp.transitions.toarray().T * occupancy).T  # from state to state
    graph = nx.from_scipy_sparse_array(successors(cmp, policy > 0), create_using=nx.DiGraph)
    graph.remove_edges_from(list(nx.selfloop_edges(graph)))
    places = nx.circular_layout(graph)
    colours = scale.to_rgba(visits)
    nx.draw_networkx_nodes(
        graph, places, ax=ax, node_size=600, node_color=colours, edgecolors="0.4"
    )
    moves = np.array([flows[edge] for edge in graph.edges])
    if moves.size:
        busiest = moves.max() or 1  # A policy may never leave the states that it visits.
        nx.draw_networkx_edges(
            graph,
            places,
            ax=ax,
            width=0.2 + 3 * moves / busiest,
            edge_color="0.4",
            node_size=700,
            connectionstyle="arc3,rad=0.12",
        )
    for state, (x, y) in places.items():
        ax.text(x, y, f"{visits[state]:.2f}", ha="center", va="center", fontsize=8)
        likeliest = int(np.argmax(np.where(cmp.pair_state == state, policy, -1)))
        name, action = map(plain, cmp.pairs[likeliest])
        choice = f"{policy[likeliest]:.0%} action {action}" if policy[likeliest] else "the end"
        side = "left" if x > 0 else "right"
        ax.text(
            1.22 * x,
            1.27 * y if x or y else -0.35,  # A lone state is in the middle.
            f"state {name}\n{choice}",
            ha="center" if abs(x) < 0.2 else side,
            va="center",
            fontsize=8,
        )
    ax.set(xlim=(-2.4, 2.4), ylim=(-1.5, 1.5))
    ax.set_axis_off()


def draw_bars(
    figure: Figure | SubFigure, axes: list[Axes], cmp: CMP, occupancies: FloatArray
) -> None:
    """Draw the occupancy of the most visited states, split by action, on one scale for all."""
    mean = occupancies.mean(axis=0)
    states = np.sort(np.argsort(-per_state(cmp, mean), kind="stable")[:_BARS])
    weights = np.bincount(cmp.pair_action, mean * np.isin(cmp.pair_state, states))
    taken = np.count_nonzero(weights)
    actions = np.sort(np.argsort(-weights)[: min(taken, _COLOURED_ACTIONS)])
    names = [plain(cmp.actions[action]) for action in actions]
    parts = [cmp.pair_action == action for action in actions]
    if taken > len(actions):
        names.append("other actions")
        parts.append(~np.isin(cmp.pair_action, actions))
    xlabel = "state"
    if len(states) < cmp.n_states:
        xlabel = f"the {_BARS} most visited of {cmp.n_states:,} states"
    top = 1.05 * per_state(cmp, occupancies)[:, states].max()
    places = np.arange(len(states))
    for ax, occupancy in zip(axes, occupancies, strict=True):
        heights = per_state(cmp, np.array(parts) * occupancy)[:, states]
        bases = heights.cumsum(axis=0) - heights
        bars = [
            ax.bar(places, height, bottom=base) for height, base in zip(heights, bases, strict=True)
        ]
        ax.set_xticks(places, [plain(cmp.states[s]) for s in states], rotation=90, fontsize=8)
        ax.set(xlabel=xlabel, ylabel="occupancy", ylim=(0, top))
    swatches = [bar[0] for bar in bars]
    figure.legend(swatches, names, title="action", loc="outside right center", fontsize=8)


def _colour_scale(visits: FloatArray, n_states: int) -> ScalarMappable:
    """Shades that stay light enough to write on, and tell small occupancies apart."""
    from matplotlib import cm, colormaps, colors

    shades = colors.ListedColormap(colormaps["Blues"](np.linspace(0, 0.6, 256)))
    top = float(visits.max())
    norm: Normalize = colors.PowerNorm(0.5, vmin=0, vmax=top)
    if n_states > LABELLED_SIDE**2:
        norm = colors.SymLogNorm(top * 1e-6, vmin=0, vmax=top)
    return cm.ScalarMappable(norm, shades.with_extremes(bad="0.7"))
