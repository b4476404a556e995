import subprocess
import sys
from xml.etree import ElementTree

import gymnasium
import matplotlib
import numpy as np
import pandas as pd
import pytest
from matplotlib import pyplot
from matplotlib.quiver import Quiver

from psc_opt import plots
from psc_opt.errors import InputError
from psc_opt.io import load
from psc_opt.mdp.labelled.policies import as_vector, labelled, occupancy
from psc_opt.plots.curves import draw_run
from psc_opt.plots.summary import check_plot_path
from psc_opt.result import Result, Status, Stop

matplotlib.use("agg")

RIVER = load("river-swim")
HISTORY = [
    {"k": 1, "iteration": 0, "z_lower": 50.0, "z_upper": None, "surrogate": np.inf},
    {"k": 1, "iteration": 5, "z_lower": 4.0, "z_upper": 5.0, "surrogate": 12.0},
    {"k": 2, "iteration": 0, "z_lower": 2.5, "z_upper": 2.9, "surrogate": 11.0},
]


@pytest.fixture(autouse=True)
def close_figures():
    yield
    pyplot.close("all")


def result(cmp, k=1, **fields):
    policy = labelled(cmp, as_vector(cmp, "uniform"))
    usual = {"sigma": 3.0, "z_lower": 2.5, "z_upper": 2.9, "history": HISTORY}
    return Result(
        status=Status.CERTIFIED,
        proof=None,
        stopped=Stop.FINISHED,
        seconds=0,
        seed=0,
        source=cmp.name,
        gamma=cmp.gamma,
        fingerprint=cmp.fingerprint,
        policies=[policy] * k,
        worst_policy=policy,
        **usual | fields,
    )


def curves(ax):
    return {line.get_label(): line.get_xydata().tolist() for line in ax.lines}


def ring(states):
    rows = [
        (state, action, states[(place + step) % len(states)], 1)
        for place, state in enumerate(states)
        for step, action in enumerate(["$a^$", "_b"], 1)
    ]
    frame = pd.DataFrame(rows, columns=["state", "action", "next_state", "probability"])
    return load(frame, gamma=0.9, start="uniform")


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


def test_a_large_process_shows_its_most_visited_states():
    cmp = load("random:200:12")
    (ax,) = plots.plot_policies(cmp, "uniform")
    visits = np.bincount(cmp.pair_state, occupancy(cmp, "uniform"))
    assert sum(bar.get_height() for bar in ax.patches) == pytest.approx(np.sort(visits)[-25:].sum())


@pytest.mark.parametrize("size", [5, 20])
def test_labels_stay_text(size, tmp_path):
    cmp = ring([r"$\frac$", "<b>&\x01", *map(str, range(size - 2))])
    with matplotlib.rc_context({"svg.fonttype": "none"}):
        plots.save_result(cmp, result(cmp), tmp_path / "plot.svg")
    text = "".join(ElementTree.parse(tmp_path / "plot.svg").getroot().itertext())
    assert all(label in text for label in (r"$\frac$", "<b>&", "$a^$"))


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


def test_the_tradeoff_is_sorted_by_k_and_is_of_one_process():
    results = [result(RIVER, 2, z_best_lower=2.0), result(RIVER, 1, z_best_lower=2.4)]
    assert curves(plots.plot_tradeoff(results))["no K policies do better"] == [[1, 2.4], [2, 2]]
    with pytest.raises(InputError, match="same process"):
        plots.plot_tradeoff([*results, result(load("gridworld"))])


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("source", "k", "name", "magic"),
    [
        ("river-swim", 100, "plot.PNG", b"\x89PNG"),
        ("gridworld:60", 1, "plot.pdf", b"%PDF"),
        ("gridworld:1", 1, "plot.png", b"\x89PNG"),
        ("random:1", 1, "plot.png", b"\x89PNG"),
    ],
)
def test_a_result_of_any_size_is_saved_without_pyplot(source, k, name, magic, tmp_path):
    cmp = load(source)
    plots.save_result(cmp, result(cmp, k, z_upper=None, z_lower=np.inf), tmp_path / name)
    assert [path.name for path in tmp_path.iterdir()] == [name]
    assert (tmp_path / name).read_bytes().startswith(magic)
    assert pyplot.get_fignums() == []


@pytest.mark.parametrize(("name", "cause"), [("plot.txt", ".png"), ("no/plot.png", "cannot write")])
def test_a_bad_path_is_found_before_the_solve(name, cause, tmp_path):
    with pytest.raises(InputError, match=cause):
        check_plot_path(tmp_path / name)


def test_without_matplotlib_the_check_names_the_extra(tmp_path):
    code = (
        "import sys; sys.modules['matplotlib'] = None; "
        "from psc_opt.plots.summary import check_plot_path; check_plot_path('plot.png')"
    )
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, cwd=tmp_path)
    assert "MissingExtraError" in run.stderr
    assert "[plot]" in run.stderr


def test_z_rises_with_the_floor_on_the_return():
    ax = plots.plot_safety(RIVER, reward={5: {"up": 100}}, floors=[0, 200], ax=pyplot.subplots()[1])
    for line in ax.get_lines():
        assert line.get_xdata().tolist() == [0, 200]
        assert line.get_ydata() == pytest.approx([3.8933, 8.9345], rel=0.02)
    assert len(ax.get_lines()) == 3
