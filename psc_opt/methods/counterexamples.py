"""The loop of propose and certify that all methods share: constraint generation.

A method proposes policies, with a claim on their Z that its own local search supports. The
certifier either finds a target past the claim, a counterexample, or finds none. The method hears of
the counterexample and proposes again.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count, islice
from logging import getLogger

from psc_opt._util.budget import Budget
from psc_opt._util.tolerances import DEFAULT_GAP
from psc_opt._util.types import FloatArray
from psc_opt.branching.certifier import Certifier
from psc_opt.certificates.bracket import Bracket

log = getLogger(__name__)


@dataclass(frozen=True)
class Proposal:
    """Policies, shape (K, n), of which a method believes that Z <= `claim`."""

    policies: FloatArray
    claim: float
    budget: Budget
    """The time for certifying them."""
    sigma: float | None = None
    gap: float = DEFAULT_GAP
    """The certifier stops once `sigma` is decided or, without one, at this gap."""


Propose = Callable[[FloatArray | None], Proposal | None]
"""From the last counterexample's occupancy, or None at first, to a proposal, or None to give up."""


def propose_and_certify(
    certifier: Certifier, propose: Propose, rounds: int | None = None
) -> Iterator[Bracket]:
    """Yield each proposal's bracket, until one has no counterexample or the rounds are over."""
    counterexample = None
    for _ in islice(count(), rounds):
        proposal = propose(counterexample)
        if proposal is None:
            return
        bracket = certifier.bracket(
            proposal.policies, sigma=proposal.sigma, gap=proposal.gap, budget=proposal.budget
        )
        log.info(
            "%d policies: %.6g <= Z <= %.6g", len(bracket.policies), bracket.lower, bracket.upper
        )
        yield bracket
        if bracket.lower <= proposal.claim:
            return
        counterexample = bracket.witness.occupancy
