"""psc-opt compress."""

from argparse import Namespace

from psc_opt.api import compress
from psc_opt.cli.common import keeping_the_result, load_process, report_result
from psc_opt.errors import InputError
from psc_opt.mdp.cmp import CMP
from psc_opt.plots.summary import check_plot_path, save_result
from psc_opt.result import Result


def run(args: Namespace) -> int:
    if args.plot:
        check_plot_path(args.plot)
    cmp = load_process(args)
    options = {name: value for name in ("rule", "follower") if (value := getattr(args, name))}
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
            **options,
        )
    try:
        status = report_result(args, result)
    except InputError:  # The figure may still be written where the report could not.
        _plot(args, cmp, result)
        raise
    _plot(args, cmp, result)
    return status


def _plot(args: Namespace, cmp: CMP, result: Result) -> None:
    if args.plot:
        save_result(cmp, result, args.plot)
