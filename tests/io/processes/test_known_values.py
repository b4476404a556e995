"""Awkward files, each with a known best single policy."""

import numpy as np
import pytest

import psc_opt as psc
from psc_opt.errors import InputWarning
from tests.processes import fork

HEADER = "state,action,next_state,probability\n"
CHAIN = psc.load("river-swim")
DENSE = CHAIN.transitions.toarray().reshape(6, 2, 6)
ENTRIES = [(s, a, t, DENSE[s, a, t]) for s, a, t in np.argwhere(DENSE)]
CHAIN_VALUE = 3.8933


def assert_best_single_policy(cmp, value):
    """The proven bracket on the least Z of one policy holds `value`, and is narrow."""
    result = psc.compress(cmp, k=1)
    assert result.z_best_lower <= value + 1e-4
    assert value - 1e-4 <= result.z_upper <= 1.005 * value


def table(entries):
    return HEADER + "".join(f"{s},{a},{t},{p:.3g}\n" for s, a, t, p in entries)


def test_every_form_of_the_chain_is_one_mdp_with_the_known_value(save, tmp_path):
    start = save("state,probability\n1,0.5\n2,0.5\n", "start.csv")
    tables = {
        "clean.csv": ENTRIES,
        "split.csv": [(s, a, t, share * p) for share in (0.2, 0.8) for s, a, t, p in ENTRIES],
        "unreachable.csv": [*ENTRIES, (0, 0, 9, 0), (9, 0, 9, 1)],
    }
    forms = [psc.load(save(table(e), name), gamma=0.95, start=start) for name, e in tables.items()]
    for transitions in DENSE.astype(np.float32), DENSE.swapaxes(0, 1):
        np.savez(tmp_path / "chain.npz", transitions=transitions, start=CHAIN.start)
        forms.append(psc.load(tmp_path / "chain.npz", gamma=0.95))
    for cmp in forms:
        assert cmp.pairs == forms[0].pairs
        assert cmp.transitions.toarray() == pytest.approx(DENSE.reshape(12, 6), abs=1e-7)
        assert cmp.start.tolist() == CHAIN.start.tolist()
    assert_best_single_policy(forms[0], CHAIN_VALUE)


def test_the_chain_from_a_spreadsheet_has_the_known_value(save):
    names = ["été", "NA", "7", "None", "île", "0"]
    rows = [f"{'ba'[a]};{p:.3g};{names[t]};{names[s]}".replace(".", ",") for s, a, t, p in ENTRIES]
    text = "\r\n".join(
        ["\ufeffRivière;;;", "", "ACTION;Probability;Next state;State", *rows, ";;;"]
    )
    cmp = psc.load(save(text), gamma=0.95, start={"NA": 0.5, 7: 0.5})
    assert_best_single_policy(cmp, CHAIN_VALUE)


def test_an_all_zero_row_is_an_action_that_its_state_lacks(tmp_path):
    cmp = fork(2, 3, 0.9)
    transitions = np.zeros((3, 3, 3))
    transitions[cmp.pair_state, cmp.pair_action] = cmp.transitions.toarray()
    np.savez(tmp_path / "fork.npz", transitions=transitions, start=cmp.start)
    loaded = psc.load(tmp_path / "fork.npz", gamma=0.9, layout="sas", episodic=False)
    assert_best_single_policy(loaded, 0.1 * 2 + 0.9 * 2 * 3)


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        ([("a", "x", "b", 1), ("a", "y", "c", 1)], "'b', 'c': read as absorbing"),
        ([(s, a, t, 0.333) for s in "abc" for a in "xy" for t in "abc"], "0.999 and was rescaled"),
    ],
)
def test_dead_ends_and_rounded_rows_are_mended_with_a_warning(save, entries, message):
    with pytest.warns(InputWarning, match=message):
        cmp = psc.load(save(table(entries)), gamma=0.9, start="a")
    assert_best_single_policy(cmp, 2)
