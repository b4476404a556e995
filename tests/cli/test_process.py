"""The command as a process: its streams, its signals and its exit status."""

import json
import logging
import os
import re
import resource
import signal
import subprocess
import sys
import time
import warnings
from functools import partial
from pathlib import Path

import pytest

import psc_opt
from psc_opt import rl
from psc_opt.cli import certify, main
from psc_opt.errors import InternalError
from psc_opt.solvers import solve

CERTIFY = "certify river-swim:3 --policies uniform"
EXPORT = "export river-swim:3 --model exact --policies uniform"
ENVIRONMENT = {
    **{name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"},
    "PYTHONPATH": str(Path(psc_opt.__file__).parent.parent),
}
full_device = pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def start(command, before="", prepare=lambda: None):
    """`prepare` runs before Python starts, and `before` is a script that runs before `main`."""
    script = f"{before}\nfrom psc_opt.cli import main\nraise SystemExit(main())"
    return subprocess.Popen(
        [sys.executable, "-c", script, *command.split()],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        env=ENVIRONMENT,
        preexec_fn=prepare,
    )


def run(*arguments, **options):
    with start(*arguments, **options) as process:
        out, err = process.communicate(timeout=120)
    return process.returncode, out, err


def complaints(err):
    """The lines that are not progress."""
    return re.findall(r"(?m)^(?:psc-opt|Traceback|Exception).*", err)


def fill(descriptor):
    os.dup2(os.open("/dev/full", os.O_WRONLY), descriptor)


def abandon(descriptor):
    reader, writer = os.pipe()
    os.close(reader)
    os.dup2(writer, descriptor)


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
    noisy = """
import ctypes
from psc_opt.cli import certify
def run(args, run=certify.run):
    print("from Python")
    ctypes.CDLL(None).puts(b"from C")
    return run(args)
certify.run = run
"""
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


BUSY = """
import hashlib, sys, threading, time
from psc_opt._util.budget import Budget
from psc_opt.cli import certify

def in_c():
    hashlib.pbkdf2_hmac("sha512", b"", b"", 10**9)

def in_a_thread():
    threading.Thread(target=in_c).start()
    time.sleep(600)

def run(args):
    with Budget().catching_ctrl_c():
        print("busy", flush=True)
        {}()

certify.run = run
"""


@pytest.mark.parametrize("work", ["in_c", "in_a_thread"])
def test_a_second_ctrl_c_ends_the_command_whatever_is_running(work):
    prepare = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with start(CERTIFY, BUSY.format(work), prepare) as process:
        try:
            process.stdout.readline()
            deadline = time.monotonic() + 20
            # Two signals merge into one if the process has not run in between.
            while process.poll() is None and time.monotonic() < deadline:
                time.sleep(0.1)
                process.send_signal(signal.SIGINT)
        finally:
            process.kill()
        assert (process.wait(), process.stderr.read().count("\n")) == (130, 1)


def test_ctrl_c_that_the_parent_ignores_does_not_stop_the_command():
    prepare = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    with start("compress river-swim:3 --k 1 --json", prepare=prepare) as process:
        while process.poll() is None:
            process.send_signal(signal.SIGINT)
            time.sleep(0.002)
        assert json.loads(process.stdout.read())["stopped"] == "finished"
