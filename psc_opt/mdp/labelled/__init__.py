"""Policies and rewards in the user's labels, and their translation to vectors over pairs."""
