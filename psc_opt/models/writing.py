"""Writing a Pyomo model to an .mps, .lp or .nl file, for other solvers to read."""

from pathlib import Path

import pyomo.environ as pyo

from psc_opt._util.files import PathLike
from psc_opt._util.locks import PYOMO_WRITERS
from psc_opt._util.outputs import MODEL, replacing


def write_model(model: pyo.ConcreteModel, path: PathLike) -> None:
    """Write the format that the suffix names. Only an earlier model is replaced, and atomically."""
    suffix = Path(path).suffix.lower().removeprefix(".")
    pyomo_format = "cpxlp" if suffix == "lp" else suffix
    # An .nl file would keep its names in further files, so it goes without.
    options = {"symbolic_solver_labels": suffix != "nl"}
    with replacing(path, MODEL) as draft:
        with PYOMO_WRITERS:
            model.write(str(draft), format=pyomo_format, io_options=options)
        if suffix == "lp":  # Pyomo writes "^ 2", which SCIP does not read.
            draft.write_bytes(draft.read_bytes().replace(b" ^ 2", b" ^2"))
