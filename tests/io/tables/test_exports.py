"""One MDP, as other programs export it."""

import bz2
import gzip
import lzma
import pickle

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from scipy.io import savemat

from psc_opt.errors import InputError, InputWarning
from psc_opt.io import load, load_policies
from psc_opt.io.tables import files

pytestmark = pytest.mark.filterwarnings("error")

NAMES = ["state", "action", "next_state", "probability"]
ROWS = [(0, 0, 0, 1), (0, 1, 1, 0.75), (0, 1, 0, 0.25), (1, 0, 2, 1), (2, 0, 0, 1), (2, 1, 2, 1)]
FRAME = pd.DataFrame(ROWS, columns=NAMES)
CLEAN = FRAME.to_csv(index=False, lineterminator="\n")
SEPARATORS = [",", ";", "\t", "|", " "]
COMPRESSIONS = {"gz": gzip, "bz2": bz2, "xz": lzma}


def read(source, start=1):
    return load(source, gamma=0.9, start=start)


FINGERPRINT = read(FRAME).fingerprint


def is_the_mdp(source, start=1):
    return read(source, start).fingerprint == FINGERPRINT


def r_table(separator, quote='"', names=range(1, 7), corner=()):
    lines = [[f"{quote}{name}{quote}" for name in (*corner, *NAMES)]]
    lines += [[f"{quote}{n}{quote}", *map(str, row)] for n, row in zip(names, ROWS, strict=True)]
    return "".join(separator.join(line) + "\n" for line in lines)


@pytest.mark.parametrize("delimiter", SEPARATORS)
@pytest.mark.parametrize("joint", [None, ",", " "])
@pytest.mark.parametrize("form", ["%.18e", "%.3f", "%8.2f"])
def test_numpy_puts_the_header_in_a_comment(tmp_path, delimiter, joint, form):
    header = "A small chain, in 3 states\n" + (joint or delimiter).join(NAMES)
    np.savetxt(tmp_path / "a.txt", ROWS, form, delimiter, header=header, footer="end, at last")
    assert is_the_mdp(tmp_path / "a.txt")


@pytest.mark.parametrize("separator", SEPARATORS)
@pytest.mark.parametrize("corner", [(), ("",)])
@pytest.mark.parametrize("names", [range(1, 7), [9, 4, 7, 1, 3, 2], "abcdef"])
def test_the_row_names_of_r_are_dropped(save, separator, corner, names):
    assert is_the_mdp(save(r_table(separator, '"', names, corner)))


def test_row_names_without_quotes_get_a_warning_only_among_commas(save):
    assert is_the_mdp(save(r_table(" ", "")))
    with pytest.warns(InputWarning, match="its first was read as its name"):
        assert is_the_mdp(save(r_table(",", "")))


@pytest.mark.parametrize("separator", SEPARATORS)
def test_a_last_column_without_a_heading_is_not_taken_for_row_names(save, separator):
    header, rows = CLEAN.split("\n", 1)
    with pytest.raises(InputError, match="line 2: 5 cells under 4 headings"):
        read(save(f"{header}\n{rows.replace(chr(10), ',1' + chr(10))}".replace(",", separator)))


@pytest.mark.parametrize("separator", SEPARATORS)
@pytest.mark.parametrize("index", [range(6), [0, 1, 2] * 2, [[0] * 6, [0, 1, 2] * 2]])
def test_the_index_of_pandas_is_dropped(save, separator, index):
    assert is_the_mdp(save(FRAME.set_axis(index).to_csv(sep=separator)))


def test_a_hash_may_head_a_column_of_row_numbers(save):
    assert read(save("#,s,a,to,p\n1,a b,go on,a b,1\n"), "a b").pairs == (("a b", "go on"),)


def test_a_title_is_not_taken_for_a_header_that_lacks_a_column(save):
    title = "Each state, action, next_state and probability\n"
    with pytest.raises(InputError, match="has no column next_state"):
        read(save(title + CLEAN.replace("next_state", "after")))


def test_a_printed_frame_may_have_another_column(save):
    with pytest.warns(InputWarning, match="ignored: 'note'"):
        assert is_the_mdp(save(FRAME.assign(note="x").to_string()))


@pytest.mark.parametrize("separator", SEPARATORS)
@pytest.mark.parametrize(
    "comment",
    ["# in spring, near; the\tbridge | dam", "#a,b,c,d", '  # a,"b', "#", "# " + ",".join(NAMES)],
)
def test_a_comment_may_stand_anywhere_and_hold_anything(save, separator, comment):
    lines = CLEAN.replace(",", separator).splitlines()
    assert is_the_mdp(save(comment + "".join(f"\n{line}\n{comment}" for line in lines)))
    ends = "".join(f"\n{line} {comment}" for line in lines[1:])
    assert is_the_mdp(save(lines[0] + ends))


def test_a_row_that_starts_with_a_hash_gets_a_warning(save):
    with pytest.warns(InputWarning, match="line 8: .*'#3' was read as data"):
        assert "#3" in read(save(CLEAN + "#3,0,0,1\n")).declared_states
    with pytest.warns(InputWarning, match="line 8: .*'# 3' was read as a comment"):
        assert is_the_mdp(save(CLEAN + "# 3,0,0,1\n"), start=1)
    assert "# 3" in read(save(CLEAN + '"# 3",0,0,1\n')).declared_states


def test_a_hash_within_a_label_is_no_comment(save):
    path = save("p,s,a,to\n1,room 1 #3,go,room 1 #3\n")
    assert read(path, "uniform").states == ("room 1 #3",)


@pytest.mark.parametrize(
    "heading", ["Probability (%)", "prob [%]", "% probability", "p_pct", "Probability in percent"]
)
def test_a_heading_may_say_percent(save, heading):
    frame = FRAME.assign(probability=100 * FRAME.probability).set_axis(
        [*NAMES[:3], heading], axis=1
    )
    start = save(f"state,{heading}\n1,100%\n", "start.csv")
    assert is_the_mdp(frame, start)
    assert is_the_mdp(save(frame.to_csv(sep=" ")), start)
    assert read(frame, save(f"state;{heading}\n0;0,5\n1;99,5\n")).start.tolist() == [
        0.005,
        0.995,
        0,
    ]


def test_fractions_under_a_percent_heading_get_a_warning(save):
    with pytest.warns(InputWarning, match="says percent, but the probabilities sum to 1"):
        assert is_the_mdp(save(CLEAN.replace("probability", "probability (%)")))


def test_a_reward_stays_in_the_unit_of_its_heading(save):
    assert read(save("s,a,to,p,reward (%)\n1,0,1,1,5\n")).rewards.tolist() == [5]


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("s,a,to,p\n1,0,1,70\n", r"above 1: it is 70; .*'probability \(%\)'"),
        ("s,a,to,p %\n1,0,1,170\n", "above 1: it is 170%"),
    ],
)
def test_a_probability_above_one_is_shown(save, table, cause):
    with pytest.raises(InputError, match=cause):
        read(save(table))


@pytest.mark.parametrize("form", ["%.2f", "%.3f", "%.6e"])
@pytest.mark.parametrize(("separator", "decimal"), [(",", "."), (";", ","), (",", ",")])
@pytest.mark.parametrize("floats", [NAMES[:3], ["next_state"]])
def test_an_id_written_as_a_float_is_the_whole_number(save, form, separator, decimal, floats):
    style = {"sep": separator, "decimal": decimal, "float_format": form, "index": False}
    start = pd.DataFrame({"state": [1.0, 0.0], "probability": [1.0, 0.0]}).to_csv(**style)
    table = FRAME.astype(dict.fromkeys(floats, float)).to_csv(**style)
    assert is_the_mdp(save(table), save(start, "start.csv"))


def test_a_start_or_policy_may_spell_an_id_as_its_table_did(save):
    cmp = read(FRAME, "1.000")
    assert cmp.fingerprint == read(FRAME, {"1,0": 1}).fingerprint == FINGERPRINT
    path = save('{"policies": [{"0,0": "1,0", "2.000": "1.000"}]}', "p.json")
    assert load_policies(cmp, path).tolist() == [[0, 1, 1, 0, 1]]
    with pytest.raises(InputError, match=r"'1\.000' is not"):
        load("river-swim:1001", start="1.000")


@pytest.mark.parametrize("states", [("1,0", "1,1"), ("999", "1.000"), ("1.000", "1.001")])
def test_positions_and_thousands_are_not_taken_for_floats(save, states):
    first, second = states
    table = save(f"s;a;to;p\n{first};0;{second};1,0\n{second};0;{first};1\n")
    cmp = read(table, save(f"state;p\n{first};1,0\n", "start.csv"))
    assert set(cmp.states) == set(states)
    assert cmp.start[cmp.states.index(first)] == 1


@pytest.mark.parametrize("name", ["NA", "NaN", "nan", "None", "null", "N/A", "<NA>", "#N/A"])
def test_a_missing_value_among_numbers_gets_a_warning(save, name):
    with pytest.warns(InputWarning, match=f"line 8: the action '{name}' was read as a label"):
        read(save(CLEAN + f"2,{name},2,1\n"))
    with (
        pytest.warns(InputWarning, match="was read as a label"),
        pytest.raises(InputError, match=f"line 8: no row leaves the next state '{name}'"),
    ):
        read(save(CLEAN + f"3,0,{name},1\n"))
    read(save(CLEAN + f"2,{name},2,1\n2,wait,2,1\n"))


@pytest.mark.parametrize("number", ["10²", "10₂", "1½", "①", "1e⁻3", "⒈5", "1ᵉ3"])
def test_a_character_that_only_resembles_a_digit_is_refused(save, number):
    with pytest.raises(InputError, match=f"line 2: the reward '{number}' is not a plain number"):
        read(save(f"s,a,to,p,r\n1,0,1,1,{number}\n"))


def test_wide_digits_and_narrow_spaces_are_read(save):
    cmp = read(save("s,a,to,p,r\n1,0,1,\uff11\uff0e\uff10,1\u202f250\n"))
    assert cmp.rewards.tolist() == [1250]


@pytest.mark.parametrize("suffix", COMPRESSIONS)
def test_a_compressed_table_is_read_or_refused_in_one_line(tmp_path, suffix):
    path, whole = tmp_path / f"a.csv.{suffix}", COMPRESSIONS[suffix].compress(CLEAN.encode())
    path.write_bytes(whole)
    assert is_the_mdp(path)
    flipped = whole[:40] + bytes([whole[40] ^ 0xFF]) + whole[41:]
    for damaged in whole[:-4], whole[:30], flipped, CLEAN.encode():
        path.write_bytes(damaged)
        with pytest.raises(InputError, match=rf"^.* is damaged or not a \.{suffix} file: .*$"):
            read(path)


@pytest.mark.parametrize(
    ("limit", "cause"), [("MAX_FILE_BYTES", "bytes in .*unpacked"), ("MAX_ROWS", "rows in")]
)
def test_the_size_limits_hold_for_a_table_once_unpacked(tmp_path, monkeypatch, limit, cause):
    (tmp_path / "a.gz").write_bytes(gzip.compress((CLEAN + "\n" * 2000).encode()))
    monkeypatch.setattr(files, limit, 1000)
    with pytest.raises(InputError, match=f"{cause}.* past the limit of 1,000"):
        read(tmp_path / "a.gz")


WRITERS = {
    "a.npy": lambda path: np.save(path, ROWS),
    "a.mat": lambda path: savemat(path, {"P": np.eye(2)}),
    "a.pkl": lambda path: path.write_bytes(pickle.dumps(ROWS)),
    "a.XLSX": lambda path: path.write_bytes(b"PK\x03\x04\x14\x00\x06\x00\xff"),
    "a.feather": FRAME.to_feather,
    "a.json": lambda path: FRAME.to_json(path, orient="split"),
    "a.json.gz": lambda path: FRAME.to_json(path, orient="records", indent=1),
}


@pytest.mark.parametrize("name", WRITERS)
def test_another_format_is_told_the_formats_that_are_read(tmp_path, name):
    WRITERS[name](tmp_path / name)
    with pytest.raises(InputError, match=r"not a text table: .*CSV.*\.npz"):
        read(tmp_path / name)


def test_a_text_table_is_read_whatever_its_suffix(save):
    assert is_the_mdp(save(CLEAN, "a.xls"))


@pytest.mark.parametrize("index", [range(6), list("abcdef")])
def test_a_parquet_file_is_read_or_refused_in_one_line(tmp_path, index):
    path = tmp_path / "a.parquet"
    FRAME.set_axis(index).astype({"action": "category"}).to_parquet(path)
    assert is_the_mdp(path)
    path.write_bytes(path.read_bytes()[:-9])
    with pytest.raises(InputError, match=r"^cannot read .* as a Parquet file: .*$"):
        read(path)


def test_a_frame_of_another_library_and_a_named_index_are_read():
    assert is_the_mdp(pa.table(FRAME))
    assert is_the_mdp(FRAME.set_index(["state", "action"]))


def test_a_table_may_have_headings_of_its_own(save):
    path = save(CLEAN.replace(",".join(NAMES), "t,Move,s,Chance"))
    columns = {"state": "t", "action": "move", "next_state": "s", "probability": "Chance"}
    assert load(path, gamma=0.9, start=1, columns=columns).fingerprint == FINGERPRINT
