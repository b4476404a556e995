"""psc-opt compress."""

from argparse import Namespace

from psc_opt._util.outputs import RESULT
from psc_opt.api.compression import compress
from psc_opt.cli.common import (
    check_outputs,
    keeping_the_result,
    load_process,
    load_set,
    report_result,
)
from psc_opt.errors import InputError
from psc_opt.mdp.cmp import CMP
from psc_opt.plots.safety import safety_floor
from psc_opt.plots.summary import check_plot_path, save_result, save_safety
from psc_opt.result import Result, Stop


def run(args: Namespace) -> int:
    for path in filter(None, (args.plot, args.safety_plot)):
        check_plot_path(path)
    check_outputs(args, RESULT)
    cmp = load_process(args)
    sets = {role: load_set(args, role) for role in ("targets", "logging")}
    if args.safety_plot:
        safety_floor(cmp, sets["logging"])
    of_psca = "rule", "follower", "lp_solver"
    options = {name: value for name in of_psca if (value := getattr(args, name))}
    with keeping_the_result(args):
        result = compress(
            cmp,
            args.sigma,
            k=args.k,
            method=args.method,
            max_k=args.max_k,
            time_limit=args.time_limit,
            seed=args.seed,
            proof=args.proof,
            **sets,
            **options,
        )
    try:
        status = report_result(args, result)
    except InputError:  # The figure may still be written where the report could not.
        _plot(args, cmp, result)
        raise
    _plot(args, cmp, result)
    if args.safety_plot and result.stopped is not Stop.INTERRUPTED:
        run = {"k": result.k, "time_limit": args.time_limit, "seed": args.seed}
        save_safety(cmp, args.safety_plot, **sets, **run)
    return status


def _plot(args: Namespace, cmp: CMP, result: Result) -> None:
    if args.plot:
        save_result(cmp, result, args.plot)
