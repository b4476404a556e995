"""Logs as people keep them. Unless a test says otherwise, a leads to b, which pays 1 and ends."""

import pandas as pd
import pytest

import psc_opt as psc
from psc_opt import InputError, rl
from tests.rl.cases import frame

pytestmark = pytest.mark.filterwarnings("ignore::psc_opt.InputWarning")
A_THEN_B = " a,go,0,0 b,go,1,1"


def value(table, **options):
    cmp = psc.load(frame(table) if isinstance(table, str) else table, **{"gamma": 0.5} | options)
    return rl.expected_return(cmp, "uniform")


@pytest.mark.parametrize(
    ("log", "options"),
    [
        ("s,a,r,is_done" + A_THEN_B, {}),
        ("s,a,cost,terminated a,go,0,0 b,go,-1,1", {}),
        ("s,a,r,Fee,terminated a,go,9,0,0 b,go,9,-1,1", {"columns": {"cost": "Fee"}}),
        (
            "t,n,s,r" + A_THEN_B,
            {"columns": {"state": "t", "action": "n", "reward": "s", "done": "r"}},
        ),
        ("env,s,a,r,done 0,a,go,0,0 1,a,go,0,0 0,b,go,1,1 1,b,go,1,1 0,a,go,0,0 1,a,go,0,0", {}),
        (
            "id,s,a,r,done 7,a,go,0,0 8,a,go,0,0 7,b,go,1,1 8,b,go,1,1",
            {"columns": {"episode": "id"}},
        ),
        ("ep,s,a,r,done" + " 1,a,go,0,0 1,b,go,1,1" * 2 + " 2,a,go,0,0 2,b,go,1,1" * 2, {}),
        ("ep,policy,s,a,r,terminated 0,old,a,go,0,0 0,new,b,go,1,1", {}),
        ("ep,policy,s,a,r,terminated 0,0,a,go,0,0 0,0,b,go,1,1 0,1,a,go,0,0 0,1,b,go,1,1", {}),
        # Padding
        ("ep,s,a,r,terminated 0,a,go,0,0 0,b,go,1,1 0,c,go,0,1 0,c,go,0,1", {}),
        ("ep,s,a,r,terminated 0,a,go,0,0 0,b,go,1,1 0,-1,-1,0,0 0,-1,-1,0,0", {}),
        ("ep,s,a,r,terminated 0,a,go,0,0 0,b,go,1,1 0,,,, 0,,,,", {}),
        ("t,s,a,r,terminated" + " 0,a,go,0,0 1,b,go,1,1 2,c,go,0,1" * 2, {}),
        ("s,a,r,terminated" + " a,go,0,0 b,go,1,1 c,go,0,1" * 3, {}),
        ("ep,s,a,r 0,a,go,0 0,b,go,1 0,c,go,0 0,c,go,0", {}),
    ],
)
def test_each_way_to_keep_a_log_gives_the_same_return(log, options):
    assert value(log, **options) == pytest.approx(0.5)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("2026-02-28", "2026-03-01"),
        ("2026-03-01T09:00+02:00", "2026-03-01T08:30Z"),
        ("28.02.2026", "01.03.2026"),
        ("2/28/2026", "3/1/2026"),
        ("01/02/2026", "01/03/2026"),
        ("9:30", "10:00"),
        (20260228, 20260301),
        (1772236800, 1772323200.5),
        (pd.Timestamp("2026-02-28"), pd.Timestamp("2026-03-01")),
        (pd.Timestamp("2026-02-28").date(), pd.Timestamp("2026-03-01").date()),
    ],
)
def test_steps_may_be_dates_or_times(first, second, save):
    table = frame("ep,s,a,r,terminated 1,b,go,1,1 1,a,go,0,0").assign(when=[second, first])
    for source in table, save(table.to_csv(index=False)):
        assert value(source, columns={"step": "when"}) == pytest.approx(0.5)


def test_a_state_may_take_several_columns(save):
    table = pd.DataFrame({"x": [0, 1], "kind": "hi", "a": "go", "r": [0, 1], "done": [0, 1]})
    for source in table, save(table.to_csv(index=False)):
        cmp = psc.load(source, gamma=0.5, columns={"state": ["x", "kind"]})
        assert cmp.states == ("(0, 'hi')", "(1, 'hi')")
        for policy in {(0, "hi"): "go"}, {(0, "hi"): "go", (1, "hi"): "go"}.__getitem__:
            assert rl.expected_return(cmp, policy) == pytest.approx(0.5)


def test_each_row_of_a_bandit_log_is_an_episode():
    table, columns = frame("who,ad,click new,x,1 new,x,0 new,y,0 old,y,1"), {"action": "ad"}
    cmp = psc.load(table, horizon=1, columns=columns | {"state": "who", "reward": "click"})
    assert rl.expected_return(cmp, {"new": "x", "old": "y"}) == pytest.approx(0.75 * 0.5 + 0.25)


TURNS = "".join(f" {k},{(t + 2 * k) % 5},go,1" for t in range(30) for k in range(2))


@pytest.mark.parametrize(
    ("log", "options", "cause"),
    [
        ("ep,s,a,r,terminated 0,a,go,0,0 0,b,go,1,1 0,a,go,2,0", {}, "row 2: the episode goes on"),
        ("ep,s,a,r,terminated 0,a,go,1,1 0,a,go,1,1 0,a,go,1,1", {}, "row 1: the episode goes on"),
        ("ep,s,a,r 0,a,go,0 0,b,, 0,a,go,1", {}, "row 1: the action is missing, and the episode"),
        ("ep,s,a,r 0,a,go,0 1,a,go,0 0,b,go,1 1,b,go,1", {}, "row 2: this episode's id was used"),
        ("ep,policy,s,a,r 0,0,a,go,0 0,1,b,go,1", {}, "row 1: the policy changes"),
        ("ep,t,s,a,sp 0,0,a,go,b 0,1,a,go,b", {}, "row 0: the next state is not the state"),
        ("ep,t,s,a 0,2026-01-01,a,go 0,2026-01-01,b,go", {}, "row 1: .* the same time"),
        ("ep,t,s,a 0,01/03/2026,a,go 0,02/02/2026,b,go", {}, "the day or the month first"),
        ("ep,t,s,a 0,2026-01-01,a,go 0,soon,b,go", {}, "row 1: the step 'soon' is not"),
        ("ep,s,a,r 0,a,none,1 0,a,none,", {}, "row 1: the reward is missing"),
        ("ep,s,a 0,a,go 0,,go", {}, "row 1: the state is missing"),
        (
            "s,a,sp fine,go,borken broken,go,fine",
            {},
            r"row 0: .*'borken' \(the nearest is 'broken'",
        ),
        # Columns that would change the reading
        ("ep,s,a,r,finished 0,a,go,0,0 0,b,go,1,1", {}, "'finished' may mark.*'terminated'"),
        ("s,a,sp,visits a,go,a,90 a,go,b,10", {}, "'visits' may say how often.*'count'"),
        ("s,a,sp,k a,go,a,90 a,go,b,10", {}, "'k' may say how often"),
        ("who,s,a,done 7,a,go,0 8,a,go,0 7,b,go,1 8,b,go,1", {}, "'who' may tell interleaved"),
        ("worker,s,a,done" + TURNS.replace("go,1", "go,0"), {}, "'worker' may tell interleaved"),
        ("ep,day,s,a 1,2026-03-02,b,go 1,2026-03-01,a,go", {}, "'day' has dates that run backward"),
        # Conventions that were not named, or do not fit
        ("s,a,r,done,terminal" + " x,go,1,0,0 x,go,1,1,1" * 3, {}, "convention='scope-rl'"),
        ("s,a,r,done" + " a,go,1,1 b,go,0,0" * 4, {}, "row 1: .*convention='next-step'"),
        ("s,a,r,sp,done" + " a,go,1,b,1 b,go,0,a,0" * 4, {}, "row 1: .*convention='next-step'"),
        ("s,a,r,done a,go,0,1 b,go,1,0", {"convention": "next-step"}, "row 1: .* it has a reward"),
        ("s,a,r,done" + A_THEN_B, {"convention": "rlds"}, "no column is_last"),
        ("s,a,r,done" + A_THEN_B, {"convention": "d4rl"}, "the convention is one of"),
        # The argument `columns`
        ("s,a,r,done" + A_THEN_B, {"columns": {"s": "state"}}, "there is no role 's'"),
        ("s,a,r,done" + A_THEN_B, {"columns": {"step": "day"}}, "'day' .* no such heading"),
        ("s,a,r,done" + A_THEN_B, {"columns": {"action": ["a", "r"]}}, "which takes one"),
        ("s,a,r,done" + A_THEN_B, {"columns": {"state": ["s", "x"]}}, "no heading 'x'"),
        ("s,a,r,done" + A_THEN_B, {"columns": ["s"]}, "columns is"),
    ],
)
def test_a_log_that_makes_no_sense_or_has_two_readings_is_refused(log, options, cause):
    with pytest.raises(InputError, match=cause):
        value(log, start="uniform", **options)


def test_the_user_may_say_that_a_suspected_column_has_no_role():
    log = "s,a,sp,r,k a,go,a,1,90 a,go,b,1,10 b,go,b,0,50"
    assert value(log, start="a", columns={"count": None}) == pytest.approx(1 / 0.75)
    assert value(log, start="a", columns={"count": "k"}) == pytest.approx(1 / 0.55)


@pytest.mark.parametrize("option", [{"columns": {"state": "s"}}, {"convention": "rlds"}])
def test_an_option_for_tables_is_refused_for_another_source(option):
    with pytest.raises(InputError, match=r"no use for|only to a log"):
        psc.load("river-swim", **option)


@pytest.mark.parametrize(
    ("slip", "state"), [("borken", "s"), ("BROKEN", "s"), ("broken.", ["s", "ep"])]
)
def test_a_state_that_may_be_misspelt_gets_a_warning(slip, state):
    with pytest.warns(psc.InputWarning, match="may be a slip|look alike"):
        value(
            f"ep,s,a,r 0,broken,go,0 0,{slip},go,0 0,broken,go,1",
            columns={"state": state, "episode": "ep"},
        )
