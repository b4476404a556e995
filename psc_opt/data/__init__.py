"""Logged steps, and the MDP that is estimated from them.

dataset     the one type for logged steps, whatever their source
ends        decides, once, which logged episodes ended and which were cut off
counts      counts and reward statistics of each state-action pair
imputation  the one rule that fills in the transitions which a dataset lacks
estimation  the empirical MDP of a dataset, and its bootstrap resamples
updating    an MDP estimated from a dataset, with another MDP as the prior
gaps        the pairs and states of an estimated MDP that have no data
pessimism   tightens a return constraint to allow for the error of an estimated MDP
"""
