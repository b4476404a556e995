"""`psc-opt plan`: the episodes that a comparison needs."""

from argparse import Namespace

from psc_opt._util.files import read_json
from psc_opt._util.outputs import json_kind
from psc_opt.cli.common import check_outputs, load_process
from psc_opt.cli.logs import report_record
from psc_opt.errors import InputError
from psc_opt.io import load_policies
from psc_opt.io.policies import read_names
from psc_opt.rl import plan

_OUTPUT = json_kind("plan", "uniform_episodes")


def run(args: Namespace) -> int:
    check_outputs(args, _OUTPUT)
    cmp = load_process(args)
    if cmp.rewards is None and not args.reward:
        raise InputError(f"{cmp.name} has no rewards of its own: give --reward FILE")
    policies, targets = load_policies(cmp, args.policies), load_policies(cmp, args.targets)
    reward = args.reward and read_json(args.reward)
    options = {"error": args.error, "steps": args.steps, "delta": args.delta}
    found = plan(cmp, policies, targets, reward, names=read_names(args.targets), **options)
    return report_record(args, _OUTPUT, cmp, found, str(found))
