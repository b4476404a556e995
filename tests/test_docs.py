"""The examples of the manual run, and its links lead somewhere."""

import re
import shlex
from pathlib import Path

import matplotlib
import pytest

from psc_opt.cli import main

matplotlib.use("agg")

ROOT = Path(__file__).parent.parent
PAGES = [
    ROOT / "README.md",
    ROOT / "CHANGELOG.md",
    ROOT / "models" / "README.md",
    *sorted(ROOT.glob("docs/*.md")),
]
FRAGMENTS = {"benchmarks.md"}
NUMBER = r"\d+(?:\.\d+)?"


def blocks(page):
    return re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(encoding="utf-8"), re.S | re.M)


def has_examples(page):
    runnable = (kind == "python" or "psc-opt " in text for kind, text in blocks(page))
    return any(runnable) and page.name not in FRAGMENTS


def assert_same_summary(shown, printed):
    shown, printed = (re.sub(r"(?m)^seconds.*", "", text).strip() for text in (shown, printed))
    assert re.sub(NUMBER, "#", printed) == re.sub(NUMBER, "#", shown)
    numbers = [[float(n) for n in re.findall(NUMBER, text)] for text in (shown, printed)]
    assert numbers[1] == pytest.approx(numbers[0], rel=0.05)


@pytest.mark.parametrize("page", [p for p in PAGES if has_examples(p)], ids=lambda page: page.name)
def test_a_page_s_examples_run_in_order(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    names = {}
    for kind, text in blocks(page):
        if kind == "python":
            capsys.readouterr()
            exec(text, names)
        if kind == "output":
            assert_same_summary(text, capsys.readouterr().out)
        for command in re.findall(r"(?m)^(?:\$ )?psc-opt (.*)", text):
            capsys.readouterr()
            assert main(shlex.split(command, comments=True)) == 0
            if kind == "console":
                assert_same_summary(text.partition("\n")[2], capsys.readouterr().out)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_a_page_s_links_lead_to_files_and_headings(page):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"))
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            slugs = [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings]
            assert anchor in slugs
