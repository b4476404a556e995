"""A text table. Its header and separator are found here, and pandas parses the rows."""

import csv
import io
import itertools
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import IO

import numpy as np
import pandas as pd

from psc_opt._util.limits import MAX_STATES
from psc_opt.errors import InputError, warn
from psc_opt.io.tables.columns import Column, letters
from psc_opt.io.tables.comments import Comments, data_of
from psc_opt.io.tables.header import (
    HEADER_LINES,
    SEPARATORS,
    Header,
    filled_width,
    find_header,
    split,
    starts_as_comment,
)
from psc_opt.io.tables.text import has_hash, lines_of, open_text
from psc_opt.mdp.labels import label

_BLOCK_CELLS = 1_000_000


class DelimitedFile:
    """A CSV file, or one with another usual separator."""

    unit = "line"

    def __init__(self, path: Path, columns: Sequence[Column]) -> None:
        self.name, self._path, self._origin = str(path), path, f"{path}, line"
        self._commented = has_hash(path)
        with open_text(path) as file:
            lines = lines_of(file)
            top = list(itertools.islice(lines, HEADER_LINES))
            header = find_header(top, self.name, columns)
            top = [*top[header.line :], *itertools.islice(lines, header.line)]
            self._header = _lined_up(self._origin, header, top, lines)
        self.header, self.doubt_points = self._header.cells, self._header.separator == ";"
        self._cells = max(len(split(text, self._header.separator)) for text in [header.text, *top])

    def preview(self, rows: int) -> pd.DataFrame:
        with self._body(None) as file:
            texts = map(data_of, itertools.islice(lines_of(file), rows))
            cells = [split(text, self._header.separator)[: len(self.header)] for text in texts]
        kept = [row for row in cells if not _is_filler(row, self._header)]
        return pd.DataFrame(kept, dtype=object).reindex(columns=range(len(self.header))).fillna("")

    def blocks(self, places: Sequence[int], numbers: Sequence[int]) -> Iterator[pd.DataFrame]:
        comments, width = Comments(self._origin, self._header, numbers), self._header.width
        cells = max(self._cells, len(self.header)) + 1
        line, checked = self._header.line + 1, False
        with self._body(comments) as file:
            try:
                for block in pd.read_csv(
                    file,
                    sep=self._header.separator,
                    names=range(cells),
                    dtype=object,
                    na_filter=False,
                    skipinitialspace=True,
                    skip_blank_lines=False,
                    chunksize=_BLOCK_CELLS // cells + 1,
                    low_memory=False,
                ):
                    spans = _lines_spanned(block)
                    block.index = line + np.cumsum(spans) - spans
                    line += int(spans.sum())
                    block = self._without_fillers(block)
                    if not checked and (spans.max(initial=0) > 1 or _may_be_ragged(block, width)):
                        self._check_rows(comments)
                        checked = True
                    yield block[list(places)]
            except pd.errors.ParserError as error:
                self._check_rows(comments)
                raise InputError(f"{self.name} has rows of different lengths: {error}") from error

    @contextmanager
    def _body(self, comments: Comments | None) -> Iterator[IO[str]]:
        """The text under the header."""
        with open_text(self._path) as file:
            for _ in itertools.islice(lines_of(file), self._header.line):
                pass
            if comments and self._commented:
                yield io.StringIO("".join(comments.removed(lines_of(file))), newline="")
            else:
                yield file

    def _without_fillers(self, block: pd.DataFrame) -> pd.DataFrame:
        """Only a row that has no data in the last and the first named column can be a filler."""
        named = [place for place, heading in enumerate(self.header) if letters(heading)]
        headings = {"", *self.header, *map(label, self.header)}
        doubtful = block[block[named[-1]].isin(headings)]
        cells = doubtful[named[0]].unique()
        unfilled = [cell for cell in cells if label(cell) in headings or starts_as_comment(cell)]
        doubtful = doubtful[doubtful[named[0]].isin(unfilled)]
        fillers = [line for line, *row in doubtful.itertuples() if _is_filler(row, self._header)]
        return block.drop(fillers) if fillers else block

    def _check_rows(self, comments: Comments) -> None:
        """Name the first row with too few or too many cells, or a stray quote.

        pandas pads a short row in silence, and counts rows where a user counts lines.
        """
        header, width = self._header, self._header.width
        with self._body(comments) as file:
            rows = csv.reader(file, delimiter=header.separator, skipinitialspace=True, strict=True)
            where = f"{self._origin} {header.line + 1}"
            try:
                for row in rows:
                    if len(row) != width and not _is_filler(row, header):
                        _check_width(where, row, width)
                    where = f"{self._origin} {header.line + 1 + rows.line_num}"
            except csv.Error as error:
                raise InputError(f"{where}: check the quotes ({error})") from error


def _check_width(where: str, row: Sequence[str], width: int) -> None:
    if (filled := filled_width(row)) > width:
        raise InputError(
            f"{where}: {filled} cells under {width} headings; "
            "put quotes around a label or number that holds the separator"
        )
    if len(row) < width:
        raise InputError(f"{where}: only {len(row)} of {width} cells are there")


def _may_be_ragged(block: pd.DataFrame, width: int) -> bool:
    cells = block.to_numpy()
    return bool((cells[:, width - 1] == "").any() or (cells[:, width:] != "").any())


def _lines_spanned(block: pd.DataFrame) -> np.ndarray:
    """A quoted cell may hold line breaks."""
    spans = np.ones(len(block), dtype=np.int64)
    for _, cells in block.items():
        if "\n" in "".join(cells.to_numpy()):
            spans += cells.str.count("\n").to_numpy(int)
    return spans


def _is_filler(row: Sequence[str], header: Header) -> bool:
    """An empty row, a comment that a spreadsheet quoted, or the header of a second file."""
    filled = filled_width(row)
    if not filled or (filled == 1 and starts_as_comment(row[0])):
        return True
    return [*filter(None, map(label, row))] == [*filter(None, map(label, header.cells))]


def _lined_up(origin: str, header: Header, top: list[str], rest: Iterator[str]) -> Header:
    """The header as it stands over the rows, which may have row names at the left."""
    if header.text.lstrip().startswith(("#", "%", "//")):
        header = _uncommented(header, next(filter(str.strip, map(data_of, top)), ""))
    every = (split(data_of(text), header.separator) for text in itertools.chain(top, rest))
    rows = (row for row in every if not _is_filler(row, header))
    row = next(rows, header.cells)
    extra = filled_width(row) - header.width
    if extra > 0 and _has_row_names(origin, header, extra, row, rows):
        return replace(header, cells=[""] * extra + header.cells)
    return header


def _uncommented(header: Header, first_row: str) -> Header:
    """NumPy puts # before the header as it was given, whatever the separator of the rows."""
    if filled_width(split(first_row, header.separator)) == header.width:
        return header
    named = [cell for cell in header.cells if letters(cell)]
    for separator in SEPARATORS:
        if filled_width(split(first_row, separator)) == len(named):
            return replace(header, separator=separator, cells=named)
    return header


def _has_row_names(
    origin: str, header: Header, extra: int, first: Sequence[str], rest: Iterator[Sequence[str]]
) -> bool:
    """Whether the `extra` cells that have no heading are names at the start of each row.

    pandas leaves a space for each in the header. R leaves nothing, but its names never repeat,
    which tells them from a column of states.
    """
    if header.separator == " " and len(header.text) - len(header.text.lstrip(" ")) == extra:
        return True
    names = {first[0]}
    for row in itertools.islice(rest, MAX_STATES):
        if len(row) <= header.width or row[0] in names:
            return False
        names.add(row[0])
    if extra > 1:
        return False
    if header.separator != "," or header.text.startswith('"'):
        return True
    # Without R's quotes, the extra cell may be the end of a number such as 0,5.
    if first[0].isdecimal():
        message = "each row has a cell more than the header, so its first was read as its name"
        warn(f"{origin} {header.line}: {message}")
    return first[0].isdecimal()
