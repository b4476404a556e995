"""Intervals that are guaranteed under a declared range of rewards."""
