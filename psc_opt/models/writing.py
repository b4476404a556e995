"""A Pyomo model as a file that other solvers read."""

from pathlib import Path

import pyomo.environ as pyo

from psc_opt._util.files import PathLike
from psc_opt._util.locks import PYOMO_WRITERS
from psc_opt._util.outputs import MODEL, replacing


def write_model(model: pyo.ConcreteModel, path: PathLike) -> None:
    """Write .mps, .lp or .nl, as the suffix says. A file is replaced whole or not at all."""
    kind = Path(path).suffix.lower().removeprefix(".")
    with replacing(path, MODEL) as draft:
        # An .nl file keeps its names in further files, so it goes without.
        options = {"symbolic_solver_labels": kind != "nl"}
        with PYOMO_WRITERS:
            model.write(str(draft), format="cpxlp" if kind == "lp" else kind, io_options=options)
        if kind == "lp":  # Pyomo puts a space in "^2", which SCIP does not read.
            draft.write_bytes(draft.read_bytes().replace(b" ^ 2", b" ^2"))
