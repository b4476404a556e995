"""All that proves, from above and from below. Each bound is returned with its certificate.

The arithmetic is floating point, with every rounding error allowed for. `proof` writes the
certificates to a file, and `checker` does the same sums again exactly.
"""
