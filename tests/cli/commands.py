"""Start the command as a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

import psc_opt

CERTIFY = "certify river-swim:3 --policies uniform"
ENVIRONMENT = {
    **{name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"},
    "PYTHONPATH": str(Path(psc_opt.__file__).parent.parent),
}


def in_place_of_certify(script):
    """A script that makes its `run(args)` the subcommand certify, which then imports nothing."""
    return f"{script}\nimport sys\nsys.modules['psc_opt.cli.certify'] = sys.modules['__main__']"


def start(command, before="", prepare=lambda: None):
    """`prepare` runs before Python starts, and `before` is a script that runs before `main`."""
    script = f"{before}\nfrom psc_opt.cli import main\nraise SystemExit(main())"
    return subprocess.Popen(
        [sys.executable, "-c", script, *command.split()],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        env=ENVIRONMENT,
        preexec_fn=prepare,
    )


def run(*arguments, **options):
    with start(*arguments, **options) as process:
        out, err = process.communicate(timeout=120)
    return process.returncode, out, err
