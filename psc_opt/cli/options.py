"""The options of each subcommand, with their help texts."""

from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction
from typing import Any

from psc_opt._util.limits import DEFAULT_DELTA, DEFAULT_GAMMA, DEFAULT_MAX_K, DEFAULT_TIME_LIMIT
from psc_opt._util.tolerances import DEFAULT_GAP
from psc_opt.methods import METHODS


def for_compress(command: ArgumentParser) -> None:
    """Add the options of `psc-opt compress`."""
    goal = command.add_mutually_exclusive_group(required=True).add_argument
    goal("--sigma", type=float, metavar="S", help="use as few policies as reach Z <= S")
    goal("--k", type=int, help="use K policies, with the least Z")
    add = command.add_argument
    add(
        "--method",
        choices=list(METHODS),
        default="minimax",
        help="local search (minimax, the default), on to a proven optimum (exact), or the paper's",
    )
    add("--max-k", type=int, help=f"the most policies for S ({DEFAULT_MAX_K})")
    add("--rule", choices=["exact", "surrogate"], help="the bound that stops psca (exact)")
    add(
        "--follower",
        type=_non_empty,
        metavar="SOLVER",
        help="psca's best response, or any solver that Pyomo or cvxpy knows (gradient)",
    )
    add(
        "--lp-solver",
        type=_non_empty,
        metavar="SOLVER",
        help="solve the surrogate rule's LP on this solver",
    )
    _add_file(command, "--plot", "draw the result to a .png, .svg or .pdf file")
    _add_file(
        command,
        "--safety-plot",
        "also draw Z against the logging policies' minimum return, from more runs",
    )
    _add_targets(command)
    _add_logging(command)
    _add_time_and_seed(command)
    _add_threads(command)
    _add_file(command, "--proof", "write an .npz file for verify")
    _add_report(command)


def for_explore(command: ArgumentParser) -> None:
    """Add the options of `psc-opt explore`."""
    add = command.add_argument
    add("env", metavar="gym:ID", help="an environment with discrete actions")
    add("--steps", type=int, required=True, metavar="N", help="take N steps")
    goal = command.add_mutually_exclusive_group().add_argument
    goal("--sigma", type=float, metavar="S", help="use as few policies as reach Z <= S")
    goal("--k", type=int, help="use K policies, with the least Z (1)")
    add("--gamma", type=float, help=f"the discount ({DEFAULT_GAMMA}, or 1 with a horizon)")
    add("--horizon", type=int, metavar="T", help="episodes end after T steps")
    add(
        "--state",
        type=_non_empty,
        metavar="MODULE:FUNCTION",
        help="the function state= that makes a state of an observation",
    )
    _add_file(command, "--log", "keep the steps in this CSV or Parquet file, after any that it has")
    _add_time_and_seed(command)
    _add_threads(command)
    _add_report(command)


def for_certify(command: ArgumentParser) -> None:
    """Add the options of `psc-opt certify`."""
    add = command.add_argument
    _add_policies(command, "--policies", "the logging policies, as JSON with the key policies")
    add("--sigma", type=float, metavar="S", help="stop once Z <= S is decided")
    add(
        "--gap",
        type=float,
        metavar="REL",
        help=f"in place of S, stop once z_upper <= (1 + REL) z_lower ({DEFAULT_GAP})",
    )
    _add_targets(command)
    _add_time_and_seed(command)
    _add_threads(command)
    _add_file(command, "--proof", "write an .npz file for verify")
    _add_report(command)


def for_verify(command: ArgumentParser) -> None:
    """Add the options of `psc-opt verify`."""
    _add_file(command, "file", "what --proof wrote")
    command.add_argument("--sigma", type=float, metavar="S", help="the proof must show Z <= S")
    _add_targets(command)
    _add_logging(command)
    _add_threads(command)
    _add_json(command)


def for_evaluate(command: ArgumentParser) -> None:
    """Add the options of `psc-opt evaluate`."""
    _add_policies(command, "--target", "the one policy to evaluate")
    _add_estimation(command)
    _add_report(command)


def for_compare(command: ArgumentParser) -> None:
    """Add the options of `psc-opt compare`."""
    _add_policies(command, "--targets", "the policies to compare; gains are over the first")
    _add_estimation(command)
    _add_file(command, "--plot", "draw to a .png, .svg or .pdf file")
    _add_report(command)


def for_plan(command: ArgumentParser) -> None:
    """Add the options of `psc-opt plan`."""
    add = command.add_argument
    _add_policies(command, "--policies", "the logging policies")
    _add_policies(command, "--targets", "the policies to compare")
    add("--error", type=float, required=True, metavar="E", help="an interval's width on each side")
    add("--steps", type=int, metavar="T", help="episodes are cut off after T steps")
    _add_file(command, "--reward", "JSON: {state: {action: reward}} (SOURCE's)")
    _add_delta(command)
    _add_report(command)


def for_export(command: ArgumentParser) -> None:
    """Add the options of `psc-opt export`."""
    command.add_argument(
        "--model",
        required=True,
        choices=["exact", "surrogate", "lifted", "set-cover", "leader-step", "off-policy"],
        help="the program to write",
    )
    _add_policies(
        command, "--policies", "the logging policies, or set cover's candidates", required=False
    )
    command.add_argument("--sigma", type=float, metavar="S", help="for set-cover and off-policy")
    _add_file(command, "--reward", "for off-policy, as JSON (SOURCE's)")
    _add_file(command, "--output", "a .mps, .lp or .nl file", required=True)
    _add_json(command)
    _add_targets(command)
    _add_time_and_seed(command)


def for_library(command: ArgumentParser) -> None:
    """Add the options of `psc-opt library`."""
    add = command.add_argument
    add("action", choices=("list", "export"), help="print the instances, or write them to --output")
    add("names", nargs="*", metavar="NAME", help="names or patterns; by default all")
    add("--model", help="only exact, surrogate or set-cover")
    add("--grade", help="only trivial, easy, hard or unsolved")
    add("--max-pairs", type=int, metavar="N", help="only those with at most N state-action pairs")
    add("--output", type=_non_empty, metavar="PATH", help="a folder, or a file for one instance")
    add("--format", choices=("mps", "lp", "nl"), help="of the files in a folder; by default mps")
    add("--json", action="store_true", help="print the instances as JSON")


def for_source(command: ArgumentParser, *, optional: bool) -> None:
    """Add SOURCE, and the options that say how to load an MDP from it."""
    add = command.add_argument_group("the MDP").add_argument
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
        type=_non_empty,
        action="append",
        metavar="STATE",
        help="one more terminal state; may be repeated",
    )
    add(
        "--horizon",
        type=_horizon,
        metavar="T",
        help="episodes end after T steps, and gamma is 1 if unset; inf lifts an environment's "
        "time limit",
    )
    add(
        "--untried",
        choices=["drop", "pool"],
        help="an action that a log never takes in a state is impossible (drop), "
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


def _add_estimation(command: ArgumentParser) -> None:
    add = command.add_argument
    _add_file(
        command,
        "--log",
        "a table of steps with rewards; repeat it to use several together",
        action="append",
        required=True,
    )
    _add_policies(command, "--policies", "the logging policies, for mis and is", required=False)
    add(
        "--estimator",
        choices=["counts", "dr", "mis", "is"],
        default="counts",
        help="fit an MDP to the log (counts, the default), correct that to be doubly robust "
        "(dr), or weigh all episodes (mis) or the nearest policy's (is)",
    )
    _add_delta(command)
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


def _add_delta(command: ArgumentParser) -> None:
    command.add_argument(
        "--delta",
        type=float,
        default=DEFAULT_DELTA,
        metavar="D",
        help="the chance that an interval misses (%(default)s)",
    )


def _add_time_and_seed(command: ArgumentParser) -> None:
    add = command.add_argument
    add(
        "--time-limit",
        type=float,
        default=DEFAULT_TIME_LIMIT,
        metavar="SECONDS",
        help="then the best result so far is returned, as on Ctrl-C (%(default)g)",
    )
    add("--seed", type=int, default=0, help="for the random starts (%(default)s)")


def _add_threads(command: ArgumentParser) -> None:
    purpose = "the most threads to use (one for each available core)"
    command.add_argument("--threads", type=int, metavar="N", help=purpose)


def _add_targets(command: ArgumentParser) -> None:
    purpose = "the policies to cover, as JSON: a list, rules or features (every policy)"
    _add_file(command, "--targets", purpose)


def _add_logging(command: ArgumentParser) -> None:
    purpose = "the policies to choose from, as JSON: a list, rules or features (every policy)"
    _add_file(command, "--logging", purpose)


def _add_report(command: ArgumentParser) -> None:
    _add_json(command)
    _add_file(command, "--output", "write that object to a file")


def _add_json(command: ArgumentParser) -> None:
    command.add_argument("--json", action="store_true", help="print one JSON object")


def _add_policies(command: ArgumentParser, flag: str, purpose: str, required: bool = True) -> None:
    command.add_argument(
        flag, type=_non_empty, required=required, metavar="FILE|uniform", help=purpose
    )


def _add_file(command: ArgumentParser, flag: str, purpose: str, **settings: Any) -> None:
    command.add_argument(flag, type=_non_empty, metavar="FILE", help=purpose, **settings)


def _non_empty(text: str) -> str:
    """Refuse an empty value, as an unset shell variable gives, so it cannot pass for no option."""
    if not text:
        raise ArgumentTypeError("it is empty")
    return text


def _horizon(text: str) -> float:
    """Parse a whole number or `inf`."""
    if text != "inf" and not text.lstrip("-").isdecimal():
        raise ArgumentTypeError(f"expected a whole number or inf, not {text!r}")
    return float(text) if text == "inf" else int(text)


def _role_and_heading(text: str) -> tuple[str, str]:
    """Parse `ROLE=HEADING`."""
    role, equals, heading = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f"expected ROLE=HEADING, not {text!r}")
    return role.strip(), heading
