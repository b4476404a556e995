"""The command as a process: its streams and its exit status."""

import json
import logging
import os
import re
import resource
import sys
import warnings
from functools import partial
from pathlib import Path

import pytest

import psc_opt
from psc_opt import rl
from psc_opt.cli import certify, main
from psc_opt.errors import InternalError
from psc_opt.solvers import solve
from tests.cli.commands import CERTIFY, in_place_of_certify, run

EXPORT = "export river-swim:3 --model exact --policies uniform"
full_device = pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")


def complaints(err):
    """The lines that are not progress."""
    return re.findall(r"(?m)^(?:psc-opt|Traceback|Exception).*", err)


def fill(descriptor):
    os.dup2(os.open("/dev/full", os.O_WRONLY), descriptor)


def abandon(descriptor):
    reader, writer = os.pipe()
    os.close(reader)
    os.dup2(writer, descriptor)


@pytest.mark.slow
def test_json_is_all_that_any_command_prints():
    rl.sample_episodes(psc_opt.load("river-swim:3"), "uniform", episodes=5).save("log.csv")
    others = [
        *(f"{EXPORT} --output model.{suffix}" for suffix in ("lp", "mps", "nl")),
        "compress river-swim:3 --sigma 2.2",
        "evaluate river-swim:3 --policies uniform --target uniform --log log.csv",
    ]
    in_one_process = f"""
import sys
from psc_opt.cli import main
last = sys.argv[1:]
for command in {others}:
    sys.argv[1:] = [*command.split(), "--json"]
    assert main() == 0
    print(",", flush=True)
sys.argv[1:] = last
"""
    status, out, err = run(f"{CERTIFY} --json", in_one_process)
    assert (status, [record["format_version"] for record in json.loads(f"[{out}]")]) == (0, [3] * 6)
    assert "cpxlp" not in err


def test_what_a_library_prints_stays_out_of_the_json():
    noisy = in_place_of_certify("""
import ctypes
from psc_opt.cli.streams import show
def run(args):
    print("from Python")
    ctypes.CDLL(None).puts(b"from C")
    show('{"status": "certified"}')
""")
    assert json.loads(run(f"{CERTIFY} --json", noisy)[1])["status"] == "certified"


@pytest.mark.parametrize("spoil", [pytest.param(fill, marks=full_device), os.close])
def test_a_failed_standard_output_is_one_line_and_the_file_is_kept(spoil):
    status, _, err = run(f"{CERTIFY} --json --output kept.json", prepare=partial(spoil, 1))
    assert (status, len(complaints(err))) == (2, 1)
    assert "cannot write standard output" in err
    assert psc_opt.Result.load("kept.json").status == "certified"


@full_device
def test_help_that_cannot_be_written_is_one_line():
    status, _, err = run("--help", prepare=partial(fill, 1))
    assert (status, len(complaints(err))) == (2, 1)


def test_a_reader_that_has_left_is_no_error():
    status, _, err = run(CERTIFY, prepare=partial(abandon, 1))
    assert (status, complaints(err)) == (0, [])


@pytest.mark.parametrize("spoil", [pytest.param(fill, marks=full_device), os.close, abandon])
def test_a_failed_standard_error_loses_neither_result_nor_status(spoil):
    Path("extra.csv").write_text("state,action,next_state,probability,colour\n0,a,0,1,red\n")
    command = "compress extra.csv --gamma 0.9 --start 0 --k 1 --json"
    status, out, _ = run(command, prepare=partial(spoil, 2))
    assert (status, json.loads(out)["status"]) == (0, "certified")
    assert run("compress", prepare=partial(spoil, 2))[:2] == (2, "")


def test_a_full_disk_is_one_line_and_the_result_is_printed():
    no_room = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (100, 100))
    before = "import sys; sys.dont_write_bytecode = True"
    status, out, err = run(f"{CERTIFY} --json --output lost.json", before, no_room)
    assert (status, len(complaints(err)), json.loads(out)["status"]) == (2, 1, "certified")
    assert list(Path().iterdir()) == []


def test_the_figure_is_drawn_though_the_report_failed(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    assert main(["compress", "river-swim:3", "--k", "1", "--plot", "kept.svg"]) == 2
    assert Path("kept.svg").exists()


@pytest.mark.parametrize(
    "command",
    [
        f"{CERTIFY} --output",
        f"{EXPORT} --output",
        "compress river-swim --k 1 --plot",
        "compress river-swim --k 1 --method psca --follower",
        "export river-swim --model set-cover --sigma 3 --output cover.lp --policies",
    ],
)
def test_an_empty_value_is_refused(command, capsys):
    with pytest.raises(SystemExit, match="2"):
        main([*command.split(), ""])
    assert capsys.readouterr().err.endswith(f"{command.split()[-1]}: it is empty\n")


def test_an_internal_error_is_one_line_with_status_3(monkeypatch, capsys):
    def fail(*_, **__):
        raise InternalError("the bounds\ncross")

    monkeypatch.setattr(certify, "certify", fail)
    assert main(CERTIFY.split()) == 3
    assert capsys.readouterr() == ("", "psc-opt: internal error: the bounds cross\n")


def test_an_unexpected_exception_is_not_taken_for_a_refutation():
    status, _, err = run(CERTIFY, in_place_of_certify("def run(args): return 1 / 0"))
    assert (status, "Traceback" in err) == (3, True)
    assert err.splitlines()[-1].startswith("psc-opt: internal error: ZeroDivisionError")


@pytest.mark.parametrize(
    ("command", "can_be_1"), [("", True), ("certify", True), ("verify", True), ("plan", False)]
)
def test_the_help_lists_the_exit_statuses_of_its_command(command, can_be_1, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([*command.split(), "--help"])
    listed = re.findall(r"(?m)^  (\d+) ", capsys.readouterr().out.partition("exit status:")[2])
    assert set(map(int, listed)) == {0, 2, 3, 130, 143} | ({1} if can_be_1 else set())


@pytest.mark.parametrize("solver", ["SCIP", "Ipopt", "Clarabel"])
def test_a_solvers_failure_is_shown(solver, monkeypatch, capsys):
    def fail(*arguments, **named):
        return solve(*arguments, **named | {"options": {"no_such_option": 1}})

    def use_solver(_):
        cmp = psc_opt.load("river-swim:3")
        if solver == "Clarabel":
            rl.optimise(rl.sample_episodes(cmp, "uniform", episodes=5), sigma=5)
        else:
            psc_opt.best_response(cmp, "uniform", solver.lower())

    monkeypatch.setattr("psc_opt.methods.followers.solve", fail)
    monkeypatch.setattr("psc_opt.rl.optimisation.solve", fail)
    monkeypatch.setattr(certify, "run", use_solver)
    main(CERTIFY.split())
    assert f"psc-opt: warning: {solver.lower()} " in capsys.readouterr().err.lower()


def test_a_command_called_from_python_leaves_logging_and_warnings_as_they_were():
    def state():
        loggers = [logging.getLogger(name) for name in (None, "psc_opt")]
        shown = list(warnings.filters), warnings.showwarning, sys.stdout.errors
        return [(logger.level, list(logger.handlers)) for logger in loggers], shown

    before = state()
    assert main(CERTIFY.split()) == 0
    assert state() == before
