"""Which policies visit enough pairs to cover a set of targets with a finite divergence."""

import numpy as np

from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.occupancy import per_state
from psc_opt.sets.base import PolicyClass


def full_support_rows(targets: PolicyClass, occupancies: FloatArray) -> IntArray:
    """The rows that can lower Z.

    One that misses a pair of the targets covers only a face of them, which any step inwards
    leaves. In a list there are no such steps.
    """
    if targets.is_finite:
        return np.arange(len(occupancies))
    return np.flatnonzero(np.all(occupancies[:, targets.support] > 0, axis=1))


def uncovered(targets: PolicyClass, occupancies: FloatArray) -> str:
    """Why the policies with these occupancies have an infinite Z, if they do."""
    missing = occupancies == 0
    if targets.is_finite and targets.sample:
        beyond = ((targets.sample.occupancies > 0) @ missing.T).all(axis=1)
        if not beyond.any():
            return ""
        who, visited = (
            f"target {beyond.argmax()} does",
            targets.sample.occupancies[beyond.argmax()] > 0,
        )
    elif len(full_support_rows(targets, occupancies)):
        return ""
    else:
        who, visited = "the targets do", targets.support
    pair = targets.cmp.describe_pair(first_missed(targets.cmp, visited, occupancies[0] > 0))
    everything = "every action" if targets.is_everything else f"all the actions that {who}"
    return f"no policy takes {everything}: policy 0 never takes {pair}"


def first_missed(cmp: CMP, wanted: BoolArray, visited: BoolArray) -> int:
    """A wanted pair that is not visited, though its state is: the others follow from such pairs."""
    return int(np.argmax(wanted & ~visited & (per_state(cmp, 1.0 * visited) > 0)[cmp.pair_state]))
