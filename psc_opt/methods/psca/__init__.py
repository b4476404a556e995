"""The paper's game between a leader and a follower."""
