"""`psc-opt verify`: check a proof file in exact arithmetic."""

from argparse import Namespace

from psc_opt.api.verification import verify
from psc_opt.cli.common import SOURCE_OPTIONS, load_set, load_source
from psc_opt.cli.streams import show
from psc_opt.errors import InputError


def run(args: Namespace) -> int:
    """Check the proof and print the verdict. Return the exit status."""
    if not args.source:
        for name in (*SOURCE_OPTIONS, "targets", "logging"):
            if getattr(args, name) is not None:
                raise InputError(f"--{name} needs a SOURCE, and none is given")
    cmp = load_source(args) if args.source else None
    verdict = verify(
        args.file,
        cmp,
        targets=load_set(args.targets),
        logging=load_set(args.logging),
        sigma=args.sigma,
        threads=args.threads,
    )
    show(verdict.to_json() if args.json else str(verdict))
    return 0 if verdict else 1
