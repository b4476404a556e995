"""`psc-opt plan`: the episodes that a comparison needs."""

from argparse import Namespace

from psc_opt.cli.common import load_process
from psc_opt.cli.logs import report_record
from psc_opt.errors import InputError
from psc_opt.files import read_json
from psc_opt.io import load_policies
from psc_opt.rl import plan


def run(args: Namespace) -> int:
    cmp = load_process(args)
    if cmp.rewards is None and not args.reward:
        raise InputError(f"{cmp.name} has no rewards of its own: give --reward FILE")
    policies, targets = load_policies(cmp, args.policies), load_policies(cmp, args.targets)
    reward = args.reward and read_json(args.reward)
    options = {"error": args.error, "steps": args.steps, "delta": args.delta}
    found = plan(cmp, policies, targets, reward, **options)
    return report_record(args, cmp, found, str(found))
