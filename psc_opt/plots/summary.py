"""Write figures to files, without pyplot: a result's page, the safety plot and a comparison."""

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
from psc_opt.plots.curves import draw_run, has_a_curve
from psc_opt.plots.policies import page_of, plot_policies
from psc_opt.plots.safety import plot_safety
from psc_opt.plots.text import wrapped
from psc_opt.result import Result
from psc_opt.rl.comparison import Comparison

_SUFFIXES = ".png", ".svg", ".pdf"
_SHOWN_POLICIES = 7
_CURVE_INCHES = 3.0


def check_plot_path(path: PathLike) -> None:
    """Refuse, before a long solve, a path to which no figure can be written."""
    if Path(path).suffix.lower() not in _SUFFIXES:
        raise InputError(f"cannot draw to {path}: end its name in one of {', '.join(_SUFFIXES)}")
    check_writable(path, FIGURE)
    if find_spec("matplotlib") is None:
        import_extra("matplotlib", "plot")


@public
def save_result(cmp: CMP, result: Result, path: PathLike) -> None:
    """Write a page that shows a result, as `psc-opt compress --plot` does.

    The page has the first seven policies and the worst-covered target, as `plot_policies` draws
    them. It adds the run's progress if that has three points or more.

    Parameters
    ----------
    cmp : CMP
        The MDP that the result is for. Any other is refused.
    result : Result
        What `compress` or `certify` returned.
    path : path
        A `.png`, `.svg` or `.pdf` file. Only an earlier figure is replaced.

    Examples
    --------
    >>> import psc_opt as psc
    >>> from psc_opt import plots
    >>> river = psc.load("river-swim:3")
    >>> plots.save_result(river, psc.certify(river, "uniform"), "result.svg")
    """
    if result.fingerprint != cmp.fingerprint:
        raise InputError(f"the result is for another MDP ({result.scope[0]}) than {cmp.scope}")
    check_plot_path(path)
    shown = result.policies[:_SHOWN_POLICIES]
    titles = [*(f"policy {k}" for k in range(len(shown))), "worst-covered policy"]
    page = page_of(cmp, len(titles))
    heights = [page.height, _CURVE_INCHES] if has_a_curve(result) else [page.height]
    headline_inches = 0.3 + 0.2 * len(result.scope)
    figure = _new_figure(page.width, sum(heights) + headline_inches)
    figure.suptitle(_headline(result), fontsize=11)
    parts = figure.subfigures(len(heights), 1, height_ratios=heights, squeeze=False)[:, 0]
    plot_policies(cmp, [*shown, result.worst_policy], titles=titles, figure=parts[0])
    if has_a_curve(result):
        draw_run(result, parts[1].subplots())
    _save(figure, path)


def save_safety(cmp: CMP, path: PathLike, **options: Any) -> None:
    """Write `plot_safety`, as `psc-opt compress --safety-plot` does."""
    figure = _new_figure(6, 4.4)
    plot_safety(cmp, ax=figure.subplots(), **options)
    _save(figure, path)


def save_comparison(comparison: Comparison, path: PathLike) -> None:
    """Write `plot_comparison`, as `psc-opt compare --plot` does."""
    figure = _new_figure(*size_of(comparison))
    _save(plot_comparison(comparison, figure=figure), path)


def _new_figure(width: float, height: float) -> Any:
    """A figure of this size in inches, which pyplot does not manage."""
    module = import_extra("matplotlib.figure", "plot")
    return module.Figure(figsize=(width, height), layout="constrained")


def _save(figure: Any, path: PathLike) -> None:
    with replacing(path, FIGURE) as draft:
        figure.savefig(draft, format=Path(path).suffix[1:].lower(), dpi=130)


def _headline(result: Result) -> str:
    """A result's scope, number of policies, status and bounds on Z."""
    size = "1 policy" if result.k == 1 else f"{result.k} policies"
    if result.k > _SHOWN_POLICIES:
        size += f" ({_SHOWN_POLICIES} shown)"
    asked = "" if result.sigma is None else rf" for $\sigma$ = {result.sigma:g}"
    bracket = f"{rounded_down(result.z_lower)} \N{LESS-THAN OR EQUAL TO} Z"
    if result.z_upper is not None:
        bracket += f" \N{LESS-THAN OR EQUAL TO} {rounded_up(result.z_upper)}"
    return f"{wrapped(result.scope, 72)}\n{size}, {result.status}{asked}, {bracket}"
