"""An MDP from a built-in domain, Gymnasium, a table, arrays or logs."""
