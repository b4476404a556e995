"""Sets of policies: the targets to cover, and the logging policies to choose from."""
