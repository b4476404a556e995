"""The one branch-and-bound loop. Each tree brings its own nodes, bounds and branching rule.

Work is counted and not timed, in units of about a microsecond, so that a seed repeats.
"""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from psc_opt._util.budget import Budget


class Tree(Protocol):
    """A best-first search whose `bound` is proven after every step."""

    @property
    def bound(self) -> float:
        """The weakest bound among the leaves."""

    @property
    def work(self) -> float:
        """The work spent so far."""

    def is_over(self) -> bool:
        """Whether further steps cannot improve the bound."""

    def advance(self) -> None:
        """Branch on the weakest node, or on a batch of the weakest."""


SomeTree = TypeVar("SomeTree", bound=Tree)


def least_worked(trees: Sequence[SomeTree]) -> SomeTree:
    """The tree that has had the least work, so that the trees share it equally."""
    return min(trees, key=lambda tree: tree.work)


def branch_and_bound(
    trees: Sequence[SomeTree],
    is_answered: Callable[[], bool],
    budget: Budget,
    choose: Callable[[Sequence[SomeTree]], SomeTree] = least_worked,
) -> None:
    """Advance the trees in turn, until the question is answered, all are over, or time is up."""
    while not (is_answered() or budget.spent):
        running = [tree for tree in trees if not tree.is_over()]
        if not running:
            break
        choose(running).advance()
