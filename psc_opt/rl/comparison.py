"""`compare`: several target policies' returns from one log, their differences, and the best."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from importlib import import_module
from typing import Any

import numpy as np

from psc_opt._util.arguments import checked_names, public
from psc_opt._util.display import rounded_down, rounded_up
from psc_opt._util.limits import DEFAULT_DELTA
from psc_opt.errors import printable
from psc_opt.mdp.labelled.policy_forms import PoliciesLike
from psc_opt.rl.evaluation import Estimator, LogEvaluation
from psc_opt.rl.intervals.ranges import Range, ranges_of
from psc_opt.rl.log import Log
from psc_opt.rl.policies import align_policies


@dataclass(frozen=True, kw_only=True)
class Candidate:
    """One target policy's row in a `Comparison`, whose docstring describes the fields."""

    name: str
    estimate: float
    empirical_lower: float
    empirical_upper: float
    gain: float
    gain_lower: float
    gain_upper: float
    unseen: float
    lower: float
    upper: float


@dataclass(frozen=True, kw_only=True)
class Comparison:
    """The estimated returns of several target policies, and what follows from them.

    Each return's interval holds by itself. The gains' intervals and the verdict hold together, with
    probability about 1 - delta. Printing a comparison gives a table and the `statements`.

    Attributes
    ----------
    targets : list
        A row for each target, in order. A row has the target's `name`, and `estimate`,
        `empirical_lower`, `empirical_upper`, `unseen`, `lower` and `upper` as in `Evaluation`. Its
        `gain` is its estimate less the first target's. `gain_lower` and `gain_upper` are an
        empirical interval for that, in which the errors that the two estimates share cancel.
    best : int
        The index of the target with the highest estimate.
    rivals : list of int
        The targets that the log cannot tell from `best`, which is shown to be the best only if
        there are none. A target without an interval stays a rival, as does a tie within rounding.
    statements : list of str
        That verdict in words, and any warnings about the targets.
    estimator : str
        The estimator's name.
    delta : float
        The probability with which the intervals may fail.
    steps : int
        The number of logged steps.
    assumptions, withdrawn, violations : list of str
        As in `Evaluation`. With a violation there is no verdict.
    process : str
        The MDP in words.

    Examples
    --------
    >>> import psc_opt as psc
    >>> from psc_opt import rl
    >>> levels = [{stock: max(level - stock, 0) for stock in range(13)} for level in (4, 6)]
    >>> log = rl.sample_episodes(psc.load("inventory"), levels, episodes=200, steps=60)
    >>> found = rl.compare(log, levels)
    >>> found.best, found.rivals, found.targets[1].gain_lower > 0
    (1, [], True)
    """

    targets: list[Candidate]
    best: int
    rivals: list[int]
    statements: list[str]
    estimator: str
    delta: float
    steps: int
    assumptions: list[str]
    withdrawn: list[str]
    violations: list[str] = field(default_factory=list)
    process: str = ""

    def to_frame(self) -> Any:
        """Return the rows of `targets` as a table.

        Returns
        -------
        pandas.DataFrame
            A row for each target, with the names as the index.

        Examples
        --------
        >>> import psc_opt as psc
        >>> from psc_opt import rl
        >>> levels = [{stock: max(level - stock, 0) for stock in range(13)} for level in (4, 6)]
        >>> log = rl.sample_episodes(psc.load("inventory"), levels, episodes=200, steps=60)
        >>> rl.compare(log, levels, names=["four", "six"]).to_frame().estimate.idxmax()
        'six'
        """
        rows = [asdict(row) for row in self.targets]
        return import_module("pandas").DataFrame(rows).set_index("name")

    def __str__(self) -> str:
        level = f"{100 * (1 - self.delta):.10g}%"
        lines = [
            *self._table(),
            "",
            *self.statements,
            "",
            f"The process is {self.process}.",
            f"By {self.estimator}, from {self.steps:,} steps. Each return's interval is at "
            f"{level}, and so are the gains' together.",
        ]
        if self.withdrawn:
            reasons = [reason for reason in self.withdrawn if reason not in self.violations]
            lines += [f"Nothing is guaranteed: {reason}." for reason in reasons]
        else:
            assumed = ["the model's transitions are true", *self.assumptions]
            lines += [f"The guarantee assumes that {assumption}." for assumption in assumed]
        return "\n".join(lines)

    def _table(self) -> list[str]:
        """The lines of a table with a heading and a row for each target."""
        gain_heading = f"gain over {printable(self.targets[0].name)}"
        rows = [
            ["target", "estimate", "empirical", gain_heading, "empirical", "unseen", "guaranteed"]
        ]
        for index, row in enumerate(self.targets):
            is_first = index == 0
            guaranteed = f"{rounded_down(row.lower, 5)} to {rounded_up(row.upper, 5)}"
            rows.append(
                [
                    printable(row.name),
                    f"{row.estimate:.5g}",
                    _interval(row.empirical_lower, row.empirical_upper, ".5g"),
                    "" if is_first else f"{row.gain:+.5g}",
                    "" if is_first else _interval(row.gain_lower, row.gain_upper, "+.4g"),
                    f"{row.unseen:.1%}",
                    "none" if self.withdrawn else guaranteed,
                ]
            )
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        return ["  ".join(map(str.ljust, cells, widths)).rstrip() for cells in rows]


def _interval(lower: float, upper: float, spec: str) -> str:
    return "none" if np.isinf(upper - lower) else f"{lower:{spec}} to {upper:{spec}}"


@public
def compare(
    log: Log,
    targets: PoliciesLike,
    *,
    names: Sequence[str] | None = None,
    estimator: Estimator = "counts",
    delta: float = DEFAULT_DELTA,
    r_max: float | None = None,
    reward_range: Range | None = None,
    return_range: Range | None = None,
) -> Comparison:
    """Estimate several target policies' returns from one log, and say which is best.

    Each target is evaluated as by `evaluate`, and set against the first. A target is called the
    best only if it beats every other by an interval, where the intervals between all targets hold
    together. Warnings about a target go into the result's `statements`.

    Parameters
    ----------
    log : Log
        The logged steps.
    targets : policy or list of policies
        Up to 256 policies. The first is the one that gains are measured from.
    names : list of str, optional
        A distinct name for each target. By default, its index.
    estimator : {"counts", "dr", "mis", "is"}, default "counts"
        As in `evaluate`.
    delta : float, default 0.05
        The probability with which each return's interval may fail, and any of the gains' intervals.
    r_max : float, optional
        A bound on the absolute reward of any step.
    reward_range, return_range : (float, float), optional
        As in `evaluate`.

    Returns
    -------
    Comparison
        The returns, the gains over the first target, and the verdict.

    Examples
    --------
    >>> import psc_opt as psc
    >>> from psc_opt import rl
    >>> levels = [{stock: max(level - stock, 0) for stock in range(13)} for level in (4, 6, 9)]
    >>> log = rl.sample_episodes(psc.load("inventory"), levels, episodes=300, steps=60)
    >>> print(rl.compare(log, levels, names=["four", "six", "nine"]).statements[0])
    Target 'six' is the best: the log tells it from every other.
    """
    policies = align_policies(log, targets, "target")
    labels = checked_names(names, len(policies))
    ranges = ranges_of(log, r_max, reward_range, return_range)
    evaluated = LogEvaluation(log, policies, estimator, ranges, delta)
    values = evaluated.estimates.values
    radii = evaluated.estimates.gain_radii(delta)
    gains = values - values[0]
    rows = [
        Candidate(
            name=labels[j],
            estimate=evaluation.estimate,
            empirical_lower=evaluation.empirical_lower,
            empirical_upper=evaluation.empirical_upper,
            gain=float(gains[j]),
            gain_lower=float(gains[j] - radii[0, j]),
            gain_upper=float(gains[j] + radii[j, 0]),
            unseen=evaluation.unseen,
            lower=evaluation.lower,
            upper=evaluation.upper,
        )
        for j, evaluation in enumerate(evaluated.evaluations)
    ]
    best = int(values.argmax())
    beaten = values[best] - values > radii[:, best]
    rivals = [j for j in range(len(rows)) if j != best and not beaten[j]]

    shown = labels if names is None else [repr(label) for label in labels]
    if evaluated.violations:
        statements = [f"No verdict: {violation}." for violation in evaluated.violations]
    else:
        statements = _verdict(rows, best, rivals, shown)
    first = evaluated.evaluations[0]
    return Comparison(
        targets=rows,
        best=best,
        rivals=rivals,
        statements=statements + _warnings(evaluated, shown),
        estimator=estimator,
        delta=delta,
        steps=len(log.pair),
        assumptions=first.assumptions,
        withdrawn=first.withdrawn,
        violations=evaluated.violations,
        process=first.process,
    )


def _verdict(rows: list[Candidate], best: int, rivals: list[int], names: list[str]) -> list[str]:
    """Sentences on whether `best` beats all others, and on which cannot be told from the first."""
    if len(rows) == 1:
        return []
    if rivals:
        others = _targets(rivals, names)
        lines = [f"Target {names[best]} looks best, but the log cannot tell it from {others}."]
    else:
        lines = [f"Target {names[best]} is the best: the log tells it from every other."]
    unclear = [
        j
        for j, row in enumerate(rows)
        if j not in (0, best) and row.gain_lower <= 0 <= row.gain_upper
    ]
    if best != 0 and unclear:
        lines.append(f"The log cannot tell {_targets(unclear, names)} from target {names[0]}.")
    return lines


def _warnings(evaluated: LogEvaluation, names: list[str]) -> list[str]:
    """A sentence for each distinct warning, which names all the targets that it is about."""
    concerned: dict[str, list[int]] = {}
    for index in range(len(names)):
        for warning in evaluated.warnings(index):
            concerned.setdefault(warning, []).append(index)
    return [f"For {_targets(indices, names)}, {warning}." for warning, indices in concerned.items()]


def _targets(indices: list[int], names: list[str]) -> str:
    """Some targets in words, such as "target 2" or "targets 0, 1 and 3"."""
    *others, last = (names[j] for j in indices)
    return f"targets {', '.join(others)} and {last}" if others else f"target {last}"
