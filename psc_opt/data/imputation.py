"""Fill in the transitions that a dataset lacks, by one rule.

A state-action pair whose next state was never logged moves like its state's other actions together
or, if those show nothing either, like the dataset as a whole. So what is unknown becomes neither
an absorbing state nor an end of the episode.
"""

from dataclasses import replace

import numpy as np

from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.mdp.dynamics import check_dimensions
from psc_opt.mdp.transitions import (
    ANY,
    CENSORED,
    END,
    UNKNOWN,
    Transitions,
    TransitionTable,
    Untried,
    flagged,
    join,
    unused,
)

_COMMON_STATES = 32
"""The dataset as a whole is represented by its commonest states, which keeps the MDP sparse."""


class Imputer:
    """Gives every counted step a next state, and every state that is reached an action.

    `terminal` flags the terminal states. With `last_step_apart`, the CENSORED steps are the last
    of a horizon and may pay differently, so they count only for a pair that has no other step.
    `guessed` lists the pairs whose next states are filled in without a step that shows them.
    """

    def __init__(self, counts: TransitionTable, terminal: BoolArray, last_step_apart: bool) -> None:
        self._counts = counts
        self._terminal = terminal
        self._n_actions = len(counts.actions)
        rows = counts.rows
        ends = (rows.next_state == END) | flagged(rows.next_state, terminal)
        self._ended = rows[ends]
        self._continued = rows[~ends & (rows.next_state >= 0)]
        self._cut = rows[rows.next_state == UNKNOWN]
        self._censored = rows[rows.next_state == CENSORED]
        if last_step_apart:
            uncensored = rows.pair[rows.next_state != CENSORED]
            self._censored = self._censored[~np.isin(self._censored.pair, uncensored)]
        with_outcome = np.append(self._continued.pair, self._ended.pair)
        self._without_outcome = np.setdiff1d(rows.pair, with_outcome)
        without_next_state = np.setdiff1d(self._cut.pair, self._continued.pair)
        self.guessed = np.union1d(self._without_outcome, without_next_state)
        self._typical_next_states, self._typical_outcomes = self._typical_step()

    def completed(
        self, untried: Untried | None, starts: FloatArray | None, masked: IntArray
    ) -> TransitionTable:
        """Return counts in which every next state is a state or END.

        With `untried="pool"`, every state gets every action but for the `masked` pairs. A state
        that is entered or has some of the `starts`, and is left without an action, gets `any`. So
        does a state that no step leaves, if there are masks, since its own is not known.
        """
        rows = self._with_next_states()
        states, actions, width = self._counts.states, self._counts.actions, self._n_actions
        first_states = np.empty(0, dtype=int) if starts is None else np.flatnonzero(starts[:-1])
        reached = np.union1d(rows.next_state, first_states)
        reached = reached[reached >= 0].astype(int)
        acting = np.unique(rows.pair // width)
        never_left = np.setdiff1d(reached[~self._terminal[reached]], acting)
        if untried == "pool":
            owners = acting if masked.size else np.append(acting, never_left)
            check_dimensions(0, len(owners) * width, 0)
            every_pair = owners[:, None] * width + np.arange(width)
            missing = np.setdiff1d(every_pair, np.append(rows.pair, masked))
            _, pooled = self._distributions(missing, rows, self._typical_outcomes)
            rows += pooled
            never_left = np.setdiff1d(never_left, missing // width)
        table = TransitionTable(states, actions, rows)
        if not never_left.size:
            return table
        table = table.relabelled(states, (*actions, unused(ANY, actions)))
        _, pooled = self._distributions(never_left * width, rows, self._typical_outcomes)
        pairs_of_any = pooled.pair // width * (width + 1) + width
        return replace(table, rows=table.rows + replace(pooled, pair=pairs_of_any))

    def _with_next_states(self) -> Transitions:
        """The counts, with the cut-off and censored steps shared out among next states."""
        known = self._ended + self._continued
        rows = known + self._shared_out(self._cut, self._continued, self._typical_next_states)
        # A pair that was only ever cut off must still be able to end, so it gets one step more.
        only_cut = self._cut[np.isin(self._cut.pair, self._without_outcome)]
        extra = replace(only_cut, weight=np.ones(len(only_cut)))
        rows += self._shared_out(extra, known, self._typical_outcomes)
        return (rows + self._shared_out(self._censored, rows, self._typical_outcomes)).merged()

    def _shared_out(
        self, rows: Transitions, known: Transitions, fallback: Transitions
    ) -> Transitions:
        """Split each row's weight among the next states of `_distributions`. Rewards are kept."""
        owner, shares = self._distributions(rows.pair, known, fallback)
        return replace(rows[owner].scaled(shares.weight), next_state=shares.next_state)

    def _distributions(
        self, pairs: IntArray, known: Transitions, fallback: Transitions
    ) -> tuple[IntArray, Transitions]:
        """For each pair, its own `known` rows, or else its state's, or else the `fallback`.

        Returns each row's index into `pairs`, and the rows with probabilities as their weights.
        """
        # One table holds all three choices: keys under `size` are pairs, the next are states, and
        # the key 2 * size is the fallback.
        size = len(self._counts.states) * self._n_actions
        by_state = replace(known, pair=size + known.pair // self._n_actions)
        choices = (known + by_state + replace(fallback, pair=fallback.pair + 2 * size)).merged()
        keys = np.full(len(pairs), 2 * size)
        for closer in (size + pairs // self._n_actions, pairs):
            keys = np.where(np.isin(closer, choices.pair), closer, keys)
        lengths = choices.pair.searchsorted(keys + 1) - choices.pair.searchsorted(keys)
        check_dimensions(0, 0, int(lengths.sum()))
        owner, rows = join(keys, choices.pair)
        return owner, replace(choices.normalised()[rows], pair=pairs[owner])

    def _typical_step(self) -> tuple[Transitions, Transitions]:
        """Rows of pair 0 for the dataset as a whole: without a row for END, and with one.

        The next states are the commonest states, weighted by their steps. END has the dataset's
        share of ends. Every row pays the dataset's mean reward.
        """
        rows = self._counts.rows
        steps = np.bincount(self._counts.state, rows.weight)
        common = np.argsort(-steps, kind="stable")[:_COMMON_STATES]
        ended = self._ended.weight.sum()
        went_on = self._continued.weight.sum() + self._cut.weight.sum()
        share = ended / (ended + went_on + 1)
        weights = np.append((1 - share) * steps[common] / steps[common].sum(), share)
        overall = replace(rows, pair=np.zeros_like(rows.pair)).by_pair()
        repeated = overall[np.zeros(len(weights), dtype=int)]
        outcomes = replace(repeated, next_state=np.append(common, END), weight=weights)
        return outcomes[np.arange(len(common))], outcomes
