"""Which policies visit enough state-action pairs to cover some targets with a finite divergence."""

import numpy as np

from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.occupancy import per_state
from psc_opt.sets.base import PolicyClass


def full_support_rows(targets: PolicyClass, occupancies: FloatArray) -> IntArray:
    """The indices of the rows of `occupancies`, shape (K, n), that can lower Z.

    An occupancy that misses a pair of the targets' support covers only a face of the targets, and
    any step inwards leaves that face. A list has no such steps, so there every row counts.
    """
    if targets.is_finite:
        return np.arange(len(occupancies))
    return np.flatnonzero(np.all(occupancies[:, targets.support] > 0, axis=1))


def uncovered(targets: PolicyClass, occupancies: FloatArray) -> str:
    """Why the policies with these occupancies, shape (K, n), have an infinite Z, or else ""."""
    if targets.is_finite and targets.sample:
        visited = targets.sample.occupancies > 0
        missed_by_all = (visited @ (occupancies == 0).T).all(axis=1)
        if not missed_by_all.any():
            return ""
        target = missed_by_all.argmax()
        wanted = visited[target]
        actions = f"all the actions that target {target} does"
    elif len(full_support_rows(targets, occupancies)):
        return ""
    else:
        wanted = targets.support
        actions = "every action" if targets.is_everything else "all the actions that the targets do"
    pair = targets.cmp.describe_pair(first_missed(targets.cmp, wanted, occupancies[0] > 0))
    return f"no policy takes {actions}: policy 0 never takes {pair}"


def first_missed(cmp: CMP, wanted: BoolArray, visited: BoolArray) -> int:
    """The index of the first wanted pair that is not visited, though its state is.

    Such a pair is the cause of any others that are missed, so a message names it.
    """
    in_visited_state = (per_state(cmp, visited.astype(float)) > 0)[cmp.pair_state]
    return int(np.argmax(wanted & ~visited & in_visited_state))
