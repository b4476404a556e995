"""Read an MDP from the arrays of an npz file. Sizes are checked first, and nothing is unpickled."""

import math
import tokenize
import zipfile
import zlib
from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib import format as npy

from psc_opt._util.files import PathLike
from psc_opt._util.limits import MAX_FILE_BYTES, check_size
from psc_opt.errors import InputError, warn
from psc_opt.io.processes.source import LoadOptions, Source, existing_path
from psc_opt.mdp.arrays import dynamics_of
from psc_opt.mdp.labels import label, nearest, some_of

_KEYS = "transitions", "start", "rewards", "states", "actions", "terminal"
_DAMAGE = zipfile.BadZipFile, zlib.error, tokenize.TokenError, EOFError, RuntimeError, ValueError
"""The errors that a damaged file can cause."""


def from_npz(source: PathLike, options: LoadOptions) -> Source:
    """The MDP of a file with the array `transitions`, and any of the other known arrays."""
    path = existing_path(source)
    arrays = _read_arrays(path)
    default_start = arrays.pop("start", None)
    terminal_array = arrays.pop("terminal", None)
    dynamics = dynamics_of(**arrays, layout=options.layout)
    terminal = []
    if terminal_array is not None:
        terminal = _terminal_states(path, terminal_array.ravel(), dynamics.states)
    start = options.start_distribution(dynamics.states, default_start)
    return Source(name=path.name, dynamics=dynamics, start=start, terminal=terminal)


def _read_arrays(path: Path) -> dict[str, Any]:
    """The known arrays that the file has, by name. Other arrays get a warning."""
    arrays = {}
    try:
        with zipfile.ZipFile(path) as archive:
            names = [name.removesuffix(".npy") for name in archive.namelist()]
            if "transitions" not in names:
                raise InputError(
                    f"{path} has no array 'transitions', only {names[:8]}: "
                    "save it with np.savez(file, transitions=..., start=...)"
                )
            for name, member in zip(names, archive.infolist(), strict=True):
                if name in _KEYS:
                    arrays[name] = _read_array(archive, member)
                else:  # Opening the member tells a damaged name from an unknown one.
                    archive.open(member).close()
    except InputError:
        raise
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    except _DAMAGE as error:
        cause = str(error).partition("\n")[0]
        raise InputError(f"{path} is damaged or not an npz file: {cause}") from error
    if ignored := [name for name in names if name not in arrays]:
        warn(
            f"{path}: these arrays were ignored: {some_of(ignored)} (the known names are "
            f"{', '.join(_KEYS)})"
        )
    return arrays


def _read_array(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> np.ndarray:
    """One array, once its header shows that it holds no objects and is not too large."""
    what = f"{member.filename.removesuffix('.npy')!r} of {archive.filename}"
    with archive.open(member) as file:
        if npy.read_magic(file) == (1, 0):
            shape, _, dtype = npy.read_array_header_1_0(file)
        else:
            shape, _, dtype = npy.read_array_header_2_0(file)
        if dtype.hasobject:
            raise InputError(
                f"{what} holds Python objects, which are never unpickled: "
                "save it as an array of numbers or strings"
            )
        n_bytes = math.prod(shape) * max(dtype.itemsize, 1)
        advice = "give the transitions as a table, or as sparse matrices to CMP.from_arrays"
        check_size(n_bytes, MAX_FILE_BYTES, f"bytes in {what}, of shape {shape},", advice)
        if n_bytes > member.file_size:
            raise InputError(f"{what} is cut short: it holds less than its shape {shape} needs")
        file.seek(0)
        return npy.read_array(file, allow_pickle=False)


def _terminal_states(path: Path, array: np.ndarray, states: tuple[str, ...]) -> list[str]:
    """The labels that the array `terminal` gives: by a flag for each state, by index or as text."""
    if array.dtype.kind in "US":
        names = [label(name) for name in array.tolist()]
        if unknown := set(names).difference(states):
            name = min(unknown)
            raise InputError(f"{path}: terminal names no state {name!r}{nearest(name, states)}")
        return names
    if len(array) == len(states) and np.isin(array, (0, 1)).all():
        return [states[index] for index in np.flatnonzero(array)]
    if array.dtype.kind in "iuf" and np.isin(array, range(len(states))).all():
        return [states[int(index)] for index in array]
    raise InputError(
        f"{path}: terminal must hold a flag for each of the {len(states)} states, "
        "or else indices or labels of states"
    )
