from dataclasses import replace

import gymnasium
import numpy as np
import pytest
from matplotlib.quiver import Quiver

from psc_opt import plots
from psc_opt.io import load
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.policies import occupancy
from psc_opt.plots.grids import grid_of
from tests.plots.cases import RIVER


def test_cells_hold_the_occupancy_of_their_states():
    (ax,) = plots.plot_policies(RIVER, "uniform")
    expected = occupancy(RIVER, "uniform").reshape(1, 6, 2).sum(axis=2)
    assert ax.images[0].get_array().data == pytest.approx(expected)


@pytest.mark.parametrize(
    ("source", "shape"),
    [
        ("river-swim", (1, 6)),
        ("gridworld:4", (4, 4)),
        ("gym:CliffWalking-v1", (4, 12)),
        (gymnasium.make("FrozenLake-v1", desc=["SFFFF", "FFFFF", "HFFFG"]), (3, 5)),
    ],
)
def test_an_arrow_points_where_its_action_tends_to_lead(source, shape):
    cmp = load(source)
    middle = cmp.states.index(str(shape[1] * (shape[0] > 1) + 2))
    for pair in np.flatnonzero(cmp.pair_state == middle):
        policy = dict([*cmp.pairs, cmp.pairs[pair]])
        (ax,) = plots.plot_policies(cmp, policy)
        assert ax.images[0].get_array().shape == shape
        (arrows,) = (drawn for drawn in ax.collections if isinstance(drawn, Quiver))
        moves = cmp.transitions[[pair]]
        places = np.divmod([int(cmp.states[state]) for state in moves.indices], shape[1])
        down, right = places @ moves.data - (arrows.Y[middle], arrows.X[middle])
        assert arrows.U[middle] * right + arrows.V[middle] * down > 0.05


def test_a_large_mdp_shows_its_most_visited_states():
    cmp = load("random:200:12")
    (ax,) = plots.plot_policies(cmp, "uniform")
    visits = np.bincount(cmp.pair_state, occupancy(cmp, "uniform"))
    assert sum(bar.get_height() for bar in ax.patches) == pytest.approx(np.sort(visits)[-25:].sum())


def test_bars_share_one_scale():
    shop = load("inventory")
    uniform, empty = plots.plot_policies(shop, ["uniform", lambda stock: 0])
    assert uniform.get_ylim() == empty.get_ylim() == pytest.approx((0, 1.05))


def test_a_rare_action_has_an_arrow_that_can_be_seen():
    (ax,) = plots.plot_policies(RIVER, {state: {"up": 0.999, "down": 0.001} for state in range(6)})
    (arrows,) = (drawn for drawn in ax.collections if isinstance(drawn, Quiver))
    down, up = arrows.U.reshape(6, 2).T
    assert (down < -0.1).all()
    assert (up > -2 * down).all()


@pytest.mark.parametrize("options", [{}, {"episodic": False}, {"horizon": 9}])
@pytest.mark.parametrize("slippery", [True, False])
def test_a_lake_s_goal_is_marked_apart_from_its_holes(slippery, options):
    lake = load(gymnasium.make("FrozenLake-v1", is_slippery=slippery), **options)
    (ax,) = plots.plot_policies(lake, "uniform")
    marked = {line.get_marker(): (line.get_xydata() @ [1, 4]).tolist() for line in ax.lines}
    assert marked == {"*": [15], "s": [5, 7, 11, 12]}


def test_the_layout_follows_the_transitions_and_not_the_name():
    grid = grid_of(replace(load("gridworld:4"), name="mine.csv"))
    assert (grid.rows, grid.columns, grid.directions["up"]) == (4, 4, (0, -1))
    assert grid_of(replace(load("random:16:4"), name="gridworld:4.csv")) is None


@pytest.mark.filterwarnings("error")
def test_a_graph_without_any_flow_between_states_has_finite_edges():
    moves = [[[1, 0], [0, 1], [0, 1]], [[1, 0], [1, 0], [1, 0]]]
    (ax,) = plots.plot_policies(CMP.from_arrays(moves, [1, 0], 0.9, layout="sas"), {0: 0, 1: 0})
    assert [edge.get_linewidth() for edge in ax.patches] == [0.2]
