"""Choose the hyperplanes that split a region of the lifted LP, through its solution's mean."""

import numpy as np

from psc_opt._util import heuristics
from psc_opt._util.tolerances import NO_VARIANCE
from psc_opt._util.types import FloatArray
from psc_opt.relaxations.lifted import LiftedRelaxation, Region


def mean_of(lifted: LiftedRelaxation, region: Region) -> FloatArray:
    """The y of which the region's solution Y is a second moment."""
    n = lifted.n_pairs
    mean = lifted.tangent(region.moments[:n, :n] @ lifted.root)
    return mean / (mean @ lifted.root)


def worst_columns(lifted: LiftedRelaxation, region: Region, count: int = 256) -> FloatArray:
    """The `count` worst-covered columns of Y, each roughly a multiple of a target occupancy."""
    columns = region.moments[:, : lifted.n_pairs]
    values = (np.square(columns) @ lifted.costs.T.astype(columns.dtype)).min(axis=1)
    values /= np.square(columns @ lifted.root.astype(columns.dtype)) + np.finfo(np.float32).tiny
    return lifted.points(columns[np.argsort(-values, kind="stable")[:count]])


def candidate_cuts(lifted: LiftedRelaxation, region: Region) -> list[FloatArray]:
    """Up to two unit normals, in y, of hyperplanes through the mean of the region's solution.

    If several policies have weight, each cut is a guess at the border between them: one follows
    their log-likelihood ratio, and one what covaries most with the difference of their divergences.
    Having both pays with several policies where the lifted tree does the work, as on FrozenLake. If
    one policy has all the weight, the cut is across the pair whose variance adds most to the bound.
    """
    n = lifted.n_pairs
    mean = mean_of(lifted, region)
    moments = lifted.tangent(lifted.tangent(region.moments[:n, :n].astype(float)).T)
    covariance = moments - np.outer(mean, mean)
    cost = region.weights @ lifted.costs
    if not np.all(np.isfinite(covariance * cost)):
        return []

    def widest(rows: FloatArray) -> FloatArray:
        """The combination of the policies' rows in which the solution varies most."""
        rows = rows * np.sqrt(region.weights)[:, None]
        return np.linalg.eigh(rows @ covariance @ rows.T)[1][:, -1] @ rows

    directions = []
    if np.count_nonzero(region.weights) > 1:
        logs = np.log(lifted.costs)
        if heuristics.active.ratio_cuts:
            directions.append(widest((logs - region.weights @ logs) * lifted.root))
        if heuristics.active.covariance_cuts:
            directions.append(cost * (covariance @ widest((lifted.costs - cost) * mean)))
    if not directions:
        directions.append(np.eye(1, n, int(np.argmax(cost * np.diag(covariance))))[0])
    cuts = [lifted.tangent(along - (along @ mean) * lifted.root) for along in directions]
    varying = [cut for cut in cuts if cut @ covariance @ cut > NO_VARIANCE * (cut @ cut)]
    return [cut / np.linalg.norm(cut) for cut in varying]
