"""`verify`: run the exact checker on a proof file, and report what the proof shows."""

import json
import math
import sys
import time
from dataclasses import asdict, dataclass
from functools import partial
from typing import Any

import numpy as np

from psc_opt._util.arguments import public
from psc_opt._util.blas import one_blas_thread
from psc_opt._util.budget import Budget
from psc_opt._util.display import (
    EVERY_POLICY,
    describe_process,
    html_table,
    rounded_down,
    rounded_up,
)
from psc_opt._util.files import PathLike
from psc_opt.api.left_out_rows import solve_left_out
from psc_opt.certificates.proof_file import process_arrays, set_arrays
from psc_opt.checker import Arrays, NotAProof, Refused, Workers, check, read
from psc_opt.checker.reading import ROLES
from psc_opt.errors import InputError
from psc_opt.io import SetLike, as_set
from psc_opt.mdp.cmp import CMP
from psc_opt.sets.base import PolicyClass

_FORMAT_VERSION = 2


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """What `verify` found. A verdict is true if the proof holds.

    A bound is None if the proof does not claim it, or does not hold.

    Attributes
    ----------
    verified : bool
        Whether the proof holds, and is about what was asked.
    message : str
        Why the proof does not hold, or what it leaves out for a softmax class.
    z_upper, z_lower : float or None
        Proven bounds on the Z of the file's policies.
    z_best_lower : float or None
        No `k` logging policies have a smaller Z.
    sigma : float or None
        The sigma that `k_lower` is about.
    k_lower : int or None
        No fewer logging policies reach `sigma`.
    k : int
        The number of policies in the file.
    states, pairs : int
        The numbers of states and of state-action pairs in the file's MDP.
    gamma : float
        The discount.
    episodic : bool
        Whether episodes end.
    horizon : int or None
        The most steps in an episode.
    estimated_from : int or None
        The number of logged steps, if the MDP is an estimate.
    targets, logging : str
        The two sets of policies in words: as they were given, or else as read from the file.
    source : str or None
        The name of the MDP that the file's was compared with, if any.
    seconds : float
        The time taken.

    Examples
    --------
    >>> import psc_opt as psc
    >>> result = psc.certify(psc.load("river-swim"), "uniform", proof="uniform.npz")
    >>> verdict = psc.verify("uniform.npz")
    >>> verdict.verified, verdict.states, verdict.targets
    (True, 6, 'every policy')
    """

    verified: bool
    message: str = ""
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
    targets: str
    logging: str
    source: str | None
    seconds: float

    def __bool__(self) -> bool:
        return self.verified

    def to_json(self) -> str:
        """The attributes as a JSON object. An infinite `z_lower` becomes the largest float."""
        record = {"format_version": _FORMAT_VERSION, **asdict(self)}
        if self.z_lower == math.inf:
            record["z_lower"] = sys.float_info.max
        return json.dumps(record, indent=1, allow_nan=False)

    def __str__(self) -> str:
        return "\n".join(f"{name:<14}{text}" for name, text in self._summary().items())

    def _repr_html_(self) -> str:
        return html_table(self._summary())

    def _summary(self) -> dict[str, str]:
        """The printed lines, by their headings."""
        if not self.verified:
            return {"proof": f"refused: {self.message}"}
        caveat = ", for the estimated process only" if self.estimated_from else ""
        source = self.source or "the one in the file, which was compared with no other"
        name = f"{source}: {self.states:,} states, {self.pairs:,} pairs"
        rows = {"proof": f"verified in exact arithmetic{caveat}"}
        rows["process"] = describe_process(
            name, self.gamma, self.episodic, self.horizon, self.estimated_from
        )
        for role in ROLES:
            if getattr(self, role) != EVERY_POLICY:
                rows[role] = getattr(self, role)
        rows["k"] = "1 policy" if self.k == 1 else f"{self.k} policies"
        rows |= self._bound_rows()
        rows["seconds"] = f"{self.seconds:.2f}"
        if self.message:
            rows["note"] = self.message
        return rows

    def _bound_rows(self) -> dict[str, str]:
        """A line for each proven bound, rounded so that it stays true."""
        whom = "every policy of that process" if self.targets == EVERY_POLICY else "every target"
        among = "" if self.logging == EVERY_POLICY else " of the logging set"
        rows = {"z_upper": "none claimed"}
        if self.z_upper is not None:
            rows["z_upper"] = f"{rounded_up(self.z_upper)}, for {whom}"
        if self.z_lower is not None:
            rows["z_lower"] = f"{rounded_down(self.z_lower)}, at the witness"
        if self.z_best_lower is not None:
            rows["z_best_lower"] = f"{rounded_down(self.z_best_lower)}, whichever{among} are chosen"
        if self.k_lower is not None:
            needed = f"at least {self.k_lower:,}{among}"
            rows["k_lower"] = f"it takes {needed} to reach sigma = {self.sigma}"
        return rows


@public
def verify(
    proof: PathLike,
    cmp: CMP | None = None,
    *,
    targets: SetLike = None,
    logging: SetLike = None,
    sigma: float | None = None,
    threads: int | None = None,
) -> Verdict:
    """Check a proof file exactly, with no tolerance and no trust in any solver.

    A run that ends undecided or refuted also writes a valid proof, of the bounds that it has. So
    give `sigma`, or read `z_upper`, to learn how good the policies are.

    Parameters
    ----------
    proof : path
        The file that `compress` or `certify` wrote.
    cmp : CMP, optional
        The proof must be about exactly this MDP: the same labels, order and numbers. By default the
        claims are about whatever MDP and targets the file holds.
    targets : PolicySet, path or list of policies, optional
        The proof must cover exactly these policies. This needs `cmp`, with which the default is
        every policy. For a softmax class, only `z_upper` is reported.
    logging : PolicySet, path or list of policies, optional
        The proof must be about exactly this set of logging policies. This needs `cmp`. For a
        softmax class, only its minimum probabilities are checked.
    sigma : float, optional
        The proof must show Z <= sigma.
    threads : int, optional
        The most threads to use, by default one for each available core.

    Returns
    -------
    Verdict
        True, with the proven bounds, if the proof holds. Otherwise its `message` says why not.

    Raises
    ------
    InputError
        If the file cannot be read as a proof at all.

    Examples
    --------
    >>> import psc_opt as psc
    >>> river = psc.load("river-swim")
    >>> result = psc.certify(river, "uniform", proof="uniform.npz")
    >>> psc.verify("uniform.npz", river).z_upper == result.z_upper
    True
    >>> bool(psc.verify("uniform.npz", river, sigma=10))
    False
    """
    began = time.monotonic()
    sets: dict[str, PolicyClass] = {}
    expected = {}
    if cmp is not None:
        expected = process_arrays(cmp)
        sets["targets"] = as_set(cmp, targets, "targets")
        if logging is not None:
            sets["logging"] = as_set(cmp, logging, "logging")
        for role, policies in sets.items():
            expected |= set_arrays(role, policies)
    elif targets is not None or logging is not None:
        raise InputError("a set of policies can be compared only together with its MDP")
    try:
        arrays = read(proof)
    except NotAProof as error:
        raise InputError(f"{proof} cannot be read as a proof: {error}") from error

    fields = _stated_scope(arrays)
    budget = Budget(threads=threads)
    workers = Workers(budget.map, partial(solve_left_out, arrays, budget))
    try:
        with one_blas_thread():
            claims = check(arrays, expected, workers)
        if sigma is not None:
            _check_reaches(claims.z_upper, sigma)
    except Refused as refusal:
        fields |= {"verified": False, "message": f"{refusal}{_hint(arrays, cmp, targets)}"}
    else:
        fields |= {"verified": True, **asdict(claims), **_softmax_caveats(sets)}
        if cmp is not None:
            fields |= _matched_scope(cmp, sets)
    return Verdict(**fields, source=cmp.name if cmp else None, seconds=time.monotonic() - began)


def _check_reaches(z_upper: float | None, sigma: float) -> None:
    """Refuse a valid proof that does not show Z <= sigma."""
    if z_upper is None or z_upper > sigma:
        shown = "no bound on Z" if z_upper is None else f"only Z <= {rounded_up(z_upper)}"
        raise Refused(f"it holds, but shows {shown}, and not Z <= {sigma:g}")


def _hint(arrays: Arrays, cmp: CMP | None, targets: SetLike) -> str:
    """Advice to append to a refusal, if the proof is of `cmp` without ends or of fewer targets."""
    if cmp is None:
        return ""
    if cmp.terminal and _is_about(arrays, cmp.base):
        return ": it counts the time after an episode's end, so give --no-episodic (episodic=False)"
    covered = _describe_set(arrays, "targets")
    if targets is None and covered != EVERY_POLICY and _is_about(arrays, cmp):
        return f": it covers only {covered}, and not every policy, so give those as --targets"
    return ""


def _is_about(arrays: Arrays, cmp: CMP) -> bool:
    """Whether a proof's arrays hold exactly this MDP."""
    return all(np.array_equal(arrays[name], own) for name, own in process_arrays(cmp).items())


def _stated_scope(arrays: Arrays) -> dict[str, Any]:
    """The fields of a verdict that say what the proof is about, as the file states them."""
    k, pairs = arrays["policies"].shape
    return {
        "k": k,
        "states": len(arrays["start"]),
        "pairs": pairs,
        "gamma": float(arrays["gamma"]),
        "episodic": bool(arrays["ending"].any()),
        "horizon": int(arrays["horizon"].max(initial=0)) or _horizon_in_names(arrays),
        "estimated_from": int(arrays["estimated_from"].max(initial=0)) or None,
        **{role: _describe_set(arrays, role) for role in ROLES},
    }


def _horizon_in_names(arrays: Arrays) -> int | None:
    """The horizon of a proof that states none, if every state is named STATE@STEP."""
    steps = [name.rpartition("@")[2] for name in arrays["state_names"].tolist() if "@" in name]
    layered = len(steps) == len(arrays["start"]) and all(map(str.isdecimal, steps))
    return max(map(int, steps)) + 1 if layered and arrays["ending"].any() else None


def _matched_scope(cmp: CMP, sets: dict[str, PolicyClass]) -> dict[str, Any]:
    """The fields that the user's own MDP and sets supply, once the proof has matched them."""
    return {
        "horizon": cmp.horizon,
        "estimated_from": cmp.estimate.steps if cmp.estimate else None,
        **{role: policies.name for role, policies in sets.items() if policies.is_explicit},
    }


def _softmax_caveats(sets: dict[str, PolicyClass]) -> dict[str, Any]:
    """The `message`, and the claims to withhold, if a given set is a softmax class.

    A proof holds a larger set in place of such a class, and not every claim carries over.
    """
    withheld: dict[str, Any] = {}
    notes = []
    if "targets" in sets and not sets["targets"].is_explicit:
        withheld = dict.fromkeys(("z_lower", "z_best_lower", "k_lower", "sigma"))
        notes.append("The file's targets contain the softmax class, so only z_upper carries over.")
    if "logging" in sets and not sets["logging"].is_explicit:
        notes.append("The policies keep the class's floors, and are not proven to lie in it.")
    return withheld | {"message": " ".join(notes)}


def _describe_set(arrays: Arrays, role: str) -> str:
    """The file's set of "targets" or "logging" policies, in words."""
    if listed := len(arrays[f"{role}_list"]):
        return f"a list of {listed:,}"
    counts = {
        "floors": np.count_nonzero(arrays[f"{role}_floor"]),
        "forbidden pairs": np.count_nonzero(arrays[f"{role}_free"] == 0),
        "limits": len(arrays[f"{role}_least"]),
    }
    rules = ", ".join(f"{name}: {count:,}" for name, count in counts.items() if count)
    return f"every policy that keeps the file's rules ({rules})" if rules else EVERY_POLICY
