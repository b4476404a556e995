import threading

import numpy as np
import pytest

import psc_opt as psc
from psc_opt._util.budget import Budget


@pytest.mark.parametrize("threads", [1, 3])
def test_blocks_run_on_as_many_threads_as_asked_and_keep_their_order(threads):
    meeting = threading.Barrier(threads, timeout=10)

    def work(block):
        meeting.wait()
        return block, threading.get_ident(), np.geterr()["divide"]

    with np.errstate(all="ignore"):
        blocks, names, states = zip(
            *Budget(threads=threads).share(0.5).map(work, range(6)), strict=True
        )
    assert (blocks, len(set(names)), set(states)) == ((0, 1, 2, 3, 4, 5), threads, {"ignore"})


def test_a_run_takes_at_least_one_thread():
    with pytest.raises(psc.InputError, match="threads"):
        psc.compress(psc.load("river-swim"), k=1, threads=0)
