"""psc-opt verify."""

from argparse import Namespace

from psc_opt.api.verification import verify
from psc_opt.cli.common import PROCESS_OPTIONS, load_process, load_set
from psc_opt.cli.streams import show
from psc_opt.errors import InputError


def run(args: Namespace) -> int:
    if not args.source:
        for name in (*PROCESS_OPTIONS, "targets", "logging"):
            if getattr(args, name) is not None:
                raise InputError(f"--{name} needs a SOURCE, and none is given")
    cmp = load_process(args) if args.source else None
    verdict = verify(
        args.file,
        cmp,
        targets=load_set(args, "targets"),
        logging=load_set(args, "logging"),
        sigma=args.sigma,
    )
    show(verdict.to_json() if args.json else str(verdict))
    return 0 if verdict else 1
