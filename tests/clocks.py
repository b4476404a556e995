"""A clock for tests that cut a run short at a reproducible point."""

import math

from psc_opt._util.budget import Budget


class Countdown(Budget):
    """A budget of `polls` seconds, on a clock that gains one second at each poll of `spent`.

    Its shares run on the same clock. So `remaining` falls, and a share ends before its parent.
    """

    def __init__(self, polls, parent=None):
        self._polled = 0
        super().__init__(polls, parent)

    def _clock(self):
        return self._root._polled

    @property
    def spent(self):
        spent = super().spent
        self._root._polled += 1
        return spent

    def share(self, fraction):
        return Countdown(math.floor(fraction * self.remaining), parent=self)
