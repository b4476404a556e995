"""In threads, in forked workers and beside other solvers, the host is left as it was found."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.concurrency import needs_fork


@pytest.mark.slow
@needs_fork
def test_the_package_is_a_silent_guest_in_threads_in_forks_and_beside_the_host_s_highs():
    """The checks are in `tests/hosts.py`, which names each one that it has passed."""
    command = [sys.executable, "-W", "ignore::DeprecationWarning", "-m", "tests.hosts"]
    root = Path(__file__).parent.parent
    done = subprocess.run(command, cwd=root, capture_output=True, text=True, timeout=300)
    assert done.stderr == ""
    assert done.stdout.splitlines() == [
        "runs_in_many_threads_agree_with_runs_alone_and_change_nothing_around_them",
        "scip_can_be_called_from_more_than_64_threads_in_turn",
        "the_host_s_highs_and_ours_each_keep_their_own_number_of_threads",
        "every_solver_runs_in_a_worker_forked_after_the_host_used_thread_pools",
    ]
    assert done.returncode == 0
