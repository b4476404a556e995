"""What `compress` and `certify` return, and its file format."""

from __future__ import annotations

import json
import math
import sys
from dataclasses import dataclass, field, fields
from enum import StrEnum
from importlib.metadata import version
from typing import Any

from psc_opt._util.arguments import public
from psc_opt._util.budget import Budget
from psc_opt._util.display import (
    EVERY_POLICY,
    describe_ends,
    describe_process,
    html_table,
    rounded_down,
    rounded_up,
)
from psc_opt._util.files import PathLike, read_json
from psc_opt._util.outputs import RESULT, replacing
from psc_opt._util.tolerances import ROUNDING
from psc_opt._version import __version__
from psc_opt.errors import InputError, printable
from psc_opt.mdp.labelled.policies import Policy
from psc_opt.mdp.labels import some_of

FORMAT_VERSION = 3

_ON_THE_ESTIMATE = ", for the estimated process only"
_SHOWN = 16
_INFINITY = sys.float_info.max
"""JSON has no infinity. The largest float stands for it, and is still a true lower bound."""


class Status(StrEnum):
    CERTIFIED = "certified"
    REFUTED = "refuted"
    UNDECIDED = "undecided"


class Stop(StrEnum):
    """Why the run ended, apart from what it found."""

    FINISHED = "finished"
    TIME_LIMIT = "time limit"
    INTERRUPTED = "interrupted"


def why_stopped(budget: Budget) -> Stop:
    if budget.interrupted:
        return Stop.INTERRUPTED
    return Stop.TIME_LIMIT if budget.timed_out else Stop.FINISHED


def _versions() -> dict[str, str]:
    packages = "numpy", "scipy", "pyomo", "cvxpy", "pyscipopt", "highspy", "clarabel"
    return {"psc-opt": __version__} | {package: version(package) for package in packages}


@dataclass(frozen=True, kw_only=True, repr=False)
class Result:
    """Policies, and what is known of their Z. Each field is a key of the result file."""

    status: Status
    sigma: float | None
    z_lower: float
    """min_k D2(worst_policy||policy k), so Z is at least this."""
    z_upper: float | None
    """Proven: every target is within this of one of `policies`."""
    z_best_lower: float | None = None
    """No k policies have a smaller Z."""
    k_lower: int | None = None
    """No fewer policies reach sigma."""
    z_uniform: float | None = None
    """The Z of the uniform policy is at least this. None if no time was left for it."""
    returns: list[float] | None = None
    """Each policy's expected return, under the process's rewards or else a limit's."""
    lengths: list[float] | None = None
    """The discounted steps that each policy expects in an episode, if episodes end."""
    thetas: list[list[float]] | None = None
    """Each policy's parameters, if it is a softmax over features."""
    targets: str = EVERY_POLICY
    logging: str = EVERY_POLICY
    """The policies that were covered, and those that were chosen from, in words."""
    method: str | None = None
    proof: str | None
    """What proved `z_upper`."""
    stopped: Stop
    message: str = ""
    seconds: float
    seed: int
    source: str
    gamma: float
    episodic: bool = False
    terminal: list[str] = field(default_factory=list)
    horizon: int | None = None
    estimate: dict[str, Any] | None = None
    """If the process is estimated, what its history lacks. The bounds are about the estimate."""
    fingerprint: str
    sets_fingerprint: str | None = None
    """A digest of the two sets of policies, as `fingerprint` is of the process."""
    versions: dict[str, str] = field(default_factory=_versions)
    history: list[dict[str, Any]] = field(default_factory=list)
    policies: list[Policy]
    worst_policy: Policy

    @property
    def k(self) -> int:
        return len(self.policies)

    @property
    def sets(self) -> dict[str, str]:
        return {"targets": self.targets, "logging": self.logging}

    @property
    def scope(self) -> list[str]:
        """What the bounds are about: the process, and each set that is not every policy."""
        steps = self.estimate and self.estimate["steps"]
        process = describe_process(
            self.source, self.gamma, self.episodic, self.horizon, steps or None
        )
        return [
            process,
            *(f"{role}: {name}" for role, name in self.sets.items() if name != EVERY_POLICY),
        ]

    def to_json(self) -> str:
        record = {field.name: getattr(self, field.name) for field in fields(self)}
        header = {"format_version": FORMAT_VERSION, "status": self.status, "k": self.k}
        return json.dumps(_swap(header | record, math.inf, _INFINITY), indent=1, allow_nan=False)

    @public
    def save(self, path: PathLike) -> None:
        """Write the result as JSON. Only an earlier result is replaced, whole or not at all."""
        with replacing(path, RESULT) as draft:
            draft.write_text(self.to_json() + "\n", encoding="utf-8")

    @classmethod
    @public
    def load(cls, path: PathLike) -> Result:
        """Read what `save` or `--output` wrote."""
        record = _swap(read_json(path), _INFINITY, math.inf)
        found = record.get("format_version") if isinstance(record, dict) else None
        if found not in range(1, FORMAT_VERSION + 1):
            raise InputError(
                f"{path} has format_version {found}; this release reads 1 to {FORMAT_VERSION}"
            )
        record = _migrated(record)
        known = {field.name: record[field.name] for field in fields(cls) if field.name in record}
        try:
            typed: dict[str, Any] = {
                "status": Status(known["status"]),
                "stopped": Stop(known["stopped"]),
                "policies": [Policy(policy) for policy in known["policies"]],
                "worst_policy": Policy(known["worst_policy"]),
            }
            return cls(**known | typed)
        except (KeyError, TypeError, ValueError) as error:
            raise InputError(f"{path} is not a whole result: {error!r}") from error

    def __repr__(self) -> str:
        lower, upper = rounded_down(self.z_lower), rounded_up(self.z_upper)
        status = f"{self.status}{' for the estimate' * bool(self.estimate)}"
        scope = {
            "horizon": self.horizon,
            **{role: name for role, name in self.sets.items() if name != EVERY_POLICY},
        }
        narrowed = "".join(f", {key}={value!r}" for key, value in scope.items() if value)
        return f"Result({status}, k={self.k}, z_lower={lower}, z_upper={upper}{narrowed})"

    def __str__(self) -> str:
        return "\n".join(f"{name:<14}{text}" for name, text in self._summary().items())

    def _repr_html_(self) -> str:
        return html_table(self._summary())

    def _summary(self) -> dict[str, str]:
        asked = "" if self.sigma is None else f" for sigma = {self.sigma:g}"
        policies = "1 policy" if self.k == 1 else f"{self.k} policies"
        ends = describe_ends(self.episodic, self.horizon)
        rows = {
            "status": f"{self.status}{asked}{_ON_THE_ESTIMATE * bool(self.estimate)}",
            "process": f"{printable(self.source)}, gamma = {self.gamma:g}{ends}",
            **_history_rows(self.estimate),
            "targets": self.targets,
            **({} if self.logging == EVERY_POLICY else {"logging": self.logging}),
            "k": f"{policies}, by {self.method}" if self.method else policies,
            "z_upper": "none proven",
            "z_lower": f"{rounded_down(self.z_lower)}, at the worst-covered policy found",
        }
        if self.z_upper is not None:
            whom = EVERY_POLICY if self.targets == EVERY_POLICY else "every target"
            rows["z_upper"] = f"{rounded_up(self.z_upper)}, proven for {whom} ({self.proof})"
        among = "" if self.logging == EVERY_POLICY else " of the logging set"
        if self.z_best_lower is not None:
            none = (
                f"no single policy{among} does"
                if self.k == 1
                else f"no {self.k} policies{among} do"
            )
            rows["z_best_lower"] = f"{rounded_down(self.z_best_lower)}, {none} better"
        if self.k_lower is not None:
            verb = "is" if self.k_lower == 1 else "are"
            rows["k_lower"] = f"at least {self.k_lower:,}{among} {verb} needed to reach sigma"
        if self.z_uniform is not None:
            rows["z_uniform"] = f"{rounded_down(self.z_uniform)} or more, for uniform logging"
        if self.estimate:
            rows["z_resampled"] = _spread(self.estimate["z_resampled"])
        if self.returns:
            rows["returns"] = _numbers(self.returns)
        if self.lengths:
            rows["lengths"] = f"{_numbers(self.lengths)} {'discounted ' * (self.gamma < 1)}steps"
        if self.thetas:
            rows["thetas"] = ", ".join(f"[{_numbers(theta)}]" for theta in self.thetas)
        if self.estimate and self.method:
            rows["elsewhere"] = (
                "in a state that the history never left, pick an allowed action at random"
            )
        rows["seconds"] = f"{self.seconds:.2f} ({self.stopped})"
        return rows | ({"note": self.message} if self.message else {})


class ProofNotSaved(InputError):
    """The run ended but its proof could not be written, as on a full disk. `result` is whole."""

    def __init__(self, message: str, result: Result | None = None) -> None:
        super().__init__(message)
        self.result = result


def _migrated(record: dict[str, Any]) -> dict[str, Any]:
    """Versions 1 and 2 state the margin in `z_upper`. One that is not today's goes to `message`."""
    margin = record.get("tolerance")
    if margin in (None, ROUNDING):
        return record
    remark = f"z_upper includes a relative margin of {margin}."
    return record | {"message": f"{record.get('message', '')} {remark}".strip()}


def _history_rows(estimate: dict[str, Any] | None) -> dict[str, str]:
    if not estimate:
        return {}
    untried, left = estimate["never_tried"], estimate["never_left"]
    rows = {"estimated": f"from {estimate['steps']:,} steps", "never tried": "no action"}
    if count := sum(map(len, untried.values())):
        fate = "left out" if estimate["untried"] == "drop" else "pooled"
        pairs = f"{count:,} pair{'s' * (count > 1)}"
        rows["never tried"] = (
            f"{pairs}, {fate}, in state{'s' * (len(untried) > 1)} {some_of([*untried])}"
        )
    return rows | {
        "never left": f"{some_of(left)}, whose moves are unknown" if left else "no state"
    }


def _spread(found: dict[str, Any] | None) -> str:
    if not found:
        return "no time was left for it"
    return "{low:.4g} to {high:.4g} on {processes} resampled processes (no proof)".format_map(found)


def _numbers(values: list[float]) -> str:
    return ", ".join(f"{value:.6g}" for value in values[:_SHOWN]) + ", ..." * (len(values) > _SHOWN)


def _swap(value: Any, old: float, new: float) -> Any:
    """A copy of nested lists and dicts with one number replaced by another."""
    if isinstance(value, dict):
        return {key: _swap(item, old, new) for key, item in value.items()}
    if isinstance(value, list):
        return [_swap(item, old, new) for item in value]
    return new if value == old else value
