"""What the library holds. An entry is a model of a process and some policies."""

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np

from psc_opt import CMP, load, models
from psc_opt._util.limits import DEFAULT_GAMMA
from psc_opt._util.types import BoolArray, FloatArray
from psc_opt.io import load_policies
from psc_opt.mdp.labelled.policies import as_vectors
from psc_opt.mdp.occupancy import uniform_policy
from psc_opt.methods.set_cover.finite import divergence_table

STORED = Path(__file__).parent / "stored"

_OPEN = {("gridworld:7", 1): 1e-3, ("gym:FrozenLake-v1", 2): 1e-2}
"""By source and K, the widths of the brackets that would take many minutes to close."""
_CLOSED = 2e-6


@dataclass(frozen=True)
class Entry:
    model: str
    """One of "exact", "surrogate" and "set-cover"."""
    source: str
    k: int
    rule: Callable[[CMP, int], Any] | None = None
    """Gives the k policies. Without one they are the best that `compress` found, as stored."""
    gamma: float = DEFAULT_GAMMA
    sigma: float | None = None
    gap: float = _CLOSED
    """The width to which the bracket of an exact model is proven."""
    alias: str | None = None
    """The file's name, where it is not made from the above."""

    @property
    def name(self) -> str:
        process = self.source.removeprefix("gym:").removesuffix("-v1").lower()
        parts = [self.model, process.replace(":", "", 1).replace(":", "-")]
        parts += [] if self.rule else ["best"]
        parts += [f"sigma{self.sigma}" if self.sigma else f"k{self.k}"]
        parts += [] if self.gamma == DEFAULT_GAMMA else [f"gamma{self.gamma}"]
        return self.alias or "-".join(parts)

    @property
    def file(self) -> str:
        return f"{self.name}.mps"

    @property
    def stored(self) -> Path:
        """The file with what a timed search found: the policies, or the best cover."""
        return STORED / f"{self.name}.json"

    @cached_property
    def cmp(self) -> CMP:
        return load(self.source, gamma=self.gamma, episodic=False)

    def policies(self) -> FloatArray:
        if self.rule:
            return as_vectors(self.cmp, self.rule(self.cmp, self.k))
        return load_policies(self.cmp, self.stored)

    def covers(self) -> BoolArray:
        """A set cover's table. Its policies are both the targets and the candidates."""
        assert self.sigma is not None
        return divergence_table(self.cmp, self.sigma, self.policies()) <= self.sigma

    def build(self) -> Any:
        if self.model == "set-cover":
            return models.set_cover(self.covers())
        builder = models.exact_qcqp if self.model == "exact" else models.lp_surrogate
        return builder(self.cmp, self.policies())


def catalogue() -> list[Entry]:
    return [*_exact_by_rule(), *_exact_of_the_best(), *_surrogates(), *_set_covers()]


def _exact_by_rule() -> Iterator[Entry]:
    """These policies leave one target covered far worse than the others."""
    exact = partial(Entry, "exact")
    for k in (1, 3, 8):
        yield exact("random:1:2", k, _evenly_turned, gamma=0.9, alias=f"exact-two-actions-k{k}")
    for source in ("river-swim:6", "river-swim:12", "gridworld:2", "gridworld:3"):
        yield exact(source, 1, _uniform)
    for states, k in ((6, 2), (6, 4), (9, 3)):
        yield exact(f"river-swim:{states}", k, _ladder)


def _exact_of_the_best() -> Iterator[Entry]:
    """These leave many local maxima of nearly equal height, and a solver must rule out each."""
    sizes = {
        "river-swim:6": (1, 2, 4, 8),
        "river-swim:12": (1, 2),
        "gridworld:3": (1, 2),
        "gridworld:4": (1, 2),
        "gridworld:5": (1,),
        "gridworld:7": (1,),
        "inventory:4": (1,),
        "inventory:6": (1,),
        "inventory:12": (1,),
        "gym:FrozenLake-v1": (1, 2),
        "random:6:3:4": (1, 2, 3),
        "random:12:3:4": (3,),
        "random:20:3": (1,),
    }
    for source, ks in sizes.items():
        yield from (_of_the_best(source, k) for k in ks)
    for source, k in (("gridworld:3", 1), ("river-swim:12", 2)):
        yield from (_of_the_best(source, k, gamma) for gamma in (0.8, 0.99))


def _of_the_best(source: str, k: int, gamma: float = DEFAULT_GAMMA) -> Entry:
    return Entry("exact", source, k, gamma=gamma, gap=_OPEN.get((source, k), _CLOSED))


def _surrogates() -> Iterator[Entry]:
    for source in ("river-swim:6", "gridworld:3", "gridworld:10"):
        yield Entry("surrogate", source, 1, _uniform)
    for side in (3, 10, 20):
        yield Entry("surrogate", f"gridworld:{side}", 4, _leaning)
    for gamma in (0.8, 0.99):
        yield Entry("surrogate", "gridworld:10", 4, _leaning, gamma)


def _set_covers() -> Iterator[Entry]:
    """As the discount rises, all states come to matter alike, and the table nears a hypercube."""

    def cover(states: int, ups: tuple[float, float], sigma: float) -> Entry:
        rule = partial(_either_of, ups)
        return Entry("set-cover", f"river-swim:{states}", 2**states, rule, sigma=sigma)

    yield from (cover(4, (0.2, 0.8), 2), cover(6, (0.2, 0.8), 1.5), cover(7, (0.3, 0.9), 1.3))
    for states, sigma in ((7, 1.14), (8, 1.1), (8, 1.14), (9, 1.11)):
        yield replace(cover(states, (0.7, 0.9), sigma), gamma=0.99)
    yield cover(8, (0.7, 0.9), 1.1)


def _uniform(cmp: CMP, _: int) -> FloatArray:
    return uniform_policy(cmp)


def _evenly_turned(_: CMP, k: int) -> FloatArray:
    """The best k policies for one state and two actions."""
    first = np.sin(math.pi / (2 * (k + 1)) * np.arange(1, k + 1)) ** 2
    return np.column_stack([first, 1 - first])


def _leaning(cmp: CMP, k: int) -> FloatArray:
    """Policy j takes action j with probability 0.2, and otherwise any."""
    action = np.arange(cmp.n_pairs) - cmp.first_pair[cmp.pair_state]
    return 0.8 * uniform_policy(cmp) + 0.2 * (action == np.arange(k)[:, None])


def _ladder(cmp: CMP, k: int) -> list[Any]:
    return [_swimmer([up] * cmp.n_states) for up in np.linspace(0.5, 0.95, k)]


def _either_of(ups: Sequence[float], cmp: CMP, _: int) -> list[Any]:
    return [_swimmer(choice) for choice in itertools.product(ups, repeat=cmp.n_states)]


def _swimmer(ups: Sequence[float]) -> dict[int, dict[str, float]]:
    return {state: {"up": up, "down": 1 - up} for state, up in enumerate(ups)}
