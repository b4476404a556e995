"""Reading and saving logs, and the steps that are refused."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from psc_opt import rl
from psc_opt.errors import InputError, InputWarning
from psc_opt.io import load
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.transitions import END
from tests.rl.cases import RIVER, TOP_REWARD, frame, lake, survival, swimmer

POLICIES = [swimmer(0.5), swimmer(1)]
LOG = """policy,episode,step,state,action,reward
0,a,0,1,down,0.5
0,a,1,0,up,2
1,a,0,2,up,0
1,a,1,3,up,-1
1,a,2,4,up,0
"""


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "log.csv").write_text(text, encoding="utf-8", newline="")
        return rl.read_log(RIVER, POLICIES, tmp_path / "log.csv")

    return read


def rows(log):
    return np.column_stack([log.policy, log.episode, log.step, log.pair, log.reward]).tolist()


def test_an_episode_id_may_be_used_again_by_another_policy(read):
    assert rows(read(LOG)) == [
        [0, 0, 0, 2, 0.5],
        [0, 0, 1, 1, 2],
        [1, 1, 0, 5, 0],
        [1, 1, 1, 7, -1],
        [1, 1, 2, 9, 0],
    ]


def test_a_saved_log_reads_back_from_the_file_and_from_a_shuffled_frame(tmp_path):
    log = rl.sample_episodes(RIVER, POLICIES, TOP_REWARD, episodes=24, steps=30)
    log.save(tmp_path / "log.csv")
    shuffled = pd.read_csv(tmp_path / "log.csv").sample(frac=1, random_state=0)
    for source in tmp_path / "log.csv", shuffled, shuffled.astype({"state": float}):
        assert rows(rl.read_log(RIVER, POLICIES, source)) == rows(log)


def test_a_spreadsheets_file_reads_as_the_clean_one(read):
    saved = LOG.replace(",", ";").replace(".", ",").replace("reward", " Reward ")
    assert rows(read("\ufeffRuns of May\n\n" + saved.replace("\n", "\r\n"))) == rows(read(LOG))


def test_steps_may_count_from_one_with_a_warning(read):
    later = LOG.replace("a,2", "a,3").replace("a,1", "a,2").replace("a,0", "a,1")
    with pytest.warns(InputWarning, match="counted from 1"):
        assert rows(read(later)) == rows(read(LOG))


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("2,b,0,1,up,0", "there is no policy 2: the policies are 0 to 1"),
        ("-1,b,0,1,up,0", "there is no policy -1"),
        ("0.5,b,0,1,up,0", "there is no policy 0.5"),
        ("0,b,0,6,up,0", "the process has no state '6'"),
        ("0,b,0,1,left,0", "state '1' has no action 'left'"),
        ("1,b,0,1,down,0", "policy 1 never takes state '1', action 'down'"),
        ("0,b,0,5,up,0", "an episode starts in state '5'"),
        ("0,a,2,4,up,0", "state '4' cannot follow state '0', action 'up'"),
        ("0,a,3,1,up,0", "episode 'a' of policy 0 has step 3 but no step 2"),
        ("0,b,1,1,up,0", "episode 'b' of policy 0 has step 1 but no step 0"),
        ("0,a,0,1,up,0", "episode 'a' of policy 0 has step 0 twice .*line 2"),
        ("0,b,0.5,1,up,0", "the step is not one of"),
        ("0,b,0,1,up,", "the reward is missing"),
        ("0,b,0,1,up,nan", "the reward is missing"),
    ],
)
def test_a_step_that_cannot_have_happened_is_refused_naming_its_line(read, row, cause):
    with pytest.raises(InputError, match=f"line 7: {cause}"):
        read(LOG + row)


def test_a_step_in_a_hole_of_the_lake_is_refused():
    frame = pd.DataFrame([{"policy": 0, "episode": 0, "step": 0, "action": 0, "reward": 0}])
    with pytest.raises(InputError, match="no policy takes a step in state '5'"):
        rl.read_log(lake(), "uniform", frame.assign(state=5))


def test_independent_draws_are_not_saved_as_if_they_were_episodes(tmp_path):
    with pytest.raises(InputError, match="independent draws"):
        rl.sample_draws(RIVER, "uniform", draws=3).save(tmp_path / "log.csv")


@pytest.mark.parametrize("file", ["log.csv", "log.csv.gz", "log.parquet"])
@pytest.mark.parametrize(
    "name",
    [
        "a\rb",
        "a\r\n\r\nb",
        "a\n# b",
        '"a" b',
        "#a",
        "# a",
        "1,2 # 3",
        "1 #;\t|",
        "1,0",
        "1.000",
        "NA",
        "=1+1",
        "-a",
        "'=b",
    ],
)
@pytest.mark.filterwarnings("error")
def test_any_label_survives_saving_and_reading(tmp_path, name, file):
    labels = {"states": [name, "1"], "actions": [name, "1"]}
    cmp = CMP.from_arrays(np.full((2, 2, 2), 0.5), name, 0.9, layout="sas", **labels)
    log = rl.sample_episodes(cmp, "uniform", {name: 0.25, "1": 1}, episodes=3, steps=5)
    log.save(tmp_path / file)
    assert rows(rl.read_log(cmp, "uniform", tmp_path / file)) == rows(log)


@pytest.mark.parametrize(("zeros", "decimal"), [(".000", "."), (",0", ","), (",000", ",")])
def test_ids_may_be_written_as_floats(read, zeros, decimal):
    text = f"0;1;0;1{zeros};down;0{decimal}5\n0{zeros};1{zeros};1{zeros};0{zeros};up;2\n"
    assert rows(read("policy;episode;step;state;action;reward\n" + text)) == rows(read(LOG))[:2]


def test_a_step_that_is_commented_out_is_skipped_with_a_warning(read):
    with pytest.warns(InputWarning, match="line 7: .*'#1' was read as a comment"):
        assert rows(read(LOG + "#1,a,3,5,up,0\n")) == rows(read(LOG))


def test_a_saved_label_is_no_formula_for_a_spreadsheet(tmp_path):
    labels = {"states": ["=1+1", "-1"], "actions": ["@x", "+y"]}
    cmp = CMP.from_arrays(np.full((2, 2, 2), 0.5), "uniform", 0.9, **labels)
    rl.sample_episodes(cmp, "uniform", episodes=5, steps=9).save(tmp_path / "log.csv")
    saved = pd.read_csv(tmp_path / "log.csv", dtype=str)
    assert {*saved.state, *saved.action, *saved.next_state} == {"'=1+1", "-1", "'@x", "'+y"}


def test_a_saved_log_replaces_only_another(tmp_path):
    log, path = rl.sample_episodes(RIVER, "uniform", episodes=1, steps=2), tmp_path / "log.csv"
    log.save(path)
    log.save(path)
    path.write_text("episode,state,action,reward\n1,2,up,0\n")
    with pytest.raises(InputError, match="not an earlier saved log"):
        log.save(path)


def test_a_single_step_that_cannot_have_happened_is_refused():
    with pytest.raises(InputError, match="row 0: state '5' cannot follow state '0', action 'down'"):
        rl.read_log(RIVER, None, frame("s,a,sp,r 0,down,5,0"))


@pytest.mark.parametrize("other", ["river-swim", "river-swim:4", "random:12:4"])
def test_a_log_of_another_mdp_is_refused_even_if_the_model_may_be_wrong(other, tmp_path):
    rl.sample_episodes(load(other), "uniform", episodes=20, steps=20).save(tmp_path / "log.csv")
    with pytest.raises(InputError, match=r"is terminal|the log is not of gym:FrozenLake"):
        rl.read_log(lake(), None, tmp_path / "log.csv", strict=False)


@pytest.mark.parametrize("version", [1, 2])
def test_a_stored_log_opens_whole(version):
    path = Path(__file__).parent.parent / "fixtures" / f"log-v{version}.csv"
    stored, cmp = pd.read_csv(path), RIVER if version == 1 else load(RIVER, terminal=0)
    log = rl.read_log(cmp, None, path)
    assert [cmp.pairs[pair] for pair in log.pair] == [
        *zip(stored.state.astype(str), stored.action, strict=True)
    ]
    assert (log.reward.tolist(), log.step.tolist()) == (
        stored.reward.tolist(),
        stored.step.tolist(),
    )
    assert log.dataset.successor.tolist().count(END) == sum(stored.get("terminated", []))


FORMS = {
    "ids": "ep,obs,act,rew,timeout 1,ill,wait,0, 1,weak,treat,1, 2,ill,treat,0, 3,ill,wait,0, "
    "3,ill,wait,0, 3,weak,wait,0,1",
    "flags": "s,a,r,terminals,timeouts ill,wait,0,0,0 weak,treat,1,1,0 ill,treat,0,1,0 "
    "ill,wait,0,0,0 ill,wait,0,0,0 weak,wait,0,0,1",
    "closing rows": "s,a,r,timeout ill,wait,0, weak,treat,1, well,,, ill,treat,0, dead,,, "
    "ill,wait,0, ill,wait,0, weak,wait,0,1",
    "single steps": "s,a,r,sp weak,wait,0, ill,wait,0,weak ill,wait,0,weak weak,treat,1,well "
    "ill,treat,0,dead ill,wait,0,ill",
    "counts": "s,a,r,sp,n weak,wait,0,,1 ill,wait,0,weak,2 weak,treat,1,well,1 ill,treat,0,dead,1 "
    "ill,wait,0,ill,1",
}


@pytest.mark.filterwarnings("ignore::psc_opt.InputWarning")
@pytest.mark.parametrize("form", FORMS)
def test_each_form_of_a_log_gives_one_estimate_and_survives_saving(form, tmp_path):
    def estimate(source):
        log = rl.read_log(survival(), None, source)
        return log, rl.evaluate(log, "uniform", estimator="counts").estimate

    log, found = estimate(frame(FORMS[form]))
    log.save(tmp_path / "log.csv")
    assert found == pytest.approx(estimate(frame(FORMS["ids"]))[1])
    assert found == estimate(tmp_path / "log.csv")[1]


@pytest.mark.parametrize(
    ("policies", "form", "lack"), [(None, "ids", "policies"), ("uniform", "counts", "episodes")]
)
def test_importance_sampling_names_what_a_log_lacks(policies, form, lack):
    with pytest.raises(InputError, match=lack):
        rl.evaluate(
            rl.read_log(survival(), policies, frame(FORMS[form])), "uniform", estimator="mis"
        )


def test_policies_that_change_within_an_episode_are_not_used():
    steps = frame("policy,s,a,r,done 0,ill,wait,0,0 1,ill,wait,1,1")
    with pytest.warns(InputWarning, match="the policy changes"):
        assert not len(rl.read_log(survival(), ["uniform"] * 2, steps).policies)
