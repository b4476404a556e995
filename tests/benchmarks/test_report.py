import math

import pytest

from benchmarks import exploration_tables, frames, plots, report, tables
from benchmarks.__main__ import main
from benchmarks.store import append_row
from benchmarks.suites import SUITES
from psc_opt.bench.reports import performance_ratios

NAME = "a|<b>$x$.csv@123456"


def add(folder, suite, contestant, outcome, seconds, **columns):
    common = {
        "instance": NAME,
        "pairs": 4,
        "seed": 0,
        "limit": 100,
        "machine": "m",
        "versions": "v",
    }
    own = {"suite": suite, "contestant": contestant, "outcome": outcome, "seconds": seconds}
    append_row(folder, common | own | columns)


@pytest.fixture
def contest(tmp_path):
    """`certify` is 4 times faster on one problem. On the other, the rival is fast but wrong."""
    for seed, rival, seconds in ((0, "solved", 4), (1, "wrong", 0.001)):
        add(tmp_path, "speed", "certify", "solved", 1, k=1, gap=0.05, seed=seed)
        add(tmp_path, "speed", "scip", rival, seconds, k=1, gap=0.05, seed=seed)
    return tmp_path


def test_the_shifted_geometric_mean():
    assert frames.shifted_geometric_mean([0, 3], shift=1) == pytest.approx(1)


def test_a_wrong_answer_is_charged_the_limit(contest):
    rows = frames.read_frame(contest)
    assert tables.speed_summary(rows)["speed-up"].item() == f"{math.sqrt(4 * 100):.1f}"
    ratios = performance_ratios(rows)
    assert (list(ratios["certify"]), list(ratios["scip"])) == ([1, 1], [4, math.inf])


def test_the_speed_up_is_also_given_without_the_cases_that_are_charged_the_limit(contest):
    assert tables.speed_summary(frames.read_frame(contest))["where both closed"].item() == "4.0"


def test_a_profile_has_only_the_problems_that_every_contestant_was_set(contest):
    add(contest, "speed", "certify", "time-out", 100, k=1, gap=0.05, seed=2)
    add(contest, "speed", "certify", "solved", 1, k=2, gap=0.05)
    add(contest, "speed", "other", "solved", 2, k=2, gap=0.05)
    panels = plots.profiles(frames.read_frame(contest)).axes
    assert [axes.get_title() for axes in panels] == [
        "speed, K = 1: 2 problems",
        "speed, K > 1: 1 problem",
    ]
    assert [line.get_ydata()[-1] for line in panels[0].lines] == [1, 0.5]


def test_a_second_thread_gains_nothing(tmp_path):
    add(tmp_path, "speed", "rival", "solved", 1, cpu_seconds=2)
    add(tmp_path, "speed", "certify", "solved", 1, cpu_seconds=0.5)
    assert list(frames.read_frame(tmp_path).charged) == [1, 2]


def test_the_exact_method_stands_beside_the_default(tmp_path):
    def solved(method, seed, **columns):
        add(tmp_path, "quality", method, "solved", 1, fingerprint=seed, seed=seed, **columns)

    for method, lower, k_lower in (("minimax", 1, 2), ("exact", 2, 3)):
        solved(method, 0, k=2, size=2, bound=3, z_best_lower=lower)
        solved(method, 1, sigma=2, target=2, size=3, k_lower=k_lower)
    solved("minimax", 2, k=1, size=1, bound=4, z_best_lower=4)
    rows = frames.read_frame(tmp_path)
    least = ["2 ≤ Z ≤ 3", "1 ≤ Z ≤ 3", "3 ≤ K ≤ 3", "2 ≤ K ≤ 3"]
    assert list(tables.least(rows)["the least"]) == least
    assert list(tables.quality(rows).ratio) == ["1.000", "3.000"]


def test_misses_are_counted_only_against_a_proven_optimum(tmp_path):
    for seed, bound in ((0, 10), (1, 20)):
        same = {"seed": seed, "k": 1, "given": "random", "policies_id": seed, "tolerance": 0}
        add(
            tmp_path, "best-response", "global", "solved", 1, value=10, best=10, bound=bound, **same
        )
        add(tmp_path, "best-response", "local", "solved", 1, value=8, best=8, **same)
    table = tables.response_summary(frames.read_frame(tmp_path))
    assert list(table.misses) == ["0 of 1", "1 of 1"]
    assert list(table.worst) == ["1.000", "0.800"]


def test_report_and_plot_keep_a_files_name_as_text(contest):
    assert (
        main(["plot", "--results", str(contest)])
        == main(["report", "--results", str(contest)])
        == 0
    )
    text = (contest / "report.md").read_text()
    assert r"| a\|\<b>\$x\$.csv@123456 |" in text
    assert "![speed](speed.png)" in text


def test_a_run_in_which_everything_failed_is_still_reported(tmp_path):
    for suite in SUITES:
        add(tmp_path, suite, "certify", "crash", None, k=1, gap=0.05, target=2, note="it broke")
    assert main(["plot", "--results", str(tmp_path)]) == 0
    assert report.write_report(tmp_path).read_text().count("| crash | it broke |") == len(SUITES)


def test_headlines_replace_only_the_marked_block(contest):
    page = contest / "page.md"
    page.write_text(f"before\n{report.BEGIN}\nstale\n{report.END}\nafter\n")
    add(
        contest,
        "bounds",
        "certify",
        "solved",
        1,
        k=1,
        bound=30,
        best=1.5,
        tolerance=0,
        given="random",
        policies_id=0,
    )
    report.write_headlines(contest, page)
    text = page.read_text()
    assert text.startswith(f"before\n{report.BEGIN}")
    assert text.endswith(f"{report.END}\nafter\n")
    assert "| certify | 20.000 |" in text
    assert "stale" not in text


def test_exploring_gains_only_over_the_better_rival(tmp_path):
    for name, zs in {"explore": (2, 4, 40), "uniform": (50,) * 3, "bonus": (4.2,) * 3}.items():
        runs = [{"z": z, "z_upper": z, "gathering_seconds": 1, "low": 3, "high": 5} for z in zs]
        figures = {"known": 2, "step_seconds": 1, "runs": runs}
        add(tmp_path, "exploration", name, "solved", 1, k=1000, accuracy=figures)
    rows = frames.read_frame(tmp_path)
    (record,) = exploration_tables.ratios(rows).to_dict("records")
    expected = {"explore": "2.00", "bonus": "2.10", "uniform": "25", "gain": "none"}
    assert record == {"instance": NAME, "steps": "1,000", "range holds": "1 of 3"} | expected
    assert [line.get_ydata()[0] for line in plots.exploration(rows).axes[0].lines] == [2.1, 2, 25]
