"""A new log against the dataset that its MDP was estimated from."""

import pytest

import psc_opt as psc
from psc_opt import rl
from tests.rl.cases import frame

pytestmark = pytest.mark.filterwarnings("ignore::psc_opt.InputWarning")


def test_a_log_that_moves_unlike_the_old_dataset_gets_a_warning():
    def steps(stay):
        return frame(f"s,a,r,sp,n x,go,1,x,{stay} x,go,1,y,{1000 - stay} y,go,0,x,1000")

    model = psc.load(steps(500), gamma=0.9, start="x")
    for stay, differs in (510, False), (700, True):
        found = rl.compare(rl.read_log(model, None, steps(stay)), "uniform")
        assert ("moves differently" in str(found)) == differs
