"""Read a text table's cells with pandas, past its title, comments, row names and empty rows."""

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
from psc_opt._util.types import IntArray
from psc_opt.errors import InputError, warn
from psc_opt.io.tables.columns import Column, normalised
from psc_opt.io.tables.comments import CommentFilter, without_comment
from psc_opt.io.tables.files import lines_of, open_text, scan_file
from psc_opt.io.tables.header import (
    HEADER_LINES,
    SEPARATORS,
    Header,
    filled_width,
    find_header,
    split_line,
    starts_as_comment,
)
from psc_opt.mdp.labels import label

_BLOCK_CELLS = 1_000_000


class DelimitedFile:
    """The cells, as text, of a file that is separated by commas, semicolons, tabs, bars or spaces.

    The header is the line that names the required `columns`. A filler is a row without data: an
    empty row, a comment that a spreadsheet quoted, or the header of a second file.
    """

    row_word = "line"

    def __init__(self, path: Path, columns: Sequence[Column]) -> None:
        self.name = str(path)
        self._path = path
        self._has_hash = scan_file(path)
        with open_text(path) as file:
            lines = lines_of(file)
            top = list(itertools.islice(lines, HEADER_LINES))
            header = find_header(top, self.name, columns)
            first_rows = [*top[header.line :], *itertools.islice(lines, header.line)]
            self._header = _aligned_with_rows(self.name, header, first_rows, lines)
        separator = self._header.separator
        self.header = self._header.cells
        self.point_is_ambiguous = separator == ";"
        self._widest = max(len(split_line(text, separator)) for text in [header.text, *first_rows])

    def preview(self, n_rows: int) -> pd.DataFrame:
        """All columns of the first `n_rows` lines under the header, without fillers."""
        n_columns = len(self.header)
        with self._open_body(comments=None) as file:
            texts = map(without_comment, itertools.islice(lines_of(file), n_rows))
            rows = [split_line(text, self._header.separator)[:n_columns] for text in texts]
        kept = [row for row in rows if not _is_filler(row, self._header)]
        return pd.DataFrame(kept, dtype=object).reindex(columns=range(n_columns)).fillna("")

    def blocks(
        self, positions: Sequence[int], number_positions: Sequence[int]
    ) -> Iterator[pd.DataFrame]:
        """The columns at `positions`, a block of rows at a time, indexed by line numbers.

        The columns at `number_positions` hold numbers, which helps to tell comments from rows.
        """
        comments = CommentFilter(self.name, self._header, number_positions)
        n_columns = max(self._widest, len(self.header)) + 1  # The spare one shows a row too long.
        next_line = self._header.line + 1
        rows_checked = False
        with self._open_body(comments) as file:
            try:
                for block in pd.read_csv(
                    file,
                    sep=self._header.separator,
                    names=range(n_columns),
                    dtype=object,
                    na_filter=False,
                    skipinitialspace=True,
                    skip_blank_lines=False,
                    chunksize=_BLOCK_CELLS // n_columns + 1,
                    low_memory=False,
                ):
                    spans = _lines_spanned(block)
                    block.index = next_line + np.cumsum(spans) - spans
                    next_line += int(spans.sum())
                    block = self._without_fillers(block)
                    has_line_breaks = spans.max(initial=0) > 1
                    if not rows_checked and (has_line_breaks or self._may_be_ragged(block)):
                        self._check_rows(comments)
                        rows_checked = True
                    yield block[list(positions)]
            except pd.errors.ParserError as error:
                self._check_rows(comments)
                raise InputError(f"{self.name} has rows of different lengths: {error}") from error

    @contextmanager
    def _open_body(self, comments: CommentFilter | None) -> Iterator[IO[str]]:
        """Open the text under the header. Comments are removed if a filter is given."""
        with open_text(self._path) as file:
            for _ in itertools.islice(lines_of(file), self._header.line):
                pass
            if comments and self._has_hash:
                yield io.StringIO("".join(comments.filtered(lines_of(file))), newline="")
            else:
                yield file

    def _without_fillers(self, block: pd.DataFrame) -> pd.DataFrame:
        """For speed, only rows without data in the last and the first named column are tested."""
        named = [position for position, heading in enumerate(self.header) if normalised(heading)]
        first, last = named[0], named[-1]
        not_data = {"", *self.header, *map(label, self.header)}
        candidates = block[block[last].isin(not_data)]
        if candidates.empty:
            return block
        first_cells = [
            cell
            for cell in candidates[first].unique()
            if label(cell) in not_data or starts_as_comment(cell)
        ]
        candidates = candidates[candidates[first].isin(first_cells)]
        fillers = [line for line, *row in candidates.itertuples() if _is_filler(row, self._header)]
        return block.drop(fillers) if fillers else block

    def _may_be_ragged(self, block: pd.DataFrame) -> bool:
        """Whether some row has no cell under the last heading, or has a cell past that heading."""
        cells = block.to_numpy()
        width = self._header.width
        return bool((cells[:, width - 1] == "").any() or (cells[:, width:] != "").any())

    def _check_rows(self, comments: CommentFilter) -> None:
        """Refuse the first row with too few or too many cells, or a stray quote, naming its line.

        pandas pads a short row in silence, and counts rows where a user counts lines.
        """
        header = self._header
        width = header.width
        line = header.line + 1
        with self._open_body(comments) as file:
            rows = csv.reader(file, delimiter=header.separator, skipinitialspace=True, strict=True)
            try:
                for row in rows:
                    if len(row) != width and not _is_filler(row, header):
                        _check_width(f"{self.name}, line {line}", row, width)
                    line = header.line + 1 + rows.line_num
            except csv.Error as error:
                raise InputError(f"{self.name}, line {line}: check the quotes ({error})") from error


def _check_width(where: str, row: Sequence[str], width: int) -> None:
    filled = filled_width(row)
    if filled > width:
        raise InputError(
            f"{where}: {filled} cells under {width} headings; "
            "put quotes around a label or number that holds the separator"
        )
    if len(row) < width:
        raise InputError(f"{where}: only {len(row)} of {width} cells are there")


def _lines_spanned(block: pd.DataFrame) -> IntArray:
    """The number of lines that each row takes. A quoted cell may hold line breaks."""
    spans = np.ones(len(block), dtype=np.int64)
    for _, cells in block.items():
        if "\n" in "".join(cells.to_numpy()):
            spans += cells.str.count("\n").to_numpy(int)
    return spans


def _is_filler(row: Sequence[str], header: Header) -> bool:
    """Whether a row is empty, is a comment in one cell, or repeats the header."""
    filled = filled_width(row)
    if filled == 0 or (filled == 1 and starts_as_comment(row[0])):
        return True
    return _nonempty_labels(row) == _nonempty_labels(header.cells)


def _nonempty_labels(cells: Sequence[str]) -> list[str]:
    return [name for name in map(label, cells) if name]


def _aligned_with_rows(
    name: str, header: Header, first_rows: list[str], other_rows: Iterator[str]
) -> Header:
    """The header with the rows' separator, and with an empty heading over any row names."""
    if header.text.lstrip().startswith(("#", "%", "//")):
        first_text = next(filter(str.strip, map(without_comment, first_rows)), "")
        header = _with_separator_of(first_text, header)
    texts = map(without_comment, itertools.chain(first_rows, other_rows))
    split_rows = (split_line(text, header.separator) for text in texts)
    rows = (row for row in split_rows if not _is_filler(row, header))
    first_row = next(rows, header.cells)
    n_extra = filled_width(first_row) - header.width
    if n_extra > 0 and _has_row_names(name, header, n_extra, first_row, rows):
        return replace(header, cells=[""] * n_extra + header.cells)
    return header


def _with_separator_of(row_text: str, header: Header) -> Header:
    """A header that stands in a comment, with the separator that gives the row as many cells.

    NumPy puts # before the header as it was given, whatever the separator of the rows.
    """
    if filled_width(split_line(row_text, header.separator)) == header.width:
        return header
    headings = [cell for cell in header.cells if normalised(cell)]
    for separator in SEPARATORS:
        if filled_width(split_line(row_text, separator)) == len(headings):
            return replace(header, separator=separator, cells=headings)
    return header


def _has_row_names(
    name: str,
    header: Header,
    n_extra: int,
    first_row: Sequence[str],
    other_rows: Iterator[Sequence[str]],
) -> bool:
    """Whether the `n_extra` cells that have no heading are names at the start of each row.

    pandas leaves a space for each in the header. R leaves nothing, but its row names never repeat,
    which tells them from a column of states.
    """
    indent = len(header.text) - len(header.text.lstrip(" "))
    if header.separator == " " and indent == n_extra:
        return True
    row_names = {first_row[0]}
    for row in itertools.islice(other_rows, MAX_STATES):
        if len(row) <= header.width or row[0] in row_names:
            return False
        row_names.add(row[0])
    if n_extra > 1:
        return False
    if header.separator != "," or header.text.startswith('"'):
        return True
    # Among commas and without R's quotes, the extra cell may be the end of a number such as 0,5.
    if not first_row[0].isdecimal():
        return False
    warn(
        f"{name}, line {header.line}: each row has a cell more than the header, so its first was "
        "read as its name"
    )
    return True
