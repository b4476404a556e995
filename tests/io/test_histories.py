"""Tables without probabilities. All are of one process: at a door, `leave` ends the episode, and
`enter` leads to a hall in 1 case of 3 and otherwise stays. The hall's one action ends it."""

import tracemalloc

import numpy as np
import pandas as pd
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
def test_each_form_gives_the_same_process(form, save):
    for source in frame(FORMS[form]), save(FORMS[form].replace(" ", "\n")):
        with pytest.warns(InputWarning, match="read as a history"):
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
def test_a_history_that_cannot_be_trusted_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        psc.load(frame(text), gamma=0.9, start="x")


def test_a_result_says_that_it_is_about_an_estimate_and_what_that_lacks(tmp_path):
    result = psc.compress(psc.load(frame(FORMS["counts"]), gamma=0.9, start="door"), k=1)
    assert result.estimate["steps"] == 5
    assert result.estimate["never_tried"] == {"hall": ["enter"]}
    assert result.estimate["never_left"] == ["out"]
    assert "for the estimated process only" in str(result).splitlines()[0]
    assert "no proof" in str(result)
    result.save(tmp_path / "result.json")
    assert '"format_version": 2' in (tmp_path / "result.json").read_text()
    assert psc.Result.load(tmp_path / "result.json") == result


def test_the_spread_of_z_shrinks_as_the_history_grows():
    def spread(times):
        table = frame(FORMS["counts"]).astype({"count": int})
        cmp = psc.load(table.assign(count=times * table["count"]), gamma=1, start="door")
        result = psc.compress(cmp, k=1)
        found = result.estimate["z_resampled"]
        assert found["low"] <= result.z_upper * 1.01
        return found["high"] - found["low"]

    assert spread(10_000) < spread(10) / 10


def test_a_pooled_action_behaves_like_its_state_s_others_and_is_tried():
    cmp = psc.load(frame(FORMS["counts"]), gamma=1, start="door", untried="pool")
    assert cmp.ending[cmp.pairs.index(("hall", "enter"))] == 1
    assert psc.compress(cmp, k=1).policies[0]["hall"]["enter"] == pytest.approx(0.5, abs=0.01)


def test_a_policy_may_name_what_the_history_lacks_but_not_rely_on_it():
    cmp = psc.load(frame(FORMS["counts"]), gamma=1, start="door")
    with pytest.warns(InputWarning, match="never shows 'cellar'"):
        assert psc.occupancy(cmp, {"door": "leave", "cellar": "enter"}).tolist() == [0, 1, 0]
    with pytest.raises(InputError, match="--untried pool"):
        psc.occupancy(cmp, {"door": "enter", "hall": "enter"})


def test_memory_follows_the_distinct_transitions(tmp_path):
    def peak(steps):
        rows = np.random.default_rng(0).integers(5, size=(steps, 3))
        pd.DataFrame(rows, columns=["s", "a", "sp"]).to_csv(tmp_path / "steps.csv", index=False)
        tracemalloc.start()
        assert psc.load(tmp_path / "steps.csv", gamma=0.9, start=0).estimate.steps == steps
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    assert peak(420_000) < 1.3 * peak(140_000)
