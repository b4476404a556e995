"""Trusted: the arithmetic of every bound, with rounding allowed for. It imports no search."""
