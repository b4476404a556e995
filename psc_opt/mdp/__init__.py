"""Tabular MDPs, their policies and their occupancies.

An MDP has S states, n state-action pairs ("pairs"), a start distribution mu and a discount gamma.
tau is the chance that a pair's step is the last, with discounting counted as stopping.

Inside the package a policy is a vector over the pairs, pi(a|s). So is its occupancy d(s,a), the
policy's share of the discounted steps at each pair. Several of either make the rows of an array.
The occupancies of all policies form the polytope

    Omega = {w >= 0 : F w = mu tau.w, sum w = 1},    F = `CMP.flow`,    tau = `CMP.stopping`,

whose vertices are the deterministic policies. If no episode ends, tau = 1 - gamma and the equations
are F w = `CMP.inflow`. `psc_opt.sets` holds Omega and its subsets.
"""
