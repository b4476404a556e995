"""The certificate of a lower bound on the Z of any K policies: a tree of assignments."""

from dataclasses import dataclass

from psc_opt._util.types import FloatArray, IntArray
from psc_opt.certificates.members import CertifiedMember


@dataclass(frozen=True)
class ClusterCertificate:
    """The nodes depth first, and what the leaves take in turn. docs/proofs.md has the details."""

    members: list[CertifiedMember]
    nodes: IntArray
    weights: FloatArray
    prices: FloatArray
    values: FloatArray


@dataclass(frozen=True)
class ClusterBound:
    """No `k` policies, or fewer, have a Z under `value`."""

    k: int
    value: float
    certificate: ClusterCertificate | None
