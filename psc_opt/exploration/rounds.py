"""Spend a budget of steps in rounds, each of which plays the policy planned from those before."""

import sys
import time
from collections.abc import Callable
from logging import INFO, getLogger

import numpy as np

from psc_opt._util.blas import one_blas_thread
from psc_opt._util.budget import Budget
from psc_opt._util.files import PathLike
from psc_opt._util.types import BoolArray, FloatArray
from psc_opt.data.dataset import Dataset
from psc_opt.errors import InputError
from psc_opt.exploration.checks import (
    check_same_simulator,
    check_size_of_estimate,
    check_that_states_repeat,
)
from psc_opt.exploration.simulator import Simulator

log = getLogger(__name__)

Planner = Callable[[Dataset, BoolArray, Budget], FloatArray]
"""Gives the actions' weights, shape (S, A), for the steps so far and the allowed pairs."""

_GROWTH = 0.25
_LEAST_ROUND = 100
"""A round adds this share to the steps so far, but at least so many, and one for each pair."""
_PLAN_SHARE = 0.15
"""One plan may take this share of the time that is left for planning."""
_BATCH_SECONDS = 0.05
"""Steps are played in batches of about this length, between which progress may be shown."""
_PROGRESS_SECONDS = 5
_CHECKED_STEPS = 2000
"""An earlier log is checked against so many new steps, or as many as there are at a save."""
_SAVE_SECONDS = 5
_SAVE_SHARE = 0.05
"""Saves are so far apart, or further if they would take more than this share of the time."""


class Rounds:
    """Explores with a `planner`, within `seconds` of planning in all.

    The steps go to the file `save`, if there is one, now and then. With `progress`, a long run
    prints to standard error what it would otherwise only log.
    """

    def __init__(
        self,
        simulator: Simulator,
        planner: Planner,
        *,
        seconds: float,
        threads: int | None,
        save: PathLike | None = None,
        progress: bool = False,
    ) -> None:
        self._simulator = simulator
        self._recording = simulator.recording
        self._planner = planner
        self._seconds = seconds
        self._threads = threads
        self._save = save
        self._progress = progress
        self._batch = 1
        self._reported = time.monotonic()
        self._save_due = self._reported + _SAVE_SECONDS
        self._n_kept = self._n_checked = self._recording.n_earlier
        self.seconds_planned = 0.0
        self.timed_out = False
        """Whether the clock cut a plan short."""

    def run(self, steps: int) -> None:
        """Take so many steps. Whatever ends the run, the steps so far are checked and saved."""
        recording = self._recording
        last = len(recording) + steps
        try:
            while len(recording) < last:
                self._round(last)
            self._keep()
        finally:  # Ctrl-C may have come during the save above.
            self._keep()

    def _round(self, last: int) -> None:
        """Plan, play and check, on the way to a recording of `last` steps."""
        recording = self._recording
        if len(recording):
            self._plan()
        n_pairs = len(recording.states) * len(recording.actions)
        length = max(int(_GROWTH * len(recording)), _LEAST_ROUND, n_pairs)
        self._play(min(len(recording) + length, last), last)
        self._check_against_earlier_log()
        dataset = recording.dataset()
        check_that_states_repeat(dataset, is_complete=len(recording) == last)
        n_pairs = int(recording.allowed()[np.unique(dataset.state)].sum())
        check_size_of_estimate(dataset, n_pairs, recording.horizon)

    def _plan(self) -> None:
        """Give the simulator a new policy. If the time runs out first, the old one stays."""
        left = self._seconds - self.seconds_planned
        budget = Budget(_PLAN_SHARE * left, threads=self._threads)
        if not budget.spent:
            allowed = self._recording.allowed()
            with one_blas_thread(), np.errstate(all="ignore"):
                self._simulator.follow(self._planner(self._recording.dataset(), allowed, budget))
        self.seconds_planned += budget.elapsed
        self.timed_out |= budget.timed_out

    def _play(self, until: int, last: int) -> None:
        """Play until the recording has `until` steps, of the `last` that it is to have."""
        recording = self._recording
        while len(recording) < until:
            began = time.monotonic()
            batch = min(self._batch, until - len(recording))
            self._simulator.play(batch)
            now = time.monotonic()
            if batch == self._batch and now - began < _BATCH_SECONDS:
                self._batch *= 2
            if now - self._reported > _PROGRESS_SECONDS:
                self._reported = now
                self._report(last)
            if now > self._save_due:
                self._keep()

    def _check_against_earlier_log(self) -> None:
        """Refuse a log of another simulator, and take any new steps out of the file again."""
        earlier = self._recording.n_earlier
        wanted = min(len(self._recording), earlier + _CHECKED_STEPS)
        if not earlier or self._n_checked == wanted:
            return
        try:
            check_same_simulator(self._recording.dataset()[:wanted], earlier)
        except InputError:
            if self._save is not None and self._n_kept > earlier:
                self._recording.save(self._save, earlier)
                self._n_kept = earlier
            raise
        self._n_checked = wanted

    def _keep(self) -> None:
        """Save any new steps, unless they show that the earlier log is of another simulator."""
        began = time.monotonic()
        self._check_against_earlier_log()
        if self._save is not None and self._n_kept < len(self._recording):
            self._recording.save(self._save, len(self._recording))
            self._n_kept = len(self._recording)
        self._save_due = began + max(_SAVE_SECONDS, (time.monotonic() - began) / _SAVE_SHARE)

    def _report(self, last: int) -> None:
        recording = self._recording
        done, wanted = len(recording) - recording.n_earlier, last - recording.n_earlier
        line = f"explored {done:,} of {wanted:,} steps, and met {len(recording.states):,} states"
        log.info(line)
        if self._progress and not log.isEnabledFor(INFO):
            print(line, file=sys.stderr)
