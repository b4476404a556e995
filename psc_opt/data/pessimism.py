"""Tighten a return constraint on an estimated MDP, so that it also holds in the real MDP.

An optimised logging policy seeks out the actions that the dataset overrates, so a minimum on its
estimated return often fails. The constraint is therefore put on the loss against a reference policy
b, which is deterministic and which the dataset knows well. With u the discounted visits and A the
advantage, the performance difference lemma gives, in the real MDP,

    J(pi) = J(b) + sum u_pi(s,a) A_b(s,a).

Each advantage is lowered by some standard errors, and an untried pair gets the worst outcome seen.
That is a penalty on each pair but those of b, so the constraint stays linear. A margin allows for
the error in J(b), or in its difference from the return of the user's own baseline policy.

The confidence level is approximate. It rests on normal errors, and on the estimated visits u.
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
from psc_opt.mdp.transitions import CENSORED, Transitions, positions
from psc_opt.sets.from_rules import highest_return
from psc_opt.sets.polytope import Polytope

_BORROWED_STEPS = 2
"""A pair's variance is mixed with that of the whole dataset, which weighs as so many steps."""


@dataclass(frozen=True)
class PessimisticBound:
    """A pessimistic return: in the real MDP, a policy earns at least (r - penalty).u - margin.

    r is the reward and u the policy's visits in the estimated MDP. `penalty` has shape (n,).
    """

    penalty: FloatArray
    margin: float


def pessimistic_bound(
    cmp: CMP, reward: FloatArray, logged: bool, delta: float, baseline: FloatArray | None = None
) -> PessimisticBound:
    """The penalty and margin for `reward` in the estimated `cmp`, at the level 1 - delta.

    `logged` says that `reward` is the estimated reward or its negative, and so has an error too.
    With a `baseline` policy, b takes the baseline's likeliest actions, and the margin is for the
    difference from the baseline's return. Without, b is whichever of two policies allows the higher
    pessimistic return: the actions that were logged most, or the best by a pessimistic estimate.
    """
    errors = _EstimationErrors(cmp, reward, logged, delta)
    if baseline is not None:
        return errors.around(_likeliest_actions(cmp, baseline), baseline, delta)
    omega = Polytope(cmp)
    most_logged = _likeliest_actions(cmp, errors.steps)
    [best] = omega.maximise((reward - errors.of_action_values(most_logged))[None]).policies()
    options = (
        errors.around(most_logged, None, delta),
        # `best` was chosen state by state for its estimate, so each state gets a share of delta.
        errors.around(best, None, delta / len(set(cmp.base_states))),
    )
    return max(options, key=lambda one: highest_return(omega, reward - one.penalty) - one.margin)


def pessimistic_bounds(
    cmp: CMP, reward: FloatArray, logged: bool, delta: float, policy: FloatArray, rivals: FloatArray
) -> list[PessimisticBound]:
    """As `pessimistic_bound`, with each row of `rivals` as the baseline.

    All the bounds hold together with probability 1 - delta.

    b takes the likeliest actions of `policy`. The rivals must not be chosen from the dataset.
    """
    errors = _EstimationErrors(cmp, reward, logged, delta)
    reference = _likeliest_actions(cmp, policy)
    return [errors.around(reference, rival, delta / len(rivals)) for rival in rivals]


def _likeliest_actions(cmp: CMP, weights: FloatArray) -> FloatArray:
    """The deterministic policy that takes each state's pair of highest weight, shape (n,)."""
    return vertex_policies(cmp, greedy(cmp, weights[None]))[0]


class _EstimationErrors:
    """The statistical error of each pair's action value in an estimated MDP.

    The outcome of a transition is R + gamma V(s'), under some policy's values V. An array of
    `outcomes` has one entry for each transition. The other arrays have one for each pair.
    """

    def __init__(self, cmp: CMP, reward: FloatArray, logged: bool, delta: float) -> None:
        assert cmp.estimate is not None
        self._cmp = cmp
        self._reward = reward
        self._estimate = cmp.estimate
        self._transitions = transitions = transitions_of(cmp)
        self.steps = _logged_steps(cmp)

        self._transition_rewards = reward[transitions.pair]
        self._reward_variances: FloatArray = np.zeros(len(transitions))
        self._worst_residual = 0.0
        design_effect = 1.0
        if logged:
            negated = not np.array_equal(reward, np.asarray(cmp.rewards))
            deviations = self._centred(transitions.reward)
            self._transition_rewards += -deviations if negated else deviations
            self._reward_variances = transitions.variance
            under, over = cmp.estimate.residuals
            self._worst_residual = over if negated else under
            design_effect = cmp.estimate.design_effect
        # Steps that share their episode's effect are worth fewer independent ones.
        self._effective_steps = np.maximum(self.steps / design_effect, 1)

        self._guessed = guessed_pairs(cmp)
        if cmp.horizon:  # The last step needs no next state.
            self._guessed &= (cmp.steps[cmp.pair_state] < cmp.horizon - 1) | (self.steps == 0)
        # An optimiser takes the action that looks best, so a state's other actions share delta.
        others = np.maximum(per_state(cmp, 1.0 * ~self._guessed) - 1, 1)[cmp.pair_state]
        self._quantile = -stdtrit(self._effective_steps + _BORROWED_STEPS - 1, delta / others)

    def around(
        self, reference: FloatArray, baseline: FloatArray | None, delta: float
    ) -> PessimisticBound:
        """The penalty and margin with `reference` as b. The margin fails with probability delta."""
        cmp, transitions = self._cmp, self._transitions
        outcomes, values = self._outcomes(reference)
        variance = self._variances(outcomes) / self._effective_steps
        reference_variance = per_state(cmp, reference * variance)[cmp.pair_state]
        penalty = (1 - reference) * self._quantile * np.sqrt(variance + reference_variance)
        penalty = self._with_worst_where_guessed(penalty, outcomes)

        # To first order, each logged step changes J(b) by u times its centred outcome, over N.
        visits = visits_of(cmp, reference)
        influence = visits[transitions.pair] * self._centred(outcomes)
        if baseline is not None:
            if np.array_equal(reference, baseline):
                return PessimisticBound(penalty, 0.0)
            baseline_outcomes, baseline_values = self._outcomes(baseline)
            baseline_visits = visits_of(cmp, baseline)
            influence -= baseline_visits[transitions.pair] * self._centred(baseline_outcomes)
            visits = visits - baseline_visits
            values = values - baseline_values
        of_rewards = visits[transitions.pair] ** 2 * self._reward_variances
        squares = transitions.totals(cmp.n_pairs, influence**2 + of_rewards)
        squares += visits**2 * (self._borrowed_variances(outcomes) + self._rare_loss(outcomes))
        # Under a horizon, the copies of a pair share their steps, so their errors add up.
        deviations = np.bincount(base_pairs(cmp), np.sqrt(squares / np.maximum(self.steps, 1)))
        total = self._estimate.design_effect * deviations @ deviations
        if self._estimate.episodes:
            total += cmp.start @ (values - cmp.start @ values) ** 2 / self._estimate.episodes
        return PessimisticBound(penalty, float(-ndtri(delta) * np.sqrt(total)))

    def of_action_values(self, policy: FloatArray) -> FloatArray:
        """How much lower each pair's action value under `policy` may be in the real MDP."""
        outcomes, _ = self._outcomes(policy)
        errors = self._quantile * np.sqrt(self._variances(outcomes) / self._effective_steps)
        return self._with_worst_where_guessed(errors, outcomes)

    def _outcomes(self, policy: FloatArray) -> tuple[FloatArray, FloatArray]:
        """R + gamma V(s') for each transition, and V for each state."""
        cmp = self._cmp
        [values] = Chains(cmp, policy[None]).values(per_state(cmp, policy * self._reward)[None])
        next_values = np.append(values, 0)[self._transitions.next_state]
        return self._transition_rewards + cmp.gamma * next_values, values

    def _pair_means(self, values: FloatArray) -> FloatArray:
        """Each pair's expectation of a value of its transitions."""
        return self._transitions.totals(self._cmp.n_pairs, values)

    def _centred(self, values: FloatArray) -> FloatArray:
        """A value of each transition, less its pair's expectation."""
        return values - self._pair_means(values)[self._transitions.pair]

    def _sample_variances(self, outcomes: FloatArray) -> FloatArray:
        """The variance of the outcome over each pair's own steps."""
        return self._pair_means(self._centred(outcomes) ** 2 + self._reward_variances)

    def _borrowed_variances(self, outcomes: FloatArray) -> FloatArray:
        """The part of each pair's variance that comes from the variance pooled over all pairs."""
        freedom = max(np.maximum(self.steps - 1, 0).sum(), 1)
        pooled = self.steps @ self._sample_variances(outcomes) / freedom
        return _BORROWED_STEPS * pooled / (self.steps + _BORROWED_STEPS - 1)

    def _variances(self, outcomes: FloatArray) -> FloatArray:
        """The variance of one step's outcome at each pair: its own, borrowed, and for rare loss."""
        own = self._sample_variances(outcomes) * self.steps / (self.steps + _BORROWED_STEPS - 1)
        return own + self._borrowed_variances(outcomes) + self._rare_loss(outcomes)

    def _rare_loss(self, outcomes: FloatArray) -> FloatArray:
        """Extra variance, since a pair's steps may lack a loss as large as any in the dataset."""
        logged = ~self._guessed[self._transitions.pair]
        loss = max(-self._centred(outcomes)[logged].min(initial=0), self._worst_residual)
        least = RARE_STEPS * loss**2 / np.maximum(self.steps, 1)
        return np.maximum(least - self._sample_variances(outcomes), 0)

    def _with_worst_where_guessed(self, errors: FloatArray, outcomes: FloatArray) -> FloatArray:
        """Raise each guessed pair's error until it reaches the worst outcome at that time."""
        cmp = self._cmp
        time = cmp.steps[cmp.pair_state]
        worst = np.full(cmp.horizon or 1, np.inf)
        low_outcomes = outcomes - np.sqrt(self._reward_variances)
        np.minimum.at(worst, time[self._transitions.pair], low_outcomes)
        to_the_worst = self._pair_means(outcomes) - worst[time]
        return np.where(self._guessed, np.maximum(to_the_worst, errors), errors)


def _logged_steps(cmp: CMP) -> FloatArray:
    """The number of logged steps behind each pair's estimate, shape (n,).

    The censored steps count at the last time of a horizon, and for a pair that has no others.
    """
    assert cmp.estimate is not None
    counts = cmp.estimate.counts
    keys = keys_in(cmp, counts)

    def steps_in(rows: Transitions) -> FloatArray:
        by_pair = rows.by_pair()
        return np.append(by_pair.weight, 0)[positions(keys, by_pair.pair)]

    is_censored = counts.rows.next_state == CENSORED
    uncensored = steps_in(counts.rows[~is_censored])
    use_censored = uncensored == 0
    if cmp.estimate.step_rewards is not None:
        use_censored |= cmp.steps[cmp.pair_state] + 1 == cmp.horizon
    return np.where(use_censored, steps_in(counts.rows[is_censored]), uncensored)
