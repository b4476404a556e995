"""The pages that the commands write: a result, what safety costs, and a comparison."""

from importlib.util import find_spec
from pathlib import Path
from typing import Any

from psc_opt._util.arguments import public
from psc_opt._util.display import rounded_down, rounded_up
from psc_opt._util.files import PathLike
from psc_opt._util.outputs import FIGURE, check_writable, replacing
from psc_opt.errors import InputError, import_extra
from psc_opt.mdp.cmp import CMP
from psc_opt.plots.comparison import plot_comparison, size_of
from psc_opt.plots.curves import draw_run
from psc_opt.plots.policies import page_of, plot_policies
from psc_opt.plots.safety import plot_safety
from psc_opt.plots.text import scope_of
from psc_opt.result import Result
from psc_opt.rl.comparison import Comparison

_SUFFIXES = ".png", ".svg", ".pdf"
_SHOWN_POLICIES = 7
_HISTORY_INCHES = 3.4


def check_plot_path(path: PathLike) -> None:
    """Raise now what `save_result` would raise after a long solve."""
    if Path(path).suffix.lower() not in _SUFFIXES:
        raise InputError(f"cannot draw to {path}: end its name in one of {', '.join(_SUFFIXES)}")
    check_writable(path, FIGURE)
    if find_spec("matplotlib") is None:
        import_extra("matplotlib", "plot")


@public
def save_result(cmp: CMP, result: Result, path: PathLike) -> None:
    """Draw the first seven policies, the worst-covered policy, and how the run went."""
    if result.fingerprint != cmp.fingerprint:
        raise InputError(f"the result is for another process ({result.scope[0]}) than {cmp.scope}")
    check_plot_path(path)
    shown = result.policies[:_SHOWN_POLICIES]
    titles = [*(f"policy {k}" for k in range(len(shown))), "worst-covered policy"]
    _, (width, height) = page_of(cmp, len(titles))
    heights = [height, _HISTORY_INCHES] if len(result.history) > 1 else [height]
    figure = import_extra("matplotlib.figure", "plot").Figure(
        figsize=(width, sum(heights) + 0.5 + 0.2 * len(result.scope)), layout="constrained"
    )
    figure.suptitle(_headline(result), fontsize=11)
    parts = figure.subfigures(len(heights), 1, height_ratios=heights, squeeze=False)[:, 0]
    plot_policies(cmp, [*shown, result.worst_policy], titles=titles, figure=parts[0])
    if len(parts) > 1:
        draw_run(result, parts[1].subplots())
    _save(figure, path)


def save_safety(cmp: CMP, path: PathLike, **options: Any) -> None:
    """Write `plot_safety`, as `psc-opt compress --safety-plot` does."""
    figure = import_extra("matplotlib.figure", "plot").Figure(
        figsize=(6, 4.4), layout="constrained"
    )
    plot_safety(cmp, ax=figure.subplots(), **options)
    _save(figure, path)


def save_comparison(comparison: Comparison, path: PathLike) -> None:
    """Write `plot_comparison`, as `psc-opt compare --plot` does."""
    figure = import_extra("matplotlib.figure", "plot").Figure(
        figsize=size_of(comparison), layout="constrained"
    )
    _save(plot_comparison(comparison, figure=figure), path)


def _save(figure: Any, path: PathLike) -> None:
    with replacing(path, FIGURE) as draft:
        figure.savefig(draft, format=Path(path).suffix[1:].lower(), dpi=130)


def _headline(result: Result) -> str:
    size = "1 policy" if result.k == 1 else f"{result.k} policies"
    if result.k > _SHOWN_POLICIES:
        size += f" ({_SHOWN_POLICIES} shown)"
    asked = "" if result.sigma is None else rf" for $\sigma$ = {result.sigma:g}"
    upper = (
        "" if result.z_upper is None else f" \N{LESS-THAN OR EQUAL TO} {rounded_up(result.z_upper)}"
    )
    bracket = f"{rounded_down(result.z_lower)} \N{LESS-THAN OR EQUAL TO} Z{upper}"
    return f"{scope_of(result.scope, 72)}\n{size}, {result.status}{asked}, {bracket}"
