"""The tolerances that decide what is accepted, proven or converged.

An algorithm's own tuning constants, on which no proof rests, stand at the top of its module.
"""

import sys

# Rounding and input

EPSILON = sys.float_info.epsilon

TINY = 1e-290
"""Positive occupancies are kept above this, so that underflow never looks like a zero."""

UNDERFLOW = 1e-305
"""An absolute error this small may be underflow alone, and is lost in any number above TINY."""

HUGE = 1e300
"""A larger reward could overflow once it is summed over time."""

RESIDUAL = 2e-14
"""A linear system is solved once each residual is this share of the solution, rounding apart."""

NOT_A_DISTRIBUTION = 1e-4
"""An occupancy whose sum is this far from 1 is a fault: no residual that is allowed explains it."""

IN_POLYTOPE = 1e-9
"""A point counts as an occupancy if it misses the flow equations by no more than this in all."""

ROUNDING = 1e-9
"""Relative margin that a reported bound gets, for rounding in its last sums of positive terms."""

LIMIT_MARGIN = 1e-9
LIMIT_MARGIN_A_STEP = 1e-12
"""A policy keeps a limit with this share of its terms to spare, and more if episodes are long, so
that the bounds on its occupancy prove that it does."""

SUM_EXACT = 1e-6
"""A distribution this close to summing to 1 is rescaled in silence: single precision does that."""

SUM_ROUNDED = 0.01
"""One this close is rescaled, with a warning, if the rounding of its digits explains the sum."""

# Proofs

DEFAULT_GAP = 1e-3
"""`certify` stops once z_upper <= (1 + gap) z_lower."""

SMALLEST_GAP = 1e-7
"""No bracket is pursued further than this: the bounds' own margins would never let it close."""

GLOBAL_GAP = 1e-4
"""A best response is global if a solver's bound is within this fraction of its value."""

MAX_OCCUPANCY_EXACT = 1e-9
MAX_OCCUPANCY_SWEPT = 1e-4
"""About how far above the true peaks their bounds lie, by policy and by value iteration."""

NO_VARIANCE = 1e-12
"""A region of the branch and bound is not cut across a direction in which it varies less."""

# Solvers

SOLVER_GAP = 1e-6
"""The relative gap at which a solver stops branching, unless told otherwise."""

FEASIBLE = 1e-6
"""A solver's unfinished iterate counts as feasible if it breaks no constraint by more."""

WHOLE = 1e-4
"""A solver's value for an integer variable is this near a whole number, or it was relaxed."""

PRINTED = 1e-5
"""Numbers that Pyomo reads from a solver's log, to six digits, are equal if they are this close."""

SCIP_ZERO = 1e-9
"""SCIP takes any smaller number for zero, the square of a small occupancy included."""

SCIP_LENGTH = 100
"""With longer episodes SCIP's absolute tolerances make its bound false, so it is not reported."""

# Iterations and searches

IMPROVEMENT = 1e-13
"""Policy iteration switches action only for this relative gain, so that ties cannot cycle."""

LIMIT_GAP = 1e-10
"""Planning under limits stops once no policy gains this fraction."""

NEWTON = 1e-7
"""Newton's method stops once no occupancy changes by this fraction."""

NEWTON_RESIDUAL = 1e-6
"""An iteration solves its linear system to this share of the right side."""

NEWTON_RIDGE = 1e-13
"""Added to the unit diagonal of its linear system, which rounding could make singular."""

LOCAL_SEARCH_GAIN = 1e-5
"""A local search stops once a step gains less than this fraction."""

LEAST_GAP = 0.01
"""A Z within this share of the lower bound for its K counts as the least."""

PLACEMENT_GAP = 5e-3
"""Placements whose Z differ by less than this fraction count as equally good."""
