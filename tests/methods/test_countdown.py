"""The test clock, on which every test of a run that is cut short relies."""

from tests.clocks import Countdown


def test_a_share_ends_before_its_parent_and_uses_up_its_time():
    budget = Countdown(10)
    share = budget.share(0.3)
    assert [share.spent for _ in range(4)] == [False, False, False, True]
    assert (share.remaining, budget.remaining) == (0, 6)
    assert [budget.spent for _ in range(7)] == [False] * 6 + [True]
