"""psc-opt export."""

import json
from argparse import Namespace
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from psc_opt._util.arguments import RULES, SIGMA_TO_REACH
from psc_opt._util.budget import Budget
from psc_opt._util.files import read_json
from psc_opt._util.outputs import MODEL
from psc_opt._util.tolerances import SCIP_ZERO
from psc_opt._util.types import FloatArray
from psc_opt.cli.common import RECORD_VERSION, check_outputs, load_process, load_set, process_record
from psc_opt.cli.streams import show
from psc_opt.errors import InputError, printable, warn
from psc_opt.io import as_targets, load_policies
from psc_opt.local.max_occupancy.blocks import bound_max_occupancy
from psc_opt.local.starts import StartingPoints
from psc_opt.local.successive_lp import local_maxima
from psc_opt.local.witnesses import WitnessPool
from psc_opt.mdp.labelled.rewards import as_reward
from psc_opt.mdp.occupancy import floored_occupancy, occupancy_of
from psc_opt.methods.set_cover.candidates import Candidates
from psc_opt.methods.set_cover.finite import check_cover_size, divergence_table
from psc_opt.models import exact_qcqp, leader_step, lifted_lp, lp_surrogate, off_policy, set_cover
from psc_opt.models.covering import covering
from psc_opt.sets.base import PolicyClass
from psc_opt.sets.polytope import Polytope

_WITNESS_STARTS = 16
_RADIUS = 1.2
"""The leader's step may change each occupancy by this factor, about as a run's first step may."""


@dataclass(frozen=True)
class _Model:
    build: Callable[[PolicyClass, Namespace], Any]
    needs: tuple[str, ...]
    """The options that it must be given, and then those that it may."""
    takes: tuple[str, ...] = ("targets",)


def run(args: Namespace) -> int:
    _check_arguments(args)
    check_outputs(args, MODEL)
    cmp = load_process(args)
    targets = as_targets(cmp, load_set(args, "targets"))
    model = _MODELS[args.model].build(targets, args)

    from psc_opt.models.writing import write_model

    write_model(model, args.output)
    sampled = args.model in ("set-cover", "leader-step") and not targets.is_finite
    covered = f"a sample of {targets.name}" if sampled else targets.name
    if args.model == "set-cover" and args.policies and not args.targets:
        covered = "the candidates themselves"
    record = {
        "format_version": RECORD_VERSION,
        "targets": covered,
        "model": args.model,
        "output": args.output,
        "variables": model.nvariables(),
        "constraints": model.nconstraints(),
        **process_record(cmp),
    }
    summary = "wrote {output}: {model}, {variables:,} variables, {constraints:,} constraints"
    summary += ", for {targets}" if args.model != "off-policy" else ""
    show(json.dumps(record, indent=1) if args.json else printable(summary.format_map(record)))
    return 0


def _check_arguments(args: Namespace) -> None:
    if Path(args.output).suffix.lower() not in (".mps", ".lp", ".nl"):
        raise InputError(f"--output must end in .mps, .lp or .nl, and {args.output} does not")
    model = _MODELS[args.model]
    for option in ("policies", "sigma", "reward", "targets"):
        given = getattr(args, option) is not None
        if not given and option in model.needs:
            raise InputError(f"--model {args.model} needs --{option}")
        if given and option not in model.needs + model.takes:
            raise InputError(f"--model {args.model} does not depend on --{option}: leave it out")
    if args.sigma is not None:
        SIGMA_TO_REACH.check("sigma", args.sigma)
    for name in "time_limit", "seed":
        RULES[name].check(name, getattr(args, name))


def _covering_policies(targets: PolicyClass, args: Namespace) -> tuple[FloatArray, FloatArray]:
    """The given policies, and the occupancies that a model will divide by."""
    policies = load_policies(targets.cmp, args.policies)
    cover = covering(targets.cmp, policies, targets)
    d = cover.d[cover.places]
    if d.min() < SCIP_ZERO:
        message = f"the model divides by an occupancy of {d.min():.1e}, so solvers may fail on it"
        warn(message)
    return policies, d


def _follower_program(build: Callable[..., Any], targets: PolicyClass, args: Namespace) -> Any:
    return build(targets.cmp, _covering_policies(targets, args)[0], targets=targets)


def _leader_step(targets: PolicyClass, args: Namespace) -> Any:
    """From the given policies, against the local maxima that a short search finds."""
    cmp, (policies, _) = targets.cmp, _covering_policies(targets, args)
    d = floored_occupancy(cmp, policies)
    if not d.all():
        raise InputError("a step multiplies occupancies, so each policy must take every action")
    budget, starts = (
        Budget(args.time_limit),
        StartingPoints(targets, np.random.default_rng(args.seed)),
    )
    with budget.catching_ctrl_c():
        first = occupancy_of(cmp, starts.policies(_WITNESS_STARTS, budget))
        maxima = local_maxima(targets, d, first, budget).distinct(decimals=6)
    problem = leader_step(cmp, d, maxima.occupancies, maxima.multipliers, _RADIUS)
    return _in_pyomo(problem, "leader_step")


def _off_policy(targets: PolicyClass, args: Namespace) -> Any:
    """With exact rewards in place of a log's estimates."""
    cmp, policies = targets.cmp, load_policies(targets.cmp, args.policies)
    if len(policies) > 1:
        raise InputError(f"--model off-policy takes one logging policy, not {len(policies)}")
    if cmp.rewards is None and not args.reward:
        raise InputError(f"{cmp.name} has no rewards of its own: give --reward FILE")
    rewards = as_reward(cmp, args.reward and read_json(args.reward))
    return _in_pyomo(off_policy(cmp, policies[0], rewards, args.sigma), "off_policy")


def _in_pyomo(problem: Any, name: str) -> Any:
    from psc_opt.models.conic import conic_form

    return conic_form(problem, name)


def _set_cover(targets: PolicyClass, args: Namespace) -> Any:
    """The given policies, or else the method's first candidates, against a list of targets.

    Without such a list, given policies cover themselves, and any others the method's first pool.
    """
    cmp, listed = targets.cmp, targets.sample.policies if targets.sample else None
    if not targets.is_explicit:
        raise InputError("a softmax class has no explicit model: list some of its policies instead")
    if args.policies:
        if args.targets and listed is None:
            raise InputError("a cover by --policies needs --targets that are a list, or none")
        return set_cover(
            divergence_table(cmp, args.sigma, load_policies(cmp, args.policies), listed)
            <= args.sigma
        )
    check_cover_size(cmp)
    budget, starts = (
        Budget(args.time_limit),
        StartingPoints(targets, np.random.default_rng(args.seed)),
    )
    with budget.catching_ctrl_c():
        pool = Candidates(
            Polytope(cmp), starts, bound_max_occupancy(targets, budget.share(0.5)).above, budget
        )
        if targets.sample:
            pool.targets = WitnessPool(targets.sample.occupancies)
        pool.make_coverable(args.sigma, budget)
    return set_cover(pool.table() <= args.sigma)


_MODELS = {
    "exact": _Model(partial(_follower_program, exact_qcqp), ("policies",)),
    "surrogate": _Model(partial(_follower_program, lp_surrogate), ("policies",)),
    "lifted": _Model(partial(_follower_program, lifted_lp), ("policies",)),
    "set-cover": _Model(_set_cover, ("sigma",), ("policies", "targets")),
    "leader-step": _Model(_leader_step, ("policies",)),
    "off-policy": _Model(_off_policy, ("policies", "sigma"), ("reward",)),
}
