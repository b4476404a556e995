"""`verify`: the checker's verdict on a proof file, for a reader."""

import json
import math
import sys
import time
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from psc_opt._util.arguments import public
from psc_opt._util.display import (
    EVERY_POLICY,
    describe_process,
    html_table,
    rounded_down,
    rounded_up,
)
from psc_opt._util.files import PathLike
from psc_opt.certificates.proof_file import process_arrays, set_arrays
from psc_opt.checker import Arrays, NotAProof, Refused, check, read
from psc_opt.checker.reading import ROLES
from psc_opt.errors import InputError
from psc_opt.io import SetLike, as_set
from psc_opt.mdp.cmp import CMP
from psc_opt.sets.base import PolicyClass


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """Whether a proof holds. The bounds are given only if it does, and so is the verdict true."""

    verified: bool
    message: str = ""
    """Why it does not hold, or what it leaves out for a softmax class."""
    z_upper: float | None = None
    z_lower: float | None = None
    z_best_lower: float | None = None
    sigma: float | None = None
    k_lower: int | None = None
    k: int
    states: int
    pairs: int
    gamma: float
    episodic: bool
    horizon: int | None
    estimated_from: int | None
    """If the process is an estimate, the logged steps that it is from."""
    targets: str
    logging: str
    """The two sets, in words: as they were given, or else as read off the proof's own numbers."""
    source: str | None
    """The process that the proof's own was compared with, if any."""
    seconds: float

    def __bool__(self) -> bool:
        return self.verified

    def to_json(self) -> str:
        record = {"format_version": 2, **asdict(self)}
        if self.z_lower == math.inf:  # as in a result file
            record["z_lower"] = sys.float_info.max
        return json.dumps(record, indent=1, allow_nan=False)

    def __str__(self) -> str:
        return "\n".join(f"{name:<14}{text}" for name, text in self._summary().items())

    def _repr_html_(self) -> str:
        return html_table(self._summary())

    def _summary(self) -> dict[str, str]:
        if not self.verified:
            return {"proof": f"refused: {self.message}"}
        among = "" if self.logging == EVERY_POLICY else " of the logging set"
        estimate = ", for the estimated process only" if self.estimated_from else ""
        which = self.source or "the one in the file, which was compared with no other"
        size = f"{self.states:,} states, {self.pairs:,} pairs"
        rows = {
            "proof": f"verified in exact arithmetic{estimate}",
            "process": describe_process(
                f"{which}: {size}", self.gamma, self.episodic, self.horizon, self.estimated_from
            ),
            **{role: name for role in ROLES if (name := getattr(self, role)) != EVERY_POLICY},
            "k": "1 policy" if self.k == 1 else f"{self.k} policies",
            "z_upper": "none claimed",
        }
        if self.z_upper is not None:
            whom = (
                "every policy of that process" if self.targets == EVERY_POLICY else "every target"
            )
            rows["z_upper"] = f"{rounded_up(self.z_upper)}, for {whom}"
        if self.z_lower is not None:
            rows["z_lower"] = f"{rounded_down(self.z_lower)}, at the witness"
        if self.z_best_lower is not None:
            rows["z_best_lower"] = f"{rounded_down(self.z_best_lower)}, whichever{among} are chosen"
        if self.k_lower is not None:
            rows["k_lower"] = (
                f"it takes at least {self.k_lower:,}{among} to reach sigma = {self.sigma}"
            )
        rows["seconds"] = f"{self.seconds:.2f}"
        return rows | ({"note": self.message} if self.message else {})


@public
def verify(
    proof: PathLike,
    cmp: CMP | None = None,
    *,
    targets: SetLike = None,
    logging: SetLike = None,
    sigma: float | None = None,
) -> Verdict:
    """Check a proof file in exact arithmetic. With `cmp`, it must be about just that process.

    It must then cover just the `targets`, by default every policy. With `logging`, it must be about
    just that set, and with `sigma` it must show Z <= sigma. Raises `InputError` if the file is no
    proof at all.
    """
    began, expected = time.monotonic(), {}
    given = zip(ROLES, (targets, logging), strict=True)
    named, sets = {role: policies for role, policies in given if policies is not None}, {}
    if cmp is not None:
        expected = process_arrays(cmp)
        for role, policies in ({"targets": None} | named).items():
            sets[role] = as_set(cmp, policies, role)
            expected |= set_arrays(role, sets[role])
    elif named:
        raise InputError("a set of policies can be compared only together with its process")
    try:
        arrays = read(proof)
    except NotAProof as error:
        raise InputError(f"{proof} cannot be read as a proof: {error}") from error
    try:
        claims = check(arrays, expected)
        if sigma is not None and not (claims.z_upper and claims.z_upper <= sigma):
            shown = (
                "no bound on Z"
                if claims.z_upper is None
                else f"only Z <= {rounded_up(claims.z_upper)}"
            )
            raise Refused(f"it holds, but shows {shown}, and not Z <= {sigma:g}")
        found: dict[str, Any] = {"verified": True, **asdict(claims), **_for_classes(sets)}
    except Refused as refusal:
        found = {"verified": False, "message": f"{refusal}{_hint(arrays, cmp, targets)}"}
    k, pairs = arrays["policies"].shape
    return Verdict(
        **found,
        k=k,
        states=len(arrays["start"]),
        pairs=pairs,
        gamma=float(arrays["gamma"]),
        episodic=bool(arrays["ending"].any()),
        **_scope(arrays, cmp, sets if found["verified"] else {}),
        source=cmp.name if cmp else None,
        seconds=time.monotonic() - began,
    )


def _hint(arrays: Arrays, cmp: CMP | None, targets: SetLike) -> str:
    """A proof may be of fewer targets, or count the time in terminal states as the paper does."""

    def is_about(process: CMP) -> bool:
        return all(
            np.array_equal(arrays[name], own) for name, own in process_arrays(process).items()
        )

    if cmp is not None and cmp.terminal and is_about(cmp.base):
        return ": it counts the time after an episode's end, so give --no-episodic (episodic=False)"
    covered = _described(arrays, "targets")
    if cmp is not None and targets is None and covered != EVERY_POLICY and is_about(cmp):
        return f": it covers only {covered}, and not every policy, so give those as --targets"
    return ""


def _scope(arrays: Arrays, cmp: CMP | None, sets: dict[str, PolicyClass]) -> dict[str, Any]:
    """What a proof is about. One that does not state its horizon shows it in its states' names."""
    steps = [name.rpartition("@")[2] for name in arrays["state_names"].tolist() if "@" in name]
    layered = len(steps) == len(arrays["start"]) and all(map(str.isdecimal, steps))
    horizon = max(map(int, steps)) + 1 if layered and arrays["ending"].any() else None
    scope: dict[str, Any] = {
        "horizon": int(arrays["horizon"].max(initial=0)) or horizon,
        "estimated_from": int(arrays["estimated_from"].max(initial=0)) or None,
    }
    if cmp is not None and sets:
        scope = {"horizon": cmp.horizon, "estimated_from": cmp.estimate and cmp.estimate.steps}
    for role in ROLES:
        matched = role in sets and sets[role].is_explicit
        scope[role] = sets[role].name if matched else _described(arrays, role)
    return scope


def _for_classes(sets: dict[str, PolicyClass]) -> dict[str, Any]:
    """A proof holds a larger set in place of a softmax class, and not every claim carries over."""
    withheld: dict[str, Any] = {}
    notes = []
    if "targets" in sets and not sets["targets"].is_explicit:
        withheld = dict.fromkeys(("z_lower", "z_best_lower", "k_lower", "sigma"))
        notes.append("The file's targets contain the softmax class, so only z_upper carries over.")
    if "logging" in sets and not sets["logging"].is_explicit:
        notes.append("The policies keep the class's floors, and are not proven to lie in it.")
    return withheld | {"message": " ".join(notes)}


def _described(arrays: Arrays, role: str) -> str:
    if listed := len(arrays[f"{role}_list"]):
        return f"a list of {listed:,}"
    counts = {
        "floors": np.count_nonzero(arrays[f"{role}_floor"]),
        "forbidden pairs": np.count_nonzero(arrays[f"{role}_free"] == 0),
        "limits": len(arrays[f"{role}_least"]),
    }
    rules = ", ".join(f"{name}: {count:,}" for name, count in counts.items() if count)
    return f"every policy that keeps the file's rules ({rules})" if rules else EVERY_POLICY
