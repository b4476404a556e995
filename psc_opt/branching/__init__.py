"""Trusted for bookkeeping: branch and bound, and the certifier that orders the bounds."""
