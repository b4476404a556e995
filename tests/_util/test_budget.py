"""The clock of a run leaves out imports, and Ctrl-C ends the run."""

import signal
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace

import numpy as np
import pytest

import psc_opt as psc
from psc_opt._util import budget as module
from psc_opt._util.budget import Budget
from psc_opt.methods import followers
from psc_opt.methods.set_cover.finite import smallest_cover
from psc_opt.sets.polytope import Polytope
from tests.processes import bandit


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: clock.now))
    return clock


def test_the_clock_stands_still_during_an_import(clock):
    run = Budget(100)
    over, live = run.share(0.01), run.share(0.5)
    clock.now += 2
    with live.importing():
        clock.now += 200
    assert over.spent
    assert (run.remaining, live.remaining, run.elapsed) == pytest.approx((98, 48, 202))


@pytest.fixture
def slow_import(clock, monkeypatch):
    """The first import that a step asks for takes 40 s."""
    importing, delays = Budget.importing, [40]

    @contextmanager
    def slowly(budget):
        with importing(budget):
            clock.now += delays.pop() if delays else 0
            yield

    monkeypatch.setattr(Budget, "importing", slowly)


@pytest.mark.usefixtures("slow_import")
def test_a_slow_import_does_not_cost_a_compression_a_policy():
    result = psc.compress(psc.load("river-swim"), 3, time_limit=60)
    assert (result.k, result.stopped, result.seconds) == (2, "finished", 40)


@pytest.mark.usefixtures("slow_import")
@pytest.mark.parametrize("step", ["scip", "ipopt", "cover"])
def test_a_step_that_imports_keeps_its_share(step):
    share, policy = Budget(60).share(0.1), np.array([[0.25, 0.75]])
    if step == "cover":
        smallest_cover(np.eye(2, dtype=bool), share)
    else:
        followers.FOLLOWERS[step](Polytope(bandit(2)), policy, policy, share)
    assert share.remaining == pytest.approx(6)


@pytest.fixture
def handle():
    previous = signal.getsignal(signal.SIGINT)
    yield lambda handler: signal.signal(signal.SIGINT, handler)
    signal.signal(signal.SIGINT, previous)


def test_an_ignored_ctrl_c_stays_ignored(handle):
    handle(signal.SIG_IGN)
    budget = Budget()
    with budget.catching_ctrl_c():
        signal.raise_signal(signal.SIGINT)
    assert not budget.interrupted


def test_the_host_s_handler_hears_the_first_ctrl_c_and_the_second_raises(handle):
    heard, budget = [], Budget()
    handle(lambda number, _: heard.append(number))
    with budget.catching_ctrl_c(), budget.share(0.5).catching_ctrl_c():
        signal.raise_signal(signal.SIGINT)
        assert budget.interrupted
        with pytest.raises(KeyboardInterrupt):
            signal.raise_signal(signal.SIGINT)
    assert heard == [signal.SIGINT]


@pytest.mark.slow
def test_no_step_is_charged_for_importing_a_modelling_library():
    """The minimax method needs only cvxpy, and the set cover Pyomo, so one process serves both."""
    program = """
import sys, psc_opt
from psc_opt._util.locks import IMPORTS
class Finder:
    def find_spec(name, *_):
        if name in ("cvxpy", "pyomo"):
            print(method, name, "uncharged" if IMPORTS._is_owned() else "charged")
sys.meta_path.insert(0, Finder)
for method in "set-cover", "minimax":
    psc_opt.compress(psc_opt.load("river-swim:3"), 2, method=method)
"""
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, "")
    assert set(run.stdout.splitlines()) == {"set-cover pyomo uncharged", "minimax cvxpy uncharged"}
