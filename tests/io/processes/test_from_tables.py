"""MDPs estimated from logs. All are of one MDP: at a door, `leave` ends the episode, and
`enter` leads to a hall in 1 case of 3 and otherwise stays. The hall's one action ends it."""

import numpy as np
import pytest

import psc_opt as psc
from psc_opt import InputError, InputWarning
from tests.rl.cases import frame

pytestmark = pytest.mark.filterwarnings("ignore::psc_opt.InputWarning")
FORMS = {
    "counts": "state,action,next_state,count door,enter,door,2 door,enter,hall,1 door,leave,out,1 "
    "hall,leave,out,1",
    "single steps": "s,a,sp hall,leave,out door,enter,door door,leave,out door,enter,hall "
    "door,enter,door",
    "ids": "episode,t,obs,act 2,0,door,leave 1,3,hall,leave 1,0,door,enter 1,1,door,enter "
    "1,2,door,enter",
    "flags": "observation,action,terminated,truncated door,enter,0,0 door,enter,0,1 door,leave,1,0 "
    "door,enter,0,0 door,enter,0,0 hall,leave,1,0 door,enter,0,0",
    "done": "obs,action,next_obs,done door,leave,door,True door,enter,door,False "
    "door,enter,door,False door,enter,hall,False hall,leave,door,True",
    "closing rows": "s,a door,leave out, door,enter door,enter door,enter hall,leave out,",
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_same_mdp(form, save):
    for source in frame(FORMS[form]), save(FORMS[form].replace(" ", "\n")):
        with pytest.warns(InputWarning, match="read as a log"):
            cmp = psc.load(source, gamma=1, start="door")
        assert cmp.pairs == (("door", "enter"), ("door", "leave"), ("hall", "leave"))
        assert cmp.transitions.toarray() == pytest.approx(np.array([[2, 1], [0, 0], [0, 0]]) / 3)
        assert cmp.ending.tolist() == [0, 1, 1]


def test_the_start_is_that_of_the_episodes_if_there_are_any():
    cmp = psc.load(frame("ep,s,a 1,x,go 1,y,go 2,x,go 2,x,go 3,y,go 3,x,go"), gamma=0.9)
    assert cmp.start == pytest.approx([2 / 3, 1 / 3])
    with pytest.raises(InputError, match="needs a start"):
        psc.load(frame(FORMS["single steps"]), gamma=0.9)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("s,a,sp,probabilty x,go,x,1", "'probabilty' looks like one"),
        ("s,a,sp,weight x,go,x,0.5 x,go,y,0.5", "'weight' looks like one"),
        ("s,a x,go y,go", "nothing marks its episodes"),
        ("s,a,sp,count x,go,x,-1", "the count is negative"),
        ("ep,t,s,a 1,0,x,go 1,2,x,go", "has step 2 but no step 1"),
        ("s,a,sp,count x,go,x,", "the count is missing"),
        ("s,a,done x,go,maybe", "done must be one of"),
    ],
)
def test_a_log_that_cannot_be_trusted_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        psc.load(frame(text), gamma=0.9, start="x")


def test_a_result_says_that_it_is_about_an_estimate_and_what_that_lacks(tmp_path):
    result = psc.compress(
        psc.load(frame(FORMS["counts"]), gamma=0.9, start="door", untried="drop"), k=1
    )
    assert result.estimate["steps"] == 5
    assert result.estimate["never_tried"] == {"hall": ["enter"]}
    assert result.estimate["never_left"] == ["out"]
    assert "for the estimated process only" in str(result).splitlines()[0]
    assert "no proof" in str(result)
    result.save(tmp_path / "result.json")
    assert '"format_version": 3' in (tmp_path / "result.json").read_text()
    assert psc.Result.load(tmp_path / "result.json") == result


def test_the_spread_of_z_shrinks_as_the_log_grows():
    def spread(times):
        table = frame(FORMS["counts"]).astype({"count": int})
        cmp = psc.load(
            table.assign(count=times * table["count"]), gamma=1, start="door", untried="drop"
        )
        result = psc.compress(cmp, k=1)
        found = result.estimate["z_resampled"]
        assert found["low"] <= result.z_upper * 1.01
        return found["high"] - found["low"]

    assert spread(10_000) < spread(10) / 10


def test_a_pooled_action_behaves_like_its_state_s_others_and_is_tried():
    cmp = psc.load(frame(FORMS["counts"]), gamma=1, start="door", untried="pool")
    assert cmp.ending[cmp.pairs.index(("hall", "enter"))] == 1
    assert psc.compress(cmp, k=1).policies[0]["hall"]["enter"] == pytest.approx(0.5, abs=0.01)


def test_a_policy_may_name_what_the_log_lacks_but_not_rely_on_it():
    cmp = psc.load(frame(FORMS["counts"]), gamma=1, start="door")
    with pytest.warns(InputWarning, match="never shows 'cellar'"):
        assert psc.occupancy(cmp, {"door": "leave", "cellar": "enter"}).tolist() == [0, 1, 0]
    with pytest.raises(InputError, match="--untried pool"):
        psc.occupancy(cmp, {"door": "enter", "hall": "enter"})


def test_a_compression_that_depends_on_untried_actions_is_refused_until_untried_says():
    cmp = psc.load(frame(FORMS["counts"]), gamma=1, start="door")
    for solve in (
        lambda **sets: psc.compress(cmp, k=1, **sets),
        lambda **sets: psc.certify(cmp, "uniform", **sets),
        lambda **sets: psc.tradeoff(cmp, 1, **sets)[0],
    ):
        with pytest.raises(InputError, match=r"state 'hall', action 'enter'.*untried='pool'"):
            solve()
        for targets in [{"door": "enter"}], psc.PolicySet(forbid={"hall": ["enter"]}):
            assert solve(targets=targets).status == "certified"
    assert psc.compress(psc.load(cmp, untried="drop"), k=1).z_upper == pytest.approx(2, rel=0.01)


@pytest.mark.parametrize("forbid", [{"hal": ["leave"]}, {"door": ["entr"]}, {"door": ["fly"]}])
def test_a_name_in_forbid_that_the_log_lacks_is_refused(forbid):
    cmp = psc.load(frame(FORMS["counts"]), gamma=1, start="door", untried="drop")
    with pytest.raises(InputError, match=r"forbid: .*(no state|never takes the action)"):
        psc.compress(cmp, k=1, logging=psc.PolicySet(forbid=forbid))


def test_a_table_s_rows_go_by_their_numbers_as_a_policy_and_as_a_reward():
    cmp = psc.load(frame("s,a,sp 1,0,2 1,1,3 2,0,1 2,1,1 3,0,1 3,1,1"), gamma=0.5, start=1)
    table = np.array([[0.5, 0.5], [0, 1], [0.5, 0.5], [0.25, 0.75]])
    assert psc.rl.expected_return(cmp, table, table) == pytest.approx((1 + 0.5 * 0.625) / 0.75)
