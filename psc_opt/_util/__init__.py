"""Plumbing that knows nothing of MDPs: the clock, limits, tolerances, files and threads."""
