"""Proofs that several tests share, and property tests that run at two sizes."""

import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings

import psc_opt as psc
from psc_opt import checker
from tests.relaxations import only


def for_drawn(*strategies, examples, quick=4):
    """Like `given`: a slow test of so many `examples`, and a default one of `quick` examples."""

    def decorate(check):
        sizes = [quick, pytest.param(examples, marks=pytest.mark.slow)]

        @pytest.mark.parametrize("count", sizes)
        def test(count):
            settings(max_examples=count)(given(*strategies)(check))()

        return test

    return decorate


def result_and_proof(job, cmp, *arguments, **options):
    """The result of `compress` or `certify`, and the arrays of its proof."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "proof.npz"
        return job(cmp, *arguments, **options, proof=path), dict(np.load(path))


def proof_of(job, cmp, *arguments, **options):
    """The arrays of a proof, as the checker reads them."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "proof.npz"
        job(cmp, *arguments, **options, proof=path)
        return checker.read(path)


@cache
def river_at_sigma_3():
    """A result with two policies, whose proof has a lifted tree, the dual and trees of clusters."""
    with only("lifted LP"):
        return result_and_proof(psc.compress, psc.load("river-swim"), 3)


def as_read(arrays):
    """The arrays, with the optional ones that they lack."""
    with tempfile.TemporaryDirectory() as folder:
        np.savez(path := Path(folder) / "proof.npz", **arrays)
        return checker.read(path)


def holds(arrays, **changes):
    """Whether the checker accepts these arrays, with some replaced."""
    with suppress(checker.Refused):
        return bool(checker.check(arrays | {name: np.array(x) for name, x in changes.items()}))
    return False
