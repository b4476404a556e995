"""Untrusted: local searches for badly covered targets and for good centres."""
