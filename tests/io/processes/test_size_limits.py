"""Oversized input is refused in a process whose memory is capped far below what it would take."""

import os
import subprocess
import sys
import zipfile

import pytest
from numpy.lib import format as npy

from psc_opt._util.limits import MAX_FILE_BYTES, MAX_ROWS
from psc_opt.errors import InputError
from psc_opt.io.tables.columns import Column
from psc_opt.io.tables.sheet import read_table

CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (800_000_000, 800_000_000))
from psc_opt.errors import InputError
from psc_opt.io import load
for source in sys.argv[1:]:
    try:
        print(load(source, gamma=0.9, start=0))
    except InputError as error:
        print(error)
"""


def declare(path, shape):
    with zipfile.ZipFile(path, "w") as archive, archive.open("transitions.npy", "w") as file:
        npy.write_array_header_1_0(file, {"descr": "<f8", "fortran_order": False, "shape": shape})
    return path


def test_oversized_sources_are_refused_before_memory_is_taken(tmp_path, save):
    long = save("s,a,to,p\n" + "0,0,0,1\n" * 10 + "\n" * MAX_ROWS, "long.csv")
    heavy = save("s,a,to,p\n", "heavy.csv")
    os.truncate(heavy, MAX_FILE_BYTES + 1)
    expected = {
        "gridworld:100000": "10,000,000,000 states is past the limit of 100,000: aggregate",
        f"river-swim:{10**12}": "1,000,000,000,000 states is past",
        "random:1000:1000000": "1,000,000,000 state-action pairs is past",
        declare(tmp_path / "huge.npz", (10**5, 10, 10**5)): "800,000,000,000 bytes in",
        declare(tmp_path / "hollow.npz", (5000, 8, 5000)): "is cut short",
        long: "20,000,010 rows in",
        heavy: "2,000,000,001 bytes in",
        "gridworld:100": "10000 states, 40000 pairs",
    }
    run = subprocess.run(
        [sys.executable, "-c", CAPPED, *map(str, expected)],
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
        capture_output=True,
        text=True,
    )
    assert not run.stderr
    for line, cause in zip(run.stdout.splitlines(), expected.values(), strict=True):
        assert cause in line


def test_too_many_labels_are_refused_before_the_table_is_read_to_its_end(save):
    path = save("state\n" + "".join(f"{state}\n" for state in range(600_000)) + '"unclosed')
    with pytest.raises(InputError, match=r"different values of state .* past the limit of 100"):
        read_table(path, [Column("state", max_labels=100)])
