import re
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

FOLDER = Path(__file__).parent.parent / "notebooks"
each_notebook = pytest.mark.parametrize(
    "path", sorted(FOLDER.glob("*.ipynb")), ids=lambda path: path.stem
)


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def complaints(notebook):
    outputs = [output for cell in code_cells(notebook) for output in cell.outputs]
    return [out for out in outputs if out.output_type == "error" or out.get("name") == "stderr"]


@pytest.mark.slow
@each_notebook
def test_a_notebook_runs_without_a_warning(path):
    # The first import of pyplot on a machine reports that it is building its font cache.
    import matplotlib.font_manager  # noqa: F401

    notebook = nbformat.read(path, as_version=4)
    NotebookClient(notebook, timeout=900, resources={"metadata": {"path": FOLDER}}).execute()
    assert complaints(notebook) == []


@each_notebook
def test_a_notebook_is_stored_as_one_clean_run(path):
    notebook = nbformat.read(path, as_version=4)
    counts = [cell.execution_count for cell in code_cells(notebook)]
    assert counts == list(range(1, len(counts) + 1))
    assert complaints(notebook) == []
    assert "image/png" in path.read_text(encoding="utf-8")


@each_notebook
def test_a_notebooks_links_lead_to_files(path):
    prose = " ".join(cell.source for cell in nbformat.read(path, as_version=4).cells)
    links = re.findall(r"\]\(([\w./-]+\.(?:md|ipynb))[#)]", prose)
    assert [link for link in links if not (FOLDER / link).exists()] == []
