"""`divergences` and `random_policies`: the inputs of a set cover that a user builds."""

import math

import numpy as np

from psc_opt._util.arguments import public
from psc_opt._util.limits import MAX_LISTED_POLICIES, MAX_POLICY_ENTRIES, check_size
from psc_opt._util.types import FloatArray
from psc_opt.mdp import occupancy
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.policies import Policy, as_vectors, labelled
from psc_opt.mdp.labelled.policy_forms import PoliciesLike
from psc_opt.methods.set_cover.finite import divergence_table


@public
def divergences(cmp: CMP, targets: PoliciesLike, candidates: PoliciesLike) -> FloatArray:
    """Tabulate the divergence from each target policy to each candidate policy.

    Parameters
    ----------
    cmp : CMP
        The MDP.
    targets, candidates : policy or list of policies
        Up to 2,000 of each.

    Returns
    -------
    ndarray of shape (targets, candidates)
        D2(w||d) = sum w^2 / d, for the occupancies w of a target and d of a candidate. It is
        infinite if the target takes a state-action pair that the candidate never does.
        `models.set_cover` takes `table <= sigma`.

    Examples
    --------
    >>> import psc_opt as psc
    >>> bandit = psc.load("random:1:2")  # one state and two actions
    >>> policies = ["uniform", {0: 1}]
    >>> psc.divergences(bandit, policies, policies).round(2).tolist()
    [[1.0, inf], [2.0, 1.0]]
    """
    rows = as_vectors(cmp, targets, MAX_LISTED_POLICIES)
    columns = as_vectors(cmp, candidates, MAX_LISTED_POLICIES)
    return divergence_table(cmp, math.inf, columns, rows)


@public
def random_policies(cmp: CMP, count: int, *, seed: int = 0) -> list[Policy]:
    """Draw policies whose probabilities are uniform on each state's simplex.

    Parameters
    ----------
    cmp : CMP
        The MDP.
    count : int
        The number of policies. Together they may hold up to 5 million probabilities.
    seed : int, default 0
        Seeds the draws.

    Returns
    -------
    list of Policy
        The policies, each as `{state: {action: probability}}`.

    Examples
    --------
    >>> import psc_opt as psc
    >>> policies = psc.random_policies(psc.load("river-swim"), 3)
    >>> len(policies), round(sum(policies[0]["5"].values()), 6)
    (3, 1.0)
    """
    check_size(count * cmp.n_pairs, MAX_POLICY_ENTRIES, "probabilities", "draw fewer policies")
    drawn = occupancy.random_policies(cmp, count, np.random.default_rng(seed))
    return [labelled(cmp, policy) for policy in drawn]
