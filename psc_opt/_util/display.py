"""Formatting for printed summaries: outward-rounded bounds, an MDP's description, HTML tables."""

import html
import math
from collections.abc import Mapping
from decimal import ROUND_CEILING, ROUND_FLOOR, Context

from psc_opt.errors import printable

EVERY_POLICY = "every policy"
"""What a summary calls the unrestricted set of policies."""


def rounded_up(bound: float | None, digits: int = 6) -> str:
    """An upper bound as text, rounded up to `digits` significant digits: it still holds."""
    return _rounded(bound, digits, ROUND_CEILING)


def rounded_down(bound: float | None, digits: int = 6) -> str:
    """A lower bound as text, rounded down to `digits` significant digits: it still holds."""
    return _rounded(bound, digits, ROUND_FLOOR)


def describe_ends(episodic: bool, horizon: int | None) -> str:
    """How episodes end, as text to follow the discount: ", horizon 5", ", episodic" or nothing."""
    if horizon:
        return f", horizon {horizon}"
    return ", episodic" if episodic else ""


def describe_process(
    name: str, gamma: float, episodic: bool, horizon: int | None, estimated_from: int | None
) -> str:
    """One line on an MDP. `estimated_from` counts the logged steps behind an estimated MDP."""
    estimate = f", estimated from {estimated_from:,} steps" if estimated_from else ""
    return f"{printable(name)}, gamma = {gamma:g}{describe_ends(episodic, horizon)}{estimate}"


def html_table(rows: Mapping[str, str]) -> str:
    """A two-column HTML table of headings and their texts. Only the texts are escaped."""
    cells = (f"<tr><th>{name}</th><td>{html.escape(text)}</td></tr>" for name, text in rows.items())
    # The classes keep MathJax from typesetting a label that holds dollar signs.
    return f'<table class="tex2jax_ignore mathjax_ignore">{"".join(cells)}</table>'


def _rounded(bound: float | None, digits: int, direction: str) -> str:
    if bound is None or math.isinf(bound):
        return str(bound)
    rounded = Context(prec=digits, rounding=direction).create_decimal(repr(float(bound)))
    return f"{float(rounded):.{digits}g}"
