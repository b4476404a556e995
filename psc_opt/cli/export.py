"""psc-opt export."""

import json
import warnings
from argparse import Namespace
from pathlib import Path
from typing import Any

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.bounds.peaks import bound_peaks
from psc_opt.budget import Budget
from psc_opt.checks import check_run, check_sigma
from psc_opt.cli.common import load_process, load_set, process_record, warn_of_ends
from psc_opt.cli.streams import show
from psc_opt.errors import InputError, InputWarning
from psc_opt.mdp.listed import Listed
from psc_opt.mdp.policy_sets import Policies, is_everything
from psc_opt.mdp.polytope import Polytope
from psc_opt.methods.set_cover.candidates import Candidates
from psc_opt.methods.set_cover.finite import check_cover_size, divergence_table
from psc_opt.models import exact_qcqp, lp_surrogate, set_cover
from psc_opt.models.polytope import covering
from psc_opt.result import format_version
from psc_opt.search.starts import Starts
from psc_opt.search.witnesses import WitnessPool
from psc_opt.sources import as_set, load_policies
from psc_opt.tolerances import SCIP_ZERO


def run(args: Namespace) -> int:
    _check_arguments(args)
    warn_of_ends(cmp := load_process(args))
    check_run(cmp, args.time_limit, args.seed)
    targets = as_set(cmp, load_set(args, "targets"))
    if args.model == "set-cover":
        model = _set_cover(targets, args)
    else:
        model = _follower_program(targets, load_policies(cmp, args.policies), args.model)

    from psc_opt.models.writing import write_model

    write_model(model, args.output)
    record = {
        "format_version": format_version(
            not cmp.episodic, not cmp.estimate, is_everything(targets)
        ),
        "targets": targets.name,
        "model": args.model,
        "output": args.output,
        "variables": model.nvariables(),
        "constraints": model.nconstraints(),
        **process_record(cmp),
    }
    summary = "wrote {output}: {model}, {variables:,} variables, {constraints:,} constraints"
    show(json.dumps(record, indent=1) if args.json else summary.format_map(record))
    return 0


def _check_arguments(args: Namespace) -> None:
    if Path(args.output).suffix.lower() not in (".mps", ".lp", ".nl"):
        raise InputError(f"--output must end in .mps, .lp or .nl, and {args.output} does not")
    if args.model == "set-cover":
        if args.sigma is None:
            raise InputError("--model set-cover needs --sigma")
        check_sigma(args.sigma)
    elif not args.policies:
        raise InputError(f"--model {args.model} needs --policies")
    elif args.sigma is not None:
        raise InputError(f"--model {args.model} does not depend on --sigma: leave it out")


def _follower_program(targets: Policies, policies: FloatArray, name: str) -> Any:
    if (smallest := covering(targets.cmp, policies, targets)[1].min()) < SCIP_ZERO:
        message = f"the model divides by an occupancy of {smallest:.1e}, so solvers may fail on it"
        warnings.warn(message, InputWarning, 2)
    return (exact_qcqp if name == "exact" else lp_surrogate)(targets.cmp, policies, targets=targets)


def _set_cover(targets: Policies, args: Namespace) -> Any:
    """The given policies, or else the method's first candidates, against a list of targets.

    Without such a list, given policies cover themselves, and any others the method's first pool.
    """
    cmp, listed = targets.cmp, targets.policies if isinstance(targets, Listed) else None
    if args.policies:
        if args.targets and listed is None:
            raise InputError("a cover by --policies needs --targets that are a list, or none")
        return set_cover(
            divergence_table(cmp, args.sigma, load_policies(cmp, args.policies), listed)
            <= args.sigma
        )
    check_cover_size(cmp)
    budget, starts = Budget(args.time_limit), Starts(targets, np.random.default_rng(args.seed))
    with budget.catching_ctrl_c():
        pool = Candidates(
            Polytope(cmp), starts, bound_peaks(targets, budget.share(0.5)).above, budget
        )
        if isinstance(targets, Listed):
            pool.targets = WitnessPool(targets.occupancies)
        pool.make_coverable(args.sigma, budget)
    return set_cover(pool.table() <= args.sigma)
