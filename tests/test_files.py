import pytest

from psc_opt.errors import InputError
from psc_opt.files import check_writable, replacing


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
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (
        True,
        "new",
        0o600,
    )


@pytest.mark.parametrize("name", ["missing/result.json", ".", "x" * 300])
def test_an_unwritable_path_is_found_beforehand(name, tmp_path):
    with pytest.raises(InputError, match="cannot write"):
        check_writable(tmp_path / name)
