"""Logged steps, and the process that they point to.

dataset     the one type for logged steps, whatever their source
ends        settles each step's next state, once: known, the end or unknown
counts      what the steps tell of each pair
estimation  the process of those counts, with one rule for what they lack
gaps        what an estimated process does not know
"""
