"""Showing bounds and tables to a reader."""

import html
import math
from collections.abc import Mapping
from decimal import ROUND_CEILING, ROUND_FLOOR, Context

from psc_opt.errors import printable

EVERY_POLICY = "every policy"


def rounded_up(bound: float | None, digits: int = 6) -> str:
    """An upper bound as text that is still an upper bound."""
    return _rounded(bound, digits, ROUND_CEILING)


def rounded_down(bound: float | None, digits: int = 6) -> str:
    return _rounded(bound, digits, ROUND_FLOOR)


def describe_ends(episodic: bool, horizon: int | None) -> str:
    """What follows a discount, if episodes end."""
    return f", horizon {horizon}" if horizon else ", episodic" if episodic else ""


def describe_process(
    name: str, gamma: float, episodic: bool, horizon: int | None, estimated_from: int | None
) -> str:
    estimate = f", estimated from {estimated_from:,} steps" if estimated_from else ""
    return f"{printable(name)}, gamma = {gamma:g}{describe_ends(episodic, horizon)}{estimate}"


def html_table(rows: Mapping[str, str]) -> str:
    cells = (f"<tr><th>{name}</th><td>{html.escape(text)}</td></tr>" for name, text in rows.items())
    # The classes keep MathJax from typesetting a label that holds dollar signs.
    return f'<table class="tex2jax_ignore mathjax_ignore">{"".join(cells)}</table>'


def _rounded(bound: float | None, digits: int, direction: str) -> str:
    if bound is None or math.isinf(bound):
        return str(bound)
    return f"{float(Context(digits, direction).create_decimal(repr(float(bound)))):.{digits}g}"
