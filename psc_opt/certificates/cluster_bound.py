"""The certificate of a lower bound on Z*_K: a tree that assigns witnesses to K policies."""

from dataclasses import dataclass

from psc_opt._util.types import FloatArray, IntArray
from psc_opt.certificates.members import CertifiedMember


@dataclass(frozen=True)
class ClusterCertificate:
    """A tree of the ways to split the witnesses `members` into K clusters, one for each policy.

    `nodes` lists the tree depth first. Node j > 0 branches on the cluster of witness j, counted
    from 1. Node 0 is a leaf, which bounds the cluster that grew last. Each leaf takes the next of
    `weights` for its witnesses, and the next row of `prices` and of the multipliers `values`.
    """

    members: list[CertifiedMember]
    nodes: IntArray
    weights: FloatArray
    prices: FloatArray
    values: FloatArray


@dataclass(frozen=True)
class ClusterBound:
    """No `k` policies, or fewer, have a Z under `value`. The certificate is kept for a proof."""

    k: int
    value: float
    certificate: ClusterCertificate | None
