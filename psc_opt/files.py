"""Writing a file so that a failure loses nothing."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from psc_opt.errors import InputError

PathLike = str | os.PathLike[str]


@contextmanager
def replacing(path: PathLike) -> Iterator[Path]:
    """Yield a draft with the name of `path`, and move it there if the block succeeds."""
    target = Path(path).resolve()
    with _draft_folder(target) as folder:
        draft = folder / target.name
        yield draft
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)


def check_writable(path: PathLike) -> None:
    """Raise now what `replacing` would raise after a long solve."""
    target = Path(path).resolve()
    with _draft_folder(target) as folder:
        (folder / target.name).touch()


@contextmanager
def _draft_folder(target: Path) -> Iterator[Path]:
    try:
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise InputError(f"cannot write {target}: it is not a writable file")
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".psc-opt-") as folder:
            yield Path(folder)
    except OSError as error:
        raise InputError(f"cannot write {target}: {error.strerror}") from error
