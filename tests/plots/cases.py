"""Results to draw, made without a solve."""

import numpy as np

from psc_opt.io import load
from psc_opt.mdp.labelled.policies import as_vector, labelled
from psc_opt.result import Result, Status, Stop

RIVER = load("river-swim")
HISTORY = [
    {"k": 1, "iteration": 0, "z_lower": 50.0, "z_upper": None, "surrogate": np.inf},
    {"k": 1, "iteration": 5, "z_lower": 4.0, "z_upper": 5.0, "surrogate": 12.0},
    {"k": 2, "iteration": 0, "z_lower": 2.5, "z_upper": 2.9, "surrogate": 11.0},
]


def result(cmp, k=1, **fields):
    policy = labelled(cmp, as_vector(cmp, "uniform"))
    usual = {"sigma": 3.0, "z_lower": 2.5, "z_upper": 2.9, "history": HISTORY}
    return Result(
        status=Status.CERTIFIED,
        proof=None,
        stopped=Stop.FINISHED,
        seconds=0,
        seed=0,
        source=cmp.name,
        gamma=cmp.gamma,
        fingerprint=cmp.fingerprint,
        policies=[policy] * k,
        worst_policy=policy,
        **usual | fields,
    )
