"""Which logged episodes ended, and which were cut off. Each return is known in closed form."""

import numpy as np
import pytest

import psc_opt as psc
from psc_opt import InputError, rl
from tests.rl.cases import frame

pytestmark = pytest.mark.filterwarnings("ignore::psc_opt.InputWarning")
COIN = frame("s,a,sp,p,r A,go,A,0.98,1 A,go,E,0.02,1")


def returns(log, policy="uniform", **options):
    """The return in the MDP that `load` estimates, and by `evaluate` on the same log."""
    table = frame(log) if isinstance(log, str) else log
    cmp = psc.load(table, **options)
    found = rl.evaluate(rl.read_log(cmp, None, table), policy, estimator="counts")
    return [rl.expected_return(cmp, policy), found.estimate]


def episodes(header, *each):
    """Rows that are numbered by episode."""
    rows = [f"{number},{row}" for number, steps in enumerate(each) for row in steps.split()]
    return " ".join([f"episode,{header}", *rows])


@pytest.mark.parametrize(
    ("log", "options", "value"),
    [
        # The last step of a horizon counts, may pay differently, and says nothing of ending.
        (episodes("s,a,r", "ill,A,0 up,A,6", "ill,B,0 down,B,2"), {"horizon": 2}, 4),
        (episodes("s,a,r", "x,go,0 x,go,0 x,go,5", "x,go,0 x,go,0 x,go,5"), {"horizon": 3}, 5),
        (episodes("s,a,r,terminated", *["x,go,1,0 " * 9 + "x,go,1,1"] * 9), {"horizon": 10}, 10),
        (episodes("s,a,r", "x,go,0 x,go,8", "x,go,0"), {"horizon": 2}, 4),
        # A cut-off did not end, and its reward counts.
        ("s,a,r,terminated,truncated x,go,1,0,0 x,go,1,1,0 x,go,1,0,1 x,go,1,0,1", {"gamma": 1}, 4),
        ("s,a,r,terminated,truncated x,go,0,0,0 x,go,4,0,1", {"gamma": 0.5}, 4),
        (episodes("s,a,r", "x,go,0 x,go,4", "x,go,0 x,go,4"), {"gamma": 0.5}, 4),
        # Beside flags for cut-offs alone, an unflagged last row is no end.
        (
            episodes("s,a,sp,r,truncated", "x,go,x,1,0 x,go,x,1,0", "x,go,x,1,0 x,go,x,1,1"),
            {"gamma": 0.9},
            10,
        ),
        ("s,a,r,timeouts x,go,1,0 x,go,1,0 x,go,1,1 x,go,1,0", {"gamma": 0.9}, 10),
        # The user says why episodes without flags stop.
        (episodes("s,a,r", "x,go,1", "x,go,1 x,go,1"), {"gamma": 1}, 1.5),
        (episodes("s,a,r", "x,go,1", "x,go,1 x,go,1"), {"gamma": 0.6, "episodic": True}, 1.25),
        (episodes("s,a,r", "x,go,1", "x,go,1 x,go,1"), {"gamma": 0.6, "episodic": False}, 2.5),
        ("s,a,r,done" + " x,go,1,0 x,go,1,1" * 5, {"gamma": 0.5, "episodic": False}, 2),
        ("s,a,r,done" + " x,go,1,0 x,go,1,1" * 5, {"gamma": 1}, 2),
        ("s,a,r,done" + " x,go,1,0 y,go,1,1" * 5, {"gamma": 0.5}, 1.5),
        # A state that pays is no end, and one that is never left is no trap.
        (episodes("s,a,r", "x,go,0" + " y,go,1" * 3), {"horizon": 4}, 3),
        (episodes("s,a,r", "x,go,-1 x,go,-1", "x,go,-1 y,go,-1"), {"gamma": 0.9}, -10),
        ("s,a,sp,r x,go,x,-1 x,go,y,-1", {"gamma": 0.9, "start": "x"}, -10),
    ],
)
def test_the_estimated_mdp_and_the_estimator_agree_with_the_closed_form(log, options, value):
    assert returns(log, **options) == pytest.approx([value] * 2)


@pytest.mark.parametrize(
    ("log", "cause"),
    [
        (episodes("s,a,r", "x,go,1 x,go,1", "x,go,1"), "row 2: this episode is shorter"),
        (
            "s,a,r,done" + " x,go,1,0 x,go,1,1" * 2,
            "row 1: `done` after 2 steps may be a time limit",
        ),
        ("s,a,r,done x,go,1,1" + " x,go,1,0 x,go,1,0 x,go,1,1" * 9, "may be a time limit"),
        ("s,a,sp,n x,go,x,90 x,go,out,40", "40 steps enter 'out', which none leaves"),
    ],
)
def test_a_log_with_two_readings_is_refused_with_the_way_out(log, cause):
    with pytest.raises(InputError, match=f"{cause}.*episodic=True.*episodic=False"):
        psc.load(frame(log), gamma=0.9, start="x")


@pytest.mark.parametrize("flag", ["done", None])
def test_episodes_that_pile_up_at_one_length_did_not_end_there(flag):
    lengths = np.minimum(np.random.default_rng(0).geometric(0.05, 4000), 12)
    last = "x,go,1,1" if flag else "x,go,1,"
    log = episodes(f"s,a,r,{flag or 'note'}", *("x,go,1, " * (n - 1) + last for n in lengths))
    assert returns(log, gamma=1) == pytest.approx([20] * 2, rel=0.06)


def test_a_stated_model_tells_ends_from_cut_offs_or_refuses():
    cmp, rng = psc.load(COIN, gamma=0.95, start="A"), np.random.default_rng(0)
    lengths = rng.geometric(0.02, 2000)

    def estimate(limits, **options):
        table = frame(episodes("s,a,r", *("A,go,1 " * n for n in np.minimum(lengths, limits))))
        return rl.evaluate(rl.read_log(cmp, None, table, **options), "uniform", estimator="counts")

    assert estimate(30).estimate == pytest.approx(1 / (1 - 0.95 * 0.98), rel=0.02)
    with pytest.raises(InputError, match="more episodes stop early than the process ends"):
        estimate(limits := rng.integers(5, 40, 2000))
    assert estimate(limits, episodic=False).estimate == pytest.approx(20, rel=0.01)


def test_a_saved_log_says_which_episodes_ended(tmp_path):
    cmp = psc.load(COIN, gamma=1, start="A")
    rl.sample_episodes(cmp, "uniform", episodes=5000, steps=20).save(tmp_path / "log.csv")
    assert returns(tmp_path / "log.csv", gamma=1) == pytest.approx([50] * 2, rel=0.06)


def test_the_paper_s_reading_of_a_log_has_the_same_return():
    log = frame("s,a,r,terminated x,go,1,0 x,go,1,1 x,go,1,1")
    paper = psc.load(log, gamma=0.6, episodic=False)
    assert (paper.states, psc.load(log, gamma=0.6).states) == (("x", "terminal"), ("x",))
    assert returns(log, gamma=0.6, episodic=False) == pytest.approx([1.25] * 2)


def test_whatever_rests_on_an_unknown_transition_is_unseen():
    table = frame("s,a,r,truncated" + " a,dear,-20,0 b,dear,-20,1" * 20)
    log = rl.read_log(psc.load(table, gamma=0.95), None, table)
    assert rl.evaluate(log, "uniform", estimator="counts").unseen == pytest.approx(1 - 1.95 / 20)


@pytest.mark.parametrize("name", ["stay", "any"])
def test_no_label_is_reserved_for_a_state_that_the_old_log_never_left(name):
    model = psc.load(frame("s,a,sp,r a,go,b,0"), gamma=0.9, start="a")
    log = rl.read_log(model, None, frame(f"s,a,sp,r a,go,b,0 b,{name},b,0 b,go,a,1"))
    found = rl.compare(log, [{"a": "go", "b": name}, {"a": "go", "b": "go"}])
    assert [row.estimate for row in found.targets] == pytest.approx([0, 0.9 / 0.19])


def test_old_and_new_logs_make_one_dataset(tmp_path):
    old, new = frame("s,a,sp,r,n x,go,y,0,3"), frame("Where,a,r,terminated y,go,2,1 x,go,4,1")
    new.to_parquet(tmp_path / "new.parquet")
    both, columns = [old, tmp_path / "new.parquet"], {"state": "Where"}
    cmp = psc.load(both, gamma=1, start="x", columns=columns)
    log = rl.read_log(cmp, None, both, columns=columns)
    assert (cmp.estimate.steps, len(log.pair)) == (5, 5)
    assert rl.expected_return(cmp, "uniform") == pytest.approx(1 + 0.75 * 2)
    assert rl.compare(log, "uniform").targets[0].estimate == pytest.approx(1 + 0.75 * 2)
