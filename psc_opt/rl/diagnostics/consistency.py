"""Whether a log's counts contradict the policies and the model that a guarantee assumes.

A group of counts has assumed probabilities p. Its evidence is the likelihood under a Dirichlet
mixture around p, over that under p. This is a martingale of mean 1, and so is the product over the
groups of 1 - e + e evidence, for the share e of them that may be wrong. By Ville's inequality it
passes T with probability at most 1 / T, at any length of the log.
"""

from dataclasses import replace

import numpy as np
from scipy.special import chdtrc, gammaln, logsumexp

from psc_opt._util.types import FloatArray, IntArray
from psc_opt.data.counts import counted
from psc_opt.mdp.transition_rows import base_pairs
from psc_opt.mdp.transitions import END, flagged
from psc_opt.rl.estimators.fitting import Cells, Counts
from psc_opt.rl.log import Log

_THRESHOLD = 1e4
_EXPECTED_MOVES = 5
_CONCENTRATIONS = np.array([[2.0], [20.0], [200.0]])
"""The mixture allows for gross errors and for slight ones."""


def contradictions(log: Log) -> list[str]:
    """What the log contradicts of its policies and, if it is stated, of its process, in words."""
    found = [_of_policies(log)] if len(log.policies) else []
    if not log.independent and log.cmp.estimate is None:
        found += [_of_moves(log), _of_start(log) if log.in_episodes else None]
    return [text for text in found if text]


def drift(log: Log) -> str | None:
    """Whether the log's moves differ from those that its model was estimated from.

    This is Pearson's test of two samples, on the moves that both are expected to show a few times.
    """
    old = (log.model or log.cmp).estimate
    if old is None or log.model is None:
        return None
    steps, states = log.dataset, len(log.dataset.states)
    new = counted(steps, lambda part: (steps[part].pair, steps.next_state[part]))
    samples = [
        replace(
            rows,
            next_state=np.where(flagged(rows.next_state, steps.terminal), END, rows.next_state),
        )
        for own in (old.counts.relabelled(steps.states, steps.actions).rows, new)
        for rows in [own[own.next_state >= END]]
    ]
    both = (samples[0] + samples[1]).merged()
    keys = both.pair * (states + 1) + both.next_state
    counts = np.array(
        [
            np.bincount(
                keys.searchsorted(s.pair * (states + 1) + s.next_state), s.weight, len(keys)
            )
            for s in samples
        ]
    )
    pairs, pair = np.unique(both.pair, return_inverse=True)
    for _ in range(2):  # The second time without the rare moves.
        totals = np.array([np.bincount(pair, row, len(pairs)) for row in counts])[:, pair]
        expected = totals * counts.sum(axis=0) / np.maximum(totals.sum(axis=0), 1e-9)
        common = expected.min(axis=0) >= _EXPECTED_MOVES
        counts = counts * common
    terms = np.where(common, (counts - expected) ** 2 / np.maximum(expected, 1e-9), 0).sum(axis=0)
    freedom = np.count_nonzero(common) - len(np.unique(pair[common]))
    if not freedom or chdtrc(freedom, terms.sum()) > 1 / _THRESHOLD:
        return None
    state, action = divmod(int(both.pair[terms.argmax()]), len(steps.actions))
    return (
        f"the log moves differently from the history, most of all at state "
        f"{steps.states[state]!r}, "
        f"action {steps.actions[action]!r}: the estimate follows the log, and a plan or a floor "
        "from that history should be made again"
    )


def _of_policies(log: Log) -> str | None:
    cmp = log.cmp
    taken = counted(log.dataset, lambda part: (log.pair[part], log.policy[part]))
    policy, pair, counts = taken.next_state, taken.pair, taken.weight
    groups = policy * cmp.n_states + cmp.pair_state[pair]
    if not (worst := _worst(groups, counts, log.policies[policy, pair])):
        return None
    at, figures = worst
    return (
        f"the log contradicts policy {policy[at]}: it takes {cmp.describe_pair(pair[at])} {figures}"
    )


def _of_start(log: Log) -> str | None:
    cmp, start = log.cmp, log.cmp.start
    counts = np.bincount(cmp.pair_state[log.pair[log.step == 0]], minlength=cmp.n_states)
    (states,) = np.nonzero(counts * start)
    if not (worst := _worst(0 * states, 1.0 * counts[states], start[states])):
        return None
    at, figures = worst
    return f"the log contradicts the start: episodes begin in {cmp.states[states[at]]!r} {figures}"


def _of_moves(log: Log) -> str | None:
    """An episode may have been stopped for where it led, so unknown moves favour the model."""
    cells = Cells(log.cmp)
    model, counts = cells.moves, Counts(cells, log.seen)
    told = cells.by_move(counts.moves) + counts.cut
    short = np.maximum(told[model.pair] * model.weight - counts.moves, 0) * (
        model.next_state != END
    )
    filled = counts.cut / np.maximum(cells.by_move(short), 1e-9)
    if not (worst := _worst(model.pair, counts.moves + short * filled[model.pair], model.weight)):
        return None
    (at, figures), base = worst, log.cmp.base
    pair = base.describe_pair(np.unique(base_pairs(log.cmp))[model.pair[at]])
    after = model.next_state[at]
    leads = "ends the episode" if after == END else f"leads to {base.states[after]!r}"
    return f"the log contradicts the model: {pair} {leads} {figures}"


def _worst(groups: IntArray, counts: FloatArray, chances: FloatArray) -> tuple[int, str] | None:
    """If the evidence is strong, the count that is most too large, and its figures in words."""
    (rows,) = np.nonzero(counts)
    _, group = np.unique(groups[rows], return_inverse=True)
    n, p, totals = counts[rows], chances[rows], np.bincount(group, counts[rows])
    if not rows.size or (p.all() and _log_evidence(group, n, p) < np.log(_THRESHOLD)):
        return None
    with np.errstate(divide="ignore"):
        expected = totals[group] * p
        at = int(np.argmax(np.where(n > expected, n * np.log(n / expected) - n + expected, 0)))
    share, total = n[at] / totals[group[at]], totals[group[at]]
    return int(rows[at]), f"in {share:.1%} of {total:,.0f} cases, and not {p[at]:.1%}"


def _log_evidence(group: IntArray, n: FloatArray, p: FloatArray) -> float:
    a = _CONCENTRATIONS
    terms = gammaln(a * p + n) - gammaln(a * p) - n * np.log(p)
    each = (
        [np.bincount(group, row) for row in terms] + gammaln(a) - gammaln(a + np.bincount(group, n))
    )
    evidence = logsumexp(each, axis=0) - np.log(len(a))
    shares = np.geomspace(0.5 / len(evidence), 0.5, 4)[:, None]
    products = np.logaddexp(np.log1p(-shares), np.log(shares) + evidence).sum(axis=1)
    return float(logsumexp(products) - np.log(len(shares)))
