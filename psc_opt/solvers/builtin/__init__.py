"""The four solvers that are called directly, so that they can be interrupted."""
