"""`Result`, which `compress` and `certify` return: its fields, JSON file and printed summary."""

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

_SHOWN_NUMBERS = 16
_INFINITY = sys.float_info.max
"""JSON has no infinity. The largest float stands for it, and is still a true lower bound."""


class Status(StrEnum):
    """What a run has proven. `Result` defines the values."""

    CERTIFIED = "certified"
    REFUTED = "refuted"
    UNDECIDED = "undecided"


class Stop(StrEnum):
    """Why a run ended, whatever it found."""

    FINISHED = "finished"
    TIME_LIMIT = "time limit"
    INTERRUPTED = "interrupted"


def why_stopped(budget: Budget) -> Stop:
    """Whether Ctrl-C, the time limit or neither cut short the run that had this budget."""
    if budget.interrupted:
        return Stop.INTERRUPTED
    return Stop.TIME_LIMIT if budget.timed_out else Stop.FINISHED


def _versions() -> dict[str, str]:
    packages = "numpy", "scipy", "pyomo", "cvxpy", "pyscipopt", "highspy", "clarabel"
    return {"psc-opt": __version__} | {package: version(package) for package in packages}


@dataclass(frozen=True, kw_only=True, repr=False)
class Result:
    """Logging policies, and what is proven of how well they cover the targets.

    Z is the divergence D2 from the worst-covered target to the nearest of `policies`. Printing a
    result gives a summary. Each attribute but `scope` is also a key of the file that `save` writes.

    Attributes
    ----------
    status : {"certified", "refuted", "undecided"}
        Certified: `z_upper` is proven, and is at most `sigma` if one was given. Refuted:
        `worst_policy` exceeds `sigma`, or Z is infinite; from `compress`, no `max_k` policies could
        reach `sigma` either. Undecided: the time limit, a size limit or the end of a local search
        came first, or Z is within a relative 1e-7 of `sigma`. Then `message` may say which: allow
        more time or more policies, or accept `z_upper` as sigma.
    sigma : float or None
        The bound on Z that was asked for.
    k : int
        The number of policies.
    policies : list of Policy
        The logging policies, each as `{state: {action: probability}}` over the reachable states.
        The labels are strings, even where the source has numbers.
    worst_policy : Policy
        The witness: the worst-covered target that was found.
    z_lower : float
        The divergence from `worst_policy` to the nearest of `policies`, so Z is at least this.
    z_upper : float or None
        A proven upper bound on Z, whatever the status. It includes a relative margin of 1e-9 for
        rounding.
    z_best_lower : float or None
        From `compress`: no `k` logging policies have a smaller Z.
    k_lower : int or None
        From `compress` with a sigma: no fewer logging policies reach it. It is capped at 10^9.
    z_uniform : float or None
        The uniform policy's Z is at least this. None if no time was left to find it.
    returns : list of float or None
        Each policy's expected return: under the MDP's rewards or, if it has none, under those of a
        return constraint. None if there are no rewards.
    lengths : list of float or None
        If episodes end, the discounted number of steps that each policy expects in one.
    thetas : list of list of float or None
        Each policy's parameters, if the policies are a softmax over features.
    targets, logging : str
        The set of policies that was covered, and the set that was chosen from, in words.
    scope : list of str
        What the bounds are about, in words: the MDP, and each set that is not every policy.
    method : str or None
        From `compress`: the method that ran.
    proof : str or None
        What proved `z_upper`: `"coverability"`, `"lifted LP"`, `"boxes"`, `"LP surrogate"`,
        `"each target"` or `"boxes of theta"`, or in an old file `"SCIP"`.
    stopped : {"finished", "time limit", "interrupted"}
        Why the run ended. It is `"time limit"` if the clock cut any step short.
    message : str
        Why sigma or the gap was not reached, or a remark of the method.
    seconds : float
        The time spent solving.
    seed : int
        The seed of the run.
    source : str
        The name of the MDP.
    gamma : float
        The discount.
    episodic : bool
        Whether episodes end.
    terminal : list of str
        The states in which episodes end.
    horizon : int or None
        The most steps in an episode.
    estimate : dict or None
        Set if the MDP was estimated from a log, and the bounds then hold only for the estimate.
        `steps` and `episodes` count the log. `never_tried` lists each state's untried actions,
        which `untried` says to `"drop"` or `"pool"`. `never_left` lists the states with no logged
        action: there, pick an allowed action at random. `masked` counts the pairs that action masks
        rule out. `new_state_chance` is Good and Turing's chance that one more step meets a state
        never seen. `z_resampled` has the `median` Z over a number of bootstrap `processes`, and a
        range from `low` to `high`, which is no proof. It is None if too little time was left.
    fingerprint : str
        A digest of the MDP's labels, transitions, ends, start and discount.
    sets_fingerprint : str or None
        A digest of the target set and the logging set.
    versions : dict
        The versions of psc_opt and its solvers.
    history : list of dict
        From `compress`: the run's progress, as rows with `k`, `iteration`, `seconds`, `z_lower` and
        `z_upper`. PSCA adds the value of its `follower` and the squared `surrogate`. Set cover adds
        its LP `relaxation` and the size of the `greedy` cover.

    Examples
    --------
    >>> import psc_opt as psc
    >>> result = psc.compress(psc.load("random:1:2"), sigma=3)  # one state and two actions
    >>> print(result.status, result.k, round(result.z_upper, 2))
    certified 1 2.0
    >>> round(result.policies[0]["0"]["1"], 2)  # the probability of action 1 in state 0
    0.5
    """

    status: Status
    sigma: float | None
    z_lower: float
    z_upper: float | None
    z_best_lower: float | None = None
    k_lower: int | None = None
    z_uniform: float | None = None
    returns: list[float] | None = None
    lengths: list[float] | None = None
    thetas: list[list[float]] | None = None
    targets: str = EVERY_POLICY
    logging: str = EVERY_POLICY
    method: str | None = None
    proof: str | None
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
    fingerprint: str
    sets_fingerprint: str | None = None
    versions: dict[str, str] = field(default_factory=_versions)
    history: list[dict[str, Any]] = field(default_factory=list)
    policies: list[Policy]
    worst_policy: Policy

    @property
    def k(self) -> int:
        """The number of policies."""
        return len(self.policies)

    @property
    def scope(self) -> list[str]:
        """What the bounds are about: the MDP, and each set that is not every policy."""
        steps = self.estimate["steps"] if self.estimate else None
        mdp = describe_process(self.source, self.gamma, self.episodic, self.horizon, steps)
        return [mdp, *(f"{role}: {name}" for role, name in self._restricted_sets().items())]

    def to_json(self) -> str:
        """Write the result as JSON text.

        Returns
        -------
        str
            One object, with `format_version` and the attributes. JSON has no infinity, so the
            largest float stands for it.

        Examples
        --------
        >>> import json
        >>> import psc_opt as psc
        >>> result = psc.certify(psc.load("river-swim"), "uniform")
        >>> json.loads(result.to_json())["status"]
        'certified'
        """
        header = {"format_version": FORMAT_VERSION, "status": self.status, "k": self.k}
        record = header | {field.name: getattr(self, field.name) for field in fields(self)}
        return json.dumps(_swap(record, math.inf, _INFINITY), indent=1, allow_nan=False)

    @public
    def save(self, path: PathLike) -> None:
        """Write the result to a JSON file, whole or not at all.

        Parameters
        ----------
        path : path
            The file. An existing file is replaced only if it is empty or an earlier result.

        Examples
        --------
        >>> import psc_opt as psc
        >>> psc.certify(psc.load("river-swim"), "uniform").save("result.json")
        """
        with replacing(path, RESULT) as draft:
            draft.write_text(self.to_json() + "\n", encoding="utf-8")

    @classmethod
    @public
    def load(cls, path: PathLike) -> Result:
        """Read a result file, of this or any earlier format version.

        Parameters
        ----------
        path : path
            The file that `save`, or a command's `--output`, wrote.

        Returns
        -------
        Result
            The result as it was saved.

        Examples
        --------
        >>> import psc_opt as psc
        >>> result = psc.certify(psc.load("river-swim"), "uniform")
        >>> result.save("result.json")
        >>> psc.Result.load("result.json") == result
        True
        """
        record = _swap(read_json(path), _INFINITY, math.inf)
        found = record.get("format_version") if isinstance(record, dict) else None
        if found not in range(1, FORMAT_VERSION + 1):
            raise InputError(
                f"{path} has format_version {found}; this release reads 1 to {FORMAT_VERSION}"
            )
        record = _migrated(record)
        known = {field.name: record[field.name] for field in fields(cls) if field.name in record}
        try:
            known["status"] = Status(known["status"])
            known["stopped"] = Stop(known["stopped"])
            known["policies"] = [Policy(policy) for policy in known["policies"]]
            known["worst_policy"] = Policy(known["worst_policy"])
            return cls(**known)
        except (KeyError, TypeError, ValueError) as error:
            raise InputError(f"{path} is not a whole result: {error!r}") from error

    def __repr__(self) -> str:
        parts = [
            f"{self.status} for the estimate" if self.estimate else str(self.status),
            f"k={self.k}",
            f"z_lower={rounded_down(self.z_lower)}",
            f"z_upper={rounded_up(self.z_upper)}",
        ]
        if self.horizon:
            parts.append(f"horizon={self.horizon}")
        parts += [f"{role}={name!r}" for role, name in self._restricted_sets().items()]
        return f"Result({', '.join(parts)})"

    def __str__(self) -> str:
        return "\n".join(f"{name:<14}{text}" for name, text in _summary(self).items())

    def _repr_html_(self) -> str:
        return html_table(_summary(self))

    def _restricted_sets(self) -> dict[str, str]:
        """The names of those of `targets` and `logging` that are not every policy."""
        sets = {"targets": self.targets, "logging": self.logging}
        return {role: name for role, name in sets.items() if name != EVERY_POLICY}


class ProofNotSaved(InputError):
    """A run ended but its proof could not be written, as on a full disk. `result` is complete."""

    def __init__(self, message: str, result: Result | None = None) -> None:
        super().__init__(message)
        self.result = result


def _migrated(record: dict[str, Any]) -> dict[str, Any]:
    """Bring a stored record up to the present format version.

    Versions 1 and 2 state the margin of `z_upper` as `tolerance`. An unusual one goes to `message`.
    """
    margin = record.get("tolerance")
    if margin in (None, ROUNDING):
        return record
    remark = f"z_upper includes a relative margin of {margin}."
    return record | {"message": f"{record.get('message', '')} {remark}".strip()}


def _swap(value: Any, old: float, new: float) -> Any:
    """A copy of nested lists and dicts with one number replaced by another."""
    if isinstance(value, dict):
        return {key: _swap(item, old, new) for key, item in value.items()}
    if isinstance(value, list):
        return [_swap(item, old, new) for item in value]
    return new if value == old else value


def _summary(result: Result) -> dict[str, str]:
    """The printed lines of a result, by their headings."""
    asked = "" if result.sigma is None else f" for sigma = {result.sigma:g}"
    caveat = ", for the estimated process only" if result.estimate else ""
    ends = describe_ends(result.episodic, result.horizon)
    size = "1 policy" if result.k == 1 else f"{result.k} policies"
    rows = {
        "status": f"{result.status}{asked}{caveat}",
        "process": f"{printable(result.source)}, gamma = {result.gamma:g}{ends}",
    }
    if result.estimate:
        rows |= _estimate_rows(result.estimate)
    rows["targets"] = result.targets
    if result.logging != EVERY_POLICY:
        rows["logging"] = result.logging
    rows["k"] = f"{size}, by {result.method}" if result.method else size
    rows |= _bound_rows(result)
    if result.estimate:
        rows["z_resampled"] = _describe_resamples(result.estimate["z_resampled"])
    if result.returns:
        rows["returns"] = _numbers(result.returns)
    if result.lengths:
        unit = "discounted steps" if result.gamma < 1 else "steps"
        rows["lengths"] = f"{_numbers(result.lengths)} {unit}"
    if result.thetas:
        rows["thetas"] = ", ".join(f"[{_numbers(theta)}]" for theta in result.thetas)
    if result.estimate and result.method:
        rows["elsewhere"] = (
            "in a state that the history never left, pick an allowed action at random"
        )
    rows["seconds"] = f"{result.seconds:.2f} ({result.stopped})"
    if result.message:
        rows["note"] = result.message
    return rows


def _bound_rows(result: Result) -> dict[str, str]:
    """A line for each bound, rounded so that it stays true."""
    whom = EVERY_POLICY if result.targets == EVERY_POLICY else "every target"
    among = "" if result.logging == EVERY_POLICY else " of the logging set"
    rows = {
        "z_upper": "none proven",
        "z_lower": f"{rounded_down(result.z_lower)}, at the worst-covered policy found",
    }
    if result.z_upper is not None:
        rows["z_upper"] = f"{rounded_up(result.z_upper)}, proven for {whom} ({result.proof})"
    if result.z_best_lower is not None:
        rivals = f"single policy{among} does" if result.k == 1 else f"{result.k} policies{among} do"
        rows["z_best_lower"] = f"{rounded_down(result.z_best_lower)}, no {rivals} better"
    if result.k_lower is not None:
        verb = "is" if result.k_lower == 1 else "are"
        rows["k_lower"] = f"at least {result.k_lower:,}{among} {verb} needed to reach sigma"
    if result.z_uniform is not None:
        rows["z_uniform"] = f"{rounded_down(result.z_uniform)} or more, for uniform logging"
    return rows


def _estimate_rows(estimate: dict[str, Any]) -> dict[str, str]:
    """The lines that say how long the log of an estimated MDP is, and what it lacks."""
    rows = {
        "estimated": f"from {estimate['steps']:,} steps",
        "never tried": "no action",
        "never left": "no state",
    }
    untried = estimate["never_tried"]
    if count := sum(map(len, untried.values())):
        pairs = "1 pair" if count == 1 else f"{count:,} pairs"
        fate = "left out" if estimate["untried"] == "drop" else "pooled"
        states = "state" if len(untried) == 1 else "states"
        rows["never tried"] = f"{pairs}, {fate}, in {states} {some_of([*untried])}"
    if estimate["never_left"]:
        rows["never left"] = f"{some_of(estimate['never_left'])}, whose moves are unknown"
    # A file of an earlier release has neither of the next two.
    if chance := estimate.get("new_state_chance"):
        rows["never seen"] = f"a step meets a new state with a chance of about {chance:.1g}"
    if masked := estimate.get("masked"):
        rows["masked"] = f"{masked:,} of the pairs, which no policy here takes"
    return rows


def _describe_resamples(spread: dict[str, Any] | None) -> str:
    if not spread:
        return "no time was left for it: raise the time limit"
    return "{low:.4g} to {high:.4g} on {processes} resampled processes (no proof)".format(**spread)


def _numbers(values: list[float]) -> str:
    """The first few numbers of a list, as text."""
    shown = ", ".join(f"{value:.6g}" for value in values[:_SHOWN_NUMBERS])
    return f"{shown}, ..." if len(values) > _SHOWN_NUMBERS else shown
