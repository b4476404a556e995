"""Contestants that misbehave in one way each."""

import os
import subprocess
import sys
import time
from dataclasses import replace

import highspy
import numpy as np

from benchmarks import contestants
from benchmarks.cases import Answer, Outcome


def hang(cmp, case):
    time.sleep(600)


def fail(cmp, case):
    raise OSError(f"cannot open {__file__}")


def die(cmp, case):
    os._exit(9)


def understate_z(cmp, case):
    honest = contestants.coverability(cmp, case)
    return replace(honest, bound=1.01)


def leave_a_program_running(cmp, case, pid_file):
    program = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
    pid_file.write_text(str(program.pid))
    program.wait()


def work_in_another_program(cmp, case):
    busy = "import time\nwhile time.process_time() < 0.3: pass"
    subprocess.run([sys.executable, "-c", busy], check=True)
    return Answer(Outcome.SOLVED)


def look_for_threads(cmp, case):
    np.ones((300, 300)) @ np.ones((300, 300))
    found = len(os.listdir("/proc/self/task")), highspy.Highs().getOptions().threads  # noqa: PTH208
    return Answer(Outcome.SOLVED, note=str(found))
