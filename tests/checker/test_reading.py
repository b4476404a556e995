"""A file that is no proof gets one line, and soon."""

import zipfile

import numpy as np
import pytest
from numpy.lib import format as npy

import psc_opt as psc
from psc_opt.checker import reading
from psc_opt.checker.reading import OPTIONAL

MOVES = "move_pair", "move_state", "move_probability"


class Trap:
    def __reduce__(self):
        return pytest.fail, ("it was unpickled",)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"policies": np.array([Trap()])}, "policies has the wrong type"),
        ({"proof_version": 3}, "proof_version 3"),
        ({"z_upper": np.nan}, "z_upper must be 0 or more"),
        ({"z_best_lower": np.inf}, "finite"),
        ({"z_upper": "3"}, "wrong type"),
        ({"z_upper": [3.0]}, "wrong shape"),
        ({"start": np.ones(5)}, "start has the wrong shape"),
        ({"start": np.full(6, np.inf)}, "finite"),
        ({"witness": -np.ones(12)}, "0 or more"),
        ({"witness": np.ones(12, dtype=np.float32)}, "wrong type"),
        ({"pair_state": np.full(12, 6)}, "points past"),
        ({"cover_policy": [0, -1]}, "0 or more"),
        ({"targets_rewards": np.ones((1, 12)), "targets_least": [0.0]}, "takes 8 values"),
        ({"witness_visits": np.ones((3, 6))}, "wrong shape"),
        (
            {"policies": np.ones((0, 12)), "policy_visits": np.ones((0, 2, 6))},
            "no process or policy",
        ),
    ],
)
def test_a_malformed_array_is_named(changes, cause, river_proof, verify):
    with pytest.raises(psc.InputError, match=cause):
        verify(river_proof, **changes)


def test_every_array_is_needed(river_proof, verify):
    for missing in river_proof.keys() - OPTIONAL.keys():
        with pytest.raises(psc.InputError, match=f"no array {missing}"):
            verify({name: array for name, array in river_proof.items() if name != missing})


def test_an_optional_array_is_needed_by_the_claims_that_rest_on_it(river_proof, verify):
    without = {name: array for name, array in river_proof.items() if name not in OPTIONAL}
    assert "z_best_lower" in verify(without).message
    assert verify(without, z_best_lower=0.0)


@pytest.mark.parametrize(
    ("shapes", "cause"),
    [
        ({"forms": (10**12,)}, "bytes"),
        (dict.fromkeys(MOVES, (4 * 10**7,)), "numbers"),
        ({"values": (10**7, 7), **dict.fromkeys(MOVES, (10**3,))}, "products"),
        ({"columns": (10**7,), **dict.fromkeys(MOVES, (10**6,))}, "products in doubles"),
    ],
)
def test_a_size_is_refused_from_the_header_alone(shapes, cause, river_proof, tmp_path):
    path = tmp_path / "huge.npz"
    np.savez(path, **{name: array for name, array in river_proof.items() if name not in shapes})
    with zipfile.ZipFile(path, "a") as archive:
        for name, claimed in shapes.items():
            header = {
                "descr": river_proof[name].dtype.str,
                "fortran_order": False,
                "shape": claimed,
            }
            with archive.open(f"{name}.npy", "w") as file:
                npy.write_array_header_1_0(file, header)
    with pytest.raises(psc.InputError, match=f"past the limit of .* {cause}"):
        psc.verify(path)


def test_policies_that_would_hide_the_checked_ones_from_a_reader_are_refused(river_proof, tmp_path):
    np.savez(path := tmp_path / "proof.npz", **river_proof)
    with zipfile.ZipFile(path, "a") as archive, archive.open("policies", "w") as file:
        np.save(file, np.ones((1, 12)))
    with pytest.raises(psc.InputError, match="policies twice"):
        psc.verify(path)


def test_a_proof_that_the_checker_would_not_read_is_not_written(tmp_path, monkeypatch):
    monkeypatch.setattr(reading, "MAX_BYTES", 100)
    with pytest.raises(psc.InputError, match="not written") as caught:
        psc.certify(psc.load("river-swim"), "uniform", proof=tmp_path / "proof.npz")
    assert (caught.value.result.status, list(tmp_path.iterdir())) == ("certified", [])


def test_a_damaged_file_gives_one_line_or_the_same_verdict(river_proof, tmp_path):
    path, rng, refused = tmp_path / "proof.npz", np.random.default_rng(0), []
    np.savez_compressed(path, **river_proof)
    whole = path.read_bytes()
    for place in rng.integers(len(whole), size=40):
        for damaged in (whole[:place], whole[:place] + b"\xff" + whole[place + 1 :]):
            path.write_bytes(damaged)
            try:
                verdict = psc.verify(path)
            except psc.InputError as error:
                refused.append(str(error))
            else:
                assert verdict.z_upper == river_proof["z_upper"]
    assert len(refused) > 40
    assert not any("\n" in message for message in refused)


def test_byte_order_and_further_arrays_do_not_matter(river_proof, verify):
    swapped = {name: x.astype(x.dtype.newbyteorder()) for name, x in river_proof.items()}
    assert verify(swapped, psc.load("river-swim"), note=np.array([Trap()]))
