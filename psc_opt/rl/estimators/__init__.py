"""Estimators of a target policy's return, each with its covariance."""
