"""Certificates as the arrays of a proof file. docs/proofs.md specifies them."""

from collections.abc import Iterable
from typing import Any
from zipfile import ZipFile

import numpy as np

from psc_opt._util.files import PathLike
from psc_opt._util.limits import MAX_PROOF_STATES, MAX_PROOF_WORK, check_size
from psc_opt._util.outputs import PROOF, replacing
from psc_opt._util.types import FloatArray
from psc_opt.certificates.best_single import DualCertificate
from psc_opt.certificates.cluster_bound import ClusterBound
from psc_opt.certificates.findings import Findings
from psc_opt.certificates.max_occupancy import MaxOccupancy
from psc_opt.certificates.members import CertifiedMember
from psc_opt.certificates.tree import Leaf, LeafKind, UpperBound
from psc_opt.checker import Arrays, NotAProof
from psc_opt.checker.reading import FORMAT_VERSION, MAX_HELD, checked_sizes
from psc_opt.errors import InputError
from psc_opt.mdp.cmp import CMP
from psc_opt.sets.base import PolicyClass
from psc_opt.sets.polytope import Polytope, longest_episodes


def check_proof_size(cmp: CMP) -> None:
    """The peaks take a row of S numbers for each state, and the checker a pass for each row."""
    way_out = "run without a proof file, which gives the same bounds"
    check_size(cmp.n_states, MAX_PROOF_STATES, "states in a proof", way_out)
    check_size(cmp.transitions.nnz, MAX_HELD, "transitions in a proof", way_out)
    work = cmp.n_states * cmp.transitions.nnz
    check_size(work, MAX_PROOF_WORK, "states times transitions in a proof", way_out)


def save_proof(
    path: PathLike, targets: PolicyClass, logging: PolicyClass, findings: Findings
) -> None:
    """An existing file is replaced whole or not at all."""
    cmp, bracket, best = targets.cmp, findings.bracket, findings.lower_bound
    max_occupancy = (
        bracket.bound.max_occupancy if bracket.bound else best.max_occupancy if best else None
    )
    arrays: dict[str, Any] = {
        "proof_version": FORMAT_VERSION,
        **process_arrays(cmp),
        "horizon": np.array([cmp.horizon] if cmp.horizon else [], dtype=int),
        "estimated_from": np.array([cmp.estimate.steps] if cmp.estimate else [], dtype=int),
        **set_arrays("targets", targets),
        **set_arrays("logging", logging),
        "policies": bracket.policies,
        "z_upper": bracket.upper,
        "z_lower": bracket.witness.value,
        "z_best_lower": findings.z_best_lower or 0.0,
        "sigma": findings.sigma or 0.0,
        "k_lower": findings.k_lower or 0,
        "lengths": longest_episodes(cmp) if cmp.gamma == 1 else np.ones(cmp.n_states),
        "policy_visits": bracket.witness.against.visits,
        **_max_occupancy(cmp, max_occupancy, from_below=bool(best and not best.dual)),
        **_upper(targets.outer, bracket.bound),
        "witness": bracket.witness.own.choice,
        "witness_visits": bracket.witness.own.enclosure.visits[0],
        **_dual(logging.outer, best.dual if best else None),
        **_members(cmp, "clique", findings.clique.members),
        "clique_weights": findings.clique.weights,
        **_clusters(cmp, findings.trees),
    }
    with replacing(path, PROOF) as draft, draft.open("w+b") as file:
        np.savez(file, **arrays)
        try:  # `check_proof_size` cannot foresee everything, such as very long labels.
            checked_sizes(ZipFile(file))
        except NotAProof as error:
            raise InputError(f"the proof was not written to {path}: {error}") from error


def process_arrays(cmp: CMP) -> Arrays:
    moves = cmp.transitions.sorted_indices().tocoo()
    return {
        "gamma": np.array(cmp.gamma),
        "state_names": np.array(cmp.states, dtype=str),
        "action_names": np.array(cmp.actions, dtype=str)[cmp.pair_action],
        "start": cmp.start,
        "pair_state": cmp.pair_state,
        "move_pair": moves.row,
        "move_state": moves.col,
        "move_probability": moves.data,
        "ending": np.zeros(cmp.n_pairs) if cmp.ending is None else cmp.ending,
    }


def set_arrays(role: str, policies: PolicyClass) -> Arrays:
    """A softmax class is written as the polytope that contains it."""
    restriction, return_constraints = policies.outer.restriction, policies.outer.return_constraints
    listed = [policies.sample.policies] if policies.is_finite and policies.sample else []
    arrays: Arrays = {
        "list": _stacked(listed, policies.cmp.n_pairs),
        "floor": restriction.floor,
        "spare": restriction.free_mass,
        "free": restriction.free.astype(np.int8),
        "rewards": return_constraints.rewards,
        "least": return_constraints.least,
    }
    return {f"{role}_{name}": array for name, array in arrays.items()}


def _max_occupancy(cmp: CMP, max_occupancy: MaxOccupancy | None, from_below: bool) -> Arrays:
    arrays: Arrays = {
        "ceiling": max_occupancy.distance_bound if max_occupancy else np.ones(cmp.n_states)
    }
    hitting = max_occupancy.hitting if max_occupancy else {}
    reaching = max_occupancy.reaching if max_occupancy and from_below else {}
    for name, rows in (("hitting", hitting), ("reaching", reaching)):
        states = [state for state in sorted(rows) if np.isfinite(rows[state]).all()]
        arrays[f"{name}_state"] = np.array(states, dtype=int)
        arrays[name] = _stacked((rows[state] for state in states), cmp.n_states)
    return arrays


def _upper(targets: Polytope, bound: UpperBound | None) -> Arrays:
    cmp, return_constraints = targets.cmp, len(targets.return_constraints)
    used, width = (
        bound.used if bound else np.empty(0, dtype=int),
        cmp.n_states + 1 + return_constraints,
    )
    nodes = list(bound.root.pruned(bound.root.bound())) if bound else []
    listings = [
        node.values for node in nodes if isinstance(node, Leaf) and node.kind is LeafKind.LISTED
    ]
    nodes = [] if listings else nodes
    leaves = [node for node in nodes if isinstance(node, Leaf)]
    with_rules = any(leaf.kind in (LeafKind.LIFTED, LeafKind.BOXES) for leaf in leaves)
    rules = targets.equations.loosened_rules() if with_rules else _stacked([], cmp.n_pairs)
    rule_values = np.zeros((len(rules), width))
    if with_rules and return_constraints:  # The last rules are the limits themselves.
        rule_values[-return_constraints:, -return_constraints:] = np.eye(return_constraints)
    groups = [leaf.groups for leaf in leaves if leaf.groups is not None]
    optional: Arrays = {"groups": groups[0]} if groups else {}
    if leaves and (boxes := leaves[0].boxes):  # Then it is the only leaf, and has no other rows.
        optional, leaves = {f"box_{name}": rows for name, rows in vars(boxes).items()}, []
    return {
        **optional,
        "cover_policy": used,
        "listed_visits": _stacked(listings, 2, cmp.n_states),
        "rules": rules,
        "rule_values": rule_values,
        "tree": np.array(
            [n.kind if isinstance(n, Leaf) else LeafKind.SPLIT for n in nodes], dtype=int
        ),
        "cuts": _stacked((node for node in nodes if not isinstance(node, Leaf)), cmp.n_pairs),
        "weights": _stacked((leaf.weights for leaf in leaves), len(used)),
        "values": _stacked((leaf.values for leaf in leaves), width),
        "forms": np.concatenate([np.empty(0), *(leaf.form.ravel() for leaf in leaves)]),
        "columns": np.concatenate([np.empty(0), *(leaf.columns for leaf in leaves)]),
    }


def _dual(logging: Polytope, dual: DualCertificate | None) -> Arrays:
    cmp = logging.cmp
    return {
        **_members(cmp, "dual", dual.members if dual else []),
        "dual_weights": dual.weights if dual else np.empty(0),
        "dual_prices": dual.prices if dual else np.zeros(cmp.n_pairs),
        "dual_values": dual.values
        if dual
        else np.zeros(cmp.n_states + 1 + len(logging.return_constraints)),
    }


def _clusters(cmp: CMP, trees: Iterable[ClusterBound]) -> Arrays:
    highest_last = sorted(trees, key=lambda tree: tree.value)
    if not (written := {tree.k: tree.certificate for tree in highest_last if tree.certificate}):
        return {}
    members: list[CertifiedMember] = []
    nodes = []
    for tree in written.values():
        nodes.append(np.where(tree.nodes > 0, tree.nodes + len(members), 0))
        members += tree.members
    return {
        **_members(cmp, "cluster", members),
        "cluster_k": np.array(list(written)),
        "cluster_tree": np.concatenate(nodes),
        **{
            f"cluster_{name}": np.concatenate([getattr(tree, name) for tree in written.values()])
            for name in ("weights", "prices", "values")
        },
    }


def _members(cmp: CMP, name: str, members: list[CertifiedMember]) -> Arrays:
    return {
        f"{name}_policies": _stacked((member.choice for member in members), cmp.n_pairs),
        f"{name}_visits": _stacked(
            (member.enclosure.visits for member in members), 2, cmp.n_states
        ),
    }


def _stacked(rows: Iterable[FloatArray], *shape: int) -> FloatArray:
    """An array of doubles, whose rows keep their shape if there are none."""
    return np.vstack([np.empty((0, *shape)), *rows])
