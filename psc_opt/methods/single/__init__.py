"""The best single policy, from which every method takes its lower bounds."""
