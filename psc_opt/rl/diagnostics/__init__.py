"""Tests of what the estimators assume of a log.

assumptions         whether the state is Markov, unconfounded, and the same MDP made every log
consistency         whether the counts fit the logging policies and the stated MDP
distribution_shift  whether the transitions differ from those that the MDP was estimated from
coverage            how much of a target policy's occupancy the log has seen
"""
