import pytest

import psc_opt as psc
from psc_opt.certificates.findings import Findings
from psc_opt.errors import InternalError
from tests.processes import bandit


@pytest.mark.parametrize(("bound", "cause"), [("z_best_lower", "is above"), ("k_lower", "needed")])
def test_a_lower_bound_that_the_policies_beat_is_an_internal_error(bound, cause, monkeypatch):
    monkeypatch.setattr(Findings, bound, 3)
    with pytest.raises(InternalError, match=cause):
        psc.compress(bandit(2), 2.5)
