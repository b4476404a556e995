from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

import pytest

from psc_opt.bench import running


@pytest.fixture(scope="session")
def worker_thread():
    with ThreadPoolExecutor(1) as executor:
        yield executor


@pytest.fixture(scope="module", autouse=True)
def _one_server(worker_thread):
    """All runs share a worker thread, and so its server, whose imports take seconds."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(running, "ThreadPoolExecutor", lambda _: nullcontext(worker_thread))
        yield
