"""Tests of what the estimators assume of a log."""
