import numpy as np
import pytest

from psc_opt.errors import InputError, InputWarning
from psc_opt.io import load

pytestmark = pytest.mark.filterwarnings("error")

SWAP = np.array([[[0, 1], [1, 0]], [[0, 1], [0, 1]]])


def test_labels_rewards_layout_and_start_are_read(tmp_path):
    path = tmp_path / "swap.npz"
    labels = {"states": ["süd", "nord"], "actions": [b"x", b"y"]}
    np.savez(path, transitions=SWAP, start=[1, 0], rewards=[[1, 2], [3, 4]], **labels)
    cmp = load(path, gamma=0.9, layout="ass")
    assert (cmp.name, cmp.states, cmp.actions) == ("swap.npz", ("süd", "nord"), ("x", "y"))
    assert cmp.transitions.toarray().tolist() == [[0, 1], [0, 1], [1, 0], [0, 1]]
    assert cmp.rewards.tolist() == [1, 2, 3, 4]
    assert load(path, gamma=0.9, layout="ass", start="nord").start.tolist() == [0, 1]


def test_a_missing_array_is_named(tmp_path):
    np.savez(tmp_path / "a.npz", P=SWAP)
    with pytest.raises(InputError, match=r"no array 'transitions', only \['P'\]"):
        load(tmp_path / "a.npz", gamma=0.9)
    np.savez(tmp_path / "a.npz", transitions=SWAP)
    with pytest.raises(InputError, match="needs a start"):
        load(tmp_path / "a.npz", gamma=0.9, layout="sas")


def test_an_unknown_array_gets_a_warning(tmp_path):
    np.savez(tmp_path / "a.npz", transitions=SWAP, reward=[1, 2], state_names=["a", "b"])
    with pytest.warns(InputWarning, match="ignored: 'reward', 'state_names' .*rewards, states"):
        assert load(tmp_path / "a.npz", gamma=0.9, start=0, layout="sas").rewards is None


def test_nothing_is_unpickled(tmp_path):
    class Marker:
        def __reduce__(self):
            return (tmp_path / "unpickled").touch, ()

    np.savez(tmp_path / "a.npz", transitions=np.array([Marker()]), start=[1])
    with pytest.raises(InputError, match="never unpickled"):
        load(tmp_path / "a.npz", gamma=0.9)
    assert not (tmp_path / "unpickled").exists()


@pytest.mark.parametrize("write", [np.savez, np.savez_compressed])
def test_a_damaged_file_gives_the_same_mdp_or_one_line(tmp_path, write):
    path = tmp_path / "a.npz"
    write(path, transitions=SWAP, start=[1, 0])
    whole, expected = path.read_bytes(), load(path, gamma=0.9, layout="sas").fingerprint
    flipped = [whole[:i] + bytes([whole[i] ^ 0x0E]) + whole[i + 1 :] for i in range(len(whole))]
    fingerprints, messages = set(), []
    for damaged in [b"", whole[:100], *flipped]:
        path.write_bytes(damaged)
        try:
            fingerprints.add(load(path, gamma=0.9, layout="sas").fingerprint)
        except InputError as error:
            messages.append(str(error))
    assert fingerprints == {expected}
    assert all("a.npz" in text and "\n" not in text and "None" not in text for text in messages)


@pytest.mark.parametrize("name", ["folder.npz", "folder.csv"])
def test_a_folder_is_refused(tmp_path, name):
    (tmp_path / name).mkdir()
    with pytest.raises(InputError, match="cannot read"):
        load(tmp_path / name, gamma=0.9, start=0)
