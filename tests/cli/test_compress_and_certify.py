import json

import pytest


def test_a_saved_compression_is_certified_again(run, tmp_path):
    status, out, err = run("compress river-swim --sigma 3 --json --output two.json --plot two.png")
    record = json.loads(out)
    assert (status, record["status"], record["k"], record["k_lower"]) == (0, "certified", 2, 2)
    assert record == json.loads((tmp_path / "two.json").read_text())
    assert "2 policies" in err
    assert (tmp_path / "two.png").read_bytes().startswith(b"\x89PNG")
    assert run("certify river-swim --policies two.json --sigma 3")[0] == 0
    assert run("certify river-swim --policies two.json --sigma 2.7")[0] == 1


def test_the_uniform_policy_is_bracketed_and_refuted(run):
    record = json.loads(run("certify river-swim --policies uniform --json")[1])
    assert record["z_lower"] - 1e-3 < 78.452 < record["z_upper"] + 1e-3 < 78.46
    status, out, _ = run("certify river-swim --policies uniform --sigma 10")
    assert (status, out.split()[:2]) == (1, ["status", "refuted"])


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("compress river-swim", "--sigma --k is required"),
        ("compress river-swim --sigma 1", "above 1"),
        ("compress river-swim --sigma nan", "finite"),
        ("compress river-swim --sigma three", "invalid float"),
        ("compress river-swim --k 0", "1 or more"),
        ("compress river-swim --k 1000000000", "past the limit of 256"),
        ("compress river-swim --k 1 --gamma 1", "under 1"),
        ("compress river-swim --k 1 --time-limit 0", "positive"),
        ("compress river-swim --k 1 --seed -1", "seed"),
        ("compress river-swim --k 1 --rule exact", "no option 'rule'"),
        ("compress river-swim --k 1 --method psca --follower nobody", "nobody"),
        ("compress gridworld:100 --k 1 --method psca", "past the limit of 20,000"),
        ("compress gridworld:100 --k 2 --method set-cover", "past the limit of 20,000"),
        ("compress river-swim --k 1 --output missing/result.json", "cannot write"),
        ("compress river-swim --k 1 --plot result.txt", "cannot draw"),
        ("compress gridworld:100000 --k 1", "past the limit"),
        ("compress nowhere.csv --k 1 --gamma 0.9 --start 0", "nowhere.csv"),
        ("certify river-swim --policies nowhere.json", "nowhere.json"),
        ("certify river-swim --policies uniform --gap -1", "gap"),
    ],
)
def test_bad_input_gets_one_line_before_any_solve(run, command, cause):
    status, out, err = run(command)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_an_output_may_not_replace_an_input(run, tmp_path):
    run("compress river-swim --k 1 --output one.json")
    before = (tmp_path / "one.json").read_text()
    status, _, err = run("certify river-swim --policies one.json --output ./one.json")
    assert (status, (tmp_path / "one.json").read_text()) == (2, before)
    assert "would overwrite" in err


@pytest.mark.parametrize("method", ["minimax", "psca", "set-cover"])
def test_the_time_limit_leaves_a_proven_bound_and_an_open_question(run, method):
    command = f"compress gridworld:4 --sigma 15 --method {method} --time-limit 1 --json"
    status, out, _ = run(command)
    record = json.loads(out)
    assert (status, record["status"], record["stopped"]) == (1, "undecided", "time limit")
    assert record["z_lower"] <= record["z_upper"] > 15


@pytest.mark.slow
def test_the_same_seed_gives_the_same_result(run):
    first, second = (json.loads(run("compress river-swim:4 --k 2 --json")[1]) for _ in range(2))
    assert first["stopped"] == "finished"
    for key in ("policies", "worst_policy", "z_lower", "z_upper", "z_best_lower"):
        assert first[key] == second[key]


def test_psca_takes_solvers_of_pyomo_s_for_both_its_programs(run):
    psca = "compress random:1:2 --k 1 --method psca --rule surrogate --time-limit 3"
    status, out, _ = run(f"{psca} --follower scip_direct --lp-solver cbc")
    assert (status, "LP surrogate" in out) == (0, True)
    status, _, err = run(f"{psca} --lp-solver scip")
    assert (status, "gives no duals" in err) == (2, True)
