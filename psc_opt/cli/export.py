"""`psc-opt export`: write one of the explicit models to an MPS, LP or NL file."""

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
from psc_opt._util.outputs import MODEL
from psc_opt._util.tolerances import SCIP_ZERO
from psc_opt._util.types import FloatArray
from psc_opt.cli.common import (
    RECORD_VERSION,
    check_outputs,
    load_reward,
    load_set,
    load_source,
    source_record,
)
from psc_opt.cli.streams import show
from psc_opt.errors import InputError, printable, warn
from psc_opt.io import as_targets, load_policies
from psc_opt.local.max_occupancy.blocks import bound_max_occupancy
from psc_opt.local.starts import StartingPoints
from psc_opt.local.successive_lp import local_maxima
from psc_opt.local.witnesses import WitnessPool
from psc_opt.mdp.labelled.rewards import as_reward
from psc_opt.mdp.occupancy import occupancy_of, positive_occupancy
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
    """How to build a model in Pyomo, and the options that it must and may be given."""

    build: Callable[[PolicyClass, Namespace], Any]
    required: tuple[str, ...]
    optional: tuple[str, ...] = ("targets",)


def run(args: Namespace) -> int:
    """Build the model, write it, and print its size. Return the exit status."""
    _check_arguments(args)
    check_outputs(args, MODEL)
    cmp = load_source(args)
    targets = as_targets(cmp, load_set(args.targets))
    model = _MODELS[args.model].build(targets, args)

    from psc_opt.models.writing import write_model  # Bad input does not wait for Pyomo.

    write_model(model, args.output)
    record = {
        "format_version": RECORD_VERSION,
        "targets": _describe_targets(targets, args),
        "model": args.model,
        "output": args.output,
        "variables": model.nvariables(),
        "constraints": model.nconstraints(),
        **source_record(cmp),
    }
    summary = "wrote {output}: {model}, {variables:,} variables, {constraints:,} constraints"
    if args.model != "off-policy":
        summary += ", for {targets}"
    show(json.dumps(record, indent=1) if args.json else printable(summary.format_map(record)))
    return 0


def _describe_targets(targets: PolicyClass, args: Namespace) -> str:
    """What the written model covers, in words. Some models hold only a sample of the targets."""
    if args.model == "set-cover" and args.policies and not args.targets:
        return "the candidates themselves"
    if args.model in ("set-cover", "leader-step") and not targets.is_finite:
        return f"a sample of {targets.name}"
    return targets.name


def _check_arguments(args: Namespace) -> None:
    """Refuse an option that is wrong, missing, or of no effect on the chosen model."""
    if Path(args.output).suffix.lower() not in (".mps", ".lp", ".nl"):
        raise InputError(f"--output must end in .mps, .lp or .nl, and {args.output} does not")
    model = _MODELS[args.model]
    for option in ("policies", "sigma", "reward", "targets"):
        given = getattr(args, option) is not None
        if not given and option in model.required:
            raise InputError(f"--model {args.model} needs --{option}")
        if given and option not in model.required + model.optional:
            raise InputError(f"--model {args.model} does not depend on --{option}: leave it out")
    if args.sigma is not None:
        SIGMA_TO_REACH.check("sigma", args.sigma)
    for name in "time_limit", "seed":
        RULES[name].check(name, getattr(args, name))


def _logging_policies(targets: PolicyClass, args: Namespace) -> FloatArray:
    """Read `--policies`, shape (K, pairs). Warn if a model would divide by a tiny occupancy."""
    policies = load_policies(targets.cmp, args.policies)
    cover = covering(targets.cmp, policies, targets)
    least = cover.d[cover.places].min()
    if least < SCIP_ZERO:
        warn(f"the model divides by an occupancy of {least:.1e}, so solvers may fail on it")
    return policies


def _bound_on_z(build: Callable[..., Any], targets: PolicyClass, args: Namespace) -> Any:
    """The exact QCQP or one of its relaxations, for the given logging policies."""
    return build(targets.cmp, _logging_policies(targets, args), targets=targets)


def _leader_step(targets: PolicyClass, args: Namespace) -> Any:
    """One step from the given policies, against the local maxima that a short search finds."""
    cmp = targets.cmp
    d = positive_occupancy(cmp, _logging_policies(targets, args))
    if not d.all():
        raise InputError("a step multiplies occupancies, so each policy must take every action")
    budget = Budget(args.time_limit)
    starts = StartingPoints(targets, np.random.default_rng(args.seed))
    with budget.catching_ctrl_c():
        first = occupancy_of(cmp, starts.policies(_WITNESS_STARTS, budget))
        maxima = local_maxima(targets, d, first, budget).distinct(decimals=6)
    problem = leader_step(cmp, d, maxima.occupancies, maxima.multipliers, _RADIUS)
    return _in_pyomo(problem, "leader_step")


def _off_policy(targets: PolicyClass, args: Namespace) -> Any:
    """Off-policy optimisation around one policy, with exact rewards in place of estimates."""
    cmp = targets.cmp
    policies = load_policies(cmp, args.policies)
    if len(policies) > 1:
        raise InputError(f"--model off-policy takes one logging policy, not {len(policies)}")
    rewards = as_reward(cmp, load_reward(args, cmp))
    return _in_pyomo(off_policy(cmp, policies[0], rewards, args.sigma), "off_policy")


def _in_pyomo(problem: Any, name: str) -> Any:
    """A cvxpy problem as a Pyomo model, which can be written to a file."""
    from psc_opt.models.conic import conic_form

    return conic_form(problem, name)


def _set_cover(targets: PolicyClass, args: Namespace) -> Any:
    """The set-cover ILP over `--policies`, or else over the set-cover method's first candidates."""
    if not targets.is_explicit:
        raise InputError("a softmax class has no explicit model: list some of its policies instead")
    table = _given_table(targets, args) if args.policies else _generated_table(targets, args)
    return set_cover(table <= args.sigma)


def _given_table(targets: PolicyClass, args: Namespace) -> FloatArray:
    """D2(target||candidate) for `--policies`. Without `--targets`, they are the targets too."""
    listed = targets.sample.policies if targets.sample else None
    if args.targets and listed is None:
        raise InputError("a cover by --policies needs --targets that are a list, or none")
    candidates = load_policies(targets.cmp, args.policies)
    return divergence_table(targets.cmp, args.sigma, candidates, listed)


def _generated_table(targets: PolicyClass, args: Namespace) -> FloatArray:
    """D2(target||candidate) for the method's first candidates, and its first or listed targets."""
    check_cover_size(targets.cmp)
    budget = Budget(args.time_limit)
    starts = StartingPoints(targets, np.random.default_rng(args.seed))
    with budget.catching_ctrl_c():
        max_occupancy = bound_max_occupancy(targets, budget.share(0.5)).above
        pool = Candidates(Polytope(targets.cmp), starts, max_occupancy, budget)
        if targets.sample:
            pool.targets = WitnessPool(targets.sample.occupancies)
        pool.make_coverable(args.sigma, budget)
    return pool.table()


_MODELS = {
    "exact": _Model(partial(_bound_on_z, exact_qcqp), required=("policies",)),
    "surrogate": _Model(partial(_bound_on_z, lp_surrogate), required=("policies",)),
    "lifted": _Model(partial(_bound_on_z, lifted_lp), required=("policies",)),
    "set-cover": _Model(_set_cover, required=("sigma",), optional=("policies", "targets")),
    "leader-step": _Model(_leader_step, required=("policies",)),
    "off-policy": _Model(_off_policy, required=("policies", "sigma"), optional=("reward",)),
}
