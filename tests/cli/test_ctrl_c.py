"""The command under a first and a second Ctrl-C."""

import json
import logging
import signal
import time
from functools import partial
from pathlib import Path

import pytest

from tests.cli.commands import CERTIFY, in_place_of_certify, start

LONG_RUN = "compress gridworld:4 --sigma 15 --output result.json"
FIRST_BOUND = "no single policy"
"""The progress line after which a run has a result."""


def assert_interrupted(status):
    record = json.loads(Path("result.json").read_text())
    assert (status, record["status"], record["stopped"]) == (1, "undecided", "interrupted")
    assert record["z_lower"] <= record["z_upper"]


@pytest.mark.parametrize("method", ["minimax", "psca", "set-cover"])
def test_ctrl_c_writes_the_best_result_so_far(method, run, monkeypatch):
    class Interrupter(logging.Handler):
        def emit(self, record):
            if FIRST_BOUND in record.getMessage():
                self.setLevel(logging.CRITICAL)
                signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr(logging.getLogger("psc_opt"), "handlers", [Interrupter()])
    assert_interrupted(run(f"{LONG_RUN} --method {method}")[0])


def test_ctrl_c_from_outside_ends_the_process_with_its_result():
    prepare = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with start(LONG_RUN, prepare=prepare) as process:
        next(line for line in process.stderr if FIRST_BOUND in line)
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate()[1]
    assert_interrupted(process.returncode)


BUSY = """
import hashlib, threading, time
from psc_opt._util.budget import Budget

def in_c():
    hashlib.pbkdf2_hmac("sha512", b"", b"", 10**9)

def in_a_thread():
    threading.Thread(target=in_c).start()
    time.sleep(600)

def run(args):
    with Budget().catching_ctrl_c():
        print("busy", flush=True)
        {}()
"""


@pytest.mark.parametrize("work", ["in_c", "in_a_thread"])
def test_a_second_ctrl_c_ends_the_command_whatever_is_running(work):
    prepare = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with start(CERTIFY, in_place_of_certify(BUSY.format(work)), prepare) as process:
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
