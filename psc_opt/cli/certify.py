"""`psc-opt certify`: bound the Z of given logging policies."""

from argparse import Namespace

from psc_opt._util.outputs import RESULT
from psc_opt.api.compression import certify
from psc_opt.cli.common import (
    check_outputs,
    keeping_the_result,
    load_set,
    load_source,
    report_result,
)
from psc_opt.io import load_policies


def run(args: Namespace) -> int:
    """Certify the policies and report the result. Return the exit status."""
    check_outputs(args, RESULT)
    cmp = load_source(args)
    with keeping_the_result(args):
        result = certify(
            cmp,
            load_policies(cmp, args.policies),
            sigma=args.sigma,
            gap=args.gap,
            time_limit=args.time_limit,
            seed=args.seed,
            proof=args.proof,
            threads=args.threads,
            targets=load_set(args.targets),
        )
    return report_result(args, result)
