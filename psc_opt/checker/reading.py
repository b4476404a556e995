"""Read an untrusted proof file. Nothing is unpickled, and shapes are checked before contents."""

import math
import os
from collections import Counter
from typing import Any
from zipfile import ZipFile

import numpy as np
from numpy.lib import format as npy
from numpy.typing import NDArray

Arrays = dict[str, NDArray[Any]]

FORMAT_VERSION = 2
"""Version 1 is read too. It lacks only some optional arrays."""
MAX_BYTES = 2_000_000_000
"""The largest size of all arrays together, unpacked."""
MAX_PRODUCTS = 5_000_000_000
"""The most exact multiplications, roughly, that checking may take: some millions a second."""
MAX_DOUBLE_PRODUCTS = 5_000_000_000_000
"""The same for the multiplications in doubles, which are a thousand times as quick."""
MAX_HELD = 32_000_000
"""The most numbers in one array that is made exact at once, at some hundred bytes each. It also
caps the entries of the sub-flows, and so the terms of their sums."""
MAX_DEPTH = 100
"""The greatest depth of a tree of regions, or of clusters."""

# Each array's kind (f: double, i: integer, U: text), and a name for the length of each axis.
PROCESS = {
    "gamma": "f",
    "state_names": "U states",
    "action_names": "U pairs",
    "start": "f states",
    "pair_state": "i pairs",
    "move_pair": "i moves",
    "move_state": "i moves",
    "move_probability": "f moves",
    "ending": "f pairs",
}
ROLES = "targets", "logging"
SET = {
    "list": "f {}_listed pairs",
    "floor": "f pairs",
    "spare": "f states",
    "free": "i pairs",
    "rewards": "f {}_limits pairs",
    "least": "f {}_limits",
}
SCOPE = {"horizon": "i horizons", "estimated_from": "i histories"}
"""What the MDP stands for. Each array has one entry or none, and no rule reads it."""
OPTIONAL = {
    **SCOPE,
    "hitting_left_out": "i hit_left_out",
    "reaching_left_out": "i reached_left_out",
    "flow_weights": "f flows",
    "flow_sizes": "i flows",
    "flow_pairs": "i flow_entries",
    "flow_visits": "f flow_entries",
    "groups": "i grouped",
    "box_halves": "i boxes",
    "box_pairs": "i boxes",
    "box_places": "f boxes",
    "box_weights": "f boxes used",
    "box_values": "f boxes box_rows",
    "cluster_k": "i cluster_trees",
    "cluster_tree": "i cluster_nodes",
    "cluster_policies": "f clustered pairs",
    "cluster_visits": "f clustered sides states",
    "cluster_weights": "f cluster_weights",
    "cluster_prices": "f cluster_leaves pairs",
    "cluster_values": "f cluster_leaves logging_multipliers",
}
"""The arrays that may be left out, and then have no rows."""
SCHEMA = {
    **PROCESS,
    **{f"{role}_{name}": form.format(role) for role in ROLES for name, form in SET.items()},
    "proof_version": "i",
    "policies": "f policies pairs",
    "z_upper": "f",
    "z_lower": "f",
    "z_best_lower": "f",
    "sigma": "f",
    "k_lower": "i",
    "lengths": "f states",
    "policy_visits": "f policies sides states",
    "ceiling": "f states",
    "hitting_state": "i hit",
    "hitting": "f hit states",
    "cover_policy": "i used",
    "listed_visits": "f listed sides states",
    "rules": "f rules pairs",
    "rule_values": "f rules targets_multipliers",
    "tree": "i nodes",
    "cuts": "f splits pairs",
    "weights": "f leaves used",
    "values": "f steps targets_multipliers",
    "forms": "f entries",
    "columns": "f columns",
    "witness": "f pairs",
    "witness_visits": "f sides states",
    "reaching_state": "i reached",
    "reaching": "f reached states",
    "dual_policies": "f duals pairs",
    "dual_visits": "f duals sides states",
    "dual_weights": "f duals",
    "dual_prices": "f pairs",
    "dual_values": "f logging_multipliers",
    "clique_policies": "f members pairs",
    "clique_visits": "f members sides states",
    "clique_weights": "f members members",
    **OPTIONAL,
}
_INDICES = {
    "pair_state": "states",
    "move_pair": "pairs",
    "move_state": "states",
    "hitting_state": "states",
    "reaching_state": "states",
    "hitting_left_out": "states",
    "reaching_left_out": "states",
    "flow_pairs": "pairs",
    "cover_policy": "policies",
    "box_pairs": "pairs",
}
"""The arrays of indices, each with the axis that it points into."""
_SIGNED = "hitting", "reaching", "rules", "cuts", "values", "forms", "columns", "rewards", "least"
"""The arrays whose names end in these may be negative."""


class NotAProof(ValueError):
    """The file is malformed. The message is one line."""


def read(path: str | os.PathLike[str]) -> Arrays:
    """Each array of `SCHEMA`, with its type, shape, sign and indices checked.

    Raises `NotAProof` for a file that is malformed, or too large to check.
    """
    try:
        with ZipFile(path) as archive:
            sizes = checked_sizes(archive)
            stored = [name for name in SCHEMA if f"{name}.npy" in archive.namelist()]
            proof = {name: _array(archive, name) for name in stored}
    except Exception as error:  # zipfile, zlib and NumPy raise a dozen kinds on a damaged file.
        cause = getattr(error, "strerror", None) or str(error) or type(error).__name__
        raise NotAProof(" ".join(cause.split())[:200]) from error
    for name in OPTIONAL.keys() - stored:
        kind, *axes = OPTIONAL[name].split()
        proof[name] = np.empty([sizes.get(axis, 0) for axis in axes], dtype=f"{kind}8")
    for name, array in proof.items():
        if array.dtype.kind == "U":
            continue
        may_be_infinite = name in ("z_upper", "z_lower")
        _expect(np.isfinite(array).all() or may_be_infinite, f"{name} must be finite")
        _expect(name.endswith(_SIGNED) or (array >= 0).all(), f"{name} must be 0 or more")
    for name, axis in _INDICES.items():
        _expect((proof[name] < sizes[axis]).all(), f"{name} points past the last of the {axis}")
    return proof


def checked_sizes(archive: ZipFile) -> dict[str, int]:
    """The length of each named axis, from the arrays' headers alone.

    Raises `NotAProof` if an array is missing, if types or shapes are wrong, or past a size limit.
    """
    sizes = {"sides": 2}
    total_bytes = 0
    members = Counter(archive.namelist())
    for name in sorted(SCHEMA, key=lambda name: name != "proof_version"):
        kind, *axes = SCHEMA[name].split()
        copies = members[name] + members[f"{name}.npy"]
        if name in OPTIONAL and not copies:
            _expect(sizes.setdefault(axes[0], 0) == 0, f"it has no array {name}")
            continue
        _expect(f"{name}.npy" in members, f"it has no array {name}")
        # Of two copies, np.load might show a reader the one that was not checked.
        _expect(copies == 1, f"it has {name} twice")
        with archive.open(f"{name}.npy") as file:
            _expect(npy.read_magic(file) == (1, 0), f"{name} is not in version 1.0 of npy")
            shape, _, dtype = npy.read_array_header_1_0(file)
        fits = dtype.kind == kind and (kind != "f" or dtype.itemsize == 8)
        _expect(fits, f"{name} has the wrong type, {dtype}")
        agreed = tuple(sizes.setdefault(*axis) for axis in zip(axes, shape, strict=False))
        _expect(len(shape) == len(axes) and shape == agreed, f"{name} has the wrong shape, {shape}")
        total_bytes += math.prod(shape) * max(dtype.itemsize, 8)
        small = total_bytes <= MAX_BYTES and all(0 <= length <= MAX_BYTES for length in shape)
        _expect(small, f"its arrays are past the limit of {MAX_BYTES:,} bytes")
        if name == "proof_version":
            version = _array(archive, name)
            _expect(
                1 <= version <= FORMAT_VERSION, f"this release cannot read proof_version {version}"
            )
    _expect(min(sizes["states"], sizes["pairs"], sizes["policies"]), "it has no process or policy")
    for role in ROLES:
        width = sizes["states"] + 1 + sizes[f"{role}_limits"]
        fault = f"a dual bound on the {role} takes {width} values"
        _expect(sizes[f"{role}_multipliers"] == width, fault)
    _check_work(**sizes)
    return sizes


def _check_work(moves: int, pairs: int, used: int, members: int, **sizes: int) -> None:
    """Refuse a proof whose axes imply too many exact numbers at once, or too many products."""

    def total(*axes: str) -> int:
        return sum(sizes[axis] for axis in axes)

    constraints = total("targets_limits", "logging_limits")
    cuts = sizes["rules"] + min(sizes["splits"], MAX_DEPTH)
    flows = sizes["states"] if sizes["boxes"] else 0
    tallest = max(sizes["policies"], used, members, constraints, cuts, sizes["clustered"], flows)
    held = max(moves, pairs * tallest, sizes["flow_entries"], sizes["flows"])
    _expect(held <= MAX_HELD, f"one part of it is past the limit of {MAX_HELD:,} numbers")

    bulk = total("hit", "reached", "hit_left_out", "reached_left_out", "columns")
    in_doubles = bulk * (moves + pairs * (1 + constraints)) + sizes["entries"] * (1 + cuts)
    in_doubles += min(sizes["flows"], sizes["flow_entries"]) * moves
    fault = f"checking it is past the limit of {MAX_DOUBLE_PRODUCTS:,} products in doubles"
    _expect(in_doubles <= MAX_DOUBLE_PRODUCTS, fault)

    residuals = max(sizes["steps"] - sizes["columns"], 0) + total("rules", "cluster_leaves") + flows
    occupancies = total("policies", "listed", "duals", "clustered") + members
    products = (residuals + 2 * occupancies) * (moves + pairs * (1 + constraints))
    products += (members**2 + total("leaves", "listed") * used) * pairs
    products += sizes["leaves"] * pairs * cuts
    products += sizes["boxes"] * (sizes.get("box_rows", 0) + used) * pairs
    products += sizes["cluster_weights"] * pairs
    _expect(products <= MAX_PRODUCTS, f"checking it is past the limit of {MAX_PRODUCTS:,} products")


def can_check_exactly(proof: Arrays) -> bool:
    """Whether the rows of the maximum occupancies are stored, and few enough to take exactly."""
    rows = len(proof["hitting"]) + len(proof["reaching"])
    is_stored = not (len(proof["hitting_left_out"]) or len(proof["reaching_left_out"]))
    return is_stored and rows * (len(proof["move_pair"]) + len(proof["pair_state"])) <= MAX_PRODUCTS


def _array(archive: ZipFile, name: str) -> NDArray[Any]:
    with archive.open(f"{name}.npy") as file:
        return npy.read_array(file, allow_pickle=False)


def _expect(condition: object, fault: str) -> None:
    if not condition:
        raise NotAProof(fault)
