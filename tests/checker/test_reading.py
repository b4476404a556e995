"""A file that is no proof gets one line, and soon."""

import io
import zipfile

import numpy as np
import pytest
from numpy.lib import format as npy

import psc_opt as psc


class Trap:
    def __reduce__(self):
        return pytest.fail, ("it was unpickled",)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"policies": np.array([Trap()])}, "policies has the wrong type"),
        ({"proof_version": 2}, "proof_version 2"),
        ({"z_upper": np.nan}, "z_upper must be 0 or more"),
        ({"z_upper": "3"}, "wrong type"),
        ({"z_upper": [3.0]}, "wrong shape"),
        ({"start": np.ones(5)}, "start has the wrong shape"),
        ({"start": np.full(6, np.inf)}, "finite"),
        ({"witness": -np.ones(12)}, "0 or more"),
        ({"witness": np.ones(12, dtype=np.float32)}, "wrong type"),
        ({"pair_state": np.full(12, 6)}, "points past"),
        ({"cover_policy": [0, -1]}, "0 or more"),
        ({"targets": "some"}, "targets"),
        ({"policies": np.ones((0, 12)), "policy_visits": np.ones((0, 6))}, "no process or policy"),
    ],
)
def test_a_malformed_array_is_named(changes, cause, river_proof, verify):
    with pytest.raises(psc.InputError, match=cause):
        verify(river_proof, **changes)


def test_every_array_is_needed(river_proof, verify):
    for missing in river_proof:
        with pytest.raises(psc.InputError, match=f"no array {missing}"):
            verify({name: array for name, array in river_proof.items() if name != missing})


@pytest.mark.parametrize(("length", "cause"), [(10**12, "bytes"), (10**8, "products")])
def test_a_size_is_refused_from_the_header_alone(length, cause, river_proof, tmp_path):
    path, header = tmp_path / "huge.npz", io.BytesIO()
    np.savez(path, **{name: array for name, array in river_proof.items() if name != "forms"})
    npy.write_array_header_1_0(header, {"descr": "<f8", "fortran_order": False, "shape": (length,)})
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("forms.npy", header.getvalue())
    with pytest.raises(psc.InputError, match=f"past the limit of .* {cause}"):
        psc.verify(path)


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
