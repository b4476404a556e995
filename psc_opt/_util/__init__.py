"""Utilities that know nothing of MDPs: time budgets, size limits, tolerances, files, threads."""
