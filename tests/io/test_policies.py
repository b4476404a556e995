import json
import warnings

import pytest

from psc_opt.errors import InputError
from psc_opt.io import load, load_policies

pytestmark = pytest.mark.filterwarnings("error")

CHAIN = load("river-swim:3")
POLICY = {"2": {"up": 0.75, "down": 0.25}, "0": "up", "1.0": {"down": 1}}


def test_any_file_with_policies_serves(save):
    path = save(json.dumps({"note": 1, "policies": [POLICY, "uniform"]}), "p.json", "utf-8-sig")
    assert load_policies(CHAIN, path).tolist() == [[0, 1, 1, 0, 0.25, 0.75], [0.5] * 6]
    assert load_policies(CHAIN, "uniform").tolist() == [[0.5] * 6]


@pytest.mark.parametrize("policies", [[[1, 1, 0]], [1, 1, 0], [["up", "up", "down"]]])
def test_a_file_may_list_one_action_for_each_state(save, policies):
    path = save(json.dumps({"policies": policies}), "p.json")
    assert load_policies(CHAIN, path).tolist() == [[0, 1, 0, 1, 1, 0]]


def test_a_long_list_of_actions_is_one_policy(save):
    path = save(json.dumps({"policies": [1] * 300}), "p.json")
    assert load_policies(load("river-swim:300"), path).shape == (1, 600)


@pytest.mark.parametrize(
    ("changes", "messages"),
    [
        ({}, []),
        ({"gamma": 0.5}, ["gamma 0.95, and is used with gamma 0.5"]),
        ({"start": 0}, ["another start"]),
        ({"gamma": 0.5, "start": 0}, ["gamma 0.95", "another start"]),
    ],
)
def test_each_difference_from_the_original_mdp_is_named(save, changes, messages):
    record = {"policies": [POLICY], "gamma": CHAIN.gamma, "fingerprint": CHAIN.fingerprint}
    with warnings.catch_warnings(record=True, action="always") as caught:
        load_policies(load("river-swim:3", **changes), save(json.dumps(record), "p.json"))
    for message, warning in zip(messages, caught, strict=True):
        assert message in str(warning.message)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not JSON"),
        ("[" * 100_000, "not JSON"),
        (json.dumps([POLICY]), 'expected {"policies"'),
        ('{"policies": []}', "at least one policy"),
        ('{"policies": null}', "at least one policy"),
        ('{"policies": [{"0": "up", "0": "down"}]}', "'0' is given twice"),
        (json.dumps({"policies": [POLICY | {"1": "up"}]}), "'1' is given twice"),
        (json.dumps({"policies": [POLICY | {"3": "up"}]}), "policy 0: .* no state '3'"),
        (json.dumps({"policies": [POLICY | {"0": "left"}]}), "no action 'left'"),
        (json.dumps({"policies": [{"0": "up"}]}), "says nothing of state '1'"),
        (json.dumps({"policies": [POLICY] * 1000}), "1,000 policies is past the limit"),
    ],
    ids=lambda value: value[:30],
)
def test_a_wrong_policy_file_is_refused_with_its_name_and_cause(save, text, cause):
    with pytest.raises(InputError, match=rf"p\.json: .*{cause}"):
        load_policies(CHAIN, save(text, "p.json"))
