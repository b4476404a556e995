"""`verify`: the checker's verdict on a proof file, for a reader."""

import json
import math
import sys
import time
from dataclasses import asdict, dataclass

from psc_opt.bounds.proof import process_arrays
from psc_opt.checker import NotAProof, Refused, check, read
from psc_opt.checks import check_process
from psc_opt.display import html_table, rounded_down, rounded_up
from psc_opt.errors import InputError
from psc_opt.files import PathLike
from psc_opt.mdp.cmp import CMP


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """Whether a proof holds. The bounds are given only if it does, and so is the verdict true."""

    verified: bool
    message: str = ""
    """Why it does not hold."""
    z_upper: float | None = None
    z_lower: float | None = None
    z_best_lower: float | None = None
    sigma: float | None = None
    k_lower: int | None = None
    k: int
    states: int
    pairs: int
    gamma: float
    source: str | None
    """The process that the proof's own was compared with, if any."""
    seconds: float

    def __bool__(self) -> bool:
        return self.verified

    def to_json(self) -> str:
        record = {"format_version": 1, **asdict(self)}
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
        which = self.source or "the one in the file, which was compared with no other"
        size = f"{self.states:,} states, {self.pairs:,} pairs"
        rows = {
            "proof": "verified in exact arithmetic",
            "process": f"{which}: {size}, gamma = {self.gamma}",
            "k": "1 policy" if self.k == 1 else f"{self.k} policies",
            "z_upper": "none claimed",
            "z_lower": f"{rounded_down(self.z_lower)}, at the witness",
        }
        if self.z_upper is not None:
            rows["z_upper"] = f"{rounded_up(self.z_upper)}, for every policy of that process"
        if self.z_best_lower is not None:
            rows["z_best_lower"] = f"{rounded_down(self.z_best_lower)}, whichever are chosen"
        if self.k_lower is not None:
            rows["k_lower"] = f"it takes at least {self.k_lower:,} to reach sigma = {self.sigma}"
        return rows | {"seconds": f"{self.seconds:.2f}"}


def verify(proof: PathLike, cmp: CMP | None = None) -> Verdict:
    """Check a proof file in exact arithmetic. With `cmp`, it must be about just that process.

    Raises `InputError` if the file is no proof at all.
    """
    began = time.monotonic()
    if cmp is not None:
        check_process(cmp)
    try:
        arrays = read(proof)
    except NotAProof as error:
        raise InputError(f"{proof} cannot be read as a proof: {error}") from error
    try:
        claims = check(arrays, process_arrays(cmp) if cmp else None)
        found = {"verified": True, **asdict(claims)}
    except Refused as refusal:
        found = {"verified": False, "message": str(refusal)}
    k, pairs = arrays["policies"].shape
    return Verdict(
        **found,
        k=k,
        states=len(arrays["start"]),
        pairs=pairs,
        gamma=float(arrays["gamma"]),
        source=cmp.name if cmp else None,
        seconds=time.monotonic() - began,
    )
