import numpy as np
import pandas as pd
import pytest

from psc_opt.errors import InputError, InputWarning
from psc_opt.mdp.policy import Policy, as_vector, as_vectors, divergence, labelled
from tests.processes import bandit, fork, from_dense

FORK = fork(2, 1, 0.9)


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
def test_a_policy_that_does_not_fit_the_process_is_refused(policies, cause):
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
