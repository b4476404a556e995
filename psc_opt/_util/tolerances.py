"""Numerical tolerances: what counts as valid input, as proven, and as converged.

An algorithm's own tuning constants, on which no proof rests, stand at the top of its module.
"""

import sys

# Rounding and input

EPSILON = sys.float_info.epsilon
"""Machine epsilon, 2^-52: twice the largest relative error of one rounding."""

TINY = 1e-290
"""Positive occupancies are kept above this, so that underflow never looks like a zero."""

UNDERFLOW = 1e-305
"""The absolute error allowed for underflow. It is negligible beside any number above `TINY`."""

HUGE = 1e300
"""The largest reward or right-hand side. A larger one could overflow when summed over time."""

RESIDUAL = 2e-14
"""A linear system counts as solved at this residual relative to the solution, plus rounding."""

NOT_A_DISTRIBUTION = 1e-4
"""A computed occupancy that sums this far from 1 is an internal error. In a solver's point,
negative entries down to this fraction of the sum count as 0."""

IN_POLYTOPE = 1e-9
"""A point lies in a polytope of occupancies if its constraint violations sum to at most this."""

ROUNDING = 1e-9
"""The relative margin on a reported bound, for rounding in its last sums of positive terms."""

RETURN_MARGIN = 1e-9
RETURN_MARGIN_PER_STEP = 1e-12
"""A return constraint is tightened by RETURN_MARGIN + RETURN_MARGIN_PER_STEP * (the longest
expected episode), relative to its terms. The bounds on an occupancy then prove that it is met."""

SUM_EXACT = 1e-6
"""A distribution that sums this close to 1, as in single precision, is rescaled silently."""

SUM_ROUNDED = 0.01
"""A distribution this close is rescaled with a warning, if its rounded digits explain the sum."""

# Proofs

DEFAULT_GAP = 1e-3
"""`certify` stops once z_upper <= (1 + gap) z_lower."""

SMALLEST_GAP = 1e-7
"""The smallest relative gap that is pursued. The bounds' rounding margins prevent a smaller one."""

GLOBAL_GAP = 1e-4
"""A best response is global if a solver's bound is within this fraction of its value."""

MAX_OCCUPANCY_EXACT = 1e-9
MAX_OCCUPANCY_SWEPT = 1e-4
"""About how far the bounds on maximum occupancies lie above the true ones: EXACT after policy
iteration, and SWEPT after value iteration."""

NO_VARIANCE = 1e-12
"""A node of the lifted LP is not split along a direction in which its solution varies less."""

# Solvers

SOLVER_GAP = 1e-6
"""The relative gap at which a solver stops branching, unless told otherwise."""

FEASIBILITY = 1e-6
"""A solver's unfinished iterate counts as feasible if it violates no constraint by more."""

INTEGRALITY = 1e-4
"""If an integer variable is further than this from an integer, the solver has relaxed it."""

SOLVER_LOG_PRECISION = 1e-5
"""Numbers that Pyomo reads from a solver's log, to six digits, are equal at this relative error."""

SCIP_ZERO = 1e-9
"""SCIP takes any smaller number for zero, the square of a small occupancy included."""

SCIP_LENGTH = 100
"""Past this expected episode length, SCIP's absolute tolerances can make its bound on Z false.
A best response then reports no solver's bound."""

# Iterations and searches

IMPROVEMENT = 1e-13
"""Policy iteration switches action only for this relative gain, so that ties cannot cycle."""

COLUMN_GENERATION_GAP = 1e-10
"""Column generation for a constrained MDP stops once no policy gains this fraction."""

NEWTON = 1e-7
"""Newton's method for a weighted centre stops once no occupancy changes by this fraction."""

NEWTON_RESIDUAL = 1e-6
"""The relative residual to which conjugate gradients solve a Newton step's normal equations."""

NEWTON_RIDGE = 1e-13
"""Added to the unit diagonal of those normal equations, which rounding could make singular."""

LOCAL_SEARCH_GAIN = 1e-5
"""A local search stops once a step gains less than this fraction."""

LEAST_GAP = 0.01
"""K policies count as optimal if their Z is within this fraction of the lower bound for that K."""

PLACEMENT_GAP = 5e-3
"""Two choices of K policies count as equally good if their Z differ by less than this fraction."""
