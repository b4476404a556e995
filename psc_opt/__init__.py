"""Reward-free policy space compression."""
