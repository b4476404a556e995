"""Any other solver, reached through Pyomo or cvxpy."""
