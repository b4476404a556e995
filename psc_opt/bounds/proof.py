"""Certificates as the arrays of a proof file. docs/proofs.md specifies them."""

from collections.abc import Iterable
from typing import Any
from zipfile import ZipFile

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.bounds.best_possible import DualReasons
from psc_opt.bounds.conflicts import Clique
from psc_opt.bounds.findings import Findings
from psc_opt.bounds.peaks import Peaks
from psc_opt.bounds.tree import Leaf, Rule, UpperBound
from psc_opt.checker import Arrays, NotAProof
from psc_opt.checker.reading import FORMAT_VERSION, MAX_HELD, checked_sizes
from psc_opt.errors import InputError
from psc_opt.files import PathLike, replacing
from psc_opt.limits import MAX_PROOF_STATES, MAX_PROOF_WORK, check_size
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.polytope import Polytope


def check_proof_size(cmp: CMP) -> None:
    """The peaks take a row of S numbers for each state, and the checker a pass for each row."""
    way_out = "run without a proof file, which gives the same bounds"
    check_size(cmp.n_states, MAX_PROOF_STATES, "states in a proof", way_out)
    check_size(cmp.transitions.nnz, MAX_HELD, "transitions in a proof", way_out)
    work = cmp.n_states * cmp.transitions.nnz
    check_size(work, MAX_PROOF_WORK, "states times transitions in a proof", way_out)


def save_proof(path: PathLike, targets: Polytope, logging: Polytope, findings: Findings) -> None:
    """An existing file is replaced whole or not at all."""
    cmp, bracket, best = targets.cmp, findings.bracket, findings.best
    peaks = bracket.bound.peaks if bracket.bound else best.peaks if best else None
    arrays: dict[str, Any] = {
        "proof_version": FORMAT_VERSION,
        **process_arrays(cmp),
        "targets": targets.name,
        "logging": logging.name,
        "policies": bracket.policies,
        "z_upper": bracket.upper,
        "z_lower": bracket.witness.value,
        "z_best_lower": findings.z_best_lower or 0.0,
        "sigma": findings.sigma or 0.0,
        "k_lower": findings.k_lower or 0,
        **_peaks(cmp, peaks, from_below=bool(best and not best.dual)),
        **_tree(cmp, bracket.bound),
        "policy_visits": bracket.witness.against.visits_above,
        "witness": bracket.witness.policy,
        "witness_visits": bracket.witness.own.visits_below[0],
        **_dual(cmp, best.dual if best else None),
        **_clique(cmp, findings.clique),
    }
    with replacing(path) as draft, draft.open("w+b") as file:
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
    }


def _peaks(cmp: CMP, peaks: Peaks | None, from_below: bool) -> Arrays:
    arrays: Arrays = {"ceiling": peaks.ceiling if peaks else np.ones(cmp.n_states)}
    hitting = peaks.hitting if peaks else {}
    reaching = peaks.reaching if peaks and from_below else {}
    for name, rows in (("hitting", hitting), ("reaching", reaching)):
        arrays[f"{name}_state"] = np.array(sorted(rows), dtype=int)
        arrays[name] = _stacked((rows[state] for state in sorted(rows)), cmp.n_states)
    return arrays


def _tree(cmp: CMP, bound: UpperBound | None) -> Arrays:
    used = bound.enclosure.covering if bound else np.empty(0, dtype=int)
    nodes = list(bound.root.pruned(bound.root.bound())) if bound else []
    leaves = [node for node in nodes if isinstance(node, Leaf)]
    return {
        "cover_policy": used,
        "cover_visits": bound.enclosure.visits_below[used] if bound else _stacked([], cmp.n_states),
        "tree": np.array([n.rule if isinstance(n, Leaf) else Rule.SPLIT for n in nodes], dtype=int),
        "cuts": _stacked((node for node in nodes if not isinstance(node, Leaf)), cmp.n_pairs),
        "weights": _stacked((leaf.weights for leaf in leaves), len(used)),
        "values": _stacked((leaf.values for leaf in leaves), cmp.n_states),
        "forms": np.concatenate([np.empty(0), *(leaf.form.ravel() for leaf in leaves)]),
        "columns": np.concatenate([np.empty(0), *(leaf.columns for leaf in leaves)]),
    }


def _dual(cmp: CMP, dual: DualReasons | None) -> Arrays:
    return {
        "dual_policies": dual.policies if dual else _stacked([], cmp.n_pairs),
        "dual_visits": dual.visits if dual else _stacked([], cmp.n_states),
        "dual_weights": dual.weights if dual else np.empty(0),
        "dual_prices": dual.prices if dual else np.zeros(cmp.n_pairs),
        "dual_values": dual.values if dual else np.zeros(cmp.n_states),
    }


def _clique(cmp: CMP, clique: Clique) -> Arrays:
    return {
        "clique_policies": _stacked((member.policies for member in clique.members), cmp.n_pairs),
        "clique_visits": _stacked((member.visits_below for member in clique.members), cmp.n_states),
        "clique_weights": clique.weights,
    }


def _stacked(rows: Iterable[FloatArray], width: int) -> FloatArray:
    """A table of doubles, which keeps its width if there are no rows."""
    return np.vstack([np.empty((0, width)), *rows])
