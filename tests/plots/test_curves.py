import numpy as np
import pytest
from matplotlib import pyplot

from psc_opt import plots
from psc_opt.errors import InputError
from psc_opt.io import load
from psc_opt.plots.curves import draw_run
from tests.plots.cases import HISTORY, RIVER, result


def curves(ax):
    return {line.get_label(): line.get_xydata().tolist() for line in ax.lines}


def test_history_against_k_takes_the_last_row_of_each_k():
    drawn = curves(plots.plot_history(result(RIVER)))
    assert drawn["Z, proven upper bound"] == [[1, 5], [2, 2.9]]
    assert drawn[r"surrogate $\bar{Z}^2$"] == [[1, 12], [2, 11]]
    assert drawn[r"$\sigma$ = 3"][0][1] == 3


def test_history_against_iterations_leaves_out_what_is_unknown():
    drawn = curves(plots.plot_history(result(RIVER), k=1))
    assert drawn["Z, worst policy found"] == [[0, 50], [5, 4]]
    assert drawn["Z, proven upper bound"] == [[5, 5]]
    with pytest.raises(InputError, match="no history for k = 3"):
        plots.plot_history(result(RIVER), k=3)


def test_a_run_whose_k_also_falls_is_drawn_in_its_own_order():
    ax = pyplot.subplot()
    draw_run(result(RIVER, history=HISTORY[::-1]), ax)
    assert curves(ax)["Z, worst policy found"] == [[0, 2.5], [1, 4], [2, 50]]


@pytest.mark.parametrize("against", ["k", "iteration"])
@pytest.mark.parametrize("unproven_rows", [[], [3, 4, 5]])
def test_no_line_joins_proven_bounds_across_a_place_that_has_none(against, unproven_rows):
    bounds = {1: 9.0, 2: 8.0, **dict.fromkeys(unproven_rows), 6: 3.0}
    history = [{"k": 1, against: x, "z_lower": 2.0, "z_upper": z} for x, z in bounds.items()]
    ax = plots.plot_history(result(RIVER, history=history), k=None if against == "k" else 1)
    expected = [[1, 9], [2, 8], [np.nan, np.nan], [6, 3]]
    np.testing.assert_equal(curves(ax)["Z, proven upper bound"], expected)


def test_every_lone_proven_point_is_marked():
    history = [{"k": 1, "iteration": 10 * i, "z_upper": 100.0 - i} for i in range(90)]
    assert plots.plot_history(result(RIVER, history=history), k=1).lines[0].get_markevery() is None


def test_the_tradeoff_joins_no_bounds_across_a_missing_k():
    drawn = curves(plots.plot_tradeoff([result(RIVER, k, z_best_lower=2.0) for k in (1, 4)]))
    for label in ("Z, proven upper bound", "no K policies do better"):
        np.testing.assert_equal([k for k, _ in drawn[label]], [1, np.nan, 4])


def test_the_tradeoff_is_sorted_by_k_and_is_of_one_mdp():
    results = [result(RIVER, 2, z_best_lower=2.0), result(RIVER, 1, z_best_lower=2.4)]
    assert curves(plots.plot_tradeoff(results))["no K policies do better"] == [[1, 2.4], [2, 2]]
    with pytest.raises(InputError, match="same MDP"):
        plots.plot_tradeoff([*results, result(load("gridworld"))])
