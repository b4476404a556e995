"""A limit on an estimated return, tightened so that the real process keeps it.

A design seeks out the actions that a log flattered, so a floor on the estimate fails. The floor is
therefore put on the loss against a deterministic rule b that the log knows well. By the performance
difference lemma, in the real process

    J(pi) = J(b) + sum u_pi(s,a) A_b(s,a).

Each advantage is lowered by some standard errors, and an untried pair gets the worst outcome seen.
That is a penalty on each pair but b's own, so the limit stays one linear row. A margin allows for
the error in J(b), or in its difference from the return of the user's own baseline.

The level is approximate. It rests on normal errors, and on the estimate's visits u.
"""

from dataclasses import dataclass

import numpy as np
from scipy.special import ndtri, stdtrit

from psc_opt._util.types import FloatArray
from psc_opt.data.counts import RARE_STEPS
from psc_opt.data.gaps import guessed_pairs
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.linalg.chains import Chains
from psc_opt.mdp.occupancy import per_state, visits_of
from psc_opt.mdp.planning import greedy, vertex_policies
from psc_opt.mdp.transition_rows import base_pairs, keys_in, transitions_of
from psc_opt.mdp.transitions import CENSORED, positions
from psc_opt.sets.from_rules import highest_return
from psc_opt.sets.polytope import Polytope

_BORROWED_STEPS = 2
"""A pair's variance is mixed with that of so many steps of the whole log."""


@dataclass(frozen=True)
class Caution:
    """In the real process, a policy's return is at least (r - penalty).u - margin."""

    penalty: FloatArray
    margin: float


def caution(
    cmp: CMP, reward: FloatArray, logged: bool, delta: float, baseline: FloatArray | None = None
) -> Caution:
    """At the level 1 - delta. If the `reward` was `logged`, it is as uncertain as the moves.

    With a `baseline`, the bound is on the return less the baseline's error, so that it carries over
    to the difference of the two. Without, b is whichever rule allows the highest promise: the one
    that the log played most, or the best by a pessimistic estimate.
    """
    errors = _Errors(cmp, reward, logged, delta)
    if baseline is not None:
        return errors.around(_mode(cmp, baseline), baseline, delta)
    usual, omega = errors.around(_mode(cmp, errors.steps), None, delta), Polytope(cmp)
    [chosen] = omega.maximise(
        (reward - errors.of_outcomes(_mode(cmp, errors.steps)))[None]
    ).policies()
    # This rule was chosen state by state for its estimate, so its margin must allow for each.
    best = errors.around(chosen, None, delta / len({*cmp.base_states}))
    return max(
        usual, best, key=lambda one: highest_return(omega, reward - one.penalty) - one.margin
    )


def caution_against(
    cmp: CMP, reward: FloatArray, logged: bool, delta: float, policy: FloatArray, rivals: FloatArray
) -> list[Caution]:
    """For a `policy` against each of some rivals that were chosen without the log, all at once."""
    errors, rule = _Errors(cmp, reward, logged, delta), _mode(cmp, policy)
    return [errors.around(rule, rival, delta / len(rivals)) for rival in rivals]


def _mode(cmp: CMP, weights: FloatArray) -> FloatArray:
    return vertex_policies(cmp, greedy(cmp, weights[None]))[0]


class _Errors:
    """The noise in what the log says of each pair."""

    def __init__(self, cmp: CMP, reward: FloatArray, logged: bool, delta: float) -> None:
        assert cmp.estimate is not None
        self._cmp, self._reward, self._estimate = cmp, reward, cmp.estimate
        self._moves = moves = transitions_of(cmp)
        own = moves.totals(cmp.n_pairs, moves.reward)[moves.pair]
        sign = 1.0 if logged and np.array_equal(reward, np.asarray(cmp.rewards)) else -1.0
        self._paid = reward[moves.pair] + logged * sign * (moves.reward - own)
        self._noise = logged * moves.variance
        self._surprise = logged * cmp.estimate.residuals[sign < 0]
        self.steps, self._guessed = _steps(cmp), guessed_pairs(cmp)
        # Steps that share their episode's effect are worth fewer independent ones.
        self._worth = np.maximum(self.steps / (cmp.estimate.design_effect if logged else 1), 1)
        if cmp.horizon:  # The last step needs no next state.
            self._guessed &= (cmp.steps[cmp.pair_state] < cmp.horizon - 1) | (self.steps == 0)
        # A design takes the action that looks best, so the level is shared among a state's others.
        others = np.maximum(per_state(cmp, 1.0 * ~self._guessed) - 1, 1)[cmp.pair_state]
        self._quantile = -stdtrit(self._worth + _BORROWED_STEPS - 1, delta / others)

    def around(self, rule: FloatArray, baseline: FloatArray | None, delta: float) -> Caution:
        cmp, (outcomes, values) = self._cmp, self._outcomes(rule)
        variance = self._variances(outcomes) / self._worth
        of_rule = per_state(cmp, rule * variance)[cmp.pair_state]
        penalty = (1 - rule) * self._quantile * np.sqrt(variance + of_rule)
        penalty = np.where(
            self._guessed, np.maximum(self._to_the_worst(outcomes), penalty), penalty
        )

        moves, visits = self._moves, visits_of(cmp, rule)
        errors = visits[moves.pair] * self._centred(outcomes)
        if baseline is not None:
            (other, own), weights = self._outcomes(baseline), visits_of(cmp, baseline)
            errors = errors - weights[moves.pair] * self._centred(other)
            visits, values = visits - weights, values - own
            if np.array_equal(rule, baseline):
                return Caution(penalty, 0.0)
        squares = moves.totals(cmp.n_pairs, errors**2 + visits[moves.pair] ** 2 * self._noise)
        squares += visits**2 * (self._borrowed(outcomes) + self._unseen(outcomes))
        deviations = np.bincount(base_pairs(cmp), np.sqrt(squares / np.maximum(self.steps, 1)))
        total = self._estimate.design_effect * deviations @ deviations
        total += (
            cmp.start @ (values - cmp.start @ values) ** 2 / (self._estimate.episodes or np.inf)
        )
        return Caution(penalty, float(-ndtri(delta) * np.sqrt(total)))

    def of_outcomes(self, rule: FloatArray) -> FloatArray:
        """How much lower each pair's R + gamma V(s') may really be."""
        outcomes, _ = self._outcomes(rule)
        errors = self._quantile * np.sqrt(self._variances(outcomes) / self._worth)
        return np.where(self._guessed, np.maximum(self._to_the_worst(outcomes), errors), errors)

    def _outcomes(self, policy: FloatArray) -> tuple[FloatArray, FloatArray]:
        """R + gamma V(s') for each move, and V."""
        cmp = self._cmp
        [values] = Chains(cmp, policy[None]).values(per_state(cmp, policy * self._reward)[None])
        return self._paid + cmp.gamma * np.append(values, 0)[self._moves.next_state], values

    def _centred(self, outcomes: FloatArray) -> FloatArray:
        return outcomes - self._moves.totals(self._cmp.n_pairs, outcomes)[self._moves.pair]

    def _own_variances(self, outcomes: FloatArray) -> FloatArray:
        return self._moves.totals(self._cmp.n_pairs, self._centred(outcomes) ** 2 + self._noise)

    def _borrowed(self, outcomes: FloatArray) -> FloatArray:
        own, steps = self._own_variances(outcomes), self.steps
        pooled = steps @ own / max(np.maximum(steps - 1, 0).sum(), 1)
        return _BORROWED_STEPS * pooled / (steps + _BORROWED_STEPS - 1)

    def _variances(self, outcomes: FloatArray) -> FloatArray:
        steps = self.steps
        own = self._own_variances(outcomes) * steps / (steps + _BORROWED_STEPS - 1)
        return own + self._borrowed(outcomes) + self._unseen(outcomes)

    def _unseen(self, outcomes: FloatArray) -> FloatArray:
        """A pair may lack its rare loss, which may be as large as any that the log shows."""
        loss = max(
            -self._centred(outcomes)[~self._guessed[self._moves.pair]].min(initial=0),
            self._surprise,
        )
        least = RARE_STEPS * loss**2 / np.maximum(self.steps, 1)
        return np.maximum(least - self._own_variances(outcomes), 0)

    def _to_the_worst(self, outcomes: FloatArray) -> FloatArray:
        """From each pair's mean outcome down to the worst that any pair has at that time."""
        cmp, moves = self._cmp, self._moves
        time, worst = cmp.steps[cmp.pair_state], np.full(cmp.horizon or 1, np.inf)
        np.minimum.at(worst, time[moves.pair], outcomes - np.sqrt(self._noise))
        return moves.totals(cmp.n_pairs, outcomes) - worst[time]


def _steps(cmp: CMP) -> FloatArray:
    """The logged steps that tell of each pair. The last step of a horizon has only its own."""
    assert cmp.estimate is not None
    counts = cmp.estimate.counts
    last = np.zeros(cmp.n_pairs, dtype=bool)
    if cmp.estimate.step_rewards is not None:
        last = cmp.steps[cmp.pair_state] + 1 == cmp.horizon
    found = []
    for rows in (
        counts.rows[counts.rows.next_state != CENSORED],
        counts.rows[counts.rows.next_state == CENSORED],
    ):
        by_pair = rows.by_pair()
        found.append(np.append(by_pair.weight, 0)[positions(keys_in(cmp, counts), by_pair.pair)])
    return np.where(last | (found[0] == 0), found[1], found[0])
