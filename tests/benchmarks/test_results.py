from pathlib import Path

from benchmarks import report
from benchmarks.store import RESULTS

PAGE = Path(__file__).parents[2] / "docs" / "results.md"


def test_the_manual_shows_the_committed_results(tmp_path):
    page = tmp_path / "page.md"
    page.write_bytes(PAGE.read_bytes())
    report.write_headlines(RESULTS, page)
    assert page.read_text(encoding="utf-8") == PAGE.read_text(encoding="utf-8")
