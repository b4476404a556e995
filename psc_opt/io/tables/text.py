"""From a table's file, compressed or not, to its lines of text, within the size limits."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import IO, Any

from psc_opt._util.limits import MAX_FILE_BYTES, MAX_ROWS, check_size
from psc_opt.errors import InputError

WAY_OUT = "use a smaller table"

_CHUNK = 1 << 20
_COMPRESSIONS = {".gz": "gzip", ".bz2": "bz2", ".xz": "lzma"}
_OTHER_FORMATS = {
    "a NumPy file": ".npy .npz",
    "a MATLAB file": ".mat",
    "a workbook": ".xlsx .xlsm .xlsb .xls .ods .numbers",
    "a binary table": ".feather .arrow .h5 .hdf5 .rds .rda .rdata .dta .sav",
    "a pickle": ".pkl .pickle .joblib .pt .pth",
    "a structured document": ".json .jsonl .ndjson .yaml .yml .xml",
    "an archive": ".zip .tar .tgz .7z .zst",
}


def open_file(path: Path, mode: str, **options: str) -> IO[Any]:
    """Open a file through the compression that its suffix names, if it names one."""
    return import_module(_COMPRESSIONS.get(path.suffix.lower(), "io")).open(path, mode, **options)


def is_parquet(path: Path) -> bool:
    return path.suffix.lower() in (".parquet", ".pq")


@contextmanager
def open_text(path: Path) -> Iterator[IO[str]]:
    """Open a table as text, with its line endings. Whatever stops the reading is an InputError."""
    with _explaining(path), open_file(path, "rt", encoding="utf-8-sig", newline="") as file:
        yield file


def lines_of(file: IO[str]) -> Iterator[str]:
    return iter(partial(file.readline, _CHUNK), "")


def has_hash(path: Path) -> bool:
    """Whether the file may hold a comment. The same pass finds damage, and checks the size."""
    with _explaining(path):
        check_size(path.stat().st_size, MAX_FILE_BYTES, f"bytes in {path}", WAY_OUT)
        found, unpacked, lines = False, 0, 0
        for chunk in _chunks(path):
            found |= b"#" in chunk
            unpacked, lines = unpacked + len(chunk), lines + chunk.count(b"\n")
            check_size(unpacked, MAX_FILE_BYTES, f"or more bytes in {path}, unpacked,", WAY_OUT)
        check_size(lines - 1, MAX_ROWS, f"rows in {path}", WAY_OUT)
    return found


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        _refuse_other_format(path)
        raise InputError(f'{path} is not UTF-8 text: save it as "CSV UTF-8"') from error
    except InputError:
        _refuse_other_format(path)
        raise


def _is_compressed(path: Path) -> bool:
    return path.suffix.lower() in _COMPRESSIONS


def _chunks(path: Path) -> Iterator[bytes]:
    try:
        with open_file(path, "rb") as file:
            yield from iter(partial(file.read, _CHUNK), b"")
    except Exception as error:  # each compression has errors of its own, with no common class
        if getattr(error, "strerror", None):
            raise
        raise InputError(f"{path} is damaged or not a {path.suffix} file: {error}") from error


def _refuse_other_format(path: Path) -> None:
    """Explain a failure by the file's suffix. It is not asked sooner: some .xls files are text."""
    suffix = (Path(path.stem) if _is_compressed(path) else path).suffix.lower()
    for kind, suffixes in _OTHER_FORMATS.items():
        if suffix in suffixes.split():
            raise InputError(
                f'{path} is {kind} ({suffix}), not a text table: save it as "CSV UTF-8" (.csv or '
                ".csv.gz) or as .parquet, or a process's arrays as .npz with np.savez(file, "
                "transitions=...)"
            ) from None
