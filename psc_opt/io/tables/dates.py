"""Turn a column of dates or times of day into ranks, since only their order matters."""

import warnings

import numpy as np
import pandas as pd
from pandas.api.types import is_datetime64_any_dtype, is_numeric_dtype, is_timedelta64_dtype
from pandas.tseries.api import guess_datetime_format

from psc_opt._util.types import FloatArray, IntArray
from psc_opt.errors import InputError
from psc_opt.io.tables.labels import cell_texts
from psc_opt.io.tables.numbers import Describe, is_number
from psc_opt.mdp.labelled.spelling import means_missing

_TIMES_OF_DAY = "%H:%M", "%H:%M:%S", "%H:%M:%S.%f", "%I:%M %p", "%I:%M:%S %p"
_SHORT_DATES = "%d/%m/%y", "%d.%m.%y", "%d-%m-%y", "%m/%d/%y", "%m.%d.%y", "%m-%d-%y"


def holds_dates(cells: pd.Series) -> bool:
    """Whether a column holds dates or times of day: its first value has digits but is no number."""
    if is_numeric_dtype(cells):
        return False
    for text in cell_texts(pd.Index(cells[:100])):
        if text and not means_missing(text):
            return not is_number(text) and any(character.isdecimal() for character in text)
    return False


def date_ranks(codes: IntArray, distinct: pd.Index, describe: Describe) -> FloatArray:
    """The rank in time, from 1, of each `distinct` cell. An empty cell gets NaN.

    Row i holds `distinct[codes[i]]`, and `describe` takes a row. The column is refused if no one
    format fits all cells, or if two formats fit and give different orders.
    """
    if is_datetime64_any_dtype(distinct) or is_timedelta64_dtype(distinct):
        return _ranks(distinct)
    texts = pd.Index(cell_texts(distinct), dtype=object)
    filled = texts != ""
    rankings = [
        _ranks(pd.to_datetime(texts, format=date_format, errors="coerce", utc=True))
        for date_format in _possible_formats(texts[filled][0])
    ]
    unparsed = min((np.isnan(ranks) & filled for ranks in rankings), key=np.count_nonzero)
    if unparsed.any():
        code = int(unparsed.argmax())
        row = int(np.argmax(codes == code))
        raise InputError(
            f"{describe(row)} {texts[code][:40]!r} is not a number, or a date like the others: "
            "write dates as 2026-03-31"
        )
    first, *others = [ranks for ranks in rankings if not np.isnan(ranks[filled]).any()]
    if any(not np.array_equal(first, other, equal_nan=True) for other in others):
        raise InputError(
            f"{describe(0)} {texts[codes[0]]!r} may have the day or the month first, and the "
            "order of the steps depends on which: write dates as 2026-03-31"
        )
    return first


def _possible_formats(text: str) -> list[str]:
    """The formats that fit one cell, or just ISO 8601 if none does."""
    with warnings.catch_warnings(action="ignore"):  # pandas warns when it swaps day and month.
        month_first = guess_datetime_format(text, dayfirst=False)
        day_first = guess_datetime_format(text, dayfirst=True)
    if text[:4].isdecimal():  # After a year, the month comes first.
        candidates = ["ISO8601", month_first]
    else:
        candidates = ["ISO8601", *_TIMES_OF_DAY, *_SHORT_DATES, month_first, day_first]
    fitting = [
        candidate
        for candidate in candidates
        if candidate and pd.notna(pd.to_datetime(text, format=candidate, errors="coerce"))
    ]
    return fitting or ["ISO8601"]


def _ranks(times: pd.Index) -> FloatArray:
    return pd.Series(times).rank(method="dense").to_numpy(float, na_value=np.nan)
