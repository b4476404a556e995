"""`psc-opt library`: list the instances, or write some of them to files."""

import json
from argparse import Namespace
from fnmatch import fnmatchcase
from pathlib import Path

from psc_opt.cli.streams import show
from psc_opt.errors import InputError
from psc_opt.library import catalogue

_COLUMNS = "pairs", "k", "lower", "upper", "grade"
_LINE = "{:42}{:>6}{:>5}  {:<14}{:<14}{}"


def run(args: Namespace) -> int:
    """List or export the selected instances. Return the exit status."""
    names = _selected(args)
    if (args.action == "export") != bool(args.output):
        raise InputError("export needs --output, and list takes none")
    records = catalogue.records()
    rows = [{"name": name} | {key: records[name][key] for key in _COLUMNS} for name in names]
    if args.output:
        paths = _paths(names, Path(args.output), args.format)
        for name, path in zip(names, paths, strict=True):
            catalogue.get(name).write(path)
        lines = [f"wrote {path}" for path in paths]
    else:
        lines = [_LINE.format("name", *_COLUMNS), *(_LINE.format(*row.values()) for row in rows)]
    show(json.dumps(rows, indent=1) if args.json else "\n".join(lines))
    return 0


def _selected(args: Namespace) -> list[str]:
    """The instances that pass the filters and match a pattern. Each pattern must match some."""
    known = catalogue.names(model=args.model, grade=args.grade, max_pairs=args.max_pairs)
    for pattern in args.names:
        if not any(fnmatchcase(name, pattern) for name in known):
            raise InputError(f"no instance matches {pattern!r}: see psc-opt library list")
    patterns = args.names or ["*"]
    return [name for name in known if any(fnmatchcase(name, pattern) for pattern in patterns)]


def _paths(names: list[str], output: Path, file_format: str | None) -> list[Path]:
    """The file for each instance: `output` itself, or a file in that folder, which is made."""
    if output.suffix.lower() in (".mps", ".lp", ".nl"):
        if len(names) != 1 or file_format:
            raise InputError("a file takes one instance, and its suffix the place of --format")
        return [output]
    try:
        output.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot make the folder {output}: {error.strerror}") from error
    return [output / f"{name}.{file_format or 'mps'}" for name in names]
