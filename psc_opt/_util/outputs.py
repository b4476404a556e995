"""Writing output files atomically, and never over an existing file of another kind.

An output is first written as a draft, in a temporary folder beside its path, and then renamed.
"""

import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from psc_opt._util.files import PathLike, read_json
from psc_opt.errors import InputError

_draft_folders: set[Path] = set()
"""The temporary folders of the files that are being written."""


@dataclass(frozen=True)
class Kind:
    """A kind of output: its name in messages, and a test of whether an existing file is one."""

    name: str
    recognises: Callable[[Path], bool]


def json_kind(name: str, key: str) -> Kind:
    """A kind of JSON output, recognised by a `key` that all its versions have and no other kind."""

    def recognises(path: Path) -> bool:
        record = read_json(path)
        return isinstance(record, dict) and {"format_version", key} <= record.keys()

    return Kind(name, recognises)


def _is_proof(path: Path) -> bool:
    with ZipFile(path) as archive:
        return "proof_version.npy" in archive.namelist()


def _is_model(path: Path) -> bool:
    with path.open("rb") as file:
        first_line = file.readline(200)
    # Pyomo signs its .mps and .lp files, and starts an .nl file with the problem's name.
    return b"Pyomo" in first_line or b"# problem" in first_line


RESULT = json_kind("result", "worst_policy")
PROOF = Kind("proof", _is_proof)
MODEL = Kind("exported model", _is_model)
FIGURE = Kind("figure", lambda path: b"Matplotlib" in path.read_bytes())


@contextmanager
def replacing(path: PathLike, kind: Kind | None = None) -> Iterator[Path]:
    """Yield a draft path to write to, and move the draft to `path` if the block succeeds.

    With a `kind`, an existing file at `path` must be empty or of that kind. Links are followed and
    permissions are kept. A failure to write raises `InputError`.
    """
    with _draft_of(path, kind) as (draft, target):
        yield draft
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)


def check_writable(path: PathLike, kind: Kind | None = None) -> None:
    """Raise now the `InputError` that `replacing` would raise after a long solve."""
    with _draft_of(path, kind) as (draft, _):
        draft.touch()


def discard_drafts() -> None:
    """Remove every unfinished file, for a process that is about to end without unwinding."""
    for folder in list(_draft_folders):
        shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def _draft_of(path: PathLike, kind: Kind | None) -> Iterator[tuple[Path, Path]]:
    """Yield a draft path in a temporary folder, and the resolved path that it is to replace."""
    target = Path(path).resolve()
    try:
        if target.exists():
            _check_replaceable(target, kind)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".psc-opt-") as folder:
            _draft_folders.add(Path(folder))
            try:
                yield Path(folder) / target.name, target
            finally:
                _draft_folders.discard(Path(folder))
    except OSError as error:
        raise InputError(f"cannot write {target}: {error.strerror}") from error


def _check_replaceable(target: Path, kind: Kind | None) -> None:
    if not (target.is_file() and os.access(target, os.W_OK)):
        raise InputError(f"cannot write {target}: it is not a writable file")
    if kind is None or target.stat().st_size == 0:
        return
    try:
        is_same_kind = kind.recognises(target)
    except (InputError, BadZipFile):
        is_same_kind = False
    if not is_same_kind:
        raise InputError(
            f"cannot write {target}: a file is there that is not an earlier {kind.name}: "
            "choose another name, or delete that file"
        )
