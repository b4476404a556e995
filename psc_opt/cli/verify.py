"""psc-opt verify."""

from argparse import Namespace

from psc_opt.cli.common import PROCESS_OPTIONS, load_process, load_set
from psc_opt.cli.streams import show
from psc_opt.errors import InputError
from psc_opt.verification import verify


def run(args: Namespace) -> int:
    if args.source is None:
        for name in (*PROCESS_OPTIONS, "targets", "logging"):
            if getattr(args, name) is not None and getattr(args, name) is not False:
                raise InputError(f"--{name} needs a SOURCE, and none is given")
    cmp = None if args.source is None else load_process(args)
    verdict = verify(
        args.file, cmp, targets=load_set(args, "targets"), logging=load_set(args, "logging")
    )
    show(verdict.to_json() if args.json else str(verdict))
    return 0 if verdict else 1
