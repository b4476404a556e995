"""Bound one policy's Z by the lifted LP alone, where it is too large to branch on.

Proving a bound costs about 25 steps of ADMM, so the steps between proofs grow.
"""

import math

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.progress import report_bracket
from psc_opt._util.tolerances import TINY
from psc_opt._util.types import FloatArray
from psc_opt.branching.problem import BoundingProblem
from psc_opt.certificates.lifted import LiftedDual, diagonal_costs, lifted_leaf
from psc_opt.certificates.tree import Node
from psc_opt.relaxations.lifted import LiftedRelaxation
from psc_opt.relaxations.tiled_admm import TiledAdmm
from psc_opt.sets.polytope import Polytope

_PENALTY = 1.3
"""Times the root of the coverability bound, as the best penalty grows with the bound."""
_FIRST_PROOF = 32
_GROWTH = 3
_LAST_STEP = 8_000
_TRIAL_STEPS = 3
"""If so many steps show that the first proof is out of reach, the LP is given up."""
_TOLERANCE = 4e-3
"""A column's MDP is solved to this share of the bound."""
_CONVERGED = 2e-3
"""The LP is solved once a proof gains under this share, or comes this near the estimate."""
_PROOF_STEPS = 25
_RESERVE = 1.4
"""The steps leave time for one more proof: as long as so many steps, or so many of the last."""
_FIRST_SHARE = 0.35
"""The LP is given up if its first proof takes over this share of the time, as on long chains."""
_SEARCHES = 32
_COLUMNS = 256
"""Of so many columns of the solution, the worst covered start `_SEARCHES` local searches."""


class LiftedRoot:
    """The lifted LP on all targets, for a policy whose occupancy may move away from the first."""

    def __init__(
        self, targets: Polytope, occupancy: FloatArray, max_occupancy: FloatArray, budget: Budget
    ) -> None:
        self.lifted = LiftedRelaxation(targets, occupancy[None])
        self._max_occupancy = max_occupancy
        self.admm = TiledAdmm(self.lifted, _PENALTY * math.sqrt(max_occupancy.sum()), budget)
        self.is_over = False
        """Whether the LP is solved, or given up."""
        self._next_proof = _FIRST_PROOF
        self._proven_at = 0
        self._last_bound = math.inf
        self.gain = math.inf
        """The share by which the last proof changed the bound."""
        self._step_seconds = 0.0
        self._proof_seconds = 0.0

    @property
    def work(self) -> float:
        """Of the steps so far, in units of about a microsecond."""
        return self.admm.steps * self.admm.work

    def step(self, d: FloatArray, budget: Budget) -> None:
        """Take one step against the occupancy `d`, shape (n,)."""
        began = budget.elapsed
        self.admm.step(self._costs(d))
        self._step_seconds += (budget.elapsed - began - self._step_seconds) / self.admm.steps
        if self.admm.steps == _TRIAL_STEPS:
            self.is_over = budget.lacks(self._step_seconds * (_FIRST_PROOF / 2 + _PROOF_STEPS))

    def is_due(self, budget: Budget) -> bool:
        """Whether to prove a bound now: by the count of steps, or as the last chance in time."""
        steps = self.admm.steps
        if self.is_over or steps < _TRIAL_STEPS:
            return False
        reserve = _RESERVE * self._proof_seconds or _PROOF_STEPS * self._step_seconds
        if budget.lacks(reserve + self._step_seconds):
            self.is_over = True
            return steps > 1.05 * self._proven_at and not budget.spent
        # A proof shortly before the last one would only take steps from it.
        return steps >= self._next_proof and not (self._proven_at and budget.lacks(4 * reserve))

    def derivatives(self, d: FloatArray) -> tuple[FloatArray, FloatArray]:
        """How fast the next step's value falls with d, and d times its curvature, each shape (n,).

        The curvature is taken as if diag(Y) were never cut off at zero, as in `saddle`.
        """
        lifted = self.lifted
        costs = self._costs(d)
        moments, added = self.admm.response(costs)
        slopes, curvatures = lifted.scatter(np.array([moments, 2 * moments + added]) * costs)
        return lifted.duplicates.shared(slopes) / d, lifted.duplicates.shared(curvatures) / d

    def proof(self, d: FloatArray, keep_certificate: bool, budget: Budget) -> Node:
        """The bound for a policy whose occupancy is at least `d`, or infinity if time runs out."""
        lifted = self.lifted
        began = budget.elapsed
        form, level = self.admm.form()
        dual = LiftedDual(
            omega=lifted.omega,
            duplicates=lifted.duplicates,
            cuts=lifted.rules[:, lifted.pairs],
            weights=np.ones(1),
            form=form,
            hints=lambda columns: self.admm.columns(columns) * lifted.root,
            tolerance=_TOLERANCE * max(level, 1),
        )
        is_trial = not (self._proven_at or self.is_over)
        proving = budget.share(_FIRST_SHARE) if is_trial else budget
        leaf = lifted_leaf(dual, d[None], self._max_occupancy, proving)
        bound = leaf.bound if leaf else math.inf
        estimate = float(self.admm.moments() @ self._costs(d))
        is_near = max(abs(bound - estimate), abs(bound - level)) < _CONVERGED * bound
        has_stalled = 0 <= self._last_bound - bound < _CONVERGED * bound
        is_last = proving.spent or self.admm.steps >= _LAST_STEP
        self.is_over |= is_near or has_stalled or is_last
        self._proof_seconds = budget.elapsed - began
        self.gain = abs(self._last_bound / bound - 1) if bound < math.inf else math.inf
        self._last_bound = bound
        self._proven_at = self.admm.steps
        self._next_proof = _GROWTH * self.admm.steps
        return Node.of(leaf) if leaf and keep_certificate else Node(bound)

    def worst_columns(self, d: FloatArray) -> FloatArray:
        """Rows that are each roughly a multiple of a badly covered occupancy."""
        values = self.admm.moments() * self._costs(d)
        return self.lifted.points(self.admm.columns(np.argsort(-values, kind="stable")[:_COLUMNS]))

    def _costs(self, d: FloatArray) -> FloatArray:
        lifted = self.lifted
        d = np.maximum(d, TINY)[None]
        return diagonal_costs(lifted.omega, lifted.duplicates, np.ones(1), d) * lifted.root**2


def by_lifted_root(problem: BoundingProblem[Polytope], known: Node, budget: Budget) -> Node:
    """The lower of `known` and the lifted LP's bound, solved until it answers the problem."""
    [d] = problem.occupancies
    root = LiftedRoot(problem.targets, d, problem.max_occupancy, budget)
    best = known
    while not (root.is_over or problem.is_answered_by(best.bound()) or budget.spent):
        root.step(d, budget)
        if root.is_due(budget):
            node = root.proof(d, problem.keep_certificate, budget)
            node.by = "lifted LP"
            best = min(best, node, key=Node.bound)
            problem.incumbent.search_from_best(root.worst_columns(d), _SEARCHES, budget)
            report_bracket(problem.incumbent.value, best.bound())
    return best
