"""Large sparse processes, each of a shape that defeats one way of solving a linear system."""

from collections.abc import Callable

import numpy as np
from scipy import sparse

from psc_opt import CMP
from psc_opt._util.types import IntArray

_Action = list[tuple[IntArray, float]]
"""Where each state may lead, and with what probability."""


def ring(size: int, gamma: float) -> CMP:
    """`go` moves on round a ring, and `jump` leads each state to one other, drawn at random."""
    states, jumps = np.arange(size), np.random.default_rng(0).integers(size, size=size)
    return from_moves({"go": [((states + 1) % size, 1)], "jump": [(jumps, 1)]}, gamma)


def one_reset(size: int, gamma: float) -> CMP:
    """A machine that wears by one state a step, or is renewed to state 0."""
    worn = np.minimum(np.arange(size) + 1, size - 1)
    return from_moves({"run": [(worn, 1)], "renew": [(0 * worn, 1)]}, gamma)


def lollipop(size: int, gamma: float) -> CMP:
    """A chain whose last third is a random graph, in which `jump` leads anywhere."""
    states, head = np.arange(size), 2 * size // 3
    onwards = np.minimum(states + 1, size - 1)
    draws = np.random.default_rng(0).integers(head, size, size=(3, size))
    jumps = [(np.where(states < head, states, draw), 1 / 3) for draw in draws]
    return from_moves({"go": [(onwards, 1)], "jump": jumps}, gamma)


def from_moves(actions: dict[str, _Action], gamma: float) -> CMP:
    """A process that starts in state 0."""

    def matrix(targets: IntArray, probability: float) -> sparse.csr_array:
        size = len(targets)
        return sparse.csr_array((np.full(size, probability), (range(size), targets)), (size, size))

    matrices = [sum(matrix(*move) for move in moves) for moves in actions.values()]
    return CMP.from_arrays(matrices, 0, gamma, actions=list(actions))


SHAPES: dict[str, Callable[[int, float], CMP]] = {
    "ring": ring,
    "one-reset": one_reset,
    "lollipop": lollipop,
}
