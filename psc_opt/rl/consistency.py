"""Whether a log's counts contradict the policies and the model that a guarantee assumes.

A group of counts has assumed probabilities p. Its evidence is the likelihood under a Dirichlet
mixture around p, over that under p. This is a martingale of mean 1, and so is the product over the
groups of 1 - e + e evidence, for the share e of them that may be wrong. By Ville's inequality it
passes T with probability at most 1 / T, at any length of the log.
"""

from dataclasses import replace

import numpy as np
from scipy.special import gammaln, logsumexp

from psc_opt._types import FloatArray, IntArray
from psc_opt.mdp.dynamics import absorbing
from psc_opt.mdp.moves import outcomes_of, plain_pairs
from psc_opt.mdp.outcomes import END, UNKNOWN, Outcomes
from psc_opt.rl.arrivals import arrivals, presumed_ends
from psc_opt.rl.log import Log, idle_states

_CUT_OFF = " (if episodes were cut off, add a column truncated)"
_THRESHOLD = 1e4
_CONCENTRATIONS = np.array([[2.0], [20.0], [200.0]])
"""The mixture allows for gross errors and for slight ones."""


def contradictions(log: Log, *, guess_ends: bool) -> list[str]:
    """With `guess_ends`, an episode that stops early where it can end is taken to have ended."""
    if log.model is not None:
        return ["the log contradicts the model: it has steps that the model rules out"]
    found = [_of_policies(log)] if len(log.policies) else []
    if not log.independent:
        found += [_of_moves(log, guess_ends), _of_start(log) if log.in_episodes else None]
    return [text for text in found if text]


def doubtful_ends(log: Log) -> str | None:
    """Why the count model may have mistaken cut-offs for ends, or ends for cut-offs."""
    if presumed_ends(log).any():
        found = _of_moves(log, guess_ends=True)
        return found if found and found.endswith(_CUT_OFF) else None
    early = log.last & (log.step < log.step.max()) & (arrivals(log, guess=True) == UNKNOWN)
    if log.flagged or log.independent or 2 * early.sum() <= log.counts.sum():
        return None
    return (
        "most episodes stop early where the model has no end, and were read as cut off: "
        "if they ended, add a column terminated"
    )


def _of_policies(log: Log) -> str | None:
    cmp = log.cmp
    keys, counts = np.unique(log.policy * cmp.n_pairs + log.pair, return_counts=True)
    policy, pair = np.divmod(keys, cmp.n_pairs)
    groups = policy * cmp.n_states + cmp.pair_state[pair]
    if not (worst := _worst(groups, counts.astype(float), log.policies[policy, pair])):
        return None
    at, figures = worst
    return (
        f"the log contradicts policy {policy[at]}: it takes {cmp.describe_pair(pair[at])} {figures}"
    )


def _of_start(log: Log) -> str | None:
    """An episode that starts in an absorbing state may have left no row."""
    cmp = log.cmp
    start = np.where(idle_states(cmp, None), 0, cmp.start)
    counts = np.bincount(cmp.pair_state[log.pair[log.step == 0]], minlength=cmp.n_states)
    (states,) = np.nonzero(counts * start)
    if not (worst := _worst(0 * states, 1.0 * counts[states], start[states] / (start.sum() or 1))):
        return None
    at, figures = worst
    return f"the log contradicts the start: episodes begin in {cmp.states[states[at]]!r} {figures}"


def _of_moves(log: Log, guess_ends: bool) -> str | None:
    """An episode may have been stopped for where it led, so unknown moves favour the model."""
    whole = log.cmp.whole or log.cmp
    ends = np.append(absorbing(whole) | np.isin(whole.states, log.cmp.terminal), [False, True])

    def with_one_end(moves: Outcomes) -> Outcomes:
        return replace(moves, target=np.where(ends[moves.target], END, moves.target)).merged()

    steps = Outcomes.of(plain_pairs(log.cmp)[log.pair], arrivals(log, guess=guess_ends))
    cut = (steps.target == UNKNOWN) & (log.step == log.step.max())
    model, seen = with_one_end(outcomes_of(whole)), with_one_end(steps[~cut])
    known, size = seen[seen.target != UNKNOWN], whole.n_pairs
    keys = [rows.pair * (whole.n_states + 1) + rows.target for rows in (model, known)]
    counts = np.bincount(keys[0].searchsorted(keys[1]), known.weight, len(model)).astype(float)
    short = np.maximum(seen.totals(size)[model.pair] * model.weight - counts, 0)
    unknown = seen.totals(size, seen.target == UNKNOWN)
    filled = unknown / np.maximum(np.bincount(model.pair, short, size), 1e-9)
    if not (worst := _worst(model.pair, counts + short * filled[model.pair], model.weight)):
        return None
    at, figures = worst
    pair, target = whole.describe_pair(model.pair[at]), model.target[at]
    leads = "ends the episode" if target == END else f"leads to {whole.states[target]!r}"
    hint = _CUT_OFF if guess_ends and target == END else ""
    return f"the log contradicts the model: {pair} {leads} {figures}{hint}"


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
