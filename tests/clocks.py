from psc_opt._util.budget import Budget


class Countdown(Budget):
    """Runs out after being asked this many times, so that loops are cut short reproducibly."""

    def __init__(self, polls):
        super().__init__()
        self.polls = polls

    @property
    def spent(self):
        self.polls -= 1
        return self.polls < 0

    def share(self, fraction):
        return self
