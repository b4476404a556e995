"""psc-opt verify."""

from argparse import Namespace

from psc_opt.cli.common import load_process
from psc_opt.cli.streams import show
from psc_opt.errors import InputError
from psc_opt.verification import verify


def run(args: Namespace) -> int:
    if args.source is None and (args.gamma, args.start, args.layout) != (None, None, None):
        raise InputError("--gamma, --start and --layout describe a SOURCE, and none is given")
    verdict = verify(args.file, None if args.source is None else load_process(args))
    show(verdict.to_json() if args.json else str(verdict))
    return 0 if verdict else 1
