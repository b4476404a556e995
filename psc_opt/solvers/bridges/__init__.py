"""Running solvers that are not built in, through Pyomo's or cvxpy's own interfaces."""
