"""Read an MDP from a built-in domain, Gymnasium, an npz file, a table of transitions, or logs."""
