"""`psc-opt compress`: find logging policies that cover the targets, and draw the result."""

from argparse import Namespace

from psc_opt._util.outputs import RESULT
from psc_opt.api.compression import compress
from psc_opt.cli.common import (
    check_outputs,
    keeping_the_result,
    load_set,
    load_source,
    report_result,
)
from psc_opt.plots.safety import split_minimum_return
from psc_opt.plots.summary import check_plot_path, save_result, save_safety
from psc_opt.result import Stop

_PSCA_OPTIONS = "rule", "follower", "lp_solver"


def run(args: Namespace) -> int:
    """Compress, report the result, and draw any figures. Return the exit status."""
    for path in args.plot, args.safety_plot:
        if path:
            check_plot_path(path)
    check_outputs(args, RESULT)
    cmp = load_source(args)
    targets = load_set(args.targets)
    logging = load_set(args.logging)
    if args.safety_plot:
        split_minimum_return(cmp, logging)  # Refuses an unsuitable set before the solve.
    shared = {
        "targets": targets,
        "logging": logging,
        "time_limit": args.time_limit,
        "seed": args.seed,
        "threads": args.threads,
    }
    options = {name: getattr(args, name) for name in _PSCA_OPTIONS if getattr(args, name)}
    with keeping_the_result(args):
        result = compress(
            cmp,
            args.sigma,
            k=args.k,
            method=args.method,
            max_k=args.max_k,
            proof=args.proof,
            **shared,
            **options,
        )
    try:
        status = report_result(args, result)
    finally:  # The figure may still be written where the report could not.
        if args.plot:
            save_result(cmp, result, args.plot)
    if args.safety_plot and result.stopped is not Stop.INTERRUPTED:
        save_safety(cmp, args.safety_plot, k=result.k, **shared)
    return status
