"""A set that is misspelt, empty or out of reach is refused, with its cause."""

import json

import pytest

import psc_opt as psc
from psc_opt import rl

RIVER = psc.load("river-swim")
UP = dict.fromkeys(RIVER.states, "up")
AT_THE_TOP = {"5": {"up": 100}}


def refusal(tmp_path, **records):
    paths = {role: tmp_path / f"{role}.json" for role in records}
    for role, record in records.items():
        paths[role].write_text(json.dumps(record))
    with pytest.raises(psc.InputError) as error:
        psc.compress(RIVER, k=1, **paths)
    return str(error.value)


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ({"forbidden": {}}, "no key 'forbidden' (the nearest is 'forbid')"),
        ({"forbid": {"0": ["dwon"]}}, "no action 'dwon' (the nearest is 'down')"),
        ({"forbid": {"50": ["down"]}}, "no state '50' (the nearest is"),
        ({"forbid": {"0@1": ["down"]}}, "the process has no horizon"),
        ({"near": UP}, "near and epsilon go together"),
        ({"near": UP, "epsilon": 20}, "epsilon must be from 0 to 1"),
        ({"near": UP, "epsilon": "0.2"}, "epsilon must be a finite number"),
        ({"policies": [UP], "forbid": {}}, "policies and forbid do not combine"),
        ({"policies": []}, "at least one policy"),
        ({"limits": [{"atleast": 1}]}, "no key 'atleast' (the nearest is 'at_least')"),
        ({"limits": [{"at_least": 1}]}, "has no rewards of its own"),
        ({"limits": [{"reward": AT_THE_TOP}]}, "it needs at_least or at_most"),
        ({"limits": [{"reward": AT_THE_TOP, "at_least": 1}] * 17}, "past the limit of 16"),
        ({"features": {"0": {"up": [1]}}, "bounds": [[0, 1]]}, "none for state '0', action 'down'"),
        ({"features": {"0": {"up": [1, 2]}}, "bounds": [[0, 1]]}, "has 2, and bounds has 1"),
        ({"features": {}, "bounds": [[1, 0]]}, "its low above its high"),
        ({"forbid": {"1": ["up", "down"]}}, "empty: every action of state '1' is forbidden"),
        (UP, "this looks like one policy"),
        ([UP], "expected an object"),
    ],
)
def test_a_fault_in_a_file_is_named_with_the_file(record, cause, tmp_path):
    message = refusal(tmp_path, targets=record)
    assert cause in message
    assert "targets.json" in message


def test_a_return_constraint_out_of_reach_gives_the_most_that_can_be_had(tmp_path):
    limits = [{"reward": AT_THE_TOP, "at_least": 1000}]
    most = float(refusal(tmp_path, logging={"limits": limits}).rpartition(" ")[2])
    assert most == pytest.approx(rl.expected_return(RIVER, UP, AT_THE_TOP), rel=1e-5)

    down = dict.fromkeys(RIVER.states, "down")
    message = refusal(tmp_path, logging={"limits": limits, "near": down, "epsilon": 0.5})
    assert "limit 0" in message
    assert "under the other rules" in message
    most = float(message.rpartition(" ")[2])
    assert most == pytest.approx(rl.expected_return(RIVER, "uniform", AT_THE_TOP), rel=1e-5)


@pytest.mark.parametrize("logging", [{"forbid": {"3": ["down"]}}, {"policies": [UP]}])
def test_a_pair_that_no_logging_policy_reaches_is_named(logging, tmp_path):
    targets = {"policies": [UP | {"3": "down"}]}
    assert "state '3', action 'down'" in refusal(tmp_path, targets=targets, logging=logging)


def test_a_state_without_allowed_actions_is_avoided():
    banned = psc.PolicySet(forbid={"5": ["up", "down"]})
    with pytest.warns(psc.InputWarning, match="the actions that may lead there"):
        result = psc.compress(RIVER, k=1, targets=banned, logging=banned)
    assert result.status == "certified"
    assert result.policies[0]["4"]["up"] == result.worst_policy["4"]["up"] == 0


def test_a_forbidden_action_of_the_baseline_is_never_logged():
    rules = psc.PolicySet(near=UP, epsilon=0.2, forbid={"3": ["up"]})
    with pytest.warns(psc.InputWarning, match="state '3', action 'up' is forbidden, but"):
        psc.certify(RIVER, "uniform", targets=rules)
    with pytest.raises(psc.InputError, match=r"logging: state '3', action 'up' is forbidden, but"):
        psc.compress(RIVER, k=1, logging=rules)


def test_a_sigma_that_the_logging_rules_bar_is_not_blamed_on_k():
    earning = psc.PolicySet(limits=[{"reward": AT_THE_TOP, "at_least": 200}])
    result = psc.compress(RIVER, 1.4, targets=[UP, dict.fromkeys(UP, "down")], logging=earning)
    assert result.k <= 4
    assert "no nearer to any of the logging policies" in result.message
