"""Open a table's file, compressed or not, check its size, and explain why it cannot be read."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import IO, Any

from psc_opt._util.limits import MAX_FILE_BYTES, MAX_ROWS, check_size
from psc_opt.errors import InputError

SIZE_ADVICE = "use a smaller table"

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
    module = _COMPRESSIONS.get(path.suffix.lower(), "io")
    return import_module(module).open(path, mode, **options)


def is_parquet(path: Path) -> bool:
    """Whether the suffix is that of a Parquet file."""
    return path.suffix.lower() in (".parquet", ".pq")


@contextmanager
def open_text(path: Path) -> Iterator[IO[str]]:
    """Open a table as UTF-8 text, with its line endings. A failure to read is an InputError."""
    with _as_input_errors(path), open_file(path, "rt", encoding="utf-8-sig", newline="") as file:
        yield file


def lines_of(file: IO[str]) -> Iterator[str]:
    """The file's remaining lines. A line of over 2^20 characters comes in several pieces."""
    return iter(partial(file.readline, _CHUNK), "")


def scan_file(path: Path) -> bool:
    """Refuse a file that is damaged or too large once unpacked. Return whether it holds a #.

    The file is read once, and not kept. A file without a # needs no search for comments.
    """
    with _as_input_errors(path):
        check_size(path.stat().st_size, MAX_FILE_BYTES, f"bytes in {path}", SIZE_ADVICE)
        has_hash = False
        n_bytes = n_lines = 0
        for chunk in _chunks(path):
            has_hash |= b"#" in chunk
            n_bytes += len(chunk)
            n_lines += chunk.count(b"\n")
            check_size(n_bytes, MAX_FILE_BYTES, f"or more bytes in {path}, unpacked,", SIZE_ADVICE)
        check_size(n_lines - 1, MAX_ROWS, f"rows in {path}", SIZE_ADVICE)
    return has_hash


@contextmanager
def _as_input_errors(path: Path) -> Iterator[None]:
    """Turn a failure to read the file into an InputError that names the likely cause."""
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


def _chunks(path: Path) -> Iterator[bytes]:
    """The file's bytes, unpacked, in pieces."""
    try:
        with open_file(path, "rb") as file:
            yield from iter(partial(file.read, _CHUNK), b"")
    except Exception as error:  # Each compression has errors of its own, with no common class.
        if getattr(error, "strerror", None):
            raise
        raise InputError(f"{path} is damaged or not a {path.suffix} file: {error}") from error


def _refuse_other_format(path: Path) -> None:
    """Explain a failure by the file's suffix. Only after a failure: some .xls files are text."""
    unpacked = Path(path.stem) if path.suffix.lower() in _COMPRESSIONS else path
    suffix = unpacked.suffix.lower()
    for kind, suffixes in _OTHER_FORMATS.items():
        if suffix in suffixes.split():
            raise InputError(
                f'{path} is {kind} ({suffix}), not a text table: save it as "CSV UTF-8" (.csv or '
                ".csv.gz) or as .parquet, or an MDP's arrays as .npz with np.savez(file, "
                "transitions=...)"
            ) from None
