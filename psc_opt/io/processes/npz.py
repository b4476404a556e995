"""Arrays from an npz file. Sizes are checked first, and nothing is unpickled."""

import math
import tokenize
import zipfile
import zlib
from typing import Any

import numpy as np
from numpy.lib import format as npy

from psc_opt._util.files import PathLike
from psc_opt._util.limits import MAX_FILE_BYTES, check_size
from psc_opt.errors import InputError, warn
from psc_opt.mdp.labels import label, nearest, some_of

_KEYS = "transitions", "start", "rewards", "states", "actions", "terminal"
_DAMAGE = zipfile.BadZipFile, zlib.error, tokenize.TokenError, EOFError, RuntimeError, ValueError


def read_npz(path: PathLike) -> dict[str, Any]:
    """`transitions`, and those of the other known arrays that the file has."""
    try:
        with zipfile.ZipFile(path) as archive:
            found = [name.removesuffix(".npy") for name in archive.namelist()]
            if "transitions" not in found:
                raise InputError(
                    f"{path} has no array 'transitions', only {found[:8]}: "
                    "save it with np.savez(file, transitions=..., start=...)"
                )
            arrays = {}
            for key, member in zip(found, archive.infolist(), strict=True):
                if key in _KEYS:
                    arrays[key] = _read_array(archive, member)
                else:  # opening it tells a damaged name from an unknown one
                    archive.open(member).close()
    except InputError:
        raise
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    except _DAMAGE as error:
        cause = str(error).partition("\n")[0]
        raise InputError(f"{path} is damaged or not an npz file: {cause}") from error
    if others := [key for key in found if key not in arrays]:
        known = ", ".join(_KEYS)
        message = f"these arrays were ignored: {some_of(others)} (the known names are {known})"
        warn(f"{path}: {message}")
    return arrays


def marked_states(path: PathLike, marks: np.ndarray, states: tuple[str, ...]) -> list[str]:
    """The array `terminal` has a flag for each state, or lists states by index or by label."""
    marks = marks.ravel()
    if marks.dtype.kind in "US":
        if unknown := set(map(label, marks.tolist())).difference(states):
            name = min(unknown)
            raise InputError(f"{path}: terminal names no state {name!r}{nearest(name, states)}")
        return list(map(label, marks.tolist()))
    if len(marks) == len(states) and np.isin(marks, (0, 1)).all():
        marks = np.flatnonzero(marks)
    elif marks.dtype.kind not in "iuf" or not np.isin(marks, range(len(states))).all():
        raise InputError(
            f"{path}: terminal must hold a flag for each of the {len(states)} states, "
            "or else indices or labels of states"
        )
    return [states[int(index)] for index in marks]


def _read_array(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> np.ndarray:
    what = f"{member.filename.removesuffix('.npy')!r} of {archive.filename}"
    with archive.open(member) as file:
        old = npy.read_magic(file) == (1, 0)
        shape, _, dtype = (npy.read_array_header_1_0 if old else npy.read_array_header_2_0)(file)
        if dtype.hasobject:
            raise InputError(
                f"{what} holds Python objects, which are never unpickled: "
                "save it as an array of numbers or strings"
            )
        size = math.prod(shape) * max(dtype.itemsize, 1)
        way_out = "give the transitions as a table, or as sparse matrices to CMP.from_arrays"
        check_size(size, MAX_FILE_BYTES, f"bytes in {what}, of shape {shape},", way_out)
        if size > member.file_size:
            raise InputError(f"{what} is cut short: it holds less than its shape {shape} needs")
        file.seek(0)
        return npy.read_array(file, allow_pickle=False)
