"""Gather steps from a simulator, with the covering policy of the MDP that is estimated so far.

states      numbers the observations
recording   the steps so far, as a data frame and as a dataset
simulator   the only caller of `reset` and `step`
optimism    the policy of the next round
checks      refuses states that never repeat or are too many, and a log of another simulator
rounds      alternates planning and playing
"""
