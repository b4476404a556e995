"""Sparse and dense linear systems over an MDP's states, each solved to a checked residual."""
