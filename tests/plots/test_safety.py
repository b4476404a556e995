from itertools import pairwise

import pytest
from matplotlib import pyplot

from psc_opt import plots
from tests.plots.cases import RIVER


def test_z_rises_with_the_minimum_return_and_no_series_hides_another():
    ax = plots.plot_safety(RIVER, reward={5: {"up": 100}}, floors=[0, 200], ax=pyplot.subplot())
    lines = ax.get_lines()
    assert len(lines) == 3
    for line in lines:
        assert line.get_xdata().tolist() == [0, 200]
        assert line.get_ydata() == pytest.approx([3.8933, 8.9345], rel=0.02)
    for under, over in pairwise(lines):
        assert over.get_linewidth() < under.get_linewidth()
        assert over.get_markersize() < under.get_markersize()
