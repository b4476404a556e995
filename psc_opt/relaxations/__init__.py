"""Untrusted: linear relaxations in matrix form, and the solvers written for them."""
