"""Direct calls to HiGHS, SCIP, Clarabel and Ipopt, which keep their point at Ctrl-C.

Each of the four modules has `build(model, request)`, which translates a model and returns the
function that solves it, and `version()`.
"""
