"""Logs with states, actions or transitions that their MDP lacks."""

import numpy as np
import pytest

import psc_opt as psc
from psc_opt import rl
from psc_opt.errors import InputError
from tests.rl.cases import frame

pytestmark = pytest.mark.filterwarnings("ignore::psc_opt.InputWarning")
OLD = frame("s,a,sp,r,count home,rest,home,1,50 home,walk,park,0,50 park,rest,home,2,50")
NEW = frame(
    "s,a,sp,r,count home,walk,park,0,5000 home,walk,lake,0,5000 park,rest,home,2,5000 "
    "lake,rest,home,4,5000 lake,swim,home,8,5000"
)
TABLE = frame("s,a,sp,p,r home,rest,home,1,1 home,walk,park,1,0 park,rest,home,1,2")
WALK = {"home": "walk", "park": "rest"}


def outing(reward):
    """Walk out, and earn 2 or this much on the way home, at a discount of a half."""
    return 0.5 * (2 + reward) / 2 / (1 - 0.25)


@pytest.mark.parametrize("estimator", ["counts", "dr"])
@pytest.mark.parametrize("source", [OLD, TABLE], ids=["estimated", "stated"])
def test_new_states_actions_and_transitions_are_used(source, estimator):
    log = rl.read_log(psc.load(source, gamma=0.5, start="home"), None, NEW, strict=False)
    targets = [WALK | {"lake": "swim"}, WALK | {"lake": "rest"}, WALK]
    found = rl.compare(log, targets, estimator=estimator)
    assert [row.estimate for row in found.targets] == pytest.approx(
        [outing(8), outing(4), outing(6)], rel=1e-3
    )
    assert found.withdrawn
    assert found.targets[0].upper == np.inf


def test_a_stated_mdp_refuses_new_steps_unless_told_and_says_how():
    with pytest.raises(InputError, match=r"no state 'lake'.*strict=False"):
        rl.read_log(psc.load(TABLE, gamma=0.5, start="home"), None, NEW)


def test_a_target_may_take_an_action_where_neither_the_old_nor_the_new_log_did():
    log = rl.read_log(psc.load(OLD, gamma=0.5, start="home"), None, NEW)
    [found] = rl.compare(log, WALK | {"lake": "walk"}).targets
    assert found.unseen == pytest.approx(2 / 7, rel=0.01)  # The first step there, and all after it.
    with pytest.raises(InputError, match="never takes action 'fly'"):
        rl.compare(log, WALK | {"lake": "fly"})


@pytest.mark.parametrize("options", [{"gamma": 0.5}, {"gamma": 1}, {"horizon": 3}])
def test_a_logging_policy_acts_in_a_state_that_the_old_log_never_left(options):
    old = frame("s,a,sp,r,count a,x,b,1,3 a,y,b,1,3")
    model = psc.load(old, start="a", untried="drop", **options)
    [policy], rng = psc.compress(model, k=1).policies, np.random.default_rng(0)
    rows = ["episode,s,a,r,terminated"]
    for episode in range(400):
        step = {"step": 0} if "horizon" in options else {}
        first, second = policy.act("a", rng, **step), policy.act("b", rng, otherwise="xy")
        rows += [f"{episode},a,{first},1,0", f"{episode},b,{second},{10 * (second == 'x')},1"]
    log = rl.read_log(model, policy, frame(" ".join(rows)))
    [found] = rl.compare(log, {"a": "x", "b": "x"}).targets
    assert found.estimate == pytest.approx(1 + 10 * model.gamma, rel=0.02)


def test_an_estimated_mdp_without_ends_learns_them_from_the_log():
    model = psc.load(frame("ep,s,a,r 1,x,go,1 1,x,go,1"), gamma=0.9)
    steps = frame("s,a,r,sp,n x,go,1,x,5000 x,go,1,hole,5000")
    with pytest.raises(InputError, match="5,000 steps enter 'hole', which none leaves"):
        rl.read_log(model, None, steps)
    log = rl.read_log(model, None, steps, episodic=True)
    assert rl.compare(log, "uniform").targets[0].estimate == pytest.approx(1 / 0.55, rel=1e-3)


@pytest.mark.parametrize("target", [[0, 0, 0, 1], [[1.0, 0], [1, 0], [1, 0], [0, 1]]])
def test_an_entry_of_a_list_is_for_the_state_of_its_number(target):
    steps = frame("s,a,r,done 0,0,0,0 1,0,0,0 3,1,1,1 0,0,0,0 1,0,0,0 3,0,0,1")
    model = psc.load(steps, gamma=1)
    assert rl.expected_return(model, target) == 1
    assert rl.compare(rl.read_log(model, None, steps), target).targets[0].estimate == 1


def test_single_steps_and_counts_of_0_do_not_contradict_a_model():
    model = psc.load(TABLE, gamma=0.5, start="home")
    steps = frame("s,a,r,sp,n home,walk,0,park,2 park,rest,2,home,1 moon,rest,,home,0")
    found = rl.compare(rl.read_log(model, None, steps, strict=False), WALK, r_max=9)
    assert not found.withdrawn
    assert "is not a mean" in found.assumptions[0]
