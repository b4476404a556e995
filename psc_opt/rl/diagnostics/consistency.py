"""Test a log's counts against its logging policies, and against the MDP's transitions and start.

A group of counts, such as the next states of one pair, has assumed probabilities p. The group's
Bayes factor is its likelihood under a mixture of Dirichlet priors around p, over that under p. This
is a martingale of mean 1. So is the product over the groups of 1 - e + e (Bayes factor), where e is
the share of groups that may be wrong. By Ville's inequality, that product passes T with probability
at most 1 / T, at any length of the log.
"""

import numpy as np
from scipy.special import gammaln, logsumexp

from psc_opt._util.types import FloatArray, IntArray
from psc_opt.data.counts import count_steps
from psc_opt.mdp.transition_rows import base_pairs
from psc_opt.mdp.transitions import END
from psc_opt.rl.estimators.cells import CellCounts, Cells
from psc_opt.rl.log import Log

_THRESHOLD = 1e4
"""T. Each test rejects a log that is sound with probability at most 1 / T."""
_CONCENTRATIONS = np.array([[2.0], [20.0], [200.0]])
"""Those of the Dirichlet priors, which allow for gross errors and for slight ones."""


def contradictions(log: Log) -> list[str]:
    """A message for each test that the log fails. An estimated MDP is not tested."""
    messages = []
    if len(log.policies):
        messages.append(_test_policies(log))
    if not log.independent and log.cmp.estimate is None:
        messages.append(_test_transitions(log))
        if log.in_episodes:
            messages.append(_test_start(log))
    return [message for message in messages if message]


def _test_policies(log: Log) -> str | None:
    """A message if the actions that some policy took in some state do not fit that policy."""
    cmp = log.cmp
    taken = count_steps(log.dataset, lambda chunk: (log.pair[chunk], log.policy[chunk]))
    pair, policy = taken.pair, taken.next_state  # The second key is stored as the next state.
    groups = policy * cmp.n_states + cmp.pair_state[pair]
    worst = _worst_count(groups, taken.weight, log.policies[policy, pair])
    if worst is None:
        return None
    at, figures = worst
    return (
        f"the log contradicts policy {policy[at]}: it takes {cmp.describe_pair(pair[at])} {figures}"
    )


def _test_start(log: Log) -> str | None:
    """A message if the episodes' first states do not fit the MDP's start distribution."""
    cmp = log.cmp
    counts = np.bincount(cmp.pair_state[log.pair[log.step == 0]], minlength=cmp.n_states)
    states = np.flatnonzero(counts * cmp.start)
    worst = _worst_count(np.zeros_like(states), counts[states].astype(float), cmp.start[states])
    if worst is None:
        return None
    at, figures = worst
    return f"the log contradicts the start: episodes begin in {cmp.states[states[at]]!r} {figures}"


def _test_transitions(log: Log) -> str | None:
    """A message if the next states of some pair do not fit the MDP.

    An episode may have been cut off because of where it led. So the cut-off steps are shared among
    the next states that the log has too few of, which favours the MDP.
    """
    cells = Cells(log.cmp)
    model = cells.transitions
    counts = CellCounts(cells, log.transition_counts)
    uncensored = cells.sum_by_cell(counts.transitions) + counts.cut
    shortfall = np.maximum(uncensored[model.pair] * model.weight - counts.transitions, 0)
    shortfall[model.next_state == END] = 0
    filled_share = counts.cut / np.maximum(cells.sum_by_cell(shortfall), 1e-9)
    filled = counts.transitions + shortfall * filled_share[model.pair]
    worst = _worst_count(model.pair, filled, model.weight)
    if worst is None:
        return None
    at, figures = worst
    base = log.cmp.base
    pair = base.describe_pair(np.unique(base_pairs(log.cmp))[model.pair[at]])
    next_state = model.next_state[at]
    leads = "ends the episode" if next_state == END else f"leads to {base.states[next_state]!r}"
    return f"the log contradicts the model: {pair} {leads} {figures}"


def _worst_count(
    groups: IntArray, counts: FloatArray, probabilities: FloatArray
) -> tuple[int, str] | None:
    """Test groups of counts against their probabilities, and return None if they pass.

    Otherwise return the index of the excess count with the largest deviance, and its figures in
    words. A count that has probability 0 always fails.
    """
    rows = np.flatnonzero(counts)
    if not rows.size:
        return None
    _, group = np.unique(groups[rows], return_inverse=True)
    n, p = counts[rows], probabilities[rows]
    if p.all() and _log_bayes_factor(group, n, p) < np.log(_THRESHOLD):
        return None
    totals = np.bincount(group, n)[group]
    expected = totals * p
    with np.errstate(divide="ignore"):
        deviance = n * np.log(n / expected) - n + expected
    at = int(np.argmax(np.where(n > expected, deviance, 0)))
    figures = f"in {n[at] / totals[at]:.1%} of {totals[at]:,.0f} cases, and not {p[at]:.1%}"
    return int(rows[at]), figures


def _log_bayes_factor(group: IntArray, n: FloatArray, p: FloatArray) -> float:
    """The log of the product over the groups, averaged over four shares e, for counts `n`."""
    alpha = _CONCENTRATIONS
    terms = gammaln(alpha * p + n) - gammaln(alpha * p) - n * np.log(p)
    sums = np.array([np.bincount(group, row) for row in terms])
    by_prior = sums + gammaln(alpha) - gammaln(alpha + np.bincount(group, n))
    by_group = logsumexp(by_prior, axis=0) - np.log(len(alpha))
    shares = np.geomspace(0.5 / len(by_group), 0.5, 4)[:, None]
    products = np.logaddexp(np.log1p(-shares), np.log(shares) + by_group).sum(axis=1)
    return float(logsumexp(products) - np.log(len(shares)))
