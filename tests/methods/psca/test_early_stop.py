import psc_opt as psc
from tests.rl.cases import RIVER


def test_psca_stops_as_soon_as_sigma_is_proven():
    seen = []
    result = psc.compress(RIVER, 10, method="psca", callback=lambda *row: seen.append(row))
    assert result.status == "certified"
    assert seen[-1][2] <= result.z_upper <= 10
    assert psc.best_response(RIVER, seen[-2][1], "enumeration").value > 9.9
