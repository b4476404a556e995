import warnings
from functools import cache

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from psc_opt.errors import InputError, InputWarning
from psc_opt.io import load

pytestmark = pytest.mark.filterwarnings("error")

HEADER = "state,action,next_state,probability\n"
LOOP = HEADER + "a,go,b,1\nb,go,c,1\nc,go,a,1\n"
ROWS = [
    ("s10", "go", "s2", 0.1, 1.0),
    ("s10", "go", "s2", 0.2, 2.0),
    ("s10", "go", "s2", 0.3, 3.0),
    ("s10", "go", 10, 0.4, 4.0),
    ("s2", "go", 9, 1.0, 0.1),
    (9, "go", "s10", 1.0, 0.0),
    (9.0, "back", 10.0, 1.0, 0.0),
    (10, "go", 9, 1.0, 0.0),
]


def from_rows(rows):
    frame = pd.DataFrame(rows, columns=["idstatefrom", "idaction", "idstateto", "p", "reward"])
    return load(frame, gamma=0.9, start=9)


@cache
def in_given_order():
    return from_rows(ROWS)


def test_rows_add_up_and_labels_are_in_natural_order():
    cmp = in_given_order()
    assert cmp.pairs == (("9", "back"), ("9", "go"), ("10", "go"), ("s2", "go"), ("s10", "go"))
    assert cmp.transitions.toarray()[-1] == pytest.approx([0, 0.4, 0.6, 0])
    assert cmp.rewards == pytest.approx([0, 0, 0, 0.1, 3])


@given(st.permutations(ROWS))
def test_the_order_of_rows_changes_not_even_the_rounding(rows):
    first, second = in_given_order(), from_rows(rows)
    assert first.pairs == second.pairs
    assert np.array_equal(first.transitions.toarray(), second.transitions.toarray())
    assert np.array_equal(first.rewards, second.rewards)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HEADER + "a,x,a,0.6\na,x,b,0.3\nb,x,a,1\n", "state 'a', action 'x' sums to 0.9,"),
        (HEADER + "a,x,a,1\na,x,a,1\n", "sums to 2,"),
        (HEADER + "a,x,a,0.6\na,x,a,-0.2\na,x,a,0.6\n", "line 3: the probability is negative"),
        (HEADER + "a,x,a,70\na,x,b,30\n", "line 2: the probability is above 1"),
        (HEADER + "a,x,a,1\na,y,a,\n", "line 3: the probability is missing"),
        (HEADER + "a,x,a,0.99\n", "sums to 0.99, not 1, which is more than rounding explains"),
        (HEADER + "a,x,a,0.9\na,x,b,0.09\nb,x,a,1\n", "sums to 0.99,"),
        (HEADER + "a,x,a,0.5\na,x,b,0.499\nb,x,a,1\n", "sums to 0.999,"),
        (HEADER + "a,x,borken,1\nbroken,x,a,1\n", r"line 2: .*'borken' \(the nearest is 'broken'"),
        (HEADER + "a,x,Broken,1\nbroken,x,a,1\n", r"line 2: .*'Broken' \(the nearest is 'broken'"),
        ("s,a,sp,r,prob\na,x,a,1,0.5\n" + "a,x,a,0,0.5\n" * 2, "sums to 1.5.*'propensity': 'prob'"),
        ("episode,s,a,sp,prob\n1,a,x,a,1\n", "as a log does.*'propensity': 'prob'"),
        ("where,what,then\na,x,a\n", "no column state: .* has 'where,what,then'.*columns="),
        (HEADER[:-1] + ",game_over\na,x,a,1,1\n", "'game_over' may mark where episodes stop"),
        (HEADER + "a,x,a,0\n", "no transition has a probability above 0"),
        ("idoutcome," + HEADER + "0,a,x,a,0.5\n1,a,x,a,0.5\n", "idoutcome tells 2 models apart"),
    ],
)
def test_wrong_transitions_are_refused_with_their_cause(save, text, cause):
    with pytest.raises(InputError, match=cause):
        load(save(text), gamma=0.9, start="a")


@pytest.mark.parametrize(
    ("rows", "message", "pairs"),
    [
        ("1,x,01,1\n01,x,1,1\n", "look alike, and were read as two states", 2),
        ("1,x,1,1\n1,X,1,1\n", "look alike, and were read as two actions", 2),
        ("1,email,1,1\n1,email.,1,1\n", "look alike, and were read as two actions", 2),
        ("1,email,1,1\n1,\uff45mail,1,1\n", "look alike, and were read as two actions", 2),
        ("1,x,1,1\n1,y,1,0\n", "line 3: an action whose probabilities are all 0", 1),
    ],
)
def test_a_doubtful_table_is_read_with_a_warning(save, rows, message, pairs):
    with pytest.warns(InputWarning, match=message):
        assert load(save(HEADER + rows), gamma=0.9, start=1).n_pairs == pairs


def test_a_discount_and_a_start_are_asked_for(save):
    with pytest.raises(InputError, match=r"mdp\.csv needs a discount .* and a start"):
        load(save(LOOP))
    with pytest.raises(InputError, match="needs a start"):
        load(save(LOOP), gamma=0.9)
    with pytest.raises(InputError, match="every policy must end"):
        load(save(LOOP), gamma=1, start="a")


def test_every_form_of_a_start_gives_the_same_distribution(save):
    table = save("Probability;idstate\n0,5;c\n0,25;a\n0;gone\n0,25;c\n", "start.csv")
    frame = pd.DataFrame({"state": ["c", "a"], "probability": [0.75, 0.25]})
    series = frame.set_index("state")["probability"]
    for start in table, str(table), frame, series, {"c": 0.75, "a": 0.25}, [0.25, 0, 0.75]:
        assert load(save(LOOP), gamma=0.9, start=start).start.tolist() == [0.25, 0, 0.75]
    assert load(save(LOOP), gamma=0.9, start="uniform").start == pytest.approx([1 / 3] * 3)
    assert load(save(LOOP), gamma=0.9, start="b").start.tolist() == [0, 1, 0]


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        ("d", r"'d' is not a file, 'uniform' or a state \('a', 'b', 'c'\)"),
        (0, "'0' is not a state"),
        ({"a": 0.5}, "sums to 0.5"),
        ({"a": 1.5, "b": -0.5}, "negative"),
        ({"a": "half"}, "one number for each state"),
        (np.eye(3), "one number for each state"),
        ([0.5, 0.5], "2 probabilities, for 3 states"),
        (pd.DataFrame({"state": ["a", "d"], "p": [0.5, 0.5]}), "row 1: .* no state 'd'"),
    ],
)
def test_a_wrong_start_is_refused_with_its_cause(save, start, cause):
    with pytest.raises(InputError, match=cause):
        load(save(LOOP), gamma=0.9, start=start)


@pytest.mark.parametrize("shares", [[0.33] * 3, [0.167] * 6, [0.667, 0.333 - 0.0123, 0.0122]])
def test_a_sum_that_rounding_explains_is_rescaled(save, shares):
    rows = "".join(f"0,x,{i},{share:.3g}\n{i + 1},x,0,1\n" for i, share in enumerate(shares))
    with pytest.warns(InputWarning, match="was rescaled"):
        assert load(save(HEADER + rows), gamma=0.9, start=0).transitions.sum(
            axis=1
        ) == pytest.approx(1)


@pytest.mark.parametrize(
    ("first", "second", "end", "options"),
    [
        ("roomA", "roomB", "roomC", {}),
        ("state1", "hall", "state11", {}),
        ("broken", "fine", "broke", {"terminal": "broke"}),
    ],
)
def test_a_dead_end_may_resemble_other_labels(save, first, second, end, options):
    table = save(f"{HEADER}{first},x,{second},1\n{second},x,{end},1\n")
    with warnings.catch_warnings(action="ignore"):
        assert load(table, gamma=1, start=first, **options).terminal == (end,)
