from contextlib import contextmanager

import pytest

from psc_opt.branching import driver as race


@contextmanager
def only(relaxation):
    """Keep the other relaxation out of the race."""
    with pytest.MonkeyPatch.context() as patch:
        if relaxation == "boxes":
            patch.setattr(race.LiftedSearch, "is_over", lambda _: True)
        else:
            patch.setattr(race, "can_box", lambda _: False)
        yield
