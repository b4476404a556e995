"""The arrays from which the nodes of a tree take their rows, in turn."""

from typing import Any

from psc_opt.checker.exact import require
from psc_opt.checker.reading import Arrays


class CertificateRows:
    def __init__(self, proof: Arrays, *names: str) -> None:
        self._left = {name: proof[name] for name in names}

    def take(self, name: str, count: int = 1) -> Any:
        require(len(self._left[name]) >= count, f"the tree needs more {name} than there are")
        taken, self._left[name] = self._left[name][:count], self._left[name][count:]
        return taken

    def require_all_taken(self) -> None:
        require(
            not any(map(len, self._left.values())), "the tree leaves some of its reasons unused"
        )
