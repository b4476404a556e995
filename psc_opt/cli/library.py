"""`psc-opt library`: list the instances, or write some of them to files."""

import json
from argparse import Namespace
from fnmatch import fnmatchcase
from pathlib import Path

from psc_opt.cli.streams import show
from psc_opt.errors import InputError
from psc_opt.library import catalogue

_COLUMNS = "pairs", "k", "lower", "upper", "grade"


def run(args: Namespace) -> int:
    known = catalogue.names(model=args.model, grade=args.grade, max_pairs=args.max_pairs)
    for pattern in args.names:
        if not any(fnmatchcase(name, pattern) for name in known):
            raise InputError(f"no instance matches {pattern!r}: see psc-opt library list")
    names = [name for name in known if any(fnmatchcase(name, p) for p in args.names or "*")]
    if (args.action == "export") != bool(args.output):
        raise InputError("export needs --output, and list takes none")
    rows = [
        {"name": name} | {key: catalogue.records()[name][key] for key in _COLUMNS} for name in names
    ]
    lines = [_line("name", *_COLUMNS), *(_line(*row.values()) for row in rows)]
    if args.output:
        paths = _paths(names, Path(args.output), args.format)
        for name, path in zip(names, paths, strict=True):
            catalogue.get(name).write(path)
        lines = [f"wrote {path}" for path in paths]
    show(json.dumps(rows, indent=1) if args.json else "\n".join(lines))
    return 0


def _line(*cells: object) -> str:
    return "{:42}{:>6}{:>5}  {:<14}{:<14}{}".format(*cells)


def _paths(names: list[str], output: Path, kind: str | None) -> list[Path]:
    if output.suffix.lower() in (".mps", ".lp", ".nl"):
        if len(names) != 1 or kind:
            raise InputError("a file takes one instance, and its suffix the place of --format")
        return [output]
    try:
        output.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot make the folder {output}: {error.strerror}") from error
    return [output / f"{name}.{kind or 'mps'}" for name in names]
