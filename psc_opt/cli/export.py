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
from psc_opt.cli.common import load_process
from psc_opt.cli.streams import show
from psc_opt.errors import InputError, InputWarning
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.polytope import Polytope
from psc_opt.methods.set_cover.candidates import Candidates
from psc_opt.methods.set_cover.finite import check_cover_size, divergence_table
from psc_opt.models import exact_qcqp, lp_surrogate, set_cover
from psc_opt.models.polytope import covering_occupancies
from psc_opt.result import FORMAT_VERSION
from psc_opt.search.starts import Starts
from psc_opt.sources import load_policies
from psc_opt.tolerances import SCIP_ZERO


def run(args: Namespace) -> int:
    _check_arguments(args)
    cmp = load_process(args)
    check_run(cmp, args.time_limit, args.seed)
    if args.model == "set-cover":
        model = _set_cover(cmp, args)
    else:
        model = _follower_program(cmp, load_policies(cmp, args.policies), args.model)

    from psc_opt.models.writing import write_model

    write_model(model, args.output)
    record = {
        "format_version": FORMAT_VERSION,
        "model": args.model,
        "output": args.output,
        "variables": model.nvariables(),
        "constraints": model.nconstraints(),
        "source": cmp.name,
        "gamma": cmp.gamma,
        "fingerprint": cmp.fingerprint,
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


def _follower_program(cmp: CMP, policies: FloatArray, name: str) -> Any:
    if (smallest := covering_occupancies(cmp, policies).min()) < SCIP_ZERO:
        message = f"the model divides by an occupancy of {smallest:.1e}, so solvers may fail on it"
        warnings.warn(message, InputWarning, 2)
    return exact_qcqp(cmp, policies) if name == "exact" else lp_surrogate(cmp, policies)


def _set_cover(cmp: CMP, args: Namespace) -> Any:
    """The given policies against themselves, or else the set-cover method's first pool."""
    if args.policies:
        table = divergence_table(cmp, args.sigma, load_policies(cmp, args.policies))
    else:
        check_cover_size(cmp)
        budget, omega = Budget(args.time_limit), Polytope(cmp)
        with budget.catching_ctrl_c():
            peaks = bound_peaks(omega, budget.share(0.5)).above
            pool = Candidates(omega, Starts(omega, np.random.default_rng(args.seed)), peaks, budget)
        pool.make_coverable(args.sigma)
        table = pool.table()
    return set_cover(table <= args.sigma)
