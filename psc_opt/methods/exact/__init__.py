"""The least K, or the least Z, with a proof that it is."""
