"""One case, from its settings to its row. This is the function that an executor runs."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from importlib import import_module

import numpy as np
from threadpoolctl import threadpool_limits

from benchmarks.cases import Answer, Case, Outcome, Row
from benchmarks.checks import check
from psc_opt._util.budget import Budget
from psc_opt.bench.isolation import run_isolated
from psc_opt.bench.machine import describe_machine, describe_versions
from psc_opt.local.max_occupancy.blocks import bound_max_occupancy
from psc_opt.mdp.occupancy import random_policies
from psc_opt.sets.polytope import Polytope

_FOLDERS = re.compile(r"(?<![\w/])(?:/[^/\n'\"]+)+/")


def run_case(case: Case) -> Row:
    row = case.heading() | {"machine": describe_machine(), "versions": describe_versions()}
    with threadpool_limits(1):
        row |= _figures(case)
    if row.get("note"):
        row["note"] = _FOLDERS.sub("", row["note"])
    return row


def _figures(case: Case) -> Row:
    try:
        cmp = case.instance.load()
    except ImportError as error:
        return {"outcome": Outcome.UNAVAILABLE, "note": str(error)}
    row: Row = {"fingerprint": cmp.fingerprint, "pairs": cmp.n_pairs}
    if case.given == "random":
        rng = np.random.default_rng(case.seed)
        case = replace(case, policies=random_policies(cmp, case.k or 1, rng))
    elif case.given and case.policies is None:
        return row | {"outcome": Outcome.UNAVAILABLE, "note": "compress returned no policies"}
    if case.share_of_c:
        # From below, so as not to flatter z_upper / C.
        c = float(bound_max_occupancy(Polytope(cmp), Budget()).below.sum())
        row["c"], case = c, replace(case, sigma=case.share_of_c * c)

    found = run_isolated(partial(_prepared, case), case.limit)
    answer = Answer(found.failure, note=found.note) if found.failure else found.answer
    row |= found.costs | check(cmp, case, answer) | {"target": case.sigma}
    if case.suite == "quality" and answer.policies is not None:
        row["policies"] = answer.policies.tolist()
    return row


def _prepared(case: Case) -> Callable[[], Answer]:
    for module in case.contestant.imports:
        import_module(module)
    if case.contestant.warm_up:
        case.contestant.warm_up()
    return partial(case.contestant.run, case.instance.load(), case)
