"""The command line's arguments. Nothing slow is imported here, so `--help` answers at once."""

from argparse import (
    Action,
    ArgumentParser,
    ArgumentTypeError,
    BooleanOptionalAction,
    RawDescriptionHelpFormatter,
)
from collections.abc import Callable
from typing import Any, NoReturn

from psc_opt._util.limits import DEFAULT_DELTA, DEFAULT_GAMMA, DEFAULT_MAX_K, DEFAULT_TIME_LIMIT
from psc_opt._util.tolerances import DEFAULT_GAP
from psc_opt._version import __version__
from psc_opt.cli.streams import show, tell
from psc_opt.methods import METHODS

_EXAMPLES = {
    "compress": [
        "river-swim --sigma 3 --output policies.json --proof proof.npz",
        "gym:FrozenLake-v1 --k 1 --plot lake.png",
        "process.csv --gamma 0.9 --start 0 --sigma 10 --json",
        "process.csv --horizon 20 --start 0 --k 1 --targets candidates.json --logging safe.json",
    ],
    "certify": ["river-swim --policies uniform", "river-swim --policies policies.json --sigma 3"],
    "verify": ["proof.npz", "proof.npz river-swim --json"],
    "evaluate": ["river-swim --policies policies.json --target target.json --log episodes.csv"],
    "plan": ["old.csv --gamma 0.95 --policies design.json --targets candidates.json --error 2"],
    "compare": ["old.csv --gamma 0.95 --targets candidates.json --log new.csv --plot gains.png"],
    "export": ["river-swim --model exact --policies uniform --output exact.mps"],
    "library": [
        "list --model exact --grade hard",
        "export 'exact-gridworld3-*' --output instances",
    ],
}
_SOURCES = """\
sources:
  river-swim[:N]  gridworld[:N]  inventory[:N]  random:STATES[:ACTIONS[:SEED]]  gym:ID
  FILE.csv, FILE.parquet  with columns state,action,next_state,probability, or a log of steps
  FILE.npz  with arrays transitions (S,A,S) and start

exit status: 0 certified, verified or done, 1 refuted, undecided or a proof that does not hold,
  2 bad input, 3 internal error"""


class _Once(Action):
    """Stores a value. argparse itself would keep the last of a repeated option, in silence."""

    def __call__(
        self, parser: ArgumentParser, namespace: Any, values: Any, flag: Any = None
    ) -> None:
        given = vars(namespace).setdefault("options_given", set())
        if self.dest in given:
            parser.error(f"{flag} is given twice, and takes one value")
        given.add(self.dest)
        setattr(namespace, self.dest, values)


class _Parser(ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.register("action", None, _Once)

    def error(self, message: str) -> NoReturn:
        tell(f"{self.prog}: error: {message}")
        self.exit(2)

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> tuple[Any, list[str]]:
        """In Python 3.11, a SOURCE that follows an option is left over."""
        parsed, left = super().parse_known_args(args, namespace)
        while getattr(parsed, "source", None) is not None and left and not left[0].startswith("-"):
            parsed.source.append(left.pop(0))
        return parsed, left

    def _print_message(self, message: str, file: Any = None) -> None:
        """The help and the version come through here, and argparse would hide a failed write."""
        show(message.removesuffix("\n"))


def _name(text: str) -> str:
    """An unset variable of the shell gives an empty value, which must not pass for no option."""
    if not text:
        raise ArgumentTypeError("it is empty")
    return text


def _horizon(text: str) -> float:
    if text != "inf" and not text.lstrip("-").isdecimal():
        raise ArgumentTypeError(f"expected a whole number or inf, not {text!r}")
    return float(text) if text == "inf" else int(text)


def _role_and_heading(text: str) -> tuple[str, str]:
    role, equals, heading = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f"expected ROLE=HEADING, not {text!r}")
    return role.strip(), heading


def build_parser() -> ArgumentParser:
    parser = _Parser(
        prog="psc-opt",
        description="Find a few policies such that every policy of a tabular process is within a\n"
        "Renyi divergence sigma of one of them, and prove it.",
        epilog=_epilog(*_EXAMPLES),
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"psc-opt {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    own_arguments: dict[str, Callable[[ArgumentParser], None]] = {
        "compress": _compress,
        "certify": _certify,
        "verify": _verify,
        "evaluate": _evaluate,
        "plan": _plan,
        "compare": _compare,
        "export": _export,
        "library": _library,
    }
    for name, add_own in own_arguments.items():
        command = commands.add_parser(
            name,
            help=_PURPOSES[name],
            description=_PURPOSES[name],
            epilog=_epilog(name),
            formatter_class=RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        add_own(command)
        if name != "library":
            _process(command, optional=name == "verify")
    return parser


_PURPOSES = {
    "compress": "find policies that cover every policy, with a proof",
    "certify": "bracket Z for given policies, and find the policy that they cover worst",
    "verify": "check a proof file in exact arithmetic, and that it is about SOURCE if one is given",
    "evaluate": "estimate a policy's return from episodes logged with other policies",
    "plan": "say how many episodes a comparison needs, and what they cost",
    "compare": "estimate several policies from one log, with each one's gain over the first",
    "export": "write a model to a file for any solver",
    "library": "list the graded instances, or write them to files for any solver",
}


def _epilog(*commands: str) -> str:
    lines = [f"  psc-opt {name} {example}" for name in commands for example in _EXAMPLES[name]]
    return "\n".join(["examples:", *lines, "", _SOURCES])


def _compress(command: ArgumentParser) -> None:
    goal = command.add_mutually_exclusive_group(required=True).add_argument
    goal("--sigma", type=float, metavar="S", help="use as few policies as reach Z <= S")
    goal("--k", type=int, help="use K policies, with the least Z")
    add = command.add_argument
    add("--method", choices=list(METHODS), default="minimax")
    add("--max-k", type=int, help=f"the most policies for S ({DEFAULT_MAX_K})")
    add("--rule", choices=["exact", "surrogate"], help="psca's stopping rule (exact)")
    add(
        "--follower",
        type=_name,
        metavar="SOLVER",
        help="psca's best response, or any solver that Pyomo or cvxpy knows (gradient)",
    )
    add(
        "--lp-solver",
        type=_name,
        metavar="SOLVER",
        help="solve the surrogate rule's LP on this solver",
    )
    add("--plot", type=_name, metavar="FILE", help="draw the result to a .png, .svg or .pdf file")
    add(
        "--safety-plot",
        type=_name,
        metavar="FILE",
        help="also draw Z against a floor on the logging policies' return, from more runs",
    )
    _sets(command, "targets", "logging")
    _solving(command)
    _proving(command)
    _reporting(command)


def _certify(command: ArgumentParser) -> None:
    add = command.add_argument
    _policy_file(command, "policies", "JSON with the key policies")
    add("--sigma", type=float, metavar="S", help="stop once Z <= S is decided")
    add(
        "--gap",
        type=float,
        metavar="REL",
        help=f"in place of S, stop once z_upper <= (1 + REL) z_lower ({DEFAULT_GAP})",
    )
    _sets(command, "targets")
    _solving(command)
    _proving(command)
    _reporting(command)


def _verify(command: ArgumentParser) -> None:
    command.add_argument("file", type=_name, metavar="FILE", help="what --proof wrote")
    command.add_argument("--sigma", type=float, metavar="S", help="the proof must show Z <= S")
    _sets(command, "targets", "logging")
    command.add_argument("--json", action="store_true", help="print one JSON object")


def _evaluate(command: ArgumentParser) -> None:
    _policy_file(command, "target", "the one policy to evaluate")
    _estimating(command)
    _reporting(command)


def _compare(command: ArgumentParser) -> None:
    _policy_file(command, "targets", "the candidates; gains are over the first")
    _estimating(command)
    command.add_argument("--plot", type=_name, metavar="FILE", help="draw to a .png, .svg or .pdf")
    _reporting(command)


def _plan(command: ArgumentParser) -> None:
    _policy_file(command, "policies", "those that will make the log")
    _policy_file(command, "targets", "the candidates to compare")
    add = command.add_argument
    add("--error", type=float, required=True, metavar="E", help="an interval's width on each side")
    add("--steps", type=int, metavar="T", help="episodes are cut off after so many")
    add("--reward", type=_name, metavar="FILE", help="JSON: {state: {action: reward}} (SOURCE's)")
    _delta(command)
    _reporting(command)


def _policy_file(command: ArgumentParser, name: str, purpose: str, required: bool = True) -> None:
    command.add_argument(
        f"--{name}", type=_name, required=required, metavar="FILE|uniform", help=purpose
    )


def _delta(command: ArgumentParser) -> None:
    command.add_argument(
        "--delta",
        type=float,
        default=DEFAULT_DELTA,
        metavar="D",
        help="the chance that an interval misses (%(default)s)",
    )


def _estimating(command: ArgumentParser) -> None:
    add = command.add_argument
    add(
        "--log",
        type=_name,
        action="append",
        required=True,
        metavar="FILE",
        help="a table of steps with rewards; repeat it to use several together",
    )
    _policy_file(command, "policies", "those that made the log, for mis and is", required=False)
    add(
        "--estimator",
        choices=["counts", "dr", "mis", "is"],
        default="counts",
        help="fit a process to the log (counts, the default), correct that to be doubly robust "
        "(dr), or weigh all episodes (mis) or the nearest policy's (is)",
    )
    _delta(command)
    add(
        "--r-max",
        type=float,
        metavar="R",
        help="a bound on |reward|; a guarantee needs this or --reward-range",
    )
    for name, what in ("reward", "a step's reward"), ("return", "an episode's discounted return"):
        add(
            f"--{name}-range",
            type=float,
            nargs=2,
            metavar=("LOW", "HIGH"),
            help=f"the least and the most of {what}",
        )


def _library(command: ArgumentParser) -> None:
    add = command.add_argument
    add("action", choices=("list", "export"))
    add("names", nargs="*", metavar="NAME", help="names or patterns; by default all")
    add("--model", help="only exact, surrogate or set-cover")
    add("--grade", help="only trivial, easy, hard or unsolved")
    add("--max-pairs", type=int, metavar="N", help="only those with at most N state-action pairs")
    add("--output", type=_name, metavar="PATH", help="a folder, or a file for one instance")
    add("--format", choices=("mps", "lp", "nl"), help="of the files in a folder; by default mps")
    add("--json", action="store_true", help="print the instances as JSON")


def _export(command: ArgumentParser) -> None:
    add = command.add_argument
    add(
        "--model",
        required=True,
        choices=["exact", "surrogate", "lifted", "set-cover", "leader-step", "off-policy"],
    )
    _policy_file(command, "policies", "the policies, or set cover's candidates", required=False)
    add("--sigma", type=float, metavar="S", help="for set-cover and off-policy")
    add("--reward", type=_name, metavar="FILE", help="for off-policy, as JSON (SOURCE's)")
    add("--output", type=_name, required=True, metavar="FILE", help="a .mps, .lp or .nl file")
    add("--json", action="store_true", help="print one JSON object")
    _sets(command, "targets")
    _solving(command)


def _sets(command: ArgumentParser, *roles: str) -> None:
    purposes = {"targets": "the policies to cover", "logging": "the policies to choose from"}
    for role in roles:
        command.add_argument(
            f"--{role}",
            type=_name,
            metavar="FILE",
            help=f"{purposes[role]}, as JSON: a list, rules or features (every policy)",
        )


def _solving(command: ArgumentParser) -> None:
    add = command.add_argument
    add(
        "--time-limit",
        type=float,
        default=DEFAULT_TIME_LIMIT,
        metavar="SECONDS",
        help="then the best result so far is returned, as on Ctrl-C (%(default)g)",
    )
    add("--seed", type=int, default=0, help="for the random starts (%(default)s)")


def _proving(command: ArgumentParser) -> None:
    command.add_argument(
        "--proof", type=_name, metavar="FILE", help="write an .npz file for verify"
    )


def _reporting(command: ArgumentParser) -> None:
    command.add_argument("--json", action="store_true", help="print one JSON object")
    command.add_argument("--output", type=_name, metavar="FILE", help="write that object to a file")


def _process(command: ArgumentParser, optional: bool) -> None:
    add = command.add_argument_group("the process").add_argument
    add(
        "source",
        nargs="*" if optional else "+",
        metavar="SOURCE",
        help="see below; or several logs",
    )
    add("--gamma", type=float, help=f"the discount ({DEFAULT_GAMMA}, but a file needs it)")
    add("--start", metavar="STATE|uniform|FILE", help="the start distribution")
    add(
        "--episodic",
        action=BooleanOptionalAction,
        help="episodes end in terminal states, unless --no-episodic lets time go on there; for a "
        "log without flags, these say that its episodes ended, or were cut off",
    )
    add(
        "--terminal",
        type=_name,
        action="append",
        metavar="STATE",
        help="one more terminal state; may be repeated",
    )
    add(
        "--horizon",
        type=_horizon,
        metavar="T",
        help="episodes end after T steps, and gamma is 1 if unset; inf lifts an environment's "
        "limit",
    )
    add(
        "--untried",
        choices=["drop", "pool"],
        help="an action that a history never takes in a state is impossible (drop), "
        "or behaves like the state's others (pool)",
    )
    add(
        "--column",
        type=_role_and_heading,
        action="append",
        metavar="ROLE=HEADING",
        help="a table's own heading for a role; repeat it for each role, or each part of a state",
    )
    add(
        "--convention",
        choices=["rlds", "scope-rl", "next-step", "same-step"],
        help="how a log marks its ends",
    )
    add("--layout", choices=["sas", "ass"], help="an array's axes: (S,A,S) or (A,S,S)")
