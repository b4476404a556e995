"""The process, its policies and their occupancies.

Notation: S states, n state-action pairs, start distribution mu, discount gamma, and the chance tau
that a pair's step is the last. Inside the package a policy is a vector over pairs, pi(a|s), and so
is its occupancy d(s,a), its share of the steps. Several make the rows of an array. The occupancies
of all policies form the polytope

    Omega = {w >= 0 : F w = mu tau.w, sum w = 1},    F = `CMP.flow`,    tau = `CMP.stopping`,

whose vertices are the deterministic policies. Without ends tau = 1 - gamma, and the equations are
F w = `CMP.inflow`. Other folders reach a set of policies through `policy_sets`.
"""
