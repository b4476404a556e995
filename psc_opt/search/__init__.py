"""All that only suggests: badly covered policies, good centres, multipliers and cuts.

A fault here can make a bound weak or a run slow. It cannot make a bound false.
"""
