"""Several candidates on one log: each one's return, its gain over the first, and what that says."""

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
from psc_opt.rl.evaluation import Estimator, Evaluated
from psc_opt.rl.intervals.ranges import Range, ranges_of
from psc_opt.rl.log import Log
from psc_opt.rl.policies import policies_on


@dataclass(frozen=True, kw_only=True)
class Candidate:
    """One row of a comparison. The fields that `Evaluation` has too mean the same."""

    name: str
    estimate: float
    empirical_lower: float
    empirical_upper: float
    gain: float
    """Its return less that of the first target."""
    gain_lower: float
    gain_upper: float
    """An empirical interval, which allows for the errors that the two estimates share."""
    unseen: float
    lower: float
    upper: float


@dataclass(frozen=True, kw_only=True)
class Comparison:
    """The gains' intervals and the verdict hold together, with probability about 1 - delta.

    The interval of each return holds by itself.
    """

    targets: list[Candidate]
    best: int
    """The target with the highest estimate."""
    rivals: list[int]
    """Those that the log cannot tell from it. Only if there is none is it shown to be the best."""
    statements: list[str]
    """What can be concluded, and what cannot."""
    estimator: str
    delta: float
    steps: int
    assumptions: list[str]
    withdrawn: list[str]
    violations: list[str] = field(default_factory=list)
    process: str = ""

    def to_frame(self) -> Any:
        """The table, as a pandas data frame with the names as its index."""
        rows = [asdict(row) for row in self.targets]
        return import_module("pandas").DataFrame(rows).set_index("name")

    def __str__(self) -> str:
        level, first = f"{100 * (1 - self.delta):.10g}%", printable(self.targets[0].name)
        rows = [["target", "estimate", "empirical", f"gain over {first}", "empirical", "unseen"]]
        rows[0].append("guaranteed")
        for index, one in enumerate(self.targets):
            gain = [f"{one.gain:+.5g}", _interval(one.gain_lower, one.gain_upper, "+.4g")]
            held = f"{rounded_down(one.lower, 5)} to {rounded_up(one.upper, 5)}"
            rows.append(
                [
                    *(printable(one.name), f"{one.estimate:.5g}"),
                    _interval(one.empirical_lower, one.empirical_upper, ".5g"),
                    *(gain if index else ["", ""]),
                    *(f"{one.unseen:.1%}", "none" if self.withdrawn else held),
                ]
            )
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
        lines += ["", *self.statements, "", f"The process is {self.process}."]
        lines.append(
            f"By {self.estimator}, from {self.steps:,} steps. Each return's interval is at "
            f"{level}, and so are the gains' together."
        )
        reasons = [reason for reason in self.withdrawn if reason not in self.violations]
        lines += [f"Nothing is guaranteed: {reason}." for reason in reasons]
        if not self.withdrawn:
            assumed = ["the model's transitions are true", *self.assumptions]
            lines += [f"The guarantee assumes that {assumption}." for assumption in assumed]
        return "\n".join(lines)


def _interval(lower: float, upper: float, form: str) -> str:
    return "none" if np.isinf(upper - lower) else f"{lower:{form}} to {upper:{form}}"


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
    """Evaluate each target, and set it against the first. The options are those of `evaluate`.

    `names` default to the targets' places in the list.
    """
    candidates = policies_on(log, targets, "target")
    labels = checked_names(names, len(candidates))
    ranges = ranges_of(log, r_max, reward_range, return_range)
    evaluated = Evaluated(log, candidates, estimator, ranges, delta)
    values, radii = evaluated.estimates.values, evaluated.estimates.gain_radii(delta)
    gains = values - values[0]
    rows = [
        Candidate(
            name=labels[j],
            estimate=one.estimate,
            empirical_lower=one.empirical_lower,
            empirical_upper=one.empirical_upper,
            gain=float(gains[j]),
            gain_lower=float(gains[j] - radii[0, j]),
            gain_upper=float(gains[j] + radii[j, 0]),
            unseen=one.unseen,
            lower=one.lower,
            upper=one.upper,
        )
        for j, one in enumerate(evaluated.evaluations)
    ]
    best, words = int(values.argmax()), _Words(labels if names is not None else None)
    beaten = values[best] - values > radii[:, best]
    rivals = [j for j in range(len(rows)) if j != best and not beaten[j]]
    doubts: dict[str, list[int]] = {}
    for index in range(len(rows)):
        for doubt in evaluated.doubts(index):
            doubts.setdefault(doubt, []).append(index)
    refusals = [f"No verdict: {violation}." for violation in evaluated.violations]
    return Comparison(
        targets=rows,
        best=best,
        rivals=rivals,
        statements=(refusals or words.verdict(rows, best, rivals))
        + [f"For {words.of(indices)}, {doubt}." for doubt, indices in doubts.items()],
        estimator=estimator,
        delta=delta,
        steps=len(log.pair),
        assumptions=evaluated.evaluations[0].assumptions,
        withdrawn=evaluated.evaluations[0].withdrawn,
        violations=evaluated.violations,
        process=evaluated.evaluations[0].process,
    )


class _Words:
    def __init__(self, names: Sequence[str] | None) -> None:
        self._names = names

    def verdict(self, rows: list[Candidate], best: int, rivals: list[int]) -> list[str]:
        if len(rows) == 1:
            return []
        leader = "T" + self.of([best])[1:]
        lines = [f"{leader} is the best: the log tells it from every other."]
        if rivals:
            lines = [f"{leader} looks best, but the log cannot tell it from {self.of(rivals)}."]
        unclear = [
            j
            for j, row in enumerate(rows)
            if j not in (0, best) and row.gain_lower <= 0 <= row.gain_upper
        ]
        if best and unclear:
            lines.append(f"The log cannot tell {self.of(unclear)} from {self.of([0])}.")
        return lines

    def of(self, indices: list[int]) -> str:
        *others, last = (repr(self._names[j]) if self._names else str(j) for j in indices)
        return f"targets {', '.join(others)} and {last}" if others else f"target {last}"
