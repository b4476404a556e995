"""Sets of policies: the targets to cover, and the behaviour policies to choose from."""
