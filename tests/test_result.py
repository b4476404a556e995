import json
import math
from dataclasses import replace
from pathlib import Path

import pytest

import psc_opt as psc
from psc_opt._util.display import rounded_down, rounded_up
from psc_opt.io import load_policies
from tests.processes import bandit

VERSION_1 = Path(__file__).parent / "fixtures" / "result-v1.json"


def assert_whole(stored, again):
    """The margin is the same in every result, so version 3 does not repeat it."""
    assert stored.pop("tolerance") == 1e-9
    assert {key: again[key] for key in stored} == stored | {"format_version": 3}


def test_a_stored_margin_that_is_not_the_usual_one_is_kept(tmp_path):
    record = json.loads(VERSION_1.read_text()) | {"tolerance": 1e-4}
    (tmp_path / "old.json").write_text(json.dumps(record))
    assert "margin of 0.0001" in psc.Result.load(tmp_path / "old.json").message


def test_a_result_of_format_version_1_opens_whole():
    stored = json.loads(VERSION_1.read_text())
    again = json.loads(psc.Result.load(VERSION_1).to_json())
    assert_whole(stored, again)


def test_a_result_of_format_version_2_opens_whole():
    path = VERSION_1.with_name("result-v2.json")
    stored, result = json.loads(path.read_text()), psc.Result.load(path)
    again = json.loads(result.to_json())
    assert_whole(stored, again)
    assert psc.load("river-swim:3", horizon=2).fingerprint == result.fingerprint


def test_a_result_of_format_version_3_opens_whole():
    path = VERSION_1.with_name("result-v3.json")
    stored, again = json.loads(path.read_text()), json.loads(psc.Result.load(path).to_json())
    assert {key: again[key] for key in stored} == stored


def test_a_stored_result_still_fits_its_mdp_and_its_bound_still_holds():
    cmp, stored = psc.load("river-swim"), psc.Result.load(VERSION_1)
    assert cmp.fingerprint == stored.fingerprint
    assert psc.certify(cmp, load_policies(cmp, VERSION_1)).z_upper <= stored.z_upper


@pytest.mark.parametrize("policy", ["uniform", {0: 1}])
def test_a_result_is_strict_json_and_loads_as_it_was_saved(policy, tmp_path):
    result = psc.certify(bandit(2), policy, sigma=3)
    result.save(tmp_path / "result.json")
    json.loads((tmp_path / "result.json").read_text(), parse_constant=pytest.fail)
    assert psc.Result.load(tmp_path / "result.json") == result


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format_version": 4}', "format_version 4"),
        ('{"format_version": 1}', "not a whole result"),
        ("[", "not JSON"),
    ],
)
def test_a_file_that_is_no_result_is_refused(text, cause, tmp_path):
    (tmp_path / "result.json").write_text(text)
    with pytest.raises(psc.InputError, match=cause):
        psc.Result.load(tmp_path / "result.json")


@pytest.mark.parametrize(
    ("k", "best", "needed"),
    [
        (1, "1.5, no single policy does better", "at least 1 is needed"),
        (2, "1.5, no 2 policies do better", "at least 2 are needed"),
    ],
)
def test_the_summary_words_lower_bounds_as_lower_bounds(k, best, needed):
    stored = psc.Result.load(VERSION_1)
    summary = str(replace(stored, policies=stored.policies[:1] * k, k_lower=k, z_best_lower=1.5))
    assert best in summary
    assert needed in summary


def test_labels_stay_text_in_a_notebook():
    cmp = psc.CMP.from_arrays([[[1], [1]]], [1], 0.9, actions=["a", "<b>"])
    page = psc.certify(cmp, {0: "a"})._repr_html_()
    assert "&lt;b&gt;" in page
    assert "<b>" not in page


def test_a_bound_is_rounded_away_from_what_it_bounds():
    assert (rounded_down(2.999999, 3), rounded_up(2.000001, 3)) == ("2.99", "2.01")
    assert (rounded_up(2.5), rounded_down(math.inf)) == ("2.5", "inf")
