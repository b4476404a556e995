"""An output is written whole or not at all, and replaces only a file of its own kind."""

import subprocess
import sys
import time
from contextlib import suppress

import numpy as np
import pytest

import psc_opt as psc
from psc_opt._util.outputs import check_writable, replacing
from psc_opt.cli import main
from psc_opt.errors import InputError


def test_a_failed_write_leaves_the_old_file_and_no_draft(tmp_path):
    path = tmp_path / "result.json"
    path.write_text("old")

    def write_half():
        with replacing(path) as draft:
            draft.write_text("half of the n")
            raise OSError(28, "No space left on device")

    with pytest.raises(InputError, match="No space left"):
        write_half()
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [(path.name, "old")]


def test_replacing_follows_a_link_and_keeps_the_permissions(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    with replacing(link) as draft:
        draft.write_text("new")
    assert link.is_symlink()
    assert real.read_text() == "new"
    assert real.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("name", ["missing/result.json", ".", "x" * 300])
def test_an_unwritable_path_is_found_beforehand(name, tmp_path):
    with pytest.raises(InputError, match="cannot write"):
        check_writable(tmp_path / name)


def test_a_proof_or_result_replaces_only_an_earlier_one(tmp_path):
    source, proof, saved = (tmp_path / name for name in ("p.npz", "proof.npz", "result.json"))
    np.savez(source, transitions=np.ones((1, 2, 1)), start=[1])
    cmp, before = psc.load(source, gamma=0.9), source.read_bytes()
    with pytest.raises(InputError, match="not an earlier proof"):
        psc.compress(cmp, k=1, proof=source)
    for _ in range(2):
        result = psc.compress(cmp, k=1, proof=proof)
        result.save(saved)
    (tmp_path / "mine.json").write_text('{"policies": ["uniform"]}')
    for other in source, proof, tmp_path / "mine.json":
        with pytest.raises(InputError, match="not an earlier result"):
            result.save(other)
    assert source.read_bytes() == before


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("compress river-swim:3 --k 1 --output", "out.json"),
        ("plan inventory:2 --policies uniform --targets uniform --error 1 --output", "out.json"),
        *(("compress river-swim:3 --k 1 --plot", f"out.{end}") for end in ("png", "svg", "pdf")),
        *(
            ("export river-swim:3 --model surrogate --policies uniform --output", f"out.{end}")
            for end in ("mps", "lp", "nl")
        ),
    ],
)
def test_a_command_replaces_its_own_output_and_no_other_file(command, name, tmp_path, capsys):
    path, log = tmp_path / name, "state,action,reward\n0,up,1\n"
    arguments = [*command.split(), str(path)]
    assert [main(arguments), main(arguments)] == [0, 0]
    path.write_text(log)
    assert (main(arguments), path.read_text()) == (2, log)
    assert "not an earlier" in capsys.readouterr().err


def test_sigterm_leaves_no_draft(tmp_path):
    command = "export gridworld:4 --model lifted --policies uniform --output model.mps"
    with subprocess.Popen([sys.executable, "-m", "psc_opt", *command.split()], cwd=tmp_path) as run:
        while not any(drafts(tmp_path)):
            assert run.poll() is None
            time.sleep(0.01)
        run.terminate()
    assert (run.returncode, list(tmp_path.iterdir())) == (143, [])


def drafts(folder):
    with suppress(FileNotFoundError):  # The path is tried before the model is built.
        yield from [draft for draft in folder.glob(".psc-opt-*/*") if draft.stat().st_size]


def test_a_file_s_name_cannot_act_on_a_terminal(tmp_path, capsys):
    path = tmp_path / "a\x1b[2J\nb.csv"
    path.write_text("s,a,to,p,note\n0,x,1,1,\n1,x,0,1,\n")
    for options in ["--gamma", "0.9", "--start", "0"], []:
        main(["compress", str(path), "--k", "1", *options])
        printed = "".join(capsys.readouterr())
        assert r"a\x1b[2J\nb.csv" in printed
        assert "\x1b" not in printed
