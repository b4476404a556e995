"""`psc-opt plan`: say how many episodes a comparison of target policies needs."""

from argparse import Namespace

from psc_opt._util.outputs import json_kind
from psc_opt.cli.common import check_outputs, load_reward, load_source
from psc_opt.cli.logs import report_record
from psc_opt.io import load_policies
from psc_opt.io.policies import read_names
from psc_opt.rl import plan

_OUTPUT = json_kind("plan", "uniform_episodes")


def run(args: Namespace) -> int:
    """Size the experiment and report. Return the exit status."""
    check_outputs(args, _OUTPUT)
    cmp = load_source(args)
    reward = load_reward(args, cmp)
    found = plan(
        cmp,
        load_policies(cmp, args.policies),
        load_policies(cmp, args.targets),
        reward,
        error=args.error,
        steps=args.steps,
        delta=args.delta,
        names=read_names(args.targets),
    )
    return report_record(args, _OUTPUT, cmp, found, str(found))
