import numpy as np
import pandas as pd
import pytest

from psc_opt.errors import InputError, InputWarning
from psc_opt.io.tables.columns import Column
from psc_opt.io.tables.sheet import read_table

pytestmark = pytest.mark.filterwarnings("error")

COLUMNS = (
    Column("item_name", ("iditem",)),
    Column("amount", kind="number"),
    Column("extra", kind="number", required=False),
)


def rows(table):
    (names,) = table.labels["item_name"]
    return list(zip(np.array(names.names)[names.codes], table.numbers["amount"], strict=True))


SAVED = {
    "clean": "item_name,amount\nNA,0.5\nGrün,-1250\n1,2\n",
    "semicolons and decimal commas": "item_name;amount\nNA;0,5\nGrün;-1250\n1;2\n",
    "quoted decimal commas": 'item_name,amount\nNA,"0,5"\nGrün,-1250\n1,2\n',
    "tabs": "item_name\tamount\nNA\t0.5\nGrün\t-1250\n1\t2\n",
    "aligned": "  item_name   amount \n  NA   0.5\n  Grün -1250  \n  1   2\n",
    "bars": "|item_name|amount|\n|NA|0.5|\n|Grün|-1250|\n|1|2|\n",
    "order, case and spaces": 'Amount , "Item Name"\n0.5 , NA\n-1250, "Grün"\n2,1 \n',
    "alias": "iditem,amount\nNA,0.5\nGrün,-1250\n1,2\n",
    "title": 'Each "iditem and amount\n\nsep=,\nitem_name,amount\nNA,0.5\nGrün,-1250\n1,2',
    "title that names the columns": "iditem and amount\niditem,amount\nNA,0.5\nGrün,-1250\n1,2",
    "mark and CRLF": "\ufeffitem_name,amount\r\nNA,0.5\r\nGrün,-1250\r\n1,2\r\n",
    "CR": "item_name,amount\rNA,0.5\rGrün,-1250\r1,2\r",
    "empty rows and columns": ",item_name,amount,,\n,NA,0.5,,\n,,,,\n\n,Grün,-1250\n,1,2,\n",
    "index": ",item_name,amount\n0,NA,0.5\n1,Grün,-1250\n2,1,2\n",
    "comments": "# item_name,amount\nNA,0.5\n# more\nGrün,-1250\n1,2\n",
    "two files joined": "iditem,amount\nNA,0.5\n\ufeffiditem,amount\nGrün,-1250\n1,2\n",
    "decomposed accent": "item_name,amount\nNA\xa0,0.5\nGru\u0308n,-1250\n1,2\n",
    "label as a float": "item_name,amount\nNA,0.5\nGrün,-1250\n1.000000e+00,2\n",
    "percent and minus sign": "item_name,amount\nNA,50%\nGrün,\u22121250\n1.0,2e0\n",
    "fraction and brackets": "item_name,amount\nNA,1/2\nGrün,(1 250)\n1,2\n",
    "thousands": "item_name;amount\nNA;0,5\nGrün;-1.250,00\n1;2\n",
    "empty optional column": "item_name,amount,extra\nNA,0.5,\nGrün,-1250,\n1,2,\n",
}


@pytest.mark.parametrize("form", SAVED)
def test_a_table_reads_the_same_however_it_was_saved(save, form):
    table = read_table(save(SAVED[form]), COLUMNS)
    assert rows(table) == [("NA", 0.5), ("Grün", -1250), ("1", 2)]
    assert "extra" not in table.numbers


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("item_name,amount\n\n", "a header and no rows"),
        ("Title\nitem_name,size\na,1\n", "no column amount.*has 'item_name,size'"),
        ("a,1\nb,2\n", "needs the header item_name,amount"),
        ("item_name,Item name,amount\na,b,1\n", "two item_name columns"),
        ("Title\n\nitem_name,amount\na,1\n\nb,\n", "line 6: the amount is missing"),
        ('item_name,amount\n"two\nlines",1\n,1\n', "line 4: the item_name is missing"),
        ("item_name,amount,extra\na,1,1\nb,1,\n", "line 3: the extra is missing"),
        ("item_name,amount\na,0,5\n", "line 2: 3 cells under 2 headings"),
        ("item_name,amount,\na,0,5\n", "line 2: 3 cells under 2 headings"),
        ("item_name,amount,extra\na,1\n", "line 2: only 2 of 3 cells"),
        ('item_name,amount\n"a,1\nb,2\n', "line 2: check the quotes"),
        ("item_name,amount\na,nan\n", "line 2: the amount 'nan' is not"),
        ("item_name,amount\na,1/0\n", "line 2: the amount '1/0' is not"),
        ("item_name;amount\na;1,234\n", "line 2: the amount '1,234' may be a decimal or thousands"),
        ("item_name;amount\na;1.234\n", "line 2: the amount '1.234' may be a decimal or thousands"),
        ("item_name;amount\na;0.5\nb;0,5\n", "line 2.*decimal point.*line 3.*decimal comma"),
    ],
)
def test_a_faulty_or_ambiguous_table_is_refused_with_its_cause(save, text, cause):
    with pytest.raises(InputError, match=cause):
        read_table(save(text), COLUMNS)


def test_a_distant_number_settles_the_decimal_mark(save):
    text = "item_name;amount\na;1,234\n" + "b;1\n" * 3000
    assert read_table(save(text + "c;0,5"), COLUMNS).numbers["amount"][0] == 1.234
    with pytest.warns(InputWarning, match="line 2.*read as thousands"):
        table = read_table(save(text + "c;0.5"), COLUMNS)
    assert table.numbers["amount"][[0, 1, -1]].tolist() == [1234, 1, 0.5]
    assert table.lines[-1] == 3003


def test_labels_that_only_resemble_floats_are_kept(save):
    names = ["1", "1,0", "1.000", "1.1", "1.10", "01", "1e3"]
    table = read_table(save("item_name;amount\n" + "".join(f"{n};1\n" for n in names)), COLUMNS)
    assert [name for name, _ in rows(table)] == names


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_another_encoding_is_told_how_to_save(save, encoding):
    with pytest.raises(InputError, match='save it as "CSV UTF-8"'):
        read_table(save(SAVED["clean"], encoding=encoding), COLUMNS)


def test_an_unknown_column_gets_a_warning(save):
    with pytest.warns(InputWarning, match="ignored: 'done'"):
        read_table(save("item_name,amount,done\na,1,True\n"), COLUMNS)


def test_a_data_frame_reads_like_a_file():
    frame = pd.DataFrame({"Amount": [0.5, None, -1250, 2], "iditem": ["nan", None, "Grün", 1.0]})
    assert rows(read_table(frame, COLUMNS)) == [("nan", 0.5), ("Grün", -1250), ("1", 2)]


@pytest.mark.parametrize("dtype", ["float64", "Int64", "object", "category"])
def test_a_missing_value_in_a_data_frame_is_not_a_label(dtype):
    frame = pd.DataFrame({"item_name": pd.Series([1, None], dtype=dtype), "amount": [1, 2]})
    with pytest.raises(InputError, match="row 1: the item_name is missing"):
        read_table(frame, COLUMNS)
