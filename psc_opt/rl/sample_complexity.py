"""What a sigma-compression guarantees before any data is logged. B = Rmax / (1 - gamma).

Evaluation (Theorem 6.1). Some policy is within sigma of the target. With N of its episodes, cut
off after H steps, the error of IS is, with probability 1 - delta, at most

    B sqrt(sigma) (1 / sqrt(delta N) + gamma^(H/2)).

`evaluation` derives the first term. The second bounds the bias, B sum (w/d) d_tail, where
d_tail <= d is the part of d from step H on: it has mass gamma^H, so apply Cauchy-Schwarz.

With a horizon T, let l = sum_{t < T} gamma^t. No episode is longer, and none is shorter than 1, so
E X^2 <= Rmax^2 l sum u^2 / u_logger <= Rmax^2 l^3 sigma. B is then Rmax l^(3/2), with no cut-off.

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

_UNCOUNTABLE = 1e100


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
    """The episodes or draws, from each policy, that evaluate any one target within `error`.

    This is the worst case of the estimator "is", and is not derived for the others. `plan` gives
    the far smaller number that a known model and reward need.

    Give `steps` if episodes are cut off after so many. For an episodic process, give its `horizon`
    instead, or any length that no episode passes.
    """
    allowed, bias = _relative_terms(error, r_max, gamma, delta, steps, horizon)
    room = min(allowed / math.sqrt(sigma), _UNCOUNTABLE) - bias
    if allowed * math.sqrt(delta / sigma) < 1 / _UNCOUNTABLE:
        raise InputError(
            f"no number of samples guarantees an error of {error:g}: allow a larger one"
        )
    if room <= 0:
        least = math.floor(2 * math.log(allowed / math.sqrt(sigma), gamma)) + 1
        raise InputError(
            f"a cut-off after {steps} steps may alone cause an error of {error:g}: "
            f"log at least {least} steps"
        )
    return math.ceil(1 / (delta * room**2))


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
    """The largest sigma at which `samples` from each policy evaluate any one target within `error`.

    Give `steps` if episodes are cut off after so many. For an episodic process, give its `horizon`
    instead, or any length that no episode passes.
    """
    allowed, bias = _relative_terms(error, r_max, gamma, delta, steps, horizon)
    least = 1 / math.sqrt(delta * samples) + bias
    if allowed <= least:
        raise InputError(
            f"no sigma guarantees an error of {error:g}: even on-policy, "
            f"these samples guarantee only {error * least / allowed:.4g}"
        )
    return min(allowed / least, _UNCOUNTABLE) ** 2


def compression_loss(sigma: float, r_max: float, gamma: float) -> float:
    """The most that the best policy of a sigma-compression loses to the optimal policy."""
    distance = math.sqrt(sigma - 1) if sigma <= 2 else 2 * (1 - 1 / sigma)
    return r_max / (1 - gamma) * distance


def _relative_terms(
    error: float, r_max: float, gamma: float, delta: float, steps: int | None, horizon: int | None
) -> tuple[float, float]:
    """error / B, and gamma^(H/2)."""
    check_gamma(gamma, episodic=horizon is not None)
    if not r_max:
        raise InputError("r_max must be above 0, or there is nothing to estimate")
    if horizon is not None:
        if steps is not None:
            raise InputError("give steps or a horizon, and not both")
        longest = horizon if gamma == 1 else (1 - gamma**horizon) / (1 - gamma)
        return error / (r_max * longest**1.5), 0.0
    return error * (1 - gamma) / r_max, 0.0 if steps is None else gamma ** (steps / 2)
