import sys
from xml.etree import ElementTree

import matplotlib
import numpy as np
import pandas as pd
import pytest
from matplotlib import pyplot

from psc_opt import plots
from psc_opt.errors import InputError, MissingExtraError
from psc_opt.io import load
from psc_opt.plots import summary
from psc_opt.plots.summary import check_plot_path
from tests.plots.cases import RIVER, result


def ring(states):
    rows = [
        (state, action, states[(place + step) % len(states)], 1)
        for place, state in enumerate(states)
        for step, action in enumerate(["$a^$", "_b"], 1)
    ]
    frame = pd.DataFrame(rows, columns=["state", "action", "next_state", "probability"])
    return load(frame, gamma=0.9, start="uniform")


@pytest.mark.parametrize("size", [5, 20])
def test_labels_stay_text(size, tmp_path):
    cmp = ring([r"$\frac$", "<b>&\x01", *map(str, range(size - 2))])
    with matplotlib.rc_context({"svg.fonttype": "none"}):
        plots.save_result(cmp, result(cmp), tmp_path / "plot.svg")
    text = "".join(ElementTree.parse(tmp_path / "plot.svg").getroot().itertext())
    assert all(label in text for label in (r"$\frac$", "<b>&", "$a^$"))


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


def test_without_matplotlib_the_check_names_the_extra(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    with pytest.raises(MissingExtraError, match=r"\[plot\]"):
        check_plot_path(tmp_path / "plot.png")


@pytest.mark.parametrize(("sizes", "drawn"), [([1], False), ([1, 1, 2], False), ([1, 2, 3], True)])
def test_the_page_draws_a_run_only_through_three_points(sizes, drawn, tmp_path, monkeypatch):
    figures = []
    monkeypatch.setattr(summary, "_save", lambda figure, _: figures.append(figure))
    history = [{"k": k, "iteration": i, "z_lower": 2.0} for i, k in enumerate(sizes)]
    plots.save_result(RIVER, result(RIVER, history=history), tmp_path / "page.png")
    assert any(ax.get_xlabel() == "number of policies K" for ax in figures[0].axes) == drawn
