"""`psc-opt compare`: estimate several target policies from one log."""

from argparse import Namespace

from psc_opt._util.outputs import json_kind
from psc_opt.cli.common import check_outputs
from psc_opt.cli.logs import estimator_options, load_log, report_record
from psc_opt.io.policies import read_names, read_policies
from psc_opt.plots.summary import check_plot_path, save_comparison
from psc_opt.rl import compare

_OUTPUT = json_kind("comparison", "rivals")


def run(args: Namespace) -> int:
    """Compare the targets, report, and draw any figure. Return the exit status."""
    check_outputs(args, _OUTPUT)
    if args.plot:
        check_plot_path(args.plot)
    log = load_log(args, strict=False)
    cmp = log.model or log.cmp
    found = compare(
        log,
        read_policies(cmp, args.targets),
        names=read_names(args.targets),
        **estimator_options(args),
    )
    try:
        return report_record(args, _OUTPUT, cmp, found, str(found))
    finally:
        if args.plot:
            save_comparison(found, args.plot)
