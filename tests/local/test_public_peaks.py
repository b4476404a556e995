import pytest

import psc_opt as psc
from tests.processes import all_vertices, random_cmp
from tests.sets.test_models import drawn

pytestmark = pytest.mark.filterwarnings("ignore::psc_opt.InputWarning")


def test_the_peaks_are_the_largest_occupancies_of_deterministic_policies():
    cmp = random_cmp(0)
    assert psc.peaks(cmp) == pytest.approx(all_vertices(cmp).max(axis=0), rel=1e-6)
    assert (psc.peaks(cmp, time_limit=1e-9) >= all_vertices(cmp).max(axis=0)).all()


def test_the_peaks_of_a_set_bound_its_corners():
    cmp, rules, *_ = drawn("discounted", limits=0)
    peaks = psc.peaks(cmp, targets=rules.given())
    assert peaks == pytest.approx(rules.corners().max(axis=0), rel=1e-6, abs=1e-12)


@pytest.mark.parametrize("peaks", [[1, 1], [-1] * 12, [float("nan")] * 12])
def test_a_model_refuses_peaks_that_do_not_fit(peaks):
    with pytest.raises(psc.InputError, match=r"peaks must be .* shape \(12\)"):
        psc.models.exact_qcqp(psc.load("river-swim"), "uniform", peaks)
