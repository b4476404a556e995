"""The manual's examples run, its links lead somewhere, and its reference matches the code."""

import json
import re
import shlex
from importlib import import_module
from pathlib import Path

import matplotlib
import pytest

from psc_opt._util import limits
from psc_opt.checker import reading
from psc_opt.cli import main

matplotlib.use("agg")

ROOT = Path(__file__).parent.parent
MANUAL = sorted(ROOT.glob("docs/**/*.md"))
REFERENCE = ROOT / "docs" / "reference"
PAGES = [
    ROOT / "README.md",
    ROOT / "CHANGELOG.md",
    ROOT / "models" / "README.md",
    *MANUAL,
]
LINKING = [*PAGES, ROOT / "benchmarks" / "README.md", *sorted(ROOT.glob("notebooks/*.ipynb"))]
NUMBER = r"\d+(?:\.\d+)?"


def path_of(page):
    return str(page.relative_to(ROOT))


def markdown(page):
    text = page.read_text(encoding="utf-8")
    if page.suffix != ".ipynb":
        return text
    cells = json.loads(text)["cells"]
    return "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown")


def blocks(page):
    return re.findall(r"^```(\w*)\n(.*?)^```", markdown(page), re.S | re.M)


def has_examples(page):
    runnable = (kind == "python" or "psc-opt " in text for kind, text in blocks(page))
    return any(runnable)


def assert_same_summary(shown, printed):
    shown, printed = (re.sub(r"(?m)^seconds.*", "", text).strip() for text in (shown, printed))
    assert re.sub(NUMBER, "#", printed) == re.sub(NUMBER, "#", shown)
    numbers = [[float(n) for n in re.findall(NUMBER, text)] for text in (shown, printed)]
    assert numbers[1] == pytest.approx(numbers[0], rel=0.05)


@pytest.mark.parametrize("page", [p for p in PAGES if has_examples(p)], ids=path_of)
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


@pytest.mark.parametrize("page", LINKING, ids=path_of)
def test_a_page_s_links_lead_to_files_and_headings(page):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", markdown(page))
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            slugs = [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings]
            assert anchor in slugs


def test_the_table_of_limits_has_every_limit_with_its_value():
    stated = {}
    table = markdown(REFERENCE / "limits.md")
    for cell, constants in re.findall(r"(?m)\| ([\d,.; ]+) \| (`MAX_.*) \|$", table):
        names = re.findall(r"\w+", constants)
        values = [float(number.replace(",", "")) for number in cell.split(";")]
        if len(values) == 1:
            values *= len(names)
        stated.update(zip(names, values, strict=True))
    constants = vars(limits) | vars(reading)
    assert stated == {name: value for name, value in constants.items() if name.startswith("MAX_")}


@pytest.mark.parametrize(
    "suffix", ["", ".models", ".solvers", ".library", ".bench", ".rl", ".plots"]
)
def test_the_python_reference_has_every_public_name(suffix):
    module = f"psc_opt{suffix}"
    page = markdown(REFERENCE / "python" / f"{module.rpartition('.')[2]}.md")
    listed = re.findall(rf"(?m)^::: {module}\.(\w+)$", page)
    assert set(listed) == set(import_module(module).__all__) - {"__version__"}


def test_the_proof_format_names_every_array():
    named = set(re.findall(r"`(\w+)`", markdown(REFERENCE / "proof-format.md")))
    assert {re.sub("^(targets|logging)_", "", name) for name in reading.SCHEMA} <= named


def test_the_manual_is_short():
    assert sum(len(markdown(page).split()) for page in MANUAL) <= 15_000
