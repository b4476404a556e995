"""Bounds on Z = max over Omega of min_k D2(w||d_k), for given policies."""
