"""Writing a file so that nothing is lost: whole or not at all, and never over another kind."""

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

_drafts: set[Path] = set()
"""The folders of the files that are being written."""


@dataclass(frozen=True)
class Kind:
    """A kind of output, and how to tell that an existing file is one."""

    name: str
    recognises: Callable[[Path], bool]


def json_kind(name: str, key: str) -> Kind:
    """A JSON output, told by a key that every version of it has and no other kind does."""

    def recognises(path: Path) -> bool:
        record = read_json(path)
        return isinstance(record, dict) and {"format_version", key} <= record.keys()

    return Kind(name, recognises)


def _is_proof(path: Path) -> bool:
    with ZipFile(path) as archive:
        return "proof_version.npy" in archive.namelist()


def _is_model(path: Path) -> bool:
    with path.open("rb") as file:
        first = file.readline(200)
    return b"Pyomo" in first or b"# problem" in first


RESULT = json_kind("result", "worst_policy")
PROOF = Kind("proof", _is_proof)
MODEL = Kind("exported model", _is_model)
FIGURE = Kind("figure", lambda path: b"Matplotlib" in path.read_bytes())


@contextmanager
def replacing(path: PathLike, kind: Kind | None = None) -> Iterator[Path]:
    """Yield a draft with the name of `path`, and move it there if the block succeeds.

    With a `kind`, a file that is already there must be empty or of that kind.
    """
    with _draft_of(path, kind) as (draft, target):
        yield draft
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)


def check_writable(path: PathLike, kind: Kind | None = None) -> None:
    """Raise now what `replacing` would raise after a long solve."""
    with _draft_of(path, kind) as (draft, _):
        draft.touch()


def discard_drafts() -> None:
    """Remove every unfinished file, for a process that is about to end without unwinding."""
    for folder in list(_drafts):
        shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def _draft_of(path: PathLike, kind: Kind | None) -> Iterator[tuple[Path, Path]]:
    target = Path(path).resolve()
    try:
        if target.exists():
            _check_replaceable(target, kind)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".psc-opt-") as folder:
            _drafts.add(Path(folder))
            try:
                yield Path(folder) / target.name, target
            finally:
                _drafts.discard(Path(folder))
    except OSError as error:
        raise InputError(f"cannot write {target}: {error.strerror}") from error


def _check_replaceable(target: Path, kind: Kind | None) -> None:
    if not (target.is_file() and os.access(target, os.W_OK)):
        raise InputError(f"cannot write {target}: it is not a writable file")
    try:
        replaceable = kind is None or not target.stat().st_size or kind.recognises(target)
    except (InputError, BadZipFile):
        replaceable = False
    if kind and not replaceable:
        raise InputError(
            f"cannot write {target}: a file is there that is not an earlier {kind.name}: "
            "choose another name, or delete that file"
        )
