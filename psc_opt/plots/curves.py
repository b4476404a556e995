"""Draw the bounds on Z against the number of policies, or against a method's iterations."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from psc_opt._util.arguments import RULES, public
from psc_opt._util.types import FloatArray
from psc_opt.errors import InputError, import_extra
from psc_opt.plots.text import wrapped
from psc_opt.result import Result

if TYPE_CHECKING:
    from matplotlib.axes import Axes

# The series often coincide, so they are drawn from the widest to the thinnest, and all stay seen.
_SERIES: dict[str, dict[str, Any]] = {
    "z_best_lower": {
        "label": "no K policies do better",
        "color": "#f4a582",
        "marker": "s",
        "lw": 6,
        "ms": 12,
    },
    "follower": {"label": "follower's value", "color": "#a1d99b", "marker": "o", "lw": 6, "ms": 12},
    "surrogate": {"label": r"surrogate $\bar{Z}^2$", "color": "C1", "marker": "s"},
    "z_upper": {"label": "Z, proven upper bound", "color": "C0", "marker": "v", "lw": 2.5, "ms": 9},
    "z_lower": {"label": "Z, worst policy found", "color": "black", "marker": ".", "lw": 0.7},
}
_PROVEN = "surrogate", "z_upper", "z_best_lower"
_MARKED_POINTS = 30
_FEWEST_POINTS = 3
"""A curve through fewer points says no more than a result's headline."""
_NUMBER_OF_POLICIES = "number of policies K"


@public
def plot_history(result: Result, *, k: int | None = None, ax: Axes | None = None) -> Axes:
    """Draw a run's progress: the bounds on Z, and sigma if one was asked for.

    For PSCA, the follower's value and the squared surrogate are drawn too.

    Parameters
    ----------
    result : Result
        What `compress` returned.
    k : int, optional
        Draw each iteration with this number of policies. By default, the last iteration for each
        number of policies is drawn against that number.
    ax : matplotlib.axes.Axes, optional
        Where to draw, by default on a new figure of pyplot.

    Returns
    -------
    matplotlib.axes.Axes
        The axes, titled with the result's MDP and sets of policies.

    Examples
    --------
    >>> import psc_opt as psc
    >>> from psc_opt import plots
    >>> result = psc.compress(psc.load("river-swim"), sigma=10)
    >>> plots.plot_history(result).get_xlabel()
    'number of policies K'
    """
    rows = _last_for_each_k(result) if k is None else [r for r in result.history if r["k"] == k]
    if not rows:
        raise InputError("the result has no history" + ("" if k is None else f" for k = {k}"))
    if k is None:
        ax = _draw_steps([row["k"] for row in rows], rows, _NUMBER_OF_POLICIES, result.sigma, ax)
    else:
        iterations = [row["iteration"] for row in rows]
        ax = _draw_steps(iterations, rows, f"iteration, with K = {k}", result.sigma, ax)
    ax.set_title(wrapped(result.scope), fontsize=9)
    return ax


def has_a_curve(result: Result) -> bool:
    """Whether `draw_run` would have enough points to be worth a panel."""
    rows = _last_for_each_k(result) if _k_grew(result) else result.history
    return len(rows) >= _FEWEST_POINTS


def draw_run(result: Result, ax: Axes) -> None:
    """Draw a run against K if K grew, against its iterations if K stayed, and else by rounds."""
    sizes = {row["k"] for row in result.history}
    if _k_grew(result):
        plot_history(result, ax=ax)
    elif len(sizes) == 1:
        plot_history(result, k=sizes.pop(), ax=ax)
    else:  # Set cover's K may also fall.
        _draw_steps(range(len(result.history)), result.history, "round", result.sigma, ax)
    ax.set_title("")


def _k_grew(result: Result) -> bool:
    """Whether the number of policies rose during the run, and never fell."""
    sizes = [row["k"] for row in result.history]
    return len(set(sizes)) > 1 and sizes == sorted(sizes)


def _last_for_each_k(result: Result) -> list[dict[str, Any]]:
    last = {row["k"]: row for row in result.history}
    return [last[k] for k in sorted(last)]


@public
def plot_tradeoff(results: Iterable[Result], *, ax: Axes | None = None) -> Axes:
    """Draw Z against the number of policies K, with the lower bound on what any K policies reach.

    Parameters
    ----------
    results : list of Result
        What `tradeoff` returned, or results of `compress`, in any order. All must be for the same
        MDP, targets and logging set.
    ax : matplotlib.axes.Axes, optional
        Where to draw, by default on a new figure of pyplot.

    Returns
    -------
    matplotlib.axes.Axes
        The axes, with a line for each of `z_upper`, `z_lower` and `z_best_lower`.

    Examples
    --------
    >>> import psc_opt as psc
    >>> from psc_opt import plots
    >>> results = psc.tradeoff(psc.load("random:1:2"), 2, targets=[{0: 0}, {0: 1}])
    >>> len(plots.plot_tradeoff(results).lines)
    3
    """
    given = list(results) if isinstance(results, Iterable) else [results]
    for result in given:
        RULES["result"].check("each of results", result)
    ordered = sorted(given, key=lambda result: result.k)
    scopes = {(result.fingerprint, result.targets, result.logging) for result in ordered}
    digests = {result.sets_fingerprint for result in ordered} - {None}  # Old files have none.
    if len(scopes) != 1 or len(digests) > 1:
        raise InputError(
            "expected one or more results, all for the same MDP and targets, and the same "
            "logging set"
        )
    sizes = [result.k for result in ordered]
    rows = [bounds_of(result) for result in ordered]
    ax = _draw_steps(sizes, rows, _NUMBER_OF_POLICIES, sigma=None, ax=ax)
    ax.set_title(wrapped(ordered[0].scope), fontsize=9)
    return ax


def bounds_of(result: Result) -> dict[str, Any]:
    """A result's three bounds, as a row for `draw_series`."""
    return {key: getattr(result, key) for key in ("z_upper", "z_lower", "z_best_lower")}


def _draw_steps(
    xs: Sequence[int],
    rows: Sequence[dict[str, Any]],
    label: str,
    sigma: float | None,
    ax: Axes | None,
) -> Axes:
    """`draw_series` against whole numbers, on an axis with this label."""
    ax = draw_series(np.array(xs), rows, ax, sigma=sigma)
    from matplotlib.ticker import MaxNLocator

    ax.xaxis.set_major_locator(MaxNLocator("auto", integer=True, min_n_ticks=1))
    ax.set_xlabel(label)
    return ax


def draw_series(
    xs: FloatArray,
    rows: Sequence[dict[str, Any]],
    ax: Axes | None,
    *,
    sigma: float | None = None,
    joined: bool = False,
) -> Axes:
    """Draw each bound on Z that the `rows` have against `xs`, on `ax` or on a new figure.

    Unless `joined`, a line joins proven bounds only between neighbouring whole numbers.
    """
    if ax is None:
        pyplot = import_extra("matplotlib.pyplot", "plot")
        ax = pyplot.figure(figsize=(5.5, 3.8), layout="constrained").add_subplot()
    from matplotlib.ticker import LogFormatter

    heights = []
    for key, style in _SERIES.items():
        values = np.array([row.get(key) for row in rows], dtype=float)
        known = np.isfinite(values)
        if not known.any():
            continue
        if key in _PROVEN and not joined:
            ax.plot(*_broken_at_gaps(xs, values), **style)
        else:
            every = 1 + int(known.sum()) // _MARKED_POINTS
            ax.plot(xs[known], values[known], markevery=every, **style)
        heights += values[known].tolist()
    if sigma is not None:
        ax.axhline(sigma, color="black", linestyle=":", label=rf"$\sigma$ = {sigma:g}")
        heights.append(sigma)
    ax.set_ylabel("divergence $D_2$")
    if heights:
        add_legend(ax)
        if max(heights) > 10 * min(heights):
            ax.set_yscale("log")
            ax.yaxis.set_major_formatter("{x:g}")
            ax.yaxis.set_minor_formatter(LogFormatter(minor_thresholds=(2, 0.4)))
    return ax


def add_legend(ax: Axes) -> None:
    """Put a legend of all labelled lines under the axes, in place of any earlier legend."""
    ax.legend(
        loc="upper center",
        bbox_to_anchor=(0.5, -0.2),
        ncols=2,
        fontsize=8,
        labelspacing=1,
        frameon=False,
    )


def _broken_at_gaps(xs: FloatArray, values: FloatArray) -> FloatArray:
    """The known points as rows x and y, with NaN between any two that are not neighbours.

    A line across such a gap would claim bounds that were never proven.
    """
    (rows,) = np.nonzero(np.isfinite(values))
    (gaps,) = np.nonzero((np.diff(rows) > 1) | (np.abs(np.diff(xs[rows])) > 1))
    return np.insert(np.array([xs[rows], values[rows]]), gaps + 1, np.nan, axis=1)
