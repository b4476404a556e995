"""Time and memory from a Parquet file of steps to a comparison of five candidates.

Each reader runs in a new interpreter, so that its memory is its own and its imports are counted.
"""

import json
import subprocess
import sys
import tempfile
import time
import warnings
from functools import partial
from pathlib import Path

import pandas as pd

import psc_opt as psc
from benchmarks.cases import Answer, Case, Contestant, Outcome
from psc_opt.bench.child import peak_megabytes

_EPISODE_STEPS = 100
_CANDIDATES = [lambda stock, level=level: max(level - stock, 0) for level in (4, 5, 6, 7, 9)]


def _estimated(path: str) -> None:
    model = psc.load(path, gamma=0.95)
    psc.rl.compare(psc.rl.read_log(model, None, path), _CANDIDATES)


def _stated(path: str) -> None:
    log = psc.rl.read_log(psc.load("inventory"), "uniform", path)
    psc.rl.compare(log, _CANDIDATES, r_max=100)


def _counted(path: str) -> None:
    """The first step of doing it by hand."""
    pd.read_parquet(path).groupby(["state", "action", "next_state"]).reward.agg(["size", "mean"])


_READERS = {"estimated model": _estimated, "stated model": _stated, "pandas' counts": _counted}


def measure(cmp: psc.CMP, case: Case, reader: str) -> Answer:
    """The case's `k` is the number of steps. `Log.save` writes the file, in nine columns."""
    with tempfile.TemporaryDirectory() as folder:
        path, episodes = Path(folder) / "log.parquet", (case.k or 0) // _EPISODE_STEPS
        psc.rl.sample_episodes(cmp, "uniform", episodes=episodes, steps=_EPISODE_STEPS).save(path)
        command = [sys.executable, "-m", "benchmarks.logs", reader, str(path)]
        root = Path(__file__).parent.parent
        printed = subprocess.run(command, cwd=root, capture_output=True, check=True).stdout
    return Answer(Outcome.SOLVED, accuracy=json.loads(printed))


READERS = [Contestant(name, partial(measure, reader=name), ("psc_opt.rl",)) for name in _READERS]

if __name__ == "__main__":
    warnings.simplefilter("ignore", psc.InputWarning)
    began = time.perf_counter()
    _READERS[sys.argv[1]](sys.argv[2])
    print(json.dumps({"seconds": time.perf_counter() - began, "megabytes": peak_megabytes()}))
