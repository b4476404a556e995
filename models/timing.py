"""How an open solver fares on a file that it reads itself: one thread, and seconds of CPU."""

import math
import time
from dataclasses import dataclass
from pathlib import Path

import highspy
import pyscipopt

SECONDS = 60
QCQP_GAP = 0.01
"""A QCQP counts as solved at this gap. The linear programs must be solved to optimality."""


@dataclass(frozen=True)
class Timing:
    solver: str
    is_solved: bool
    seconds: float
    value: float
    bound: float

    @property
    def gap(self) -> float:
        low, high = sorted((self.value, self.bound))
        return high / low - 1 if low > 0 else math.inf

    @property
    def grade(self) -> str:
        if not self.is_solved:
            return "unsolved"
        return "trivial" if self.seconds < 1 else "easy" if self.seconds < 10 else "hard"


def time_scip(path: Path) -> Timing:
    scip = pyscipopt.Model()
    scip.hideOutput()
    scip.readProblem(str(path))
    scip.setParams({"timing/clocktype": 1, "limits/time": SECONDS, "limits/gap": QCQP_GAP})
    scip.optimize()
    seconds, status = scip.getSolvingTime(), scip.getStatus()
    if status == "userinterrupt":
        raise KeyboardInterrupt
    is_solved = status in ("optimal", "gaplimit")
    return Timing("scip", is_solved, seconds, scip.getPrimalbound(), scip.getDualbound())


def time_highs(path: Path) -> Timing:
    highs = highspy.Highs()
    for option, value in (("output_flag", False), ("threads", 1), ("mip_rel_gap", 0.0)):
        highs.setOptionValue(option, value)
    highs.readModel(str(path))
    highspy.Highs.resetGlobalScheduler(True)  # or it would refuse another number of threads
    began = time.process_time()
    # Its own time limit goes by the wall clock.
    highs.cbMipInterrupt.subscribe(lambda e: e.interrupt(time.process_time() > began + SECONDS))
    highs.run()
    seconds, info = time.process_time() - began, highs.getInfo()
    is_solved = highs.getModelStatus() == highspy.HighsModelStatus.kOptimal
    value = info.objective_function_value
    return Timing("highs", is_solved, seconds, value, value if is_solved else info.mip_dual_bound)
