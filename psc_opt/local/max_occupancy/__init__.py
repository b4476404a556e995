"""Solving for each pair's maximum occupancy, which takes one MDP for each state."""
