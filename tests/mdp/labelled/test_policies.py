import numpy as np
import pandas as pd
import pytest

import psc_opt as psc
from psc_opt.errors import InputError, InputWarning
from psc_opt.io import load
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.policies import Policy, as_vector, as_vectors, divergence, labelled
from tests.processes import bandit, fork, from_dense

pytestmark = pytest.mark.filterwarnings("error")

FORK = fork(2, 1, 0.9)
CHAIN = load("river-swim:3")


@pytest.mark.parametrize(
    "policy",
    [
        {"0": {"0": 0.25, "1": 0.75}, "1": {"0": 1}, "2": {"0": 1}},
        {0: {0: 0.25, 1: 0.75}},
        [[0.25, 0.75], [1, 0], [1, 0]],
        np.array([0.25, 0.75, 1, 1]),
        pd.DataFrame({"1": [0.75], "0": [0.25]}),
    ],
)
def test_every_form_of_a_policy_gives_the_same_vector(policy):
    assert as_vectors(FORK, policy).tolist() == [[0.25, 0.75, 1, 1]]
    assert as_vectors(FORK, [policy, "uniform"]).tolist() == [[0.25, 0.75, 1, 1], [0.5, 0.5, 1, 1]]


@pytest.mark.parametrize(
    ("policies", "cause"),
    [
        ({"7": {"0": 1}}, "no state '7'"),
        ({"0": {"jump": 1}}, "no action 'jump'"),
        ({"1": "0"}, "nothing of state '0'"),
        ({"0": {"0": 0.5}}, "sums to 0.5"),
        ({"0": {"0": 1.5, "1": -0.5}}, "probability -0.5"),
        ({"0": {"0": "half"}}, "not a probability"),
        (["uniform", np.ones((5, 2))], r"policy 1: .* shape \(5, 2\)"),
        ([], "at least one"),
    ],
)
def test_a_policy_that_does_not_fit_the_mdp_is_refused(policies, cause):
    with pytest.raises(InputError, match=cause):
        as_vectors(FORK, policies)


def test_a_table_may_cover_states_that_were_dropped_or_made_absorbing():
    transitions = np.zeros((3, 2, 3))
    transitions[:2, :, 2] = 1
    with pytest.warns(InputWarning, match="absorbing"):
        cmp = from_dense(transitions, [0, 1, 0], 0.9)
    assert labelled(cmp, as_vector(cmp, [[1, 0], [0.2, 0.8], [0.5, 0.5]])) == {
        "1": {"0": 0.2, "1": 0.8},
        "2": {"stay": 1},
    }


def test_divergence_takes_labelled_policies():
    assert divergence(bandit(4), {0: 2}, "uniform") == pytest.approx(4)


def test_a_policy_acts_with_its_probabilities():
    policy, rng = Policy({"3": {"0": 0.2, "up": 0.8}}), np.random.default_rng(0)
    actions = [policy.act(3, rng) for _ in range(1000)]
    assert actions.count(0) == pytest.approx(200, abs=40)
    assert set(actions) == {0, "up"}


@pytest.mark.parametrize(("name", "action"), [("-1", -1), ("0", 0), ("01", "01"), ("-0", "-0")])
def test_an_action_is_an_integer_if_its_label_is_one(name, action):
    assert Policy({"0": {name: 1}}).act(0, np.random.default_rng(0)) == action


def mixing_mdp(states, actions):
    transitions = np.full((states, len(actions), states), 1 / states)
    return CMP.from_arrays(transitions, 0, 0.9, layout="sas", actions=actions)


@pytest.mark.parametrize(
    "policy",
    [[1, 1, 0], (1, 1, 0), np.array([1, 1, 0]), np.array([1.0, 1, 0]), ["up", "up", "down"]],
)
def test_a_list_gives_one_action_for_each_state(policy):
    vector = [0, 1, 0, 1, 1, 0]
    assert as_vector(CHAIN, policy).tolist() == vector
    assert as_vectors(CHAIN, policy).tolist() == [vector]
    assert as_vectors(CHAIN, [policy, "uniform"]).tolist() == [vector, [0.5] * 6]
    for count in 1, 2, 3:
        assert as_vectors(CHAIN, np.array([policy] * count)).tolist() == [vector] * count


def test_a_list_is_over_the_states_of_the_environment():
    lake, actions = load("gym:FrozenLake-v1"), np.arange(16) % 4
    assert np.array_equal(as_vector(lake, actions), as_vector(lake, dict(enumerate(actions))))


def test_numbers_are_labels_or_indices_as_they_fit():
    cmp = mixing_mdp(3, [1, 2])
    for policy in [1, 2, 2], [0, 1, 1], ["1", "2", "2"]:
        assert as_vector(cmp, policy).tolist() == [1, 0, 0, 1, 0, 1]
    with pytest.raises(InputError, match=r"labels or indices .* write the labels as strings"):
        as_vector(cmp, [1, 1, 1])


@pytest.mark.parametrize(
    ("policies", "cause"),
    [
        ([1, 1], "2 numbers: give an action for each of the 3 states, or .* of the 6 pairs"),
        ([1, 2, 1], "state '1' has no action '2': give labels .* from 0 to 1"),
        ([1, -1, 1], "state '1' has no action '-1'"),
        ([[1, 1, 0], ["up", "left", "up"]], "policy 1: state '1' has no action 'left'"),
        ([0.5, 0.5, 0], "3 numbers"),
        (np.array(1), "expected a policy"),
    ],
)
def test_a_list_that_is_not_one_action_for_each_state_is_refused(policies, cause):
    with pytest.raises(InputError, match=cause):
        as_vectors(CHAIN, policies)


def test_whole_numbers_that_may_be_actions_or_probabilities_are_refused():
    cmp = CMP.from_arrays(np.tile([1, 0], (2, 2, 1)), 0, 0.9, layout="sas")
    assert cmp.n_pairs == len(cmp.declared_states) == 2
    with pytest.raises(InputError, match="may be a vector over the pairs or an action for each"):
        as_vector(cmp, [1, 0])
    assert as_vector(cmp, [1.0, 0.0]).tolist() == [1, 0]
    assert as_vector(cmp, [1, 1]).tolist() == [0, 1]

    cmp = mixing_mdp(2, ["a", "b"])
    with pytest.raises(InputError, match="may be one policy's table or a list of actions"):
        as_vectors(cmp, [[1, 0], [0, 1]])
    assert as_vectors(cmp, [[1.0, 0.0], [0.0, 1.0]]).tolist() == [[1, 0, 0, 1]]
    assert as_vectors(cmp, [[1, 1], [0, 1]]).tolist() == [[0, 1, 0, 1], [1, 0, 0, 1]]


def test_a_function_is_a_policy_wherever_one_is_taken():
    def cautious(state):
        return "down" if state > 1 else {"up": 0.75, "down": 0.25}

    table, reward = {state: cautious(state) for state in range(3)}, {2: 1}
    log = psc.rl.sample_episodes(CHAIN, cautious, reward, episodes=50)
    for use in (
        lambda p: psc.occupancy(CHAIN, p).tolist(),
        lambda p: psc.occupancy(load(CHAIN, horizon=3), p).tolist(),
        lambda p: psc.certify(CHAIN, [p, "uniform"], targets=[p, p]).z_upper,
        lambda p: psc.compress(CHAIN, k=1, targets=p).z_upper,
        lambda p: psc.certify(CHAIN, "uniform", targets=psc.PolicySet(near=p, epsilon=0.1)).z_upper,
        lambda p: psc.rl.compare(log, [p, "uniform"]).targets[0].estimate,
        lambda p: psc.rl.plan(CHAIN, "uniform", [p], reward, error=0.1).episodes,
        lambda p: psc.solvers.solve(psc.models.lp_surrogate(CHAIN, [p, "uniform"])).value,
    ):
        assert use(cautious) == use(table)


@pytest.mark.parametrize("states", [[7, 8], ["7", "8"], [0.5, 1.5], ["a", 1], [(1, "x"), (2, "y")]])
def test_a_function_gets_the_state_as_its_source_holds_it(states):
    rows = {"s": states, "a": "go", "to": states[::-1], "p": 1}
    arrays = CMP.from_arrays([[[0, 1]], [[1, 0]]], "uniform", 0.9, states=states)
    for cmp in arrays, load(pd.DataFrame(rows), gamma=0.9, start="uniform"):
        asked = []
        as_vector(cmp, lambda state, asked=asked, cmp=cmp: asked.append(state) or cmp.actions[0])
        assert sorted(map(repr, asked)) == sorted(map(repr, states))


def test_a_function_that_fails_is_told_the_state():
    with pytest.raises(InputError, match=r"policy 1: .*KeyError.* for the state 2"):
        as_vectors(CHAIN, ["uniform", {0: "up", 1: "up"}.__getitem__])


@pytest.mark.parametrize("build", [psc.models.lp_surrogate, psc.models.lp_surrogate_cvxpy])
def test_the_policy_of_a_solver_s_variable_has_that_occupancy(build):
    model = build(CHAIN, "uniform")
    w = model.w if hasattr(model, "w") else model.var_dict["w"]
    with pytest.raises(InputError, match="has been solved"):
        psc.policy_from_occupancy(CHAIN, w)
    value = psc.solvers.solve(model).value
    reached = psc.occupancy(CHAIN, psc.policy_from_occupancy(CHAIN, w))
    assert reached @ psc.occupancy(CHAIN, "uniform") ** -0.5 == pytest.approx(value)


def test_a_solver_s_slightly_negative_entry_counts_as_zero():
    policy = psc.policy_from_occupancy(bandit(2), [-1e-8, 1 + 1e-8])
    assert divergence(bandit(2), policy, [0.75, 0.25]) == pytest.approx(4)


@pytest.mark.parametrize(
    ("w", "cause"),
    [([-0.1, 1.1], "too negative"), ([0, 0], "0 everywhere"), ([1], "2 finite"), ("w", "2 finite")],
)
def test_what_is_no_occupancy_is_refused(w, cause):
    with pytest.raises(InputError, match=cause):
        psc.policy_from_occupancy(bandit(2), w)
