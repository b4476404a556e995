"""The process that runs one case: `python -m benchmarks.child FOLDER`.

The supervisor sends the case on standard input. The child creates `started` in the folder as its
clock starts, and `answer.json` when it is done.
"""

import json
import os
import pickle
import re
import sys
import time
from importlib import import_module
from pathlib import Path

from benchmarks.cases import Answer, Case, Outcome, Row


def attempt(case: Case, started: Path) -> Row:
    try:
        for module in case.contestant.imports:
            import_module(module)
    except ImportError as error:
        return {"answer": vars(Answer(Outcome.UNAVAILABLE, note=str(error)))}
    cmp = case.instance.load()
    started.touch()
    began = time.perf_counter()
    answer = case.contestant.run(cmp, case)
    seconds = time.perf_counter() - began
    return {"answer": vars(answer), "seconds": round(seconds, 4), "megabytes": _peak_megabytes()}


def _peak_megabytes() -> int | None:
    """Linux only. `getrusage` would not do: its peak starts at that of the parent process."""
    if sys.platform != "linux":
        return None
    kibibytes = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]
    return round(int(kibibytes) * 1024 / 1e6)


if __name__ == "__main__":
    os.cpu_count = lambda: 1  # the package sizes its thread pool by this, and a case gets one core
    folder = Path(sys.argv[1])
    reply = attempt(pickle.load(sys.stdin.buffer), folder / "started")
    (folder / "answer.json").write_text(json.dumps(reply, default=lambda array: array.tolist()))
