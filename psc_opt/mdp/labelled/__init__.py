"""Policies and rewards in the user's labels, and their vectors over the state-action pairs."""
