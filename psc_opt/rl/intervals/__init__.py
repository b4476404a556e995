"""Confidence intervals that are guaranteed, given a true MDP and a range for the rewards.

ranges     the ranges of rewards and returns, as declared or as known
betting    a lower confidence bound on the mean of nonnegative variables
guarantee  the interval for a return, and the reasons for which there may be none
"""
