"""The paper's worst-case bounds for a sigma-compression: on the samples needed, and on the loss.

Let B = Rmax / (1 - gamma), w a target's occupancy and d a logging policy's.

Evaluation (Theorem 6.1). Some logging policy is within sigma of the target. With N of its episodes,
cut off after H steps, the error of importance sampling is, with probability 1 - delta, at most

    B sqrt(sigma) (1 / sqrt(delta N) + gamma^(H/2)).

`psc_opt.rl.estimators.importance` derives the first term. The second bounds the bias, which is at
most B sum (w/d) d_tail, where d_tail <= d is the part of d from step H on: it has mass gamma^H, so
apply Cauchy-Schwarz.

With a horizon T, let l = sum_{t < T} gamma^t. No episode is longer, and none is shorter than 1. So
with u the visits, an episode's weighted return X has E X^2 <= Rmax^2 l sum u^2 / u_logging <=
Rmax^2 l^3 sigma. B is then Rmax l^(3/2), with no cut-off.

Optimisation (Theorem 6.3, corrected). Some policy d is within sigma of the optimal w, and loses
at most 2 B t, where t = max over sets A of w(A) - d(A). With q = d(A), merging pairs gives
sigma - 1 >= t^2 / (q (1 - q)), and q <= 1 - t. So t <= sqrt(sigma - 1) / 2, and if t > 1/2, then
q (1 - q) <= t (1 - t) gives t <= 1 - 1/sigma. The printed B sqrt(log sigma) is too small.
"""

import math

from psc_opt._util.arguments import public
from psc_opt._util.limits import DEFAULT_DELTA
from psc_opt.errors import InputError
from psc_opt.mdp.cmp import check_gamma

_HUGE = 1e100
"""Ratios are capped at this, so that their squares do not overflow."""


@public
def samples_needed(
    error: float,
    *,
    sigma: float,
    r_max: float,
    gamma: float,
    delta: float = DEFAULT_DELTA,
    steps: int | None = None,
    horizon: int | None = None,
) -> int:
    """The episodes or draws, of each logging policy, that evaluate any one target within `error`.

    This is the least N with B sqrt(sigma) (1 / sqrt(delta N) + gamma^(steps / 2)) <= error, where
    B = r_max / (1 - gamma): the paper's Theorem 6.1, with a term for cut-offs. It is the worst case
    of the estimator `"is"`, and is not derived for the others. `plan` gives the far smaller number
    that a known MDP and reward need.

    Parameters
    ----------
    error : float
        The largest error of the estimated return, above 0.
    sigma : float
        The logging policies' Z, at least 1.
    r_max : float
        A bound on the absolute reward of any step, above 0.
    gamma : float
        The discount. It may be 1 only with a `horizon`.
    delta : float, default 0.05
        The probability with which the error may be larger.
    steps : int, optional
        The steps after which episodes are cut off. By default they never are.
    horizon : int, optional
        Needed if episodes end: the most steps that one can have. B is then r_max l^(3/2), where l
        is the sum of gamma^t over those steps. It cannot be given with `steps`.

    Returns
    -------
    int
        The number of samples for each logging policy.

    Raises
    ------
    InputError
        If the cut-off alone may cause the error. The message names the least `steps` that serve.

    Examples
    --------
    >>> from psc_opt import rl
    >>> rl.samples_needed(0.7, sigma=3, r_max=1, gamma=0.9)
    12245
    """
    allowed, bias = _relative_terms(error, r_max, gamma, steps, horizon)
    if allowed * math.sqrt(delta / sigma) < 1 / _HUGE:
        raise InputError(
            f"no number of samples guarantees an error of {error:g}: allow a larger one"
        )
    left_for_noise = min(allowed / math.sqrt(sigma), _HUGE) - bias
    if left_for_noise <= 0:
        least = math.floor(2 * math.log(allowed / math.sqrt(sigma), gamma)) + 1
        raise InputError(
            f"a cut-off after {steps} steps may alone cause an error of {error:g}: "
            f"log at least {least} steps"
        )
    return math.ceil(1 / (delta * left_for_noise**2))


@public
def sigma_needed(
    error: float,
    *,
    samples: int,
    r_max: float,
    gamma: float,
    delta: float = DEFAULT_DELTA,
    steps: int | None = None,
    horizon: int | None = None,
) -> float:
    """The largest sigma at which a given number of samples evaluates any one target within `error`.

    This is the inverse of `samples_needed`.

    Parameters
    ----------
    error : float
        The largest error of the estimated return, above 0.
    samples : int
        The episodes or draws of each logging policy.
    r_max : float
        A bound on the absolute reward of any step, above 0.
    gamma : float
        The discount. It may be 1 only with a `horizon`.
    delta : float, default 0.05
        The probability with which the error may be larger.
    steps, horizon : int, optional
        As in `samples_needed`.

    Returns
    -------
    float
        A sigma above 1, to pass to `psc_opt.compress`.

    Raises
    ------
    InputError
        If even sigma = 1 does not serve. The message names the error that the samples do reach.

    Examples
    --------
    >>> from psc_opt import rl
    >>> round(rl.sigma_needed(1, samples=10_000, r_max=1, gamma=0.9), 2)
    5.0
    """
    allowed, bias = _relative_terms(error, r_max, gamma, steps, horizon)
    on_policy = 1 / math.sqrt(delta * samples) + bias
    if allowed <= on_policy:
        raise InputError(
            f"no sigma guarantees an error of {error:g}: even on-policy, "
            f"these samples guarantee only {error * on_policy / allowed:.4g}"
        )
    return min(allowed / on_policy, _HUGE) ** 2


def compression_loss(sigma: float, r_max: float, gamma: float) -> float:
    """The most return that the best policy of a sigma-compression loses to the optimal policy."""
    distance = math.sqrt(sigma - 1) if sigma <= 2 else 2 * (1 - 1 / sigma)
    return r_max / (1 - gamma) * distance


def _relative_terms(
    error: float, r_max: float, gamma: float, steps: int | None, horizon: int | None
) -> tuple[float, float]:
    """Check the arguments, and return error / B and the cut-off's term gamma^(H/2)."""
    check_gamma(gamma, episodic=horizon is not None)
    if not r_max:
        raise InputError("r_max must be above 0, or there is nothing to estimate")
    if horizon is None:
        bias = 0.0 if steps is None else gamma ** (steps / 2)
        return error * (1 - gamma) / r_max, bias
    if steps is not None:
        raise InputError("give steps or a horizon, and not both")
    longest = horizon if gamma == 1 else (1 - gamma**horizon) / (1 - gamma)
    return error / (r_max * longest**1.5), 0.0
