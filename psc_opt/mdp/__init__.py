"""The process, its policies and their occupancies.

Notation: S states, n state-action pairs, start distribution mu, discount gamma. Inside the package
a policy is a vector over pairs, pi(a|s), and so is its occupancy d(s,a). Several make the rows of
an array. The occupancies of all policies form the polytope

    Omega = {w >= 0 : F w = b},    F = `CMP.flow`,    b = `CMP.inflow` = (1 - gamma) mu,

whose vertices are the deterministic policies. Other folders reach it through `Polytope`.
"""
