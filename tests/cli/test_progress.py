import os
import pty
import re
import subprocess
import sys
from contextlib import suppress

QUICK_LINE = """
from psc_opt.cli import main, progress
progress._QUIET, progress._TICK = 0, 0.05
main()
"""


def on_a_terminal(*arguments):
    ours, theirs = pty.openpty()
    command = [sys.executable, "-c", QUICK_LINE, *arguments]
    with subprocess.Popen(command, stdout=theirs, stderr=theirs):
        os.close(theirs)
        text = b""
        with suppress(OSError):  # Linux ends a terminal's output with an error.
            while part := os.read(ours, 4096):
                text += part
    os.close(ours)
    return text.decode()


def test_a_long_run_redraws_one_line_and_erases_it_before_the_result():
    text = on_a_terminal("compress", "gridworld:4", "--k", "3", "--time-limit", "1")
    first_line = text.partition("\r\n")[0]
    *drawn, erased, result = filter(None, first_line.split("\r"))
    assert len([line for line in drawn if re.match(r"\d+ s \| [\d.]+ <= Z <= [\d.]+", line)]) > 1
    assert erased.isspace()
    assert result.startswith("status")
