"""Reward-free policy space compression for tabular MDPs, with proofs.

`compress` finds a few logging policies such that the occupancy w of every target policy is near the
occupancy d of one of them. Near means that the divergence D2(w||d) = sum w^2 / d is small. The
worst case over the targets is called Z, and `certify` proves bounds on the Z of any given policies.

The public interface is `__all__`, here and in the subpackages `models`, `solvers`, `library`,
`bench`, `rl` and `plots`. Every other module is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from psc_opt._version import __version__

if TYPE_CHECKING:
    from psc_opt.api.best_response import best_response
    from psc_opt.api.compression import certify, compress, tradeoff
    from psc_opt.api.divergences import divergences, random_policies
    from psc_opt.api.exploration import explore
    from psc_opt.api.peaks import peaks
    from psc_opt.api.relaxation import relaxation
    from psc_opt.api.verification import verify
    from psc_opt.errors import InputError, InputWarning, MissingExtraError
    from psc_opt.io import PolicySet, load
    from psc_opt.mdp.cmp import CMP
    from psc_opt.mdp.labelled.policies import Policy, divergence, occupancy, policy_from_occupancy
    from psc_opt.methods.set_cover.finite import cover_list
    from psc_opt.result import Result

__all__ = [
    "CMP",
    "InputError",
    "InputWarning",
    "MissingExtraError",
    "Policy",
    "PolicySet",
    "Result",
    "__version__",
    "best_response",
    "certify",
    "compress",
    "cover_list",
    "divergence",
    "divergences",
    "explore",
    "load",
    "occupancy",
    "peaks",
    "policy_from_occupancy",
    "random_policies",
    "relaxation",
    "tradeoff",
    "verify",
]

# Names are imported on first use, so that `psc-opt --help` does not wait for SciPy.
_HOMES = {
    "api.compression": ("certify", "compress", "tradeoff"),
    "api.best_response": ("best_response",),
    "api.divergences": ("divergences", "random_policies"),
    "api.exploration": ("explore",),
    "api.relaxation": ("relaxation",),
    "api.peaks": ("peaks",),
    "methods.set_cover.finite": ("cover_list",),
    "errors": ("InputError", "InputWarning", "MissingExtraError"),
    "mdp.cmp": ("CMP",),
    "mdp.labelled.policies": ("Policy", "divergence", "occupancy", "policy_from_occupancy"),
    "result": ("Result",),
    "io": ("PolicySet", "load"),
    "api.verification": ("verify",),
}
_SUBPACKAGES = "bench", "library", "models", "plots", "rl", "solvers"


def __getattr__(name: str) -> Any:
    """Import a public name or subpackage on first use."""
    if name in _SUBPACKAGES:
        return import_module(f"psc_opt.{name}")
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"psc_opt.{module}"), name)
    raise AttributeError(f"module 'psc_opt' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
