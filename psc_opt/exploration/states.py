"""`States`: numbers a simulator's states in the order in which they are first met."""

import math
from collections.abc import Hashable, Mapping
from numbers import Integral, Real
from typing import Any

import numpy as np

from psc_opt._util.limits import MAX_EXPLORED_STATES, check_size
from psc_opt.errors import InputError
from psc_opt.mdp.labels import label
from psc_opt.mdp.transitions import END

USE_STATE = (
    "give state= (--state), a function from an observation to one of fewer numbers, strings or "
    "tuples"
)


class States:
    """The states met so far. State i has the label `labels[i]` and the Python value `values[i]`."""

    def __init__(self, logged: Mapping[str, Hashable]) -> None:
        """Start with the states of an earlier log, given as values by label."""
        self.values = [value if label(value) == name else name for name, value in logged.items()]
        self._by_value: dict[Hashable, int] = {}
        self._by_final_value: dict[Hashable, int] = {}
        self._by_label = {name: number for number, name in enumerate(logged)}
        self._only_logged = set(logged)

    def __len__(self) -> int:
        return len(self._by_label)

    @property
    def labels(self) -> tuple[str, ...]:
        """The label of each state."""
        return tuple(self._by_label)

    def number(self, observation: Any) -> int:
        """The number of an observation's state, which is added if it is new."""
        try:
            return self._by_value[observation]
        except (KeyError, TypeError):
            pass  # An array or a list is no key until it is a tuple.
        value = _as_state(observation)
        if value not in self._by_value:
            check_size(len(self._by_value) + 1, MAX_EXPLORED_STATES, "states", USE_STATE)
            self._by_value[value] = self._by_its_label(value)
        return self._by_value[value]

    def final_number(self, observation: Any) -> int:
        """Like `number`, for the observation with which an episode terminates.

        No policy acts there, so it does not count towards the limit. It is END if it is None, or
        if there are too many such observations to name.
        """
        if observation is None:
            return END
        value = _as_state(observation)
        if value not in self._by_final_value and len(self._by_final_value) < MAX_EXPLORED_STATES:
            self._by_final_value[value] = self._by_its_label(value)
        return self._by_final_value.get(value, END)

    @property
    def cells(self) -> list[Hashable]:
        """What a table holds for each state: the value, or a quoted string for one like " x"."""
        logged = self._only_logged
        pairs = zip(self.labels, self.values, strict=True)
        return [value if name in logged else _quoted(value) for name, value in pairs]

    def _by_its_label(self, value: Hashable) -> int:
        """The number of a value that the simulator shows. It is added if its label is new."""
        name = label(_quoted(value))
        if name not in self._by_label:
            self._by_label[name] = len(self)
            self.values.append(value)
        number = self._by_label[name]
        if name in self._only_logged:
            self._only_logged.remove(name)
            self.values[number] = value
        if (other := self.values[number]) != value:
            raise InputError(f"the states {other!r} and {value!r} are written alike: {USE_STATE}")
        return number


def _as_state(observation: Any) -> Hashable:
    """An observation in Python's own types. A list, or an array of integers, becomes a tuple."""
    if type(observation) in (int, str, bool):
        return observation
    is_array = isinstance(observation, np.ndarray)
    if is_array and observation.ndim and observation.dtype.kind == "f":
        raise InputError(f"an observation is an array of floats: {USE_STATE}")
    if is_array or isinstance(observation, np.generic):
        observation = observation.tolist()
    if isinstance(observation, tuple | list):
        return tuple(map(_as_state, observation))
    if isinstance(observation, str | bool):
        return observation
    if isinstance(observation, Integral):
        return int(observation)
    if isinstance(observation, Real) and math.isfinite(observation):
        return float(observation)
    raise InputError(f"an observation is or holds {observation!r:.60}: {USE_STATE}")


def _quoted(value: Hashable) -> Hashable:
    """The value, with quotes around each string that a table would change or take for missing.

    Otherwise the boards "x  " and "  x" would be one state.
    """
    if isinstance(value, tuple):
        return tuple(map(_quoted, value))
    if isinstance(value, str) and (not value or label(value) != value):
        return repr(value)
    return value
