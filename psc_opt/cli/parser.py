"""Build the argument parser and its help pages. Nothing slow is imported, so `--help` is quick."""

from argparse import Action, ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NoReturn

from psc_opt._version import __version__
from psc_opt.cli import options
from psc_opt.cli.streams import show, tell


@dataclass(frozen=True)
class _Command:
    """A subcommand, as its help page describes it."""

    purpose: str
    add_options: Callable[[ArgumentParser], None]
    examples: list[str]
    statuses: str = "  0    done"
    """The meaning of exit status 0, and of 1 if the command can return it."""
    takes_source: bool = True


_OF_A_RESULT = "  0    certified\n  1    refuted or undecided"
_COMMANDS = {
    "compress": _Command(
        "find a few logging policies that cover every target policy, with a proof",
        options.for_compress,
        [
            "river-swim --sigma 3 --output policies.json --proof proof.npz",
            "gym:FrozenLake-v1 --k 1 --plot lake.png",
            "mdp.csv --gamma 0.9 --start 0 --sigma 10 --json",
            "mdp.csv --horizon 20 --start 0 --k 1 --targets candidates.json --logging safe.json",
        ],
        statuses=_OF_A_RESULT,
    ),
    "explore": _Command(
        "take steps in a simulator, estimate its MDP, and find logging policies for that",
        options.for_explore,
        ["gym:Blackjack-v1 --steps 20000 --gamma 1 --log hands.csv --output policies.json"],
        statuses=_OF_A_RESULT,
        takes_source=False,
    ),
    "certify": _Command(
        "bound the Z of given policies, and find the target that they cover worst",
        options.for_certify,
        ["river-swim --policies uniform", "river-swim --policies policies.json --sigma 3"],
        statuses=_OF_A_RESULT,
    ),
    "verify": _Command(
        "check a proof file in exact arithmetic, and that it is about SOURCE if one is given",
        options.for_verify,
        ["proof.npz", "proof.npz river-swim --json"],
        statuses="  0    the proof holds\n  1    it does not hold, or does not show what was asked",
    ),
    "evaluate": _Command(
        "estimate a target policy's return from episodes logged with other policies",
        options.for_evaluate,
        ["river-swim --policies policies.json --target target.json --log episodes.csv"],
    ),
    "plan": _Command(
        "say how many episodes a comparison needs, and what they cost",
        options.for_plan,
        ["old.csv --gamma 0.95 --policies logging.json --targets candidates.json --error 2"],
    ),
    "compare": _Command(
        "estimate several target policies from one log, with each one's gain over the first",
        options.for_compare,
        ["old.csv --gamma 0.95 --targets candidates.json --log new.csv --plot gains.png"],
    ),
    "export": _Command(
        "write a model to a file for any solver",
        options.for_export,
        ["river-swim --model exact --policies uniform --output exact.mps"],
    ),
    "library": _Command(
        "list the graded instances, or write them to files for any solver",
        options.for_library,
        ["list --model exact --grade hard", "export 'exact-gridworld3-*' --output instances"],
        takes_source=False,
    ),
}

_DESCRIPTION = """\
Find a few logging policies that cover every target policy of a tabular MDP, and prove it.
A logging policy with occupancy d covers a target with occupancy w to within D2 = sum w^2 / d.
Z is the D2 from the worst-covered target to its nearest logging policy."""
_SOURCES = """\
sources:
  river-swim[:N]  gridworld[:N]  inventory[:N]  random:STATES[:ACTIONS[:SEED]]  gym:ID
  FILE.csv, FILE.parquet  with columns state,action,next_state,probability, or a log of steps
  FILE.npz  with arrays transitions (S,A,S) and start"""
_OF_ANY_COMMAND = """\
  0    certified, verified or done
  1    refuted or undecided, or a proof that does not hold or does not show what was asked"""
_FAILURES = """\
  2    bad input, an output that cannot be written, a missing package, or too little memory
  3    internal error
  130  Ctrl-C before there was a result, or a second Ctrl-C
  143  SIGTERM"""


def build_parser() -> ArgumentParser:
    """The parser of `psc-opt`. It leaves the subcommand's name in the attribute `command`."""
    parser = _Parser(
        prog="psc-opt", description=_DESCRIPTION, epilog=_epilog(_COMMANDS, _OF_ANY_COMMAND)
    )
    parser.add_argument("--version", action="version", version=f"psc-opt {__version__}")
    subparsers = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, command in _COMMANDS.items():
        subparser = subparsers.add_parser(
            name,
            help=command.purpose,
            description=command.purpose,
            epilog=_epilog({name: command}, command.statuses),
        )
        command.add_options(subparser)
        if command.takes_source:
            options.for_source(subparser, optional=name == "verify")
    return parser


def _epilog(commands: dict[str, _Command], statuses: str) -> str:
    """The end of a help page: examples, the kinds of source, and the exit statuses."""
    examples = [
        f"  psc-opt {name} {example}"
        for name, command in commands.items()
        for example in command.examples
    ]
    sections = ["\n".join(["examples:", *examples])]
    if any(command.takes_source for command in commands.values()):
        sections.append(_SOURCES)
    sections.append(f"exit status:\n{statuses}\n{_FAILURES}")
    return "\n\n".join(sections)


class _StoreOnce(Action):
    """Store an option's value, and refuse a repeat. argparse would silently keep the last."""

    def __call__(
        self, parser: ArgumentParser, namespace: Any, values: Any, flag: Any = None
    ) -> None:
        given = vars(namespace).setdefault("options_given", set())
        if self.dest in given:
            parser.error(f"{flag} is given twice, and takes one value")
        given.add(self.dest)
        setattr(namespace, self.dest, values)


class _Parser(ArgumentParser):
    """A parser that takes no abbreviated or repeated option, and whose errors are one line."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(
            formatter_class=RawDescriptionHelpFormatter, allow_abbrev=False, **settings
        )
        self.register("action", None, _StoreOnce)

    def error(self, message: str) -> NoReturn:
        """Print the message without the usage, and exit with status 2."""
        tell(f"{self.prog}: error: {message}")
        self.exit(2)

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> tuple[Any, list[str]]:
        """Also take a SOURCE that follows an option, which Python 3.11 leaves over."""
        parsed, left = super().parse_known_args(args, namespace)
        if getattr(parsed, "source", None) is not None:
            while left and not left[0].startswith("-"):
                parsed.source.append(left.pop(0))
        return parsed, left

    def _print_message(self, message: str, file: Any = None) -> None:
        """Print the help or the version. argparse's own method would hide a failed write."""
        show(message.removesuffix("\n"))
