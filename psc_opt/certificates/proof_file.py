"""Write a run's certificates as the arrays of a proof file.

docs/reference/proof-format.md specifies the format.
"""

from collections.abc import Iterable
from typing import Any
from zipfile import ZipFile

import numpy as np

from psc_opt._util.files import PathLike
from psc_opt._util.outputs import PROOF, replacing
from psc_opt._util.types import FloatArray
from psc_opt.certificates.best_single import DualCertificate
from psc_opt.certificates.cluster_bound import ClusterBound
from psc_opt.certificates.findings import Findings
from psc_opt.certificates.max_occupancy import MaxOccupancy
from psc_opt.certificates.members import CertifiedMember
from psc_opt.certificates.sub_flows import lengths_of
from psc_opt.certificates.tree import Leaf, LeafKind, UpperBound
from psc_opt.checker import Arrays, NotAProof
from psc_opt.checker.reading import FORMAT_VERSION, checked_sizes
from psc_opt.errors import InputError
from psc_opt.mdp.cmp import CMP
from psc_opt.sets.base import PolicyClass
from psc_opt.sets.polytope import Polytope


def save_proof(
    path: PathLike, targets: PolicyClass, logging: PolicyClass, findings: Findings
) -> None:
    """Write the problem, the claims and their certificates as an npz file.

    An existing file is replaced whole or not at all. A proof that the checker would refuse for its
    size raises `InputError`.
    """
    cmp = targets.cmp
    bracket = findings.bracket
    lower_bound = findings.lower_bound
    dual = lower_bound.dual if lower_bound else None
    some_bound = bracket.bound or lower_bound
    max_occupancy = some_bound.max_occupancy if some_bound else None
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
        "lengths": lengths_of(cmp),
        "policy_visits": bracket.witness.against.visits,
        **_max_occupancy_arrays(cmp, max_occupancy, from_below=bool(lower_bound and not dual)),
        **_upper_bound_arrays(targets.outer, bracket.bound),
        "witness": bracket.witness.own.choice,
        "witness_visits": bracket.witness.own.enclosure.visits[0],
        **_dual_arrays(logging.outer, dual),
        **_member_arrays(cmp, "clique", findings.clique.members),
        "clique_weights": findings.clique.weights,
        **_cluster_arrays(cmp, findings.trees),
    }
    with replacing(path, PROOF) as draft, draft.open("w+b") as file:
        np.savez(file, **arrays)
        try:  # as for very long labels, or a long list of large policies
            checked_sizes(ZipFile(file))
        except NotAProof as error:
            raise InputError(f"the proof was not written to {path}: {error}") from error


def process_arrays(cmp: CMP) -> Arrays:
    """The arrays that state the MDP in a proof file."""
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
    """The arrays that state a set of policies, whose `role` is "targets" or "logging".

    A softmax class is written as the polytope that contains it.
    """
    omega = policies.outer
    listed = [policies.sample.policies] if policies.is_finite and policies.sample else []
    arrays: Arrays = {
        "list": _stacked(listed, policies.cmp.n_pairs),
        "floor": omega.restriction.floor,
        "spare": omega.restriction.free_mass,
        "free": omega.restriction.free.astype(np.int8),
        "rewards": omega.return_constraints.rewards,
        "least": omega.return_constraints.least,
    }
    return {f"{role}_{name}": array for name, array in arrays.items()}


def _max_occupancy_arrays(cmp: CMP, max_occupancy: MaxOccupancy | None, from_below: bool) -> Arrays:
    """The certificate of the maximum occupancies from above and, if asked, `from_below`."""
    arrays: Arrays = {
        "ceiling": max_occupancy.distance_bound if max_occupancy else np.ones(cmp.n_states)
    }
    hitting = max_occupancy.hitting if max_occupancy else {}
    reaching = max_occupancy.reaching if max_occupancy and from_below else {}
    for name, rows in (("hitting", hitting), ("reaching", reaching)):
        stored = {s: h for s, h in sorted(rows.items()) if h is not None and np.isfinite(h).all()}
        arrays[f"{name}_state"] = np.array(list(stored), dtype=int)
        arrays[name] = _stacked(stored.values(), cmp.n_states)
        if left_out := sorted(state for state, h in rows.items() if h is None):
            arrays[f"{name}_left_out"] = np.array(left_out)
    return arrays


def _upper_bound_arrays(targets: Polytope, bound: UpperBound | None) -> Arrays:
    """The certificate of z_upper: a tree of regions, or else the visits of each listed target."""
    cmp = targets.cmp
    n_constraints = len(targets.return_constraints)
    n_multipliers = cmp.n_states + 1 + n_constraints
    used = bound.used if bound else np.empty(0, dtype=int)
    nodes = list(bound.root.pruned(bound.root.bound())) if bound else []
    leaves = [node for node in nodes if isinstance(node, Leaf)]
    listed_visits = [leaf.values for leaf in leaves if leaf.kind is LeafKind.LISTED]
    if listed_visits:
        nodes, leaves = [], []
    kinds = [node.kind if isinstance(node, Leaf) else LeafKind.SPLIT for node in nodes]
    cuts = [node for node in nodes if not isinstance(node, Leaf)]

    needs_rules = LeafKind.LIFTED in kinds or LeafKind.BOXES in kinds
    rules = targets.equations.loosened_rules() if needs_rules else _stacked([], cmp.n_pairs)
    rule_values = np.zeros((len(rules), n_multipliers))
    if needs_rules and n_constraints:  # The last rules are the return constraints themselves.
        rule_values[-n_constraints:, -n_constraints:] = np.eye(n_constraints)

    groups = [leaf.groups for leaf in leaves if leaf.groups is not None]
    optional: Arrays = {"groups": groups[0]} if groups else {}
    if leaves and leaves[0].boxes:  # Then that leaf is the only one, and has no other rows.
        optional = {f"box_{name}": rows for name, rows in vars(leaves[0].boxes).items()}
        leaves = []
    return {
        **optional,
        "cover_policy": used,
        "listed_visits": _stacked(listed_visits, 2, cmp.n_states),
        "rules": rules,
        "rule_values": rule_values,
        "tree": np.array(kinds, dtype=int),
        "cuts": _stacked(cuts, cmp.n_pairs),
        "weights": _stacked((leaf.weights for leaf in leaves), len(used)),
        "values": _stacked((leaf.values for leaf in leaves), n_multipliers),
        "forms": np.concatenate([np.empty(0), *(leaf.form.ravel() for leaf in leaves)]),
        "columns": np.concatenate([np.empty(0), *(leaf.columns for leaf in leaves)]),
    }


def _dual_arrays(logging: Polytope, dual: DualCertificate | None) -> Arrays:
    """The certificate of the lower bound on Z*_1. Without one, there are no witnesses."""
    cmp = logging.cmp
    if dual is None:
        dual = DualCertificate(
            members=[],
            weights=np.empty(0),
            prices=np.zeros(cmp.n_pairs),
            values=np.zeros(cmp.n_states + 1 + len(logging.return_constraints)),
        )
    sub_flows: Arrays = {}
    if flows := dual.sub_flows:
        sub_flows = {
            "flow_weights": flows.weights,
            "flow_sizes": np.diff(flows.visits.indptr),
            "flow_pairs": flows.visits.indices,
            "flow_visits": flows.visits.data,
        }
    return {
        **sub_flows,
        **_member_arrays(cmp, "dual", dual.members),
        "dual_weights": dual.weights,
        "dual_prices": dual.prices,
        "dual_values": dual.values,
    }


def _cluster_arrays(cmp: CMP, trees: Iterable[ClusterBound]) -> Arrays:
    """For each K, the tree of clusters with the highest bound. The trees follow each other."""
    highest_last = sorted(trees, key=lambda tree: tree.value)
    by_k = {tree.k: tree.certificate for tree in highest_last if tree.certificate}
    if not by_k:
        return {}
    members: list[CertifiedMember] = []
    nodes = []
    for tree in by_k.values():
        nodes.append(np.where(tree.nodes > 0, tree.nodes + len(members), 0))
        members += tree.members
    return {
        **_member_arrays(cmp, "cluster", members),
        "cluster_k": np.array(list(by_k)),
        "cluster_tree": np.concatenate(nodes),
        "cluster_weights": np.concatenate([tree.weights for tree in by_k.values()]),
        "cluster_prices": np.concatenate([tree.prices for tree in by_k.values()]),
        "cluster_values": np.concatenate([tree.values for tree in by_k.values()]),
    }


def _member_arrays(cmp: CMP, name: str, members: list[CertifiedMember]) -> Arrays:
    """The choices of some witnesses, and the bounds on their visits."""
    choices = [member.choice for member in members]
    visits = [member.enclosure.visits for member in members]
    return {
        f"{name}_policies": _stacked(choices, cmp.n_pairs),
        f"{name}_visits": _stacked(visits, 2, cmp.n_states),
    }


def _stacked(rows: Iterable[FloatArray], *shape: int) -> FloatArray:
    """An array of doubles whose rows have this shape, even if there are no rows."""
    return np.vstack([np.empty((0, *shape)), *rows])
