"""The smallest cover of a finite list (Eq. 1), with its LP relaxation and the greedy cover."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from psc_opt._util.arguments import SIGMA_TO_REACH, public_with
from psc_opt._util.budget import Budget
from psc_opt._util.limits import (
    DEFAULT_TIME_LIMIT,
    MAX_BASELINE_PAIRS,
    MAX_LISTED_POLICIES,
    check_size,
)
from psc_opt._util.tolerances import TINY
from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.errors import InputError
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.policies import Policy, as_vector, each_policy, labelled
from psc_opt.mdp.labelled.policy_forms import PoliciesLike, PolicyLike
from psc_opt.mdp.occupancy import divergences, may_underflow, positive_occupancy, too_rare
from psc_opt.models import set_cover
from psc_opt.solvers import Termination, solve

_BLOCK = 200_000
"""The clock is read after blocks of about so many entries."""
_GRACE_SECONDS = 1
"""However short the time limit, this long is allowed for the table and the model."""
_SECONDS_AN_ENTRY = 2e-6
"""About what Pyomo takes to build an entry of the ILP and hand it to the solver."""


@dataclass(frozen=True)
class Cover:
    """A solution of the set-cover integer program.

    Attributes
    ----------
    indices : list of int
        The chosen candidates, counting from 0.
    is_smallest : bool
        Whether it is proven that no fewer candidates cover the targets.
    relaxation : float or None
        The optimum with fractions of candidates allowed, a lower bound on the size. None if there
        was no time for it.
    greedy : int
        The size reached by always taking the candidate that covers the most targets left.
    """

    indices: list[int]
    is_smallest: bool
    relaxation: float | None
    greedy: int


@dataclass(frozen=True)
class ListCover(Cover):
    """The result of `cover_list`. It covers the listed targets only, until `certify` says more.

    Attributes
    ----------
    indices, is_smallest, relaxation, greedy
        As in `Cover`.
    worst_divergence : float
        The largest D2 from a target to its nearest chosen policy.
    policies : list of dict
        The chosen policies, as probabilities by state and action.
    scope : str
        A reminder of what is covered.
    """

    worst_divergence: float
    policies: list[Policy] = field(repr=False)
    scope: str = "covers the listed targets only, not every policy of the process"


@public_with(sigma=SIGMA_TO_REACH)
def cover_list(
    cmp: CMP,
    policies: PoliciesLike,
    sigma: float,
    *,
    targets: PoliciesLike | None = None,
    time_limit: float = DEFAULT_TIME_LIMIT,
) -> ListCover:
    """Choose the fewest listed policies that cover a list of targets within `sigma`.

    This solves the paper's set-cover integer program (Eq. 1). A policy covers a target if
    D2(target||policy) is at most `sigma`. Targets outside the list may be covered badly: `certify`
    bounds those.

    Parameters
    ----------
    cmp : CMP
        The MDP without rewards.
    policies : list of policies
        The candidates, at most 2,000.
    sigma : float
        The largest divergence allowed from a target to its nearest chosen policy.
    targets : list of policies, optional
        The policies to cover, at most 2,000. By default, `policies` themselves.
    time_limit : float, default 60
        Seconds. If they pass while the program is solved, the best cover found is returned with
        `is_smallest` false.

    Returns
    -------
    ListCover
        The chosen policies and their places in the list, with the LP relaxation's value and the
        size of the greedy cover.

    Raises
    ------
    InputError
        If no candidate covers some target, which is then named. Also if a list or the MDP is too
        large, or the time runs out before every divergence is computed.

    Examples
    --------
    >>> import psc_opt as psc
    >>> cmp = psc.load("river-swim")
    >>> swimmers = [{s: {"up": p, "down": 1 - p} for s in cmp.states} for p in (0.4, 0.5, 0.6)]
    >>> cover = psc.cover_list(cmp, swimmers, sigma=2)
    >>> len(cover.policies), cover.is_smallest
    (1, True)
    """
    budget = Budget(time_limit)

    def read(given: PoliciesLike) -> FloatArray:
        return np.array(each_policy(cmp, given, in_time, MAX_LISTED_POLICIES))

    def in_time(policy: PolicyLike) -> FloatArray:
        _check_time(budget)
        return as_vector(cmp, policy)

    check_cover_size(cmp)
    candidates = read(policies)
    listed = None if targets is None else read(targets)
    table = divergence_table(cmp, sigma, candidates, listed, budget)
    uncovered = np.flatnonzero(table.min(axis=1) > sigma)
    if uncovered.size:
        names = ", ".join(f"{i} (nearest at {table[i].min():.6g})" for i in uncovered[:10])
        more = f" and {uncovered.size - 10} more" if uncovered.size > 10 else ""
        raise InputError(f"within sigma = {sigma:g}, no policy covers target {names}{more}")
    with budget.catching_ctrl_c():
        cover = smallest_cover(table <= sigma, budget)
    return ListCover(
        **vars(cover),
        worst_divergence=float(table[:, cover.indices].min(axis=1).max()),
        policies=[labelled(cmp, candidates[j]) for j in cover.indices],
    )


def _check_time(budget: Budget | None) -> None:
    """There is no cover without the whole table, so a run that is far over its time must stop."""
    if budget and budget.spent and budget.elapsed > _GRACE_SECONDS:
        raise InputError(
            "the time ran out before every policy was solved: raise time_limit, or list fewer"
        )


def check_cover_size(cmp: CMP) -> None:
    """Refuse an MDP with too many pairs for a set cover."""
    check_size(cmp.n_pairs, MAX_BASELINE_PAIRS, "pairs for a set cover", "use the minimax method")


def divergence_table(
    cmp: CMP,
    sigma: float,
    candidates: FloatArray,
    targets: FloatArray | None = None,
    budget: Budget | None = None,
) -> FloatArray:
    """D2(target i||candidate j), for two lists of policies, or for one against itself.

    An entry above sigma may be too low. If underflow could hide one that is, the lists are refused.
    """
    check_cover_size(cmp)

    def by_blocks(function: Callable[[FloatArray], Any], rows: FloatArray) -> Any:
        found = []
        for block in np.array_split(rows, min(rows.size // _BLOCK + 1, len(rows))):
            _check_time(budget)
            found.append(function(block))
        return np.concatenate(found)

    def occupancies(policies: FloatArray) -> FloatArray:
        check_size(len(policies), MAX_LISTED_POLICIES, "listed policies", "cover a sample of them")
        return by_blocks(lambda block: positive_occupancy(cmp, block), policies)

    d = occupancies(candidates)
    w, targets = (d, candidates) if targets is None else (occupancies(targets), targets)
    table = by_blocks(lambda block: divergences(block, d), w)
    if not (d == TINY).any():
        return table
    for i, j in np.argwhere(may_underflow(w, d) & (table <= sigma)):
        if not np.array_equal(targets[i], candidates[j]):
            raise InputError(f"target {i} against policy {j}: {too_rare(cmp, w[i], d[j])}")
    return table


def smallest_cover(covers: BoolArray, budget: Budget) -> Cover:
    """The fewest columns of `covers`, shape (targets, candidates), that cover every row.

    If the budget ends the integer program early, the cover is the best one found.
    """
    with budget.importing():
        import pyomo.environ as pyo

    chosen = greedy = greedy_cover(covers)
    if budget.lacks(_SECONDS_AN_ENTRY * np.count_nonzero(covers) - _GRACE_SECONDS):
        return Cover(sorted(chosen), len(chosen) == 1, None, len(greedy))
    rows, columns = _undominated(covers)
    model = set_cover(covers[np.ix_(rows, columns)])
    solution = solve(model, "highs", budget=budget)
    if solution.value is not None and round(solution.value) <= len(greedy):
        chosen = [int(columns[j]) for j, x in model.x.items() if x.value > 0.5]
    model.x.domain = pyo.UnitInterval
    return Cover(
        indices=sorted(chosen),
        is_smallest=solution.termination is Termination.GLOBAL_OPTIMUM,
        relaxation=solve(model, "highs", budget=budget).bound,
        greedy=len(greedy),
    )


def _undominated(covers: BoolArray) -> tuple[IntArray, IntArray]:
    """The rows and columns that matter. The ILP and its relaxation have the same values on them.

    A candidate is needless if another covers all that it does, and a target if every cover of some
    other target covers it too.
    """

    def maximal(sets: BoolArray) -> IntArray:
        """The rows that no other row contains, with the first of any that are equal."""
        distinct = np.sort(np.unique(sets, axis=0, return_index=True)[1])
        members = sets[distinct].astype(np.float32)
        is_inside = members @ members.T == members.sum(axis=1, keepdims=True)
        return distinct[is_inside.sum(axis=1) == 1]

    columns = maximal(covers.T)
    rows = maximal(~covers[:, columns])
    return rows, columns[maximal(covers[np.ix_(rows, columns)].T)]


def greedy_cover(covers: BoolArray) -> list[int]:
    """Columns taken in turn to cover the most rows left. Rows that none covers are ignored."""
    chosen = []
    left = covers[covers.any(axis=1)]
    while len(left):
        chosen.append(int(left.sum(axis=0).argmax()))
        left = left[~left[:, chosen[-1]]]
    return chosen
