"""Several candidates on one log: each one's return, its gain over the first, and what that says."""

from dataclasses import dataclass, replace

import numpy as np

from psc_opt.display import rounded_down, rounded_up
from psc_opt.limits import DEFAULT_DELTA, MAX_POLICIES, check_size
from psc_opt.mdp.policy import PoliciesLike
from psc_opt.rl.estimates import Estimated
from psc_opt.rl.evaluation import Estimator, Evaluator
from psc_opt.rl.log import Log
from psc_opt.rl.policies import policies_on
from psc_opt.rl.ranges import ANY, Range, ranges_of


@dataclass(frozen=True, kw_only=True)
class Candidate:
    """One row of a comparison. The fields that `Evaluation` has too mean the same."""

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
    """Each interval holds by itself with probability about 1 - delta, and not all at once."""

    targets: list[Candidate]
    best: int
    """The target with the highest estimate."""
    rivals: list[int]
    """Those that the log cannot tell from it."""
    statements: list[str]
    """What can be concluded, and what cannot."""
    estimator: str
    delta: float
    steps: int
    assumptions: list[str]
    withdrawn: list[str]

    def __str__(self) -> str:
        level = f"{100 * (1 - self.delta):.10g}%"
        rows = [["target", "estimate", "empirical", "gain over 0", "empirical", "unseen"]]
        rows[0].append("guaranteed")
        for index, one in enumerate(self.targets):
            gain = [f"{one.gain:+.5g}", f"{one.gain_lower:+.4g} to {one.gain_upper:+.4g}"]
            held = f"{rounded_down(one.lower, 5)} to {rounded_up(one.upper, 5)}"
            rows.append(
                [
                    *(str(index), f"{one.estimate:.5g}"),
                    f"{one.empirical_lower:.5g} to {one.empirical_upper:.5g}",
                    *(gain if index else ["", ""]),
                    *(f"{one.unseen:.1%}", "none" if self.withdrawn else held),
                ]
            )
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
        lines += ["", *self.statements, ""]
        lines.append(
            f"By {self.estimator}, from {self.steps:,} steps. Each interval is at {level}."
        )
        lines += [f"Nothing is guaranteed: {reason}." for reason in self.withdrawn]
        if not self.withdrawn:
            assumed = ["the model's transitions are true", *self.assumptions]
            lines += [f"The guarantee assumes that {assumption}." for assumption in assumed]
        return "\n".join(lines)


def compare(
    log: Log,
    targets: PoliciesLike,
    *,
    estimator: Estimator = "counts",
    delta: float = DEFAULT_DELTA,
    r_max: float | None = None,
    reward_range: Range | None = None,
    return_range: Range | None = None,
) -> Comparison:
    """Evaluate each target, and set it against the first. The options are those of `evaluate`."""
    vectors = policies_on(log, targets, "target")
    check_size(len(vectors), MAX_POLICIES, "targets", "compare fewer")
    ranges = ranges_of(log, r_max, reward_range, return_range)
    evaluator = Evaluator(log, estimator, ranges, delta)
    evaluations, found = zip(*map(evaluator.evaluate, vectors), strict=True)

    def gain(one: Estimated, other: Estimated) -> tuple[float, float, float]:
        radius = 0.0 if one is other else one.radius(delta, ranges.r_max, other)
        return (value := one.value - other.value), value - radius, value + radius

    rows = []
    for one, estimated in zip(evaluations, found, strict=True):
        middle, least, most = gain(estimated, found[0])
        row = Candidate(
            estimate=one.estimate,
            empirical_lower=one.empirical_lower,
            empirical_upper=one.empirical_upper,
            gain=middle,
            gain_lower=least,
            gain_upper=most,
            unseen=one.unseen,
            lower=one.lower,
            upper=one.upper,
        )
        rows.append(replace(row, lower=ANY[0], upper=ANY[1]) if evaluations[-1].withdrawn else row)
    best = int(np.argmax([one.value for one in found]))
    rivals = [j for j, one in enumerate(found) if j != best and gain(found[best], one)[1] <= 0]
    doubts: dict[str, list[int]] = {}
    for index, estimated in enumerate(found):
        for doubt in evaluator.doubts(evaluations[index], estimated):
            doubts.setdefault(doubt, []).append(index)
    return Comparison(
        targets=rows,
        best=best,
        rivals=rivals,
        statements=_verdict(rows, best, rivals)
        + [f"For {_named(indices)}, {doubt}." for doubt, indices in doubts.items()],
        estimator=estimator,
        delta=delta,
        steps=len(log.pair),
        assumptions=evaluations[-1].assumptions,
        withdrawn=evaluations[-1].withdrawn,
    )


def _verdict(rows: list[Candidate], best: int, rivals: list[int]) -> list[str]:
    if len(rows) == 1:
        return []
    unclear = [j for j, row in enumerate(rows) if j and row.gain_lower <= 0 <= row.gain_upper]
    lines = [f"Target {best} is the best: the log tells it from every other."]
    if rivals:
        lines = [f"Target {best} looks best, but the log cannot tell it from {_named(rivals)}."]
    if best and (unclear := [j for j in unclear if j != best]):
        lines.append(f"The log cannot tell {_named(unclear)} from target 0.")
    return lines


def _named(indices: list[int]) -> str:
    *others, last = map(str, indices)
    return f"targets {', '.join(others)} and {last}" if others else f"target {last}"
