from contextlib import contextmanager

import pytest

from psc_opt._util import heuristics
from psc_opt.branching.lifted_tree import LiftedSearch


@contextmanager
def only(relaxation):
    """Keep the other relaxation out of the portfolio."""
    if relaxation == "boxes":
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(LiftedSearch, "is_over", lambda _: True)
            yield
    else:
        with heuristics.without("boxes"):
            yield
