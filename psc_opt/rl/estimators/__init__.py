"""Estimators of target policies' returns from a log, each with its covariance.

estimates           what every estimator returns, and the empirical intervals that follow
importance          importance sampling: "mis" and "is"
model_based         the plug-in and doubly robust estimators: "counts" and "dr"
cells               groups the state-action pairs that share their data, and counts their steps
fitting             the MDP fitted to those counts, and each step's influence on a return in it
cell_samples        the steps, episodes and degrees of freedom behind each cell
thin_cells          extra variance for cells with little data
predicted_variance  the plug-in estimator's variance on a log that is yet to be made
"""
