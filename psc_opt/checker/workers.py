"""What the checker may be lent to do its bulk work. It trusts neither with any arithmetic."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

Receive = Callable[[Any, Any, Any], None]
"""Takes some states, and a row h for each: one from above and one from below, shape (states, S)."""


def _in_turn(work: Callable[[Any], Any], blocks: Iterable[Any]) -> list[Any]:
    return [work(block) for block in blocks]


def _no_rows(states: Any, receive: Receive) -> None:
    """Without a solver, the rows that a proof leaves out prove nothing."""


@dataclass(frozen=True)
class Workers:
    """`map` applies a function to each block, perhaps on several threads.

    `solve` suggests the rows h that a proof leaves out for some states, in blocks.
    """

    map: Callable[[Callable[[Any], Any], Iterable[Any]], list[Any]] = _in_turn
    solve: Callable[[Any, Receive], None] = _no_rows
