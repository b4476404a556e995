"""The default method: place K policies by local search, and let the certifier correct it."""
