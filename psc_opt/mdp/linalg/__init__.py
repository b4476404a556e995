"""Linear systems over the states, each solved to a checked residual."""
